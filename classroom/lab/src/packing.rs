//! Bytes as a parameter of a link: compressed with zlib, in unpadded URL-safe base64.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};

/// The text that stands for some bytes.
pub fn pack(bytes: &[u8]) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(bytes, 9))
}

/// The bytes of such a text, unless it is damaged or they are too many.
pub fn unpack(packed: &str, most_bytes: usize) -> Option<Vec<u8>> {
    decompress_to_vec_zlib_with_limit(&URL_SAFE_NO_PAD.decode(packed).ok()?, most_bytes).ok()
}

/// The value in a text that begins `#PARAMETER=`.
pub fn value<'a>(text: &'a str, parameter: &str) -> Option<&'a str> {
    let rest = text.strip_prefix('#')?.strip_prefix(parameter)?;
    // A mail program may escape the sign, and a chat app take a full stop for part of the link.
    let rest = ["=", "%3D", "%3d"].iter().find_map(|sign| rest.strip_prefix(sign))?;
    rest.split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it)).next()
}
