//! Labelled form controls. Each shows a value and reports a change; its owner keeps the state.

use coursework::Wording;
use leptos::prelude::*;
use raycast_core::Text;
use web_sys::{Element, KeyboardEvent};

use super::{lang, say, tell};

/// Controls in which Enter submits. It is no `<form>`, since a sandbox forbids submitting one.
#[component]
pub fn Form(
    /// Hears of Enter in any `<input>`.
    #[prop(into)]
    on_submit: Callback<()>,
    /// The controls.
    children: Children,
) -> impl IntoView {
    let submit = move |event: KeyboardEvent| {
        let is_in_input = event_target::<Element>(&event).tag_name() == "INPUT";
        // While a Korean syllable is being composed, Enter only ends it.
        if event.key() == "Enter" && is_in_input && !event.is_composing() {
            event.prevent_default();
            on_submit.run(());
        }
    };
    view! { <div class="form" on:keydown=submit>{children()}</div> }.into_any()
}

/// One line of text.
#[component]
pub fn TextField(
    /// Its name.
    label: Text,
    /// What it shows.
    #[prop(into)]
    value: Signal<String>,
    /// Hears of each edit.
    #[prop(into)]
    on_input: Callback<(String,)>,
    /// The most characters that it takes.
    #[prop(optional)]
    max_length: Option<usize>,
    /// The keyboard that a phone offers, as HTML's `inputmode`.
    #[prop(optional)]
    keyboard: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{say(label)}</span>
            <input type="text" autocomplete="off" inputmode=keyboard maxlength=max_length prop:value=value
                on:input:target=move |event| on_input.run((event.target().value(),)) />
        </label>
    }
    .into_any()
}

/// Several lines of text.
#[component]
pub fn TextArea(
    /// Its name.
    label: Text,
    /// What it shows.
    #[prop(into)]
    value: Signal<String>,
    /// Hears of each edit.
    #[prop(into)]
    on_input: Callback<(String,)>,
    /// The most characters that it takes.
    #[prop(optional)]
    max_length: Option<usize>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{say(label)}</span>
            <textarea spellcheck="false" maxlength=max_length prop:value=value
                on:input:target=move |event| on_input.run((event.target().value(),)) />
        </label>
    }
    .into_any()
}

/// A switch.
#[component]
pub fn Checkbox(
    /// Its name.
    label: Text,
    /// Whether it is ticked.
    #[prop(into)]
    value: Signal<bool>,
    /// Hears of each change.
    #[prop(into)]
    on_change: Callback<(bool,)>,
) -> impl IntoView {
    view! {
        <label class="choice">
            <input type="checkbox" prop:checked=value on:change:target=move |event| on_change.run((event.target().checked(),)) />
            <span>{say(label)}</span>
        </label>
    }
    .into_any()
}

/// One of a few values.
#[component]
pub fn Select<T: Clone + PartialEq + Send + Sync + 'static, N: Clone + Into<Wording> + 'static>(
    /// Its name.
    label: Text,
    /// Each value with its name.
    options: Vec<(T, N)>,
    /// The chosen value.
    #[prop(into)]
    value: Signal<T>,
    /// Hears of each change.
    #[prop(into)]
    on_change: Callback<(T,)>,
) -> impl IntoView {
    let entries = options.clone().into_iter().map(move |(option, name)| {
        view! { <option prop:selected=move || *value.read() == option>{tell(name.into())}</option> }
    });
    let choose = move |index: i32| {
        options.get(index as usize).inspect(|(option, _)| on_change.run((option.clone(),)));
    };
    view! {
        <label class="field">
            <span>{say(label)}</span>
            <select on:change:target=move |event| choose(event.target().selected_index())>{entries.collect_view()}</select>
        </label>
    }
    .into_any()
}

/// What is wrong, if anything. A screen reader says it when it appears.
#[component]
pub fn Problem(
    /// The message, in the reader's language.
    #[prop(into)]
    text: Signal<Option<String>>,
) -> impl IntoView {
    view! { <div role="alert">{move || text.get().map(|text| view! { <p class="note bad">{text}</p> })}</div> }
        .into_any()
}

/// A [`Problem`] that is always put in the same words.
#[component]
pub fn Alert(
    /// Whether it has arisen.
    when: impl Fn() -> bool + Send + Sync + 'static,
    /// The words.
    text: Text,
) -> impl IntoView {
    view! { <Problem text=Signal::derive(move || when().then(|| text.get(lang()).to_owned())) /> }
}

/// A [`Problem`] whose words come in both languages.
#[component]
pub fn Refusal(
    /// The words, while there is something to say.
    #[prop(into)]
    why: Signal<Option<Wording>>,
) -> impl IntoView {
    view! { <Problem text=Signal::derive(move || Some(why.get()?.get(lang()).to_owned())) /> }
}
