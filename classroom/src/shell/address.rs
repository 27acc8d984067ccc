//! Where the page is, and where the others are.

use js_sys::{Array, Reflect};
use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use raycast_core::Text;
use raycast_maze::settings::Value;
use wasm_bindgen::prelude::*;
use web_sys::Url;

use super::lang;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = getEntriesByType)]
    fn performance_entries(kind: &str) -> Array;
}

fn address() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

/// The value of a parameter after the `?`.
pub fn parameter(name: &str) -> Option<String> {
    address()?.search_params().get(name)
}

/// Changes a parameter that the address has, so that a reload does not undo the reader's choice.
pub fn amend(name: &str, value: &str) {
    amend_address(|address| {
        if address.search_params().has(name) {
            address.search_params().set(name, value);
        }
    });
}

/// Changes the address without adding to the history.
pub fn amend_address(amend: impl FnOnce(&Url)) {
    if let (Some(address), Ok(history)) = (address(), window().history()) {
        amend(&address);
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address.href()));
    }
}

/// This page's address, with nothing after its name but a fragment.
pub fn link_to(fragment: &str) -> String {
    let link = address().inspect(|address| {
        address.set_search("");
        address.set_hash(fragment);
    });
    link.map(|link| link.href()).unwrap_or_default()
}

/// The address's `#` and what follows it.
pub fn use_fragment() -> Signal<String> {
    let read = || window().location().hash().unwrap_or_default();
    let (fragment, set_fragment) = signal(read());
    _ = use_event_listener(window(), ev::hashchange, move |_| set_fragment.set(read()));
    fragment.into()
}

/// Another page. Pages on a disk may share no storage, so its address carries the language.
pub fn page_address(name: &str) -> String {
    format!("{name}.html?lang={}", lang().write())
}

/// A chapter of the lesson, in the reader's language.
pub fn chapter_address(anchor: &str) -> String {
    format!("{}#{anchor}", Text("index.html", "en.html").get(lang()))
}

/// Whether a reload brought this page, rather than a link or the history.
pub fn is_reloaded() -> bool {
    let navigation = performance_entries("navigation").get(0);
    Reflect::get(&navigation, &"type".into()).is_ok_and(|kind| kind == "reload")
}

/// Whether another page frames this one.
pub fn is_framed() -> bool {
    window().top().ok().flatten() != Some(window())
}

/// The kind of package that this page was published in. Such a page has no others beside it.
pub fn package() -> Option<String> {
    document().body()?.get_attribute("data-package")
}
