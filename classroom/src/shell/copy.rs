//! Copying text, or offering it to be copied by hand where the browser forbids that.

use leptos::{prelude::*, task::spawn_local};
use raycast_core::Text;

use super::say;

const COPIED: Text = Text("복사했습니다.", "Copied.");
const BY_HAND: Text = Text(
    "자동으로 복사할 수 없습니다. 아래 글을 직접 복사하세요.",
    "It could not be copied for you. Copy the text below yourself.",
);

/// A button that copies `text`, and says how that went.
#[component]
pub fn CopyButton(
    /// The button's name.
    label: Text,
    /// What is copied.
    #[prop(into)]
    text: Signal<String>,
) -> impl IntoView {
    let is_copied = RwSignal::new(None);
    Effect::watch(move || text.track(), move |_, _, _| is_copied.set(None), false);
    let copy = move |_| {
        // Over plain HTTP, which a classroom's own server often is, there is no clipboard.
        let clipboard = window().is_secure_context().then(|| window().navigator().clipboard());
        let writing = clipboard.map(|clipboard| clipboard.write_text(&text.read()));
        spawn_local(async move {
            let outcome = if let Some(writing) = writing { writing.await.is_ok() } else { false };
            is_copied.try_set(Some(outcome));
        });
    };
    let status = move || is_copied.get().map(|done| say(if done { COPIED } else { BY_HAND }));
    view! {
        <button type="button" on:click=copy>{say(label)}</button>
        <span class="hint" role="status">{status}</span>
        <Show when=move || is_copied.get() == Some(false)>
            <textarea readonly aria-label=say(label) prop:value=text on:focus:target=|event| event.target().select() />
        </Show>
    }
    .into_any()
}
