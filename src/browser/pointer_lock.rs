//! Taking the mouse, so that it reports motion without ever reaching an edge.

use js_sys::Promise;
use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::{Element, ShadowRoot};

#[wasm_bindgen]
extern "C" {
    type Lockable;
    // web-sys drops the promise, and a refusal would be logged as an unhandled rejection. Older
    // browsers return none, and iOS has no such method.
    #[wasm_bindgen(method, catch, js_name = requestPointerLock)]
    fn request(this: &Lockable) -> Result<Option<Promise>, JsValue>;
}

pub fn request(element: &Element) {
    if let Ok(Some(request)) = element.unchecked_ref::<Lockable>().request() {
        spawn_local(async move { _ = request.await });
    }
}

pub fn release() {
    document().exit_pointer_lock();
}

/// Tells `changed` whether an element in a shadow root has the mouse, whenever any takes or loses it.
pub fn on_change(
    element: impl Fn() -> Option<Element> + 'static,
    changed: impl Fn(bool) + 'static,
) {
    let has_it = move || {
        let element = element()?;
        Some(
            element.get_root_node().dyn_into::<ShadowRoot>().ok()?.pointer_lock_element()?
                == element,
        )
    };
    let event = ev::Custom::<web_sys::Event>::new("pointerlockchange");
    _ = use_event_listener(document(), event, move |_| changed(has_it() == Some(true)));
}
