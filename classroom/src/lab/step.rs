//! A step in the lab: the exercise, with its help and the reader's earlier code.

use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::{Language, Program, Report, Step, link};

use super::{
    brief::Help,
    desk::Desk,
    exercise::Exercise,
    place::Stage,
    stages::{Heading, go_to},
};
use crate::shell::{CopyButton, fill, lang, link_to, say};

#[component]
pub fn StepStage(desk: Desk, language: Language, step: Step) -> impl IntoView {
    let code = Memo::new(move |_| desk.code(language, step));
    let link =
        Signal::derive(move || link_to(&link::write(&Program::of(language, step, code.get()))));
    let (stage, is_own) = (Stage::Step(step), move || !desk.is_visiting());
    let next = move || {
        let label =
            move || fill(Text("다음: {0}", "Next: {0}"), &[&stage.next().title().get(lang())]);
        let button = view! { <button class="primary" on:click=move |_| go_to(desk, stage.next())>{label}</button> };
        desk.has(stage.next()).then_some(button)
    };
    let take_solution =
        move |_| desk.own(language, step).replace(Some(step.solution(language, lang())));
    view! {
        <Heading stage />
        <Exercise step language code passed=next
            on_edit=move |code| desk.edit(language, step, code)
            on_report=move |_, report: Report| desk.mark(language, step, report.is_pass())>
            <Help step language>
                <Show when=is_own>
                    <button on:click=take_solution>{say(Text("풀이를 편집기에 넣기", "Put it in the editor"))}</button>
                </Show>
            </Help>
            <div class="row">
                <Show when=is_own>
                    <button on:click=move |_| desk.own(language, step).replace(None)>{say(Text("처음부터 다시", "Start again"))}</button>
                </Show>
                <CopyButton label=Text("코드 링크 복사", "Copy a link to this code") text=link />
            </div>
            <Show when=is_own><Earlier desk language step /></Show>
        </Exercise>
    }
    .into_any()
}

/// Code that a solution, a link, a fresh start or another tab replaced.
#[component]
fn Earlier(desk: Desk, language: Language, step: Step) -> impl IntoView {
    let earlier = Memo::new(move |_| desk.own(language, step).earlier());
    let entry = move |code: String| {
        let listing = code.clone();
        let restore = move |_| {
            desk.own(language, step).replace(Some(code.clone()));
            go_to(desk, Stage::Step(step));
        };
        view! {
            <pre class="lab-listing"><code>{listing}</code></pre>
            <button on:click=restore>{say(Text("이 코드로 되돌리기", "Bring this back"))}</button>
        }
    };
    view! {
        <details class="lab-earlier" hidden=move || earlier.read().is_empty()>
            <summary>{move || fill(Text("이전 코드 ({0})", "Earlier code ({0})"), &[&earlier.read().len()])}</summary>
            <For each=move || earlier.get() key=String::clone children=entry />
        </details>
    }
    .into_any()
}
