//! `assignment.html`: a student works through the tasks that the link holds.

mod answer;
mod feedback;
mod grid;
mod hand_in;
mod keeping;
mod lms;
mod parent;
mod scene;
mod sitting;
mod task;

use coursework::{Assignment, Wording};
pub use grid::Grid;
use leptos::prelude::*;
use raycast_core::Text;
pub use sitting::Sitting;

use self::{keeping::InBrowser, lms::InLms};
use crate::shell::{Refusal, fill, lang, package, say, tell, use_fragment};

#[component]
pub fn AssignmentPage() -> impl IntoView {
    keeping::sign_out_unless_reloaded();
    let packaged = document().body().and_then(|body| body.get_attribute("data-link"));
    let fragment = use_fragment();
    let link = Memo::new(move |_| packaged.clone().unwrap_or_else(|| fragment.get()));
    move || match Assignment::find_in(&link.get()).next().transpose() {
        Ok(Some(assignment)) => view! { <Opened assignment /> }.into_any(),
        Ok(None) => view! { <Ready refusal=None /> }.into_any(),
        Err(refusal) => view! { <Ready refusal=Some(refusal) /> }.into_any(),
    }
}

#[component]
fn Opened(assignment: Assignment) -> impl IntoView {
    let title = tell(assignment.title());
    let content = match package().as_deref() {
        Some("scorm") => view! { <InLms assignment /> }.into_any(),
        _ => view! { <InBrowser assignment /> }.into_any(),
    };
    view! { <h1 class="assignment-title">{title}</h1>{content} }
}

/// What a link with no assignment in it shows.
#[component]
fn Ready(refusal: Option<Wording>) -> impl IntoView {
    let card = |assignment: Assignment| {
        let titles: Vec<_> = assignment.tasks.iter().map(|task| task.title()).collect();
        let count = titles.len();
        let topics = move || titles.iter().map(|it| it.get(lang())).collect::<Vec<_>>().join(" · ");
        view! {
            <li class="card">
                <h2><a href=format!("#assignment={}", assignment.seed)>{tell(assignment.title())}</a></h2>
                <p class="hint">{move || fill(Text("{0}문제: ", "{0} tasks: "), &[&count])}{topics}</p>
            </li>
        }
    };
    let invitation = Text(
        "선생님에게 링크를 받았다면 그 링크를 여세요. 혼자 공부한다면 아래에서 고르세요.",
        "If your teacher gave you a link, open that. To practise by yourself, pick one below.",
    );
    view! {
        <h1>{say(Text("과제", "Assignments"))}</h1>
        <Refusal why=refusal />
        <p>{say(invitation)}</p>
        <ul class="ready">{Assignment::LESSONS.into_iter().filter_map(Assignment::ready).map(card).collect_view()}</ul>
    }
}
