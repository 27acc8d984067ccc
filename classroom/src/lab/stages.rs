//! Choosing the language and the stage.

use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::Language;
use strum::VariantArray;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{desk::Desk, place::Stage};
use crate::shell::say;

/// The heading of the stage on show.
const HEADING: &str = "lab-stage";

#[component]
pub fn LanguageChoice(
    #[prop(into)] value: Signal<Language>,
    #[prop(into)] on_change: Callback<(Language,)>,
    #[prop(optional)] disabled: Signal<bool>,
) -> impl IntoView {
    let choice = move |&language: &Language| {
        view! {
            <label class="choice">
                <input type="radio" name="language" prop:checked=move || value.get() == language
                    on:change=move |_| on_change.run((language,)) />
                {language.label()}
            </label>
        }
    };
    view! {
        <fieldset class="lab-languages" disabled=disabled>
            <legend class="unseen">{say(Text("프로그래밍 언어", "Programming language"))}</legend>
            {Language::VARIANTS.iter().map(choice).collect_view()}
        </fieldset>
    }
    .into_any()
}

#[component]
pub fn Stages(desk: Desk) -> impl IntoView {
    let item = move |(index, stage): (usize, Stage)| {
        let is_passed = move || matches!(stage, Stage::Step(step) if desk.is_passed(step));
        let is_current = move || (desk.place.stage.get() == stage).then_some("step");
        view! {
            <button aria-current=is_current class:passed=is_passed hidden=move || !desk.has(stage)
                on:click=move |_| desk.place.stage.set(stage)>
                <b aria-hidden="true">{move || if is_passed() { "✓".into() } else { (index + 1).to_string() }}</b>
                <span>{say(stage.title())}</span>
                <Show when=is_passed><span class="unseen">{say(Text(", 통과", ", passed"))}</span></Show>
            </button>
        }
    };
    view! {
        <nav class="lab-stages" aria-label=say(Text("단계", "Steps"))>{Stage::all().enumerate().map(item).collect_view()}</nav>
    }
    .into_any()
}

#[component]
pub fn Heading(stage: Stage) -> impl IntoView {
    view! { <h2 id=HEADING tabindex="-1">{say(stage.title())}</h2> }
}

/// Goes to a stage from a button that will be gone.
pub fn go_to(desk: Desk, stage: Stage) {
    desk.place.stage.set(stage);
    focus_heading();
}

/// Gives the focus to the heading of the stage that is about to show.
pub fn focus_heading() {
    request_animation_frame(|| {
        let heading = document().get_element_by_id(HEADING);
        heading.map(|it| it.unchecked_into::<HtmlElement>().focus());
    });
}
