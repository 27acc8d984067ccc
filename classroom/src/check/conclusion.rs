//! A verdict and its findings, as both kinds of check show them.

use leptos::{html, prelude::*};
use raycast_core::Text;
use raycast_diagnosis::{Fault, Verdict};

use super::progress::{Progress, ProgressBar};
use crate::shell::{fill, say};

/// A progress bar while there is work, and then the result, which the reader is taken to.
#[component]
pub fn Outcome(progress: Progress, children: ChildrenFn) -> impl IntoView {
    let (is_busy, node) = (progress.is_busy(), NodeRef::<html::Div>::new());
    let go_to_heading = move || {
        let heading = node.get_untracked()?.query_selector("[tabindex]").ok()??;
        wasm_bindgen::JsCast::unchecked_into::<web_sys::HtmlElement>(heading).focus().ok()
    };
    Effect::watch(
        move || is_busy.get(),
        move |_, _, _| request_animation_frame(move || _ = go_to_heading()),
        false,
    );
    view! {
        <div class="outcome" node_ref=node aria-busy=move || is_busy.get().to_string()>
            {move || if is_busy.get() { view! { <ProgressBar progress /> }.into_any() } else { children() }}
        </div>
    }
    .into_any()
}

#[component]
pub fn Conclusion(verdict: Verdict, findings: usize, children: Children) -> impl IntoView {
    let (sign, headline) = match (verdict, findings) {
        (Verdict::Right, _) => {
            ("✓", Text("점검한 것은 모두 맞습니다", "All that was checked is right"))
        }
        (Verdict::Unsure, _) => ("?", Text("판단할 수 없습니다", "Not sure")),
        (Verdict::Wrong, 0) => ("✗", Text("틀린 곳이 있습니다", "Something is wrong")),
        (Verdict::Wrong, 1) => ("✗", Text("실수 1개를 찾았습니다", "One mistake found")),
        (Verdict::Wrong, _) => ("✗", Text("실수 {0}개를 찾았습니다", "{0} mistakes found")),
    };
    view! {
        <section class="result" data-verdict=verdict.word()>
            <h2 tabindex="-1"><span aria-hidden="true">{sign}</span> {move || fill(headline, &[&findings])}</h2>
            {children()}
        </section>
    }
    .into_any()
}

#[component]
pub fn FindingCard(fault: Fault, #[prop(into)] evidence: Signal<String>) -> impl IntoView {
    let advice = fault.advice();
    let chapter = move || fill(Text("index.html#{0}", "en.html#{0}"), &[&advice.chapter]);
    view! {
        <article class="card finding" data-mistake=fault.word()>
            <h3>{say(advice.label)}</h3>
            <p class="evidence">{evidence}</p>
            <p>{say(advice.cause)} " " <strong>{say(advice.fix)}</strong></p>
            <pre><code>{advice.code}</code></pre>
            <a href=chapter>{say(Text("이 내용을 다루는 장 읽기", "Read the chapter on this"))}</a>
        </article>
    }
    .into_any()
}

/// Some sentences under a heading, or nothing if there are none.
#[component]
pub fn Remarks(title: Text, #[prop(into)] lines: Signal<Vec<String>>) -> impl IntoView {
    let items =
        move || lines.get().into_iter().map(|line| view! { <li>{line}</li> }).collect_view();
    view! {
        <Show when=move || !lines.read().is_empty()>
            <div><h3>{say(title)}</h3><ul>{items}</ul></div>
        </Show>
    }
    .into_any()
}
