//! A program in a link: a version, then its JSON, deflated with zlib, in URL-safe base64. This is a
//! stored format.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib_with_limit};
use raycast_core::Text;

use crate::{MOST_CODE_BYTES, Program, Step};

const VERSION: u8 = 1;
/// Every step at its longest, with each byte escaped.
const MOST_BYTES: usize = 2 * MOST_CODE_BYTES * Step::ALL.len() + 1000;
const DAMAGED: Text = Text(
    "링크가 잘렸거나 손상되어 그 코드를 열지 못했습니다. 링크 전체를 다시 복사해 보세요.",
    "The link is cut short or damaged, so its code was not opened. Try copying the whole link again.",
);
const TOO_NEW: Text = Text(
    "더 새로운 버전에서 만든 링크라서 그 코드를 열지 못했습니다.",
    "The link comes from a later version of this page, so its code was not opened.",
);

/// The part of a link from its `#` on.
pub fn write(program: &Program) -> String {
    let json = serde_json::to_vec(program).expect("a program holds only text");
    let packed = compress_to_vec_zlib(&[&[VERSION], json.as_slice()].concat(), 9);
    format!("#code={}", URL_SAFE_NO_PAD.encode(packed))
}

/// The program in that part of a link, or what is wrong with it, if it is such a link at all.
pub fn read(fragment: &str) -> Option<Result<Program, Text>> {
    // A mail program may escape the sign, and a chat app take a full stop for part of the link.
    let rest =
        ["#code=", "#code%3D", "#code%3d"].iter().find_map(|start| fragment.strip_prefix(start))?;
    let packed =
        rest.split(|it: char| !it.is_ascii_alphanumeric() && it != '-' && it != '_').next()?;
    let content = (URL_SAFE_NO_PAD.decode(packed).ok())
        .and_then(|packed| decompress_to_vec_zlib_with_limit(&packed, MOST_BYTES).ok());
    Some(match content.as_deref() {
        Some([VERSION, json @ ..]) => serde_json::from_slice(json)
            .ok()
            .filter(|it: &Program| !it.steps.is_empty())
            .ok_or(DAMAGED),
        Some([version, ..]) if *version > VERSION => Err(TOO_NEW),
        _ => Err(DAMAGED),
    })
}
