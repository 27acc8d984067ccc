//! Where in the lab the reader is. The address says so, and a reload or a bookmark comes back to it.

use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::{Language, Step};

use crate::shell::{amend_address, parameter, storage};

const LANGUAGE_KEY: &str = "lab:language";
const WHOLE: &str = "whole";

/// A step, or the end, where all of them run together.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Stage {
    Step(Step),
    Whole,
}

impl Stage {
    pub fn all() -> impl Iterator<Item = Self> {
        Step::ALL.iter().copied().map(Self::Step).chain([Self::Whole])
    }

    pub fn next(self) -> Self {
        Self::all().skip_while(|&stage| stage != self).nth(1).unwrap_or(self)
    }

    pub fn title(self) -> Text {
        match self {
            Self::Step(step) => step.title(),
            Self::Whole => Text("모두 합치기", "All together"),
        }
    }

    fn word(&self) -> &str {
        if let Self::Step(step) = self { step.as_ref() } else { WHOLE }
    }
}

#[derive(Clone, Copy)]
pub struct Place {
    pub language: RwSignal<Language>,
    pub stage: RwSignal<Stage>,
}

impl Place {
    /// The address's place. Where it is silent, the last language and its first open stage.
    pub fn open(is_passed: impl Fn(Language, Step) -> bool) -> Self {
        let language = parameter("language").and_then(|word| word.parse().ok());
        let language = language.unwrap_or_else(last_language);
        let word = parameter("step").unwrap_or_default();
        let open = Step::ALL.iter().find(|&&step| !is_passed(language, step));
        let stage = Stage::all().find(|stage| stage.word().eq_ignore_ascii_case(&word));
        let stage = stage.unwrap_or(open.map_or(Stage::Whole, |&step| Stage::Step(step)));

        let place = Self { language: RwSignal::new(language), stage: RwSignal::new(stage) };
        Effect::new(move || {
            amend_address(|address| {
                address.search_params().set("language", place.language.get().as_ref());
                address.search_params().set("step", place.stage.get().word());
            });
        });
        place
    }

    pub fn choose(self, language: Language) {
        self.language.set(language);
        remember(language);
    }
}

/// The language that was last chosen in this browser.
pub fn last_language() -> Language {
    storage::read(LANGUAGE_KEY).and_then(|word| word.parse().ok()).unwrap_or_default()
}

pub fn remember(language: Language) {
    _ = storage::write(LANGUAGE_KEY, language.as_ref());
}
