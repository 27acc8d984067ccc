//! A step as a task of an assignment.

use coursework::{Outcome, Script};
use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::{Language, Record, Report, Step, Trouble};

use super::{brief::Solution, exercise::Exercise, kept::Kept, place, stages::LanguageChoice};
use crate::shell::{Alert, lang, storage};

const UNCHECKED: Text = Text(
    "코드를 아직 실행하지 못했습니다. 결과가 나온 뒤에 다시 누르세요. 기회는 줄지 않았습니다.",
    "The code has not been run yet. Press again once its result shows. This has cost no try.",
);
const UNSAVED: Text = Text(
    "이 브라우저에는 쓰던 코드를 저장할 수 없습니다. 다른 문제로 가기 전에 ‘확인’을 누르세요.",
    "This browser cannot keep unfinished code. Press Check before you leave this task.",
);

/// What the storage keys of one student's unfinished code begin with. It is passed by context.
#[derive(Clone)]
pub struct Drafts(pub String);

impl Drafts {
    fn key(&self, step: Step, language: Language) -> String {
        format!("{}{}:{}", self.0, step.as_ref(), language.as_ref())
    }

    pub fn code(&self, step: Step, language: Language) -> Option<String> {
        Record::read(storage::read(&self.key(step, language)).as_deref()).code
    }

    pub fn erase(&self) {
        storage::keys(&self.0).iter().for_each(|key| storage::remove(key));
    }
}

/// What is in a [`CodeTask`]'s editor.
#[derive(Clone, Copy, Default)]
pub struct Written {
    pub language: RwSignal<Language>,
    /// The code, once it has been run.
    script: RwSignal<Option<Script>>,
}

impl Written {
    pub fn get(self) -> Result<Script, Text> {
        self.script.get().ok_or(UNCHECKED)
    }
}

#[component]
pub fn CodeTask(
    step: Step,
    /// The latest try, which is where a browser with no draft starts.
    last: Option<Script>,
    written: Written,
    /// Whether the task is over, so that its solution shows.
    is_done: Signal<bool>,
) -> impl IntoView {
    let language = written.language;
    language.set(last.as_ref().map_or_else(place::last_language, |it| it.language));
    let choose = move |chosen| {
        language.set(chosen);
        place::remember(chosen);
    };
    let drafts = expect_context::<Drafts>();
    let exercise = move |language: Language| {
        let kept = Kept::open(drafts.key(step, language));
        let tried = last.as_ref().filter(|it| it.language == language).map(Script::code);
        let tried = tried.filter(|code| !code.is_empty());
        let code = Memo::new(move |_| {
            kept.code().or(tried.clone()).unwrap_or_else(|| step.stub(language, lang()))
        });
        let checked = RwSignal::new(None::<(String, Report)>);
        Effect::new(move || {
            let was_run = |report: &Report| {
                !matches!(report.trouble(), Some(Trouble::Unavailable | Trouble::TooLong))
            };
            let current =
                checked.get().filter(|(text, report)| *text == code.get() && was_run(report));
            written.script.set(
                current.map(|(text, report)| Script::new(language, &text, Outcome::from(&report))),
            );
        });
        view! {
            <Alert when=move || kept.is_unsaved() text=UNSAVED />
            <Exercise step language code on_edit=move |code| kept.edit(code)
                on_report=move |code, report| checked.set(Some((code, report)))>
                <Show when=move || is_done.get()><Solution step language /></Show>
            </Exercise>
        }
    };
    view! {
        <LanguageChoice value=language on_change=choose />
        <For each=move || [language.get()] key=|&language| language children=exercise />
    }
    .into_any()
}
