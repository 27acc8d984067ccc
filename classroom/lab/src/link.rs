//! A program in a link: a version, then its JSON, deflated with zlib, in URL-safe base64. This is a
//! stored format.

use raycast_core::Text;

use crate::{MOST_CODE_BYTES, Program, Step, packing};

const PARAMETER: &str = "code";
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
    format!("#{PARAMETER}={}", packing::pack(&[&[VERSION], json.as_slice()].concat()))
}

/// The program in that part of a link, or what is wrong with it, if it is such a link at all.
pub fn read(fragment: &str) -> Option<Result<Program, Text>> {
    let content = packing::unpack(packing::value(fragment, PARAMETER)?, MOST_BYTES);
    Some(match content.as_deref() {
        Some([VERSION, json @ ..]) => serde_json::from_slice(json)
            .ok()
            .filter(|it: &Program| !it.steps.is_empty())
            .ok_or(DAMAGED),
        Some([version, ..]) if *version > VERSION => Err(TOO_NEW),
        _ => Err(DAMAGED),
    })
}
