//! An assignment as part of a link: its JSON, compressed with zlib, in URL-safe base64.

use raycast_lab::packing;

use crate::{Assignment, Wording, assignment::DAMAGED};

const PARAMETER: &str = "assignment";
/// Several times what the longest assignment takes.
const MAX_JSON_BYTES: usize = 1 << 20;

fn unpack(packed: &str) -> Result<Assignment, Wording> {
    let json = packing::unpack(packed, MAX_JSON_BYTES).ok_or(DAMAGED)?;
    let assignment = Assignment::from_json(str::from_utf8(&json).or(Err(DAMAGED))?)?;
    assignment.flaw().map_or(Ok(assignment), Err)
}

impl Assignment {
    /// What follows the `#` of its link.
    pub fn fragment(&self) -> String {
        format!("{PARAMETER}={}", packing::pack(self.to_json().as_bytes()))
    }

    /// The assignments that some text holds, be it a link, a chat or an offline file.
    /// `#assignment=2` names a ready one.
    pub fn find_in(text: &str) -> impl Iterator<Item = Result<Self, Wording>> {
        text.match_indices('#').filter_map(|(place, _)| {
            let packed = packing::value(&text[place..], PARAMETER)?;
            Some(packed.parse().ok().and_then(Self::ready).map_or_else(|| unpack(packed), Ok))
        })
    }
}
