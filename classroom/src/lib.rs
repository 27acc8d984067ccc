//! The pages beside the lesson. One wasm module serves them all, and the widget never loads it.

mod assignment;
mod check;
mod lab;
mod page;
pub mod shell;
mod teacher;

use leptos::prelude::*;
use strum::VariantArray;
use wasm_bindgen::prelude::*;

use crate::page::Page;

/// The names of the pages, for the build to write each one's HTML.
#[wasm_bindgen(js_name = pageNames)]
pub fn page_names() -> Vec<String> {
    Page::VARIANTS.iter().map(|page| page.as_ref().into()).collect()
}

/// Shows the page of a name.
///
/// # Errors
///
/// If there is no such page.
#[wasm_bindgen]
pub fn show(name: &str) -> Result<(), JsError> {
    let page: Page = name.parse()?;
    mount_to_body(move || page.view());
    Ok(())
}
