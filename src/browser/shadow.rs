//! Mounting a view in a shadow root, with the widget's styles.

use js_sys::{Array, Reflect};
use leptos::{mount::mount_to, prelude::*};
use wasm_bindgen::{JsCast, JsValue, UnwrapThrowExt};
use web_sys::{CssStyleSheet, Element, HtmlElement, ShadowRootInit, ShadowRootMode};

const STYLES: &str = concat!(
    include_str!("../../style/widget/theme.css"),
    include_str!("../../style/widget/layout.css"),
    include_str!("../../style/widget/inputs.css"),
    include_str!("../../style/widget/view.css"),
    include_str!("../../style/widget/panels.css"),
    include_str!("../../style/widget/outside.css"),
    include_str!("../../style/widget/mistakes.css"),
    include_str!("../../style/widget/pad.css"),
    include_str!("../../style/widget/editor.css"),
    include_str!("../../style/widget/share.css"),
);

thread_local! {
    /// A constructed sheet is parsed once for all widgets, and a strict CSP allows it.
    static SHEET: CssStyleSheet = {
        let sheet = CssStyleSheet::new().unwrap_throw();
        _ = sheet.replace_sync(STYLES);
        sheet
    };
}

/// Shows `content` in the shadow root of `host`, until the current owner is cleaned up.
pub fn mount(
    host: &Element,
    mode: ShadowRootMode,
    content: impl FnOnce() -> AnyView + 'static,
) -> Result<(), JsValue> {
    let attach = || host.attach_shadow(&ShadowRootInit::new(mode));
    let root = host.shadow_root().map_or_else(attach, Ok)?;
    SHEET.with(|sheet| Reflect::set(&root, &"adoptedStyleSheets".into(), &Array::of1(sheet)))?;
    let container: HtmlElement = document().create_element("div")?.unchecked_into();
    container.set_class_name("mount");
    root.replace_children_with_node_1(&container);
    StoredValue::new_local(mount_to(container, content));
    Ok(())
}
