//! Checking code as it is typed.

use std::{collections::BTreeMap, rc::Rc, sync::Arc};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use raycast_lab::{Program, Report, Step, Trouble};

use super::{crash::check_unless_crashed, sandbox::Sandbox};

/// Longer than the gap between two keys of one word.
const PAUSE_MS: u32 = 150;

/// A value that follows another whenever that has stopped changing.
pub fn settled<T: Clone + PartialEq + Send + Sync + 'static>(source: Signal<T>) -> Memo<T> {
    let latest = RwSignal::new(source.get_untracked());
    // The effect holds its last timer, and dropping that cancels it.
    Effect::new(move |_: Option<Timeout>| {
        let value = source.get();
        Timeout::new(PAUSE_MS, move || _ = latest.try_set(value))
    });
    Memo::new(move |_| latest.get())
}

/// A program, and how each of its steps did.
#[derive(PartialEq)]
pub struct Checked {
    pub program: Program,
    pub reports: BTreeMap<Step, Report>,
}

impl Checked {
    /// Whether drawing with it would only keep the reader waiting.
    pub fn is_hopeless(&self) -> bool {
        self.reports.values().filter_map(Report::trouble).any(Trouble::is_grave)
    }
}

/// One person's code in its sandbox.
#[derive(Clone, Copy)]
pub struct Checking {
    sandbox: StoredValue<Rc<Sandbox>, LocalStorage>,
    checked: LocalResource<Arc<Checked>>,
}

impl Checking {
    pub fn new(program: Signal<Program>) -> Self {
        let sandbox = Rc::new(Sandbox::new(program.read_untracked().language));
        let (sandbox, program) = (StoredValue::new_local(sandbox), settled(program));
        let checked = LocalResource::new(move || {
            let (sandbox, program) = (sandbox.get_value(), program.get());
            async move {
                let mut reports = BTreeMap::new();
                for &step in program.steps.keys() {
                    reports.insert(step, check_unless_crashed(&sandbox, &program, step).await);
                }
                Arc::new(Checked { program, reports })
            }
        });
        Self { sandbox, checked }
    }

    /// The latest that has been checked.
    pub fn get(self) -> Option<Arc<Checked>> {
        self.checked.try_get().flatten()
    }

    pub fn report(self, step: Step) -> Option<Report> {
        self.get()?.reports.get(&step).cloned()
    }

    pub fn sandbox(self) -> Rc<Sandbox> {
        self.sandbox.get_value()
    }

    pub fn run_again(self) {
        self.checked.refetch();
    }
}
