//! Code and data that are loaded only where they are used.

use js_sys::Reflect;
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(module = "/js/carried.js")]
extern "C" {
    #[wasm_bindgen(catch)]
    async fn load(name: &str) -> Result<JsValue, JsValue>;
    #[wasm_bindgen(js_name = carried, catch)]
    async fn load_carried(name: &str) -> Result<JsValue, JsValue>;
}

/// The text that the build has put in `classroom.NAME.js`, unless that cannot be loaded.
pub async fn carried(name: &str) -> Option<String> {
    load_carried(name).await.ok()?.as_string()
}

/// Loads `classroom.NAME.js` unless its class is there already, and says whether it is now.
pub async fn load_class(name: &str, class: &str) -> bool {
    Reflect::has(&window(), &class.into()) == Ok(true) || load(name).await.is_ok()
}
