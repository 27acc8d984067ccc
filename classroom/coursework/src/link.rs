//! An assignment as part of a link: its JSON, compressed with zlib, in URL-safe base64.

use std::io::Read;

use data_encoding::BASE64URL_NOPAD;
use flate2::{
    Compression,
    read::{ZlibDecoder, ZlibEncoder},
};

use crate::{Assignment, Wording, assignment::DAMAGED};

const PARAMETER: &str = "assignment";
/// Several times what the longest assignment takes.
const MAX_JSON_BYTES: u64 = 1 << 20;

fn unpack(packed: &str) -> Result<Assignment, Wording> {
    let deflated = BASE64URL_NOPAD.decode(packed.as_bytes()).or(Err(DAMAGED))?;
    let mut json = String::new();
    let mut inflated = ZlibDecoder::new(&deflated[..]).take(MAX_JSON_BYTES);
    inflated.read_to_string(&mut json).or(Err(DAMAGED))?;
    let assignment = Assignment::from_json(&json)?;
    assignment.flaw().map_or(Ok(assignment), Err)
}

impl Assignment {
    /// What follows the `#` of its link.
    pub fn fragment(&self) -> String {
        let mut deflated = Vec::new();
        ZlibEncoder::new(self.to_json().as_bytes(), Compression::best())
            .read_to_end(&mut deflated)
            .expect("reading from memory cannot fail");
        format!("{PARAMETER}={}", BASE64URL_NOPAD.encode(&deflated))
    }

    /// The assignments that some text holds, be it a link, a chat or an offline file.
    /// `#assignment=2` names a ready one.
    pub fn find_in(text: &str) -> impl Iterator<Item = Result<Self, Wording>> {
        text.match_indices('#').filter_map(|(place, _)| {
            let rest = text[place + 1..].strip_prefix(PARAMETER)?;
            // A mail program may escape the sign.
            let rest = ["=", "%3D", "%3d"].iter().find_map(|sign| rest.strip_prefix(sign))?;
            let is_beyond = |it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it);
            let packed = rest.split(is_beyond).next()?;
            Some(packed.parse().ok().and_then(Self::ready).map_or_else(|| unpack(packed), Ok))
        })
    }
}
