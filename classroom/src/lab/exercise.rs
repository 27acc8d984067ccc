//! One step, to be written: its task, its pictures, the editor and the check. Its owner keeps the code.

use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::{Language, Program, Report, Step, Trouble};

use super::{
    brief::Task,
    checking::Checking,
    editor::{Editor, EditorHandle},
    report::{Details, summary, verdict},
    views::Views,
};
use crate::shell::say;

#[component]
pub fn Exercise(
    step: Step,
    language: Language,
    #[prop(into)] code: Signal<String>,
    /// Hears of each edit.
    #[prop(into)]
    on_edit: Callback<(String,)>,
    /// Hears of each check, with the code that was checked.
    #[prop(into)]
    on_report: Callback<(String, Report)>,
    /// What is offered once the step has passed.
    #[prop(optional, into)]
    passed: ViewFn,
    /// What goes below the editor.
    children: Children,
) -> impl IntoView {
    let checking = Checking::new(Signal::derive(move || Program::of(language, step, code.get())));
    let (editor, report) = (EditorHandle::new(), Memo::new(move |_| checking.report(step)));
    Effect::watch(
        move || checking.get(),
        move |checked, _, _| {
            if let Some(checked) = checked {
                on_report
                    .run((checked.program.steps[&step].clone(), checked.reports[&step].clone()));
            }
        },
        true,
    );
    let trouble = move || report.read().as_ref()?.trouble().cloned();
    let faulty_line = Signal::derive(move || trouble()?.line());
    let on_line = Callback::new(move |line| editor.go_to_line(line));
    // A busy or offline device can cause these, through no fault of the code.
    let may_pass = move || {
        matches!(trouble(), Some(Trouble::Endless(_) | Trouble::Memory | Trouble::Unavailable))
    };
    view! {
        <div class="lab-exercise">
            <div class="lab-task"><Task step language /></div>
            <Views checking language />
            <Editor handle=editor language code on_edit faulty_line />
            <div class="lab-report" data-verdict=move || verdict(report.read().as_ref())>
                <p class="lab-summary" role="status">{move || summary(report.read().as_ref())}</p>
                <Show when=move || report.read().as_ref().is_some_and(Report::is_pass)>{passed.run()}</Show>
                {move || report.get().map(|report| view! { <Details step language report on_line /> })}
                <Show when=may_pass>
                    <button on:click=move |_| checking.run_again()>{say(Text("다시 실행", "Run again"))}</button>
                </Show>
            </div>
            <div class="lab-help">{children()}</div>
        </div>
    }
    .into_any()
}
