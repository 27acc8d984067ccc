//! The heading of something that takes the place of what was there.

use leptos::{html, prelude::*};

/// An `<h2>` that takes the focus when it appears, so that a screen reader starts from it and a
/// phone scrolls to it. In a frame that has no focus, it leaves the host alone.
#[component]
pub fn StepHeading(
    /// What it says.
    #[prop(into)]
    text: Signal<String>,
) -> impl IntoView {
    let heading = NodeRef::<html::H2>::new();
    Effect::new(move || {
        if let Some(heading) = heading.get().filter(|_| document().has_focus() == Ok(true)) {
            _ = heading.focus();
        }
    });
    view! { <h2 tabindex="-1" node_ref=heading>{text}</h2> }.into_any()
}
