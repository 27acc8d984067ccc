//! The code editor, with the keys that a phone hides. `classroom/js/lab/editor.js` has CodeMirror.

use leptos::{html, prelude::*, task::spawn_local};
use raycast_core::Text;
use raycast_lab::Language;
use wasm_bindgen::prelude::*;

use crate::shell::{TextArea, fill, load_class, say};

const SYMBOLS: &str = "()[]=+-*/<>,._!%";
const LABEL: Text = Text("{0} 코드", "{0} code");
const KEYS: Text = Text(
    "들여쓰기는 Ctrl+], 내어쓰기는 Ctrl+[입니다(Mac은 ⌘). Tab을 누르면 편집기를 벗어납니다.",
    "Ctrl+] and Ctrl+[ indent (⌘ on a Mac). Tab leaves the editor.",
);

#[wasm_bindgen]
extern "C" {
    type ClassroomEditor;
    #[wasm_bindgen(constructor)]
    fn new(
        host: &web_sys::HtmlElement,
        language: &str,
        code: &str,
        on_edit: &JsValue,
    ) -> ClassroomEditor;
    #[wasm_bindgen(method)]
    fn show(this: &ClassroomEditor, code: &str);
    #[wasm_bindgen(method)]
    fn name(this: &ClassroomEditor, label: &str);
    #[wasm_bindgen(method, js_name = markLine)]
    fn mark_line(this: &ClassroomEditor, line: Option<u32>);
    #[wasm_bindgen(method, js_name = goToLine)]
    fn go_to_line(this: &ClassroomEditor, line: u32);
    #[wasm_bindgen(method)]
    fn press(this: &ClassroomEditor, key: &str);
    #[wasm_bindgen(method)]
    fn destroy(this: &ClassroomEditor);
}

struct Mounted {
    editor: ClassroomEditor,
    _on_edit: Closure<dyn Fn(String)>,
}

impl Drop for Mounted {
    fn drop(&mut self) {
        self.editor.destroy();
    }
}

/// Commands an [`Editor`], once that has loaded.
#[derive(Clone, Copy)]
pub struct EditorHandle(RwSignal<Option<Mounted>, LocalStorage>);

impl EditorHandle {
    pub fn new() -> Self {
        Self(RwSignal::new_local(None))
    }

    pub fn go_to_line(self, line: u32) {
        self.with(|editor| editor.go_to_line(line));
    }

    fn with(self, command: impl FnOnce(&ClassroomEditor)) {
        self.0.read().as_ref().inspect(|mounted| command(&mounted.editor));
    }
}

#[component]
pub fn Editor(
    handle: EditorHandle,
    language: Language,
    code: Signal<String>,
    on_edit: Callback<(String,)>,
    faulty_line: Signal<Option<u32>>,
) -> impl IntoView {
    let (host, has_failed) = (NodeRef::<html::Div>::new(), RwSignal::new(false));
    host.on_load(move |host| {
        spawn_local(async move {
            let has_loaded = load_class("editor", "ClassroomEditor").await;
            has_failed.try_set(!has_loaded);
            if let Some(code) = code.try_get_untracked().filter(|_| has_loaded) {
                let _on_edit = Closure::new(move |code| _ = on_edit.try_run((code,)));
                let editor =
                    ClassroomEditor::new(&host, language.as_ref(), &code, _on_edit.as_ref());
                handle.0.try_set(Some(Mounted { editor, _on_edit }));
            }
        });
    });
    Effect::new(move || handle.with(|editor| editor.show(&code.get())));
    Effect::new(move || handle.with(|editor| editor.name(&fill(LABEL, &[&language.label()]))));
    Effect::new(move || handle.with(|editor| editor.mark_line(faulty_line.get())));
    view! {
        <div class="lab-editor">
            <Show when=move || has_failed.get()>
                <TextArea label=Text("코드", "Code") value=code on_input=on_edit />
            </Show>
            <div class="lab-code" node_ref=host hidden=has_failed />
            <SymbolKeys handle language />
            <p class="hint lab-shortcuts">{say(KEYS)}</p>
        </div>
    }
    .into_any()
}

#[component]
fn SymbolKeys(handle: EditorHandle, language: Language) -> impl IntoView {
    let key = move |key: String, face: String, label: Option<Text>| {
        // Were the key to take the focus, the phone would put its keyboard away.
        view! {
            <button type="button" tabindex="-1" aria-label=label.map(say) on:mousedown=|event| event.prevent_default()
                on:click=move |_| handle.with(|editor| editor.press(&key))>{face}</button>
        }
    };
    let commands = [
        ("indent", "⇥", Text("들여쓰기", "Indent")),
        ("outdent", "⇤", Text("내어쓰기", "Outdent")),
        ("undo", "↶", Text("되돌리기", "Undo")),
    ];
    let symbols =
        SYMBOLS.chars().chain(if language == Language::Python { ":#" } else { "{};?:&|" }.chars());
    view! {
        <div class="lab-symbols" role="group" aria-label=say(Text("기호", "Symbols"))>
            {commands.map(|(name, face, label)| key(name.into(), face.into(), Some(label)))}
            {symbols.map(|symbol| key(symbol.into(), symbol.into(), None)).collect_view()}
        </div>
    }
    .into_any()
}
