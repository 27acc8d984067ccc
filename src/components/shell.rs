//! What every view of a maze stands in: a shadow root, and the frame with its theme and language.

use leptos::{html::Div, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, ShadowRootMode};

use super::{drawing::Painting, inputs::Room, keys::keep_used_keys};
use crate::{
    browser::{page, shadow},
    model::{inspection::Inspection, settings::Word},
    state::{Language, MazeHandle, SetIfChanged, Settings, Stores},
};

/// Matches the view or, where that is hidden, what comes first in its place.
pub const FIRST_STOP: &str =
    ".widget:not(.no-view, .is-outside) [part=view], [part=outside], .top, .panel button";

/// The selected ray, worked out once for every panel.
#[derive(Clone, Copy)]
pub struct SelectedRay(pub Memo<Option<Inspection>>);

impl SelectedRay {
    /// Something about the ray, or the default while there is none.
    pub fn about<T: Default>(self, read: impl FnOnce(&Inspection) -> T) -> T {
        self.0.read().as_ref().map(read).unwrap_or_default()
    }
}

/// The outermost element of a mounted maze.
#[derive(Clone, Copy)]
pub struct Root(NodeRef<Div>);

impl Root {
    pub fn element(self) -> Option<Element> {
        self.0.try_get().flatten().map(Into::into)
    }

    /// The element as a target for listeners and observers.
    pub fn signal(self) -> Signal<Option<Element>, LocalStorage> {
        Signal::derive_local(move || self.element())
    }

    /// The first element in the widget that a selector matches.
    pub fn find(self, selector: &str) -> Option<HtmlElement> {
        Some(untrack(|| self.element())?.query_selector(selector).ok()??.unchecked_into())
    }

    /// Whether keys and pastes go to a text box.
    pub fn is_typing(self) -> bool {
        self.find(":focus:is(textarea, [type=text], [type=number])").is_some()
    }

    /// Hands focus on from a button that is about to go, once what replaces it is there.
    pub fn pass_focus(self, selector: &'static str) {
        set_timeout(move || _ = self.find(selector).map(|next| next.focus()), Default::default());
    }
}

/// Shows `content` for a maze in the shadow root of `host`, until the current owner is cleaned up.
pub fn mount(host: &Element, mode: ShadowRootMode, maze: MazeHandle, content: fn() -> AnyView) {
    let (stores @ Stores { lifetime, language, selection, .. }, element) =
        (maze.stores(), host.clone());
    on_cleanup(move || lifetime.forget_readers());
    _ = shadow::mount(host, mode, move || {
        stores.provide();
        let root = Root(NodeRef::new());
        provide_context(root);
        provide_context(Room::of(root.signal()));
        provide_context(Painting::new());
        provide_context(SelectedRay(Memo::new(move |_| selection.ray())));
        let follow_lang = move || language.of_page.set_if_changed(page::lang_around(&element));
        follow_lang();
        page::on_lang_change(follow_lang);
        content()
    });
}

/// A host's element for a maze. Its shadow root keeps the widget's styles in and the host's out.
#[component]
pub fn Isolated(
    maze: MazeHandle,
    content: fn() -> AnyView,
    #[prop(default = ShadowRootMode::Open)] mode: ShadowRootMode,
) -> impl IntoView {
    let host = NodeRef::<Div>::new();
    Effect::new(move || {
        if let Some(host) = host.get() {
            untrack(|| mount(&host, mode, maze, content));
        }
    });
    view! { <div class="raycast-maze" node_ref=host /> }
}

#[component]
pub fn Shell(children: Children) -> impl IntoView {
    let (Root(root), language) = (expect_context(), expect_context::<Language>());
    let Settings { theme, .. } = expect_context();
    view! {
        <div
            class="widget"
            part="widget"
            data-theme=move || theme.get().word()
            lang=move || language.get().word()
            node_ref=root
            on:keydown=keep_used_keys
            on:keyup=keep_used_keys
        >
            <div class="layout">{children()}</div>
        </div>
    }
}
