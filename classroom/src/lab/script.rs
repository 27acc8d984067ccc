//! The lab's JavaScript, which is loaded only where it is used.

use js_sys::{Promise, Reflect};
use leptos::prelude::*;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlElement;

/// Loads `classroom.NAME.js`, unless the class that it defines is there already.
pub async fn load(name: &str, class: &str) -> Result<(), JsValue> {
    if Reflect::has(&window(), &class.into())? {
        return Ok(());
    }
    let script: HtmlElement = document().create_element("script")?.unchecked_into();
    script.set_attribute("src", &format!("classroom.{name}.js"))?;
    let loading = Promise::new(&mut |resolve, reject| {
        script.set_onload(Some(&resolve));
        script.set_onerror(Some(&reject));
    });
    document().head().ok_or(JsValue::NULL)?.append_child(&script)?;
    loading.await.map(drop)
}
