//! One piece of code in the browser's storage, which another tab may change at any time.

use leptos::prelude::*;
use raycast_lab::Record;

use crate::shell::storage;

#[derive(Clone, Copy)]
pub struct Kept {
    key: StoredValue<String>,
    record: RwSignal<Record>,
    /// Whether the browser refused to store it, so that this is the only copy.
    is_unsaved: RwSignal<bool>,
}

impl Kept {
    pub fn open(key: String) -> Self {
        let (key, record, is_unsaved) =
            (StoredValue::new(key), RwSignal::default(), RwSignal::new(false));
        let kept = Self { key, record, is_unsaved };
        kept.catch_up();
        storage::on_change(move || kept.catch_up());
        kept
    }

    fn catch_up(self) {
        if !self.is_unsaved.get_untracked() {
            self.record.set(Record::read(storage::read(&self.key.read_value()).as_deref()));
        }
    }

    /// The code, unless none has been written.
    pub fn code(self) -> Option<String> {
        self.record.read().code.clone()
    }

    pub fn earlier(self) -> Vec<String> {
        self.record.read().earlier.clone()
    }

    pub fn is_unsaved(self) -> bool {
        self.is_unsaved.get()
    }

    pub fn edit(self, code: String) {
        let before = self.record.read_untracked().code.clone();
        self.change(|record| record.edit(before.as_deref(), code));
    }

    /// Puts other code, or none, in its place, and keeps it as earlier code.
    pub fn replace(self, code: Option<String>) {
        self.change(|record| record.replace(code));
    }

    fn change(self, change: impl FnOnce(&mut Record)) {
        self.catch_up();
        self.record.update(change);
        self.is_unsaved
            .set(!storage::write(&self.key.read_value(), &self.record.read_untracked().write()));
    }
}
