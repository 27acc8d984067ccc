//! The parameters in the page's address.

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::Url;

fn address() -> Option<Url> {
    Url::new(&window().location().href().ok()?).ok()
}

/// The value of a parameter after the `?`.
pub fn parameter(name: &str) -> Option<String> {
    address()?.search_params().get(name)
}

/// Changes a parameter that the address has, so that a reload does not undo the reader's choice.
pub fn amend(name: &str, value: &str) {
    let Some(address) = address().filter(|address| address.search_params().has(name)) else {
        return;
    };
    address.search_params().set(name, value);
    if let Ok(history) = window().history() {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address.href()));
    }
}
