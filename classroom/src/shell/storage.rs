//! Text that survives a reload. A sandbox has no storage, and any browser's may be full.

use leptos::{ev, prelude::window};
use leptos_use_event_listener::use_event_listener;
use web_sys::Storage;

const PREFIX: &str = "raycast-classroom:";

fn storage() -> Option<Storage> {
    window().local_storage().ok()?
}

/// What is kept under a key.
pub fn read(key: &str) -> Option<String> {
    storage()?.get_item(&[PREFIX, key].concat()).ok()?
}

/// Keeps text under a key, and says whether that worked.
#[must_use = "the reader has to be told when their work is not being kept"]
pub fn write(key: &str, text: &str) -> bool {
    storage().is_some_and(|storage| storage.set_item(&[PREFIX, key].concat(), text).is_ok())
}

/// Forgets what is kept under a key.
pub fn remove(key: &str) {
    storage().inspect(|storage| _ = storage.remove_item(&[PREFIX, key].concat()));
}

/// The keys that begin with `start`, in no particular order.
pub fn keys(start: &str) -> Vec<String> {
    let Some(storage) = storage() else { return Vec::new() };
    (0..storage.length().unwrap_or_default())
        .filter_map(|index| Some(storage.key(index).ok()??.strip_prefix(PREFIX)?.to_owned()))
        .filter(|key| key.starts_with(start))
        .collect()
}

/// Calls `changed` whenever another tab or page may have changed what is kept.
pub fn on_change(changed: impl Fn() + Copy + 'static) {
    // A page that comes back from the browser's cache has missed the others' events.
    for name in ["storage", "pageshow"] {
        _ = use_event_listener(window(), ev::Custom::<web_sys::Event>::new(name), move |_| {
            changed()
        });
    }
}

/// What this tab has noted under a key. It lasts through a reload, until the tab is closed.
pub fn read_note(key: &str) -> Option<String> {
    window().session_storage().ok()??.get_item(&[PREFIX, key].concat()).ok()?
}

/// Notes something for this tab.
pub fn write_note(key: &str, text: &str) {
    if let Ok(Some(notes)) = window().session_storage() {
        _ = notes.set_item(&[PREFIX, key].concat(), text);
    }
}
