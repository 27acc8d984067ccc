//! Files in, by picker, drop or paste, and files out.

use gloo_file::{Blob, File, FileList, ObjectUrl};
use gloo_timers::callback::Timeout;
use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use raycast_core::Text;
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, HtmlElement};

use super::say;

/// A name that any system takes for a file, from somebody's own words.
pub fn file_name(words: &str, extension: &str) -> String {
    let words = words.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty());
    let stem: String = words.collect::<Vec<_>>().join("-").chars().take(60).collect();
    format!("{}.{extension}", if stem.is_empty() { "raycast" } else { &stem })
}

/// Hands the reader a file of some media type, as a download.
pub fn save_file(name: &str, media: &str, bytes: &[u8]) {
    let url = ObjectUrl::from(Blob::new_with_options(bytes, Some(media)));
    let link = view! { <a href=url.to_string() download=name.to_owned()></a> }.build();
    link.unchecked_ref::<HtmlElement>().click();
    // Safari reads the URL only after asking the user.
    Timeout::new(60_000, move || drop(url)).forget();
}

fn carries_files(event: &DragEvent) -> bool {
    event.data_transfer().is_some_and(|transfer| transfer.types().includes(&"Files".into(), 0))
}

/// A file picker. While it is shown, it also takes the files that are dropped or pasted anywhere
/// on the page, so a page shows one at a time.
#[component]
pub fn FileDrop(
    /// What to hand over.
    label: Text,
    /// The picker's filter. A drop or a paste may still be any file.
    #[prop(optional)]
    accept: Option<&'static str>,
    /// Gets one file or more.
    #[prop(into)]
    on_files: UnsyncCallback<(Vec<File>,)>,
) -> impl IntoView {
    let is_over = RwSignal::new(false);
    let take = move |list: Option<web_sys::FileList>| {
        let Some(list) = list.filter(|list| list.length() > 0) else { return false };
        on_files.run((FileList::from(list).to_vec(),));
        true
    };
    for name in ["dragover", "dragleave", "drop"] {
        _ = use_event_listener(document(), ev::Custom::new(name), move |event: DragEvent| {
            if carries_files(&event) {
                event.prevent_default();
                is_over.set(name == "dragover");
            }
            if name == "drop" {
                take(event.data_transfer().and_then(|transfer| transfer.files()));
            }
        });
    }
    _ = use_event_listener(document(), ev::paste, move |event| {
        let Some(clipboard) = event.clipboard_data() else { return };
        // A spreadsheet copies a picture of its cells too, and a field should get the text.
        let is_typed = event_target::<web_sys::Element>(&event).matches("input, textarea")
            == Ok(true)
            && clipboard.get_data("text/plain").is_ok_and(|text| !text.is_empty());
        if !is_typed && take(clipboard.files()) {
            event.prevent_default();
        }
    });
    let pick = move |input: web_sys::HtmlInputElement| {
        take(input.files());
        // So that picking the same file again, once it is mended, is a change.
        input.set_value("");
    };
    view! {
        <label class="drop" class:over=is_over>
            <span>{say(label)}</span>
            <span class="button" aria-hidden="true">{say(Text("파일 고르기", "Choose files"))}</span>
            <input type="file" multiple accept=accept on:change:target=move |event| pick(event.target()) />
        </label>
    }
    .into_any()
}
