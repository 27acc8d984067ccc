//! The assignments that this browser knows: the ready ones, drafts, and all that were published.

use std::collections::BTreeMap;

use coursework::{Assignment, Task};
use js_sys::Date;
use leptos::prelude::*;

use crate::shell::storage;

const DRAFT: &str = "draft:";
/// A draft may change after students have it, and their hand-ins need it as it was.
const PUBLISHED: &str = "published:";
const OPEN: &str = "open-assignment";

#[derive(Clone, Copy)]
pub struct Library {
    drafts: RwSignal<Vec<Assignment>>,
    published: RwSignal<Vec<Assignment>>,
    /// The seed of the one that is being built.
    pub open: RwSignal<u32>,
    /// The JSON that the browser has refused to store, by its key.
    unkept: RwSignal<BTreeMap<String, String>>,
}

/// One that is damaged or newer is left where it is.
fn stored(start: &str) -> Vec<Assignment> {
    let read = |key: String| Assignment::from_json(&storage::read(&key)?).ok();
    let mut stored: Vec<_> = storage::keys(start).into_iter().filter_map(read).collect();
    stored.sort_by_key(|assignment| assignment.seed);
    stored
}

impl Library {
    pub fn open() -> Self {
        let open = storage::read_note(OPEN).and_then(|seed| seed.parse().ok());
        let library = Self {
            drafts: RwSignal::new(stored(DRAFT)),
            published: RwSignal::new(stored(PUBLISHED)),
            open: RwSignal::new(open.unwrap_or(Assignment::LESSONS[0])),
            unkept: RwSignal::default(),
        };
        Effect::new(move || storage::write_note(OPEN, &library.open.get().to_string()));
        storage::on_change(move || {
            // What could not be stored exists only here.
            if library.unkept.read_untracked().is_empty() {
                library.drafts.set(stored(DRAFT));
                library.published.set(stored(PUBLISHED));
            }
        });
        library
    }

    /// Whether the browser has taken every change.
    pub fn is_kept(self) -> bool {
        self.unkept.read().is_empty()
    }

    /// Stores an assignment, and tries again with any that were refused.
    fn keep(self, key: String, assignment: &Assignment) {
        let mut unkept = self.unkept.write();
        unkept.insert(key, assignment.to_json());
        unkept.retain(|key, json| !storage::write(key, json));
    }

    /// The ready assignments, and then the drafts.
    pub fn listed(self) -> Vec<Assignment> {
        let ready = Assignment::LESSONS.into_iter().filter_map(Assignment::ready);
        ready.chain(self.drafts.get()).collect()
    }

    /// All that a hand-in may belong to.
    pub fn markable(self) -> Vec<Assignment> {
        let sound = self.listed().into_iter().filter(|assignment| assignment.flaw().is_none());
        self.published.get().into_iter().chain(sound).collect()
    }

    pub fn current(self) -> Assignment {
        let mut listed = self.listed();
        let place = listed.iter().position(|assignment| assignment.seed == self.open.get());
        listed.swap_remove(place.unwrap_or_default())
    }

    /// Opens a new draft. The time is its seed, which also keeps the drafts in order.
    pub fn begin(self, title: String, tasks: Vec<Task>) {
        let latest = self.drafts.read().iter().map(|draft| draft.seed).max().unwrap_or_default();
        let seed = ((Date::now() / 1000.0) as u32).max(latest + 1);
        self.save(Assignment { seed, title, tasks });
    }

    /// Keeps a draft, and opens it.
    pub fn save(self, draft: Assignment) {
        self.keep(format!("{DRAFT}{}", draft.seed), &draft);
        self.open.set(draft.seed);
        self.drafts.update(|drafts| match drafts.binary_search_by_key(&draft.seed, |it| it.seed) {
            Ok(place) => drafts[place] = draft,
            Err(place) => drafts.insert(place, draft),
        });
    }

    /// Changes the open draft.
    pub fn edit(self, change: impl FnOnce(&mut Assignment)) {
        let mut draft = self.current();
        change(&mut draft);
        self.save(draft);
    }

    pub fn delete(self, seed: u32) {
        let key = format!("{DRAFT}{seed}");
        storage::remove(&key);
        self.unkept.write().remove(&key);
        self.drafts.write().retain(|draft| draft.seed != seed);
    }

    pub fn publish(self, assignment: Assignment) {
        let id = assignment.id();
        self.keep(format!("{PUBLISHED}{id}"), &assignment);
        self.published.update(|published| {
            published.retain(|earlier| earlier.id() != id);
            published.push(assignment);
        });
    }
}
