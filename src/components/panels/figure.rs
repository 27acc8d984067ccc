//! What the panels that explain a sum are made of.

use leptos::prelude::*;
use raycast_core::Text;

use crate::{
    browser::gestures::{Gesture, gestures},
    components::{controls::ColumnSlider, drawing::Surface, words::say},
    model::{
        formulas::Formula,
        settings::{Panel, Word},
    },
    state::Selection,
};

/// A diagram. What a pointer can do on it, the panel's inputs do too.
#[component]
pub fn Board(
    surface: Surface,
    /// What it shows, for a screen reader.
    label: Text,
    #[prop(optional)] class: &'static str,
    #[prop(into, default = Callback::new(|_| ()))] on_gesture: Callback<Gesture>,
    children: Children,
) -> impl IntoView {
    view! {
        <div
            class=format!("board {class}")
            role="img"
            aria-label=say(label)
            node_ref=surface.node
            {..gestures(move |gesture| on_gesture.run(gesture))}
        >
            {children()}
        </div>
    }
    .into_any()
}

#[component]
pub fn Formulas(#[prop(into)] formulas: Signal<Vec<Formula>>) -> impl IntoView {
    let formula = |Formula { words, numbers }| {
        view! { <div class="formula"><span class="note">{words}</span><span class="value">{numbers}</span></div> }
    };
    view! { <div class="formulas">{move || formulas.get().into_iter().map(formula).collect_view()}</div> }
        .into_any()
}

/// A figure's inputs, which are its children, and its sums.
#[component]
pub fn Workings(
    panel: Panel,
    #[prop(into)] formulas: Signal<Vec<Formula>>,
    children: Children,
) -> impl IntoView {
    view! {
        <div class="stack workings" role="group" aria-label=say(panel.label())>
            <div class="row">{children()}</div>
            <Formulas formulas />
        </div>
    }
    .into_any()
}

/// The slider of the selected ray, unless the read-out has one.
#[component]
pub fn RayChooser() -> impl IntoView {
    let selection = expect_context::<Selection>();
    view! { <Show when=move || !selection.is_docked()><ColumnSlider /></Show> }
}
