//! `lab.html`: students write the raycaster themselves, one function at a time.

mod brief;
mod checking;
mod crash;
mod desk;
mod editor;
mod exercise;
mod kept;
mod map;
mod pad;
mod place;
mod report;
mod sandbox;
mod stages;
mod step;
mod task;
mod views;
mod walker;
mod whole;

use leptos::prelude::*;
use raycast_core::Text;

use self::{
    desk::Desk,
    place::Stage,
    stages::{LanguageChoice, Stages, focus_heading},
    step::StepStage,
    whole::WholeStage,
};
pub use self::{
    sandbox::Sandbox,
    task::{CodeTask, Drafts, Written},
};
use crate::shell::{Problem, lang, say};

const INTRODUCTION: Text = Text(
    "함수를 하나씩 써 보세요. 쓰는 대로 미로가 그 함수로 그려집니다.",
    "Write one function at a time. The maze is drawn from it as you type.",
);
const UNSAVED: Text = Text(
    "이 브라우저에는 코드를 저장할 수 없습니다. 페이지를 닫기 전에 코드 링크를 복사해 두세요.",
    "This browser cannot keep your code. Copy a link to it before you close the page.",
);

#[component]
pub fn LabPage() -> impl IntoView {
    let desk = Desk::open();
    // Each stage gets a sandbox of its own, so that nobody's code can tamper with another's.
    let shown = Memo::new(move |_| (desk.language(), desk.place.stage.get(), desk.visits.get()));
    let stage = move |shown| match shown {
        (language, Stage::Step(step), _) => view! { <StepStage desk language step /> }.into_any(),
        (language, Stage::Whole, _) => view! { <WholeStage desk language /> }.into_any(),
    };
    let problem = move || desk.bad_link.get().or(desk.is_unsaved().then_some(UNSAVED));
    view! {
        <div class="lab-top">
            <h1>{say(Text("직접 만드는 레이캐스터", "Write it yourself"))}</h1>
            <p class="hint">{say(INTRODUCTION)}</p>
            <LanguageChoice value=Signal::derive(move || desk.language()) on_change=move |chosen| desk.place.choose(chosen)
                disabled=Signal::derive(move || desk.is_visiting()) />
        </div>
        <Problem text=Signal::derive(move || problem().map(|text| text.get(lang()).to_owned())) />
        <Show when=move || desk.is_visiting()><Visit desk /></Show>
        <Stages desk />
        <For each=move || [shown.get()] key=|&shown| shown children=stage />
        <p class="hint lab-licences">
            <a href="lab-licences.txt">
                {say(Text("CodeMirror, MicroPython, Acorn 라이선스", "Licences of CodeMirror, MicroPython and Acorn"))}
            </a>
        </p>
    }
    .into_any()
}

/// Says that the code on show is a link's, and offers the ways out.
#[component]
fn Visit(desk: Desk) -> impl IntoView {
    const NOTE: Text = Text(
        "링크로 받은 코드를 보고 있습니다. 고쳐도 내 코드는 바뀌지 않습니다.",
        "This is the code from a link. Editing it does not change your own.",
    );
    view! {
        <div class="note lab-visit">
            <span>{say(NOTE)}</span>
            <button on:click=move |_| { desk.leave(); focus_heading() }>{say(Text("내 코드로 돌아가기", "Back to my code"))}</button>
            <button on:click=move |_| { desk.adopt(); focus_heading() }>{say(Text("내 코드로 가져오기", "Make it mine"))}</button>
        </div>
    }
    .into_any()
}
