//! Taking screenshots, and showing what came of them.

use leptos::prelude::*;
use raycast_core::Text;
use raycast_diagnosis::screenshot::Refusal;

use super::conclusion::Outcome;
use super::report::ScreenshotReport;
use super::shots::{MOST_FILES, MOST_MEGABYTES, Shots, Trouble};
use crate::shell::{FileDrop, Problem, fill, say};

const DROP: Text = Text(
    "스크린샷 한 장이나 두 장을 여기에 끌어 놓거나 붙여 넣으세요. 순서는 상관없습니다.",
    "Drop or paste one screenshot or both here, in any order.",
);
const WHAT_IS_FINE: Text = Text(
    "미니맵, 조준점, 무기, 창 테두리가 함께 찍혀도 됩니다. 두 장을 다 올린 뒤에 올리는 스크린샷은 새 점검으로 칩니다.",
    "A minimap, a crosshair, a weapon or the window’s frame does no harm. Once both are in, the next screenshot starts a new check.",
);

#[component]
pub fn Screenshots() -> impl IntoView {
    let shots = Shots::new();
    let problem = Signal::derive(move || {
        let lines: Vec<_> =
            shots.left_out.read().iter().map(|(name, it)| explain(name, *it)).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    });
    let report = move || {
        let is_picture = |it: &(String, Trouble)| matches!(it.1, Trouble::Refused(_));
        let (taken, has_unread) = (shots.taken.get(), shots.left_out.read().iter().any(is_picture));
        (has_unread || !taken.is_empty())
            .then(|| view! { <ScreenshotReport shots taken has_unread /> })
    };
    view! {
        <section>
            <h2>{say(Text("2. 스크린샷 올리기", "2. Hand over the screenshots"))}</h2>
            <FileDrop label=DROP accept="image/*" on_files=move |files| shots.add(files) />
            <p class="hint">{say(WHAT_IS_FINE)}</p>
            <Problem text=problem />
        </section>
        <Outcome progress=shots.progress>{report}</Outcome>
    }
    .into_any()
}

fn explain(name: &str, trouble: Trouble) -> String {
    let text = match trouble {
        Trouble::TooMany => Text(
            "파일이 너무 많습니다. 한 번에 {1}개까지 받습니다. north.cub와 east.cub의 스크린샷 한 장씩이면 됩니다.",
            "Those are too many files: the most is {1}. One screenshot of north.cub and one of east.cub are all it takes.",
        ),
        Trouble::TooLarge => Text("{0}: 파일이 {2}MB보다 큽니다.", "{0} is larger than {2} MB."),
        Trouble::NoPicture => Text(
            "{0}: 이 브라우저가 읽을 수 있는 그림이 아닙니다. 스크린샷은 PNG나 JPEG로 올리고, printf 출력은 아래 칸에 붙여 넣으세요.",
            "{0} is not a picture that this browser can read. Save a screenshot as PNG or JPEG. What printf printed goes in the box below.",
        ),
        Trouble::Refused(Refusal::NotTheKit) => Text(
            "{0}: 키트의 벽을 찾지 못했습니다. north.cub나 east.cub를 실행한 첫 화면이어야 합니다. 그 화면이 맞는데 벽이 보이지 않는다면 아래에서 숫자로 점검해 보세요.",
            "No walls of the kit were found in {0}. It has to be the first view of north.cub or east.cub. If it is, and your program draws no walls there, check its numbers below.",
        ),
        Trouble::Refused(Refusal::TooSmall) => Text(
            "{0}: 화면이 너무 작아서 읽을 수 없습니다. 줄이지 않은 스크린샷을 올려 주세요.",
            "The view in {0} is too small to read. Use the screenshot at its full size.",
        ),
    };
    fill(text, &[&name, &MOST_FILES, &MOST_MEGABYTES])
}
