//! The reader's code, kept across reloads and tabs, and any code that a link lays over it.

use std::collections::HashMap;

use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use raycast_core::Text;
use raycast_lab::{Language, Program, Step, link};
use strum::VariantArray;

use super::{
    checking::settled,
    kept::Kept,
    place::{Place, Stage},
};
use crate::shell::{amend_address, lang, storage};

/// Each step has a key of its own, so tabs that are on different steps never meet.
fn key(language: Language, step: Step) -> String {
    format!("lab:{}:{}", language.as_ref(), step.as_ref())
}

/// The tick is kept apart, so that a tab which only checks code never writes any.
fn passed_key(language: Language, step: Step) -> String {
    key(language, step) + ":passed"
}

fn has_tick(language: Language, step: Step) -> bool {
    storage::read(&passed_key(language, step)).is_some()
}

#[derive(Clone, Copy)]
pub struct Desk {
    pub place: Place,
    /// Counts the changes from one person's code to another's.
    pub visits: RwSignal<u32>,
    pub bad_link: RwSignal<Option<Text>>,
    kept: StoredValue<HashMap<(Language, Step), Kept>>,
    ticks: Trigger,
    /// The code of a link. It is kept in the address and nowhere else.
    visitor: RwSignal<Option<Program>>,
}

impl Desk {
    pub fn open() -> Self {
        let all =
            Language::VARIANTS.iter().flat_map(|&it| Step::ALL.iter().map(move |&step| (it, step)));
        let desk = Self {
            place: Place::open(has_tick),
            visits: RwSignal::new(0),
            bad_link: RwSignal::new(None),
            kept: StoredValue::new(
                all.map(|(it, step)| ((it, step), Kept::open(key(it, step)))).collect(),
            ),
            ticks: Trigger::new(),
            visitor: RwSignal::new(None),
        };
        desk.read_link();
        storage::on_change(move || desk.ticks.notify());
        _ = use_event_listener(window(), ev::hashchange, move |_| desk.read_link());
        let edited = settled::<Option<Program>>(desk.visitor.into());
        let keep =
            |program: &Program| amend_address(|address| address.set_hash(&link::write(program)));
        Effect::watch(
            move || edited.get(),
            move |program, _, _| program.iter().for_each(keep),
            false,
        );
        desk
    }

    /// The reader's own code.
    pub fn own(self, language: Language, step: Step) -> Kept {
        self.kept.read_value()[&(language, step)]
    }

    fn read_link(self) {
        let linked = link::read(&location().hash().unwrap_or_default());
        self.bad_link.set(linked.clone().and_then(Result::err));
        let visitor = linked.and_then(Result::ok);
        if let Some(Program { steps, .. }) = &visitor {
            let first = steps.keys().next().filter(|_| steps.len() < Step::ALL.len());
            self.place.stage.set(first.map_or(Stage::Whole, |&step| Stage::Step(step)));
        }
        self.receive(visitor);
    }

    fn receive(self, visitor: Option<Program>) {
        self.visitor.set(visitor);
        *self.visits.write() += 1;
    }

    pub fn is_visiting(self) -> bool {
        self.visitor.read().is_some()
    }

    pub fn is_unsaved(self) -> bool {
        self.kept.read_value().values().any(|kept| kept.is_unsaved())
    }

    pub fn language(self) -> Language {
        self.visitor.read().as_ref().map_or(self.place.language.get(), |it| it.language)
    }

    /// Whether there is code for a stage. A link may have only one step's.
    pub fn has(self, stage: Stage) -> bool {
        self.visitor.read().as_ref().is_none_or(|Program { steps, .. }| match stage {
            Stage::Step(step) => steps.contains_key(&step),
            Stage::Whole => steps.len() == Step::ALL.len(),
        })
    }

    pub fn code(self, language: Language, step: Step) -> String {
        let code = match &*self.visitor.read() {
            Some(visitor) => visitor.steps.get(&step).cloned(),
            None => self.own(language, step).code(),
        };
        code.unwrap_or_else(|| step.stub(language, lang()))
    }

    pub fn is_passed(self, step: Step) -> bool {
        self.ticks.track();
        !self.is_visiting() && has_tick(self.language(), step)
    }

    pub fn mark(self, language: Language, step: Step, is_passed: bool) {
        if self.visitor.read_untracked().is_some() {
            return;
        }
        self.ticks.notify();
        let key = passed_key(language, step);
        if is_passed { _ = storage::write(&key, "yes") } else { storage::remove(&key) }
    }

    pub fn edit(self, language: Language, step: Step, code: String) {
        if self.visitor.read_untracked().is_some() {
            self.visitor.write().iter_mut().for_each(|it| _ = it.steps.insert(step, code.clone()));
        } else {
            self.own(language, step).edit(code);
        }
    }

    /// Goes back from a link's code to the reader's own.
    pub fn leave(self) {
        amend_address(|address| address.set_hash(""));
        self.receive(None);
    }

    /// Makes a link's code the reader's own.
    pub fn adopt(self) {
        let Some(Program { language, steps }) = self.visitor.get_untracked() else { return };
        steps.into_iter().for_each(|(step, code)| self.own(language, step).replace(Some(code)));
        self.place.choose(language);
        self.leave();
    }
}
