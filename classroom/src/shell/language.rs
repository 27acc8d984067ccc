//! The reader's language. A page has one, so it is at hand anywhere, even after an `await`.

use std::sync::LazyLock;

use coursework::Wording;
use leptos::prelude::*;
use raycast_core::{Lang, Text};
use raycast_maze::settings::Value;

use super::{address, storage};

const KEY: &str = "lang";

static LANG: LazyLock<ArcRwSignal<Lang>> = LazyLock::new(|| {
    let tag = address::parameter(KEY)
        .or_else(|| storage::read(KEY))
        .or_else(|| window().navigator().language());
    // Readers of any third language are more likely to manage English than Korean.
    ArcRwSignal::new(tag.and_then(|tag| Lang::read(&tag)).unwrap_or(Lang::En))
});

/// The reader's language. A closure that calls this follows it.
pub fn lang() -> Lang {
    LANG.get()
}

pub fn choose(lang: Lang) {
    LANG.set(lang);
    address::amend(KEY, &lang.write());
    _ = storage::write(KEY, &lang.write());
}

/// A phrase in the reader's language, for the markup.
pub fn say(phrase: Text) -> Signal<String> {
    Signal::derive(move || phrase.get(lang()).into())
}

/// A task's or a teacher's wording in the reader's language, for the markup.
pub fn tell(wording: Wording) -> Signal<String> {
    Signal::derive(move || wording.get(lang()).into())
}

/// A phrase in the reader's language, with values in place of `{0}`, `{1}` and so on.
pub fn fill(phrase: Text, values: &[&dyn ToString]) -> String {
    let values: Vec<String> = values.iter().map(|value| value.to_string()).collect();
    phrase.fill(lang(), &values.iter().map(String::as_str).collect::<Vec<_>>())
}
