//! Where students' code runs. `classroom/js/lab/sandbox.js` says how.

use std::cell::OnceCell;

use raycast_lab::{Language, Trouble};
use wasm_bindgen::prelude::*;

use crate::shell::load_class;

#[wasm_bindgen]
extern "C" {
    type ClassroomSandbox;
    #[wasm_bindgen(constructor)]
    fn new(language: &str) -> ClassroomSandbox;
    #[wasm_bindgen(method)]
    fn ask(this: &ClassroomSandbox, request: &str) -> js_sys::Promise;
    #[wasm_bindgen(method)]
    fn close(this: &ClassroomSandbox);
}

/// A worker for one person's code. It starts when first asked, and ends when dropped.
pub struct Sandbox {
    language: Language,
    started: OnceCell<ClassroomSandbox>,
}

impl Sandbox {
    pub fn new(language: Language) -> Self {
        Self { language, started: OnceCell::new() }
    }
}

impl raycast_lab::Sandbox for Sandbox {
    async fn ask(&self, request: String) -> Result<String, Trouble> {
        if !load_class("sandbox", "ClassroomSandbox").await {
            return Err(Trouble::Unavailable);
        }
        let sandbox = self.started.get_or_init(|| ClassroomSandbox::new(self.language.as_ref()));
        let reply = sandbox.ask(&request).await.map_err(|_| Trouble::Unavailable)?;
        reply.as_string().ok_or(Trouble::Endless(None))
    }
}

impl Drop for Sandbox {
    fn drop(&mut self) {
        self.started.get().inspect(|sandbox| sandbox.close());
    }
}
