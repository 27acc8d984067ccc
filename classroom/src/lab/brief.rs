//! A step's words: what it asks, and its hints.

use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::{Language, Span, Step};

use crate::shell::{chapter_address, fill, lang, say};

pub fn spans(spans: Vec<Span>) -> impl IntoView {
    let span = |span| match span {
        Span::Prose(words) => words.into_any(),
        Span::Code(code) => view! { <code>{code}</code> }.into_any(),
    };
    spans.into_iter().map(span).collect_view()
}

/// A link to a chapter of the lesson. It opens beside the lab.
#[component]
pub fn ChapterLink(chapter: &'static str) -> impl IntoView {
    let address = move || chapter_address(chapter);
    view! { <a href=address target="_blank">{say(Text("설명 읽기", "Read the chapter"))}</a> }
}

#[component]
pub fn Task(step: Step, language: Language) -> impl IntoView {
    move || {
        let brief = step.brief(language, lang());
        let parameters = brief.parameters.into_iter().map(|it| view! { <li>{spans(it)}</li> });
        view! {
            <p>{spans(brief.task)}</p>
            <ul class="lab-parameters">{parameters.collect_view()}</ul>
        }
        .into_any()
    }
}

/// The hints, one for each press of a button, and then the solution.
#[component]
pub fn Help(step: Step, language: Language, children: ChildrenFn) -> impl IntoView {
    let hints = Memo::new(move |_| step.brief(language, lang()).hints);
    let shown = RwSignal::new(0);
    let is_solution_shown = move || shown.get() > hints.read().len();
    let label = move || match (shown.get() + 1, hints.read().len()) {
        (next, all) if next <= all => {
            fill(Text("힌트 보기 ({0}/{1})", "Show hint {0} of {1}"), &[&next, &all])
        }
        _ if is_solution_shown() => fill(Text("풀이 숨기기", "Hide the solution"), &[]),
        _ => fill(Text("풀이 보기", "Show the solution"), &[]),
    };
    let more =
        move |_| shown.set(if is_solution_shown() { shown.get() - 1 } else { shown.get() + 1 });
    let hint = move |index: usize| view! { <li>{move || spans(hints.read()[index].clone())}</li> };
    view! {
        <div aria-live="polite">
            <ol class="lab-hints">
                <For each=move || 0..shown.get().min(hints.read().len()) key=|&index| index children=hint />
            </ol>
        </div>
        <div class="row">
            <button on:click=more>{label}</button>
            <ChapterLink chapter=step.chapter() />
        </div>
        <Show when=is_solution_shown>
            <Solution step language />
            {children()}
        </Show>
    }
    .into_any()
}

#[component]
pub fn Solution(step: Step, language: Language) -> impl IntoView {
    view! { <pre class="lab-listing"><code>{move || step.solution(language, lang())}</code></pre> }
}
