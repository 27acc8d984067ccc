//! The end of the lab: all of the reader's functions at once, and as a file.

use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::{Language, Program, Span, Step, link, standalone};

use super::{
    brief::spans,
    checking::Checking,
    desk::Desk,
    place::Stage,
    report::{summary, verdict},
    stages::{Heading, go_to},
    views::Views,
};
use crate::shell::{CopyButton, fill, lang, link_to, save_file, say};

const ABOUT: Text = Text(
    "이제 일곱 함수가 함께 돌아갑니다. 벽도, 무늬도, 나무도, 걸음도 모두 이 코드가 계산한 것입니다.",
    "Now all seven functions run together. Every wall, texture, tree and step is worked out by this code.",
);
const OPEN_IT: Text = Text(
    "내려받은 파일은 이 사이트 없이도 돌아갑니다. 브라우저로 열어 보세요.",
    "The file runs without this site. Open it in a browser.",
);
const RUN_IT: Text = Text(
    "내려받은 파일은 이 사이트 없이도 돌아갑니다. Python 3에서 `python maze.py`로 실행하세요.",
    "The file runs without this site. With Python 3, run `python maze.py`.",
);
const BEWARE: Text = Text(
    "내려받은 파일은 격리되지 않은 채 실행됩니다. 남이 쓴 코드는 읽어 본 뒤에 실행하세요.",
    "A downloaded file runs with no sandbox. Read somebody else’s code before you run it.",
);

#[component]
pub fn WholeStage(desk: Desk, language: Language) -> impl IntoView {
    let program = Memo::new(move |_| Program {
        language,
        steps: Step::ALL.iter().map(|&step| (step, desk.code(language, step))).collect(),
    });
    let checking = Checking::new(program.into());
    Effect::new(move || {
        for (&step, report) in checking.get().iter().flat_map(|checked| &checked.reports) {
            desk.mark(language, step, report.is_pass());
        }
    });
    let row = move |&step: &Step| {
        view! {
            <li data-verdict=move || verdict(checking.report(step).as_ref())>
                <button class="link" on:click=move |_| go_to(desk, Stage::Step(step))>{say(step.title())}</button>
                <span class="lab-summary">{move || summary(checking.report(step).as_ref())}</span>
            </li>
        }
    };
    let (name, media) = standalone::file(language);
    let download =
        move |_| save_file(name, media, standalone::write(&program.read(), lang()).as_bytes());
    let how = if language == Language::Python { RUN_IT } else { OPEN_IT };
    view! {
        <Heading stage=Stage::Whole />
        <p>{say(ABOUT)}</p>
        <div class="lab-whole">
            <Views checking language />
            <ol class="lab-results">{Step::ALL.iter().map(row).collect_view()}</ol>
            <div class="lab-download">
                <div class="row">
                    <button class="primary" on:click=download>{move || fill(Text("{0} 내려받기", "Download {0}"), &[&name])}</button>
                    <CopyButton label=Text("전체 코드 링크 복사", "Copy a link to all the code")
                        text=Signal::derive(move || link_to(&link::write(&program.read()))) />
                </div>
                <p class="hint">{move || spans(Span::all(how.get(lang()), str::to_owned))}</p>
                <Show when=move || desk.is_visiting()><p class="note">{say(BEWARE)}</p></Show>
            </div>
        </div>
    }
    .into_any()
}
