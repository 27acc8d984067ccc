//! The list of an assignment's tasks.

use coursework::{Assignment, Choice, Drill, Student, Task, Wording};
use js_sys::Math;
use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::Step;
use strum::VariantArray;
use wasm_bindgen::JsCast;

use super::choice::{ChoiceEditor, MAX_TEXT_LENGTH};
use crate::{
    shell::{Select, TextField, fill, lang, say},
    teacher::Library,
};

#[component]
pub fn Tasks(current: Memo<Assignment>, is_editable: bool) -> impl IntoView {
    let library = expect_context::<Library>();
    let examples = Memo::new(move |_| {
        let problems = current.read().problems(&Student::anonymous());
        problems.into_iter().map(|problem| problem.instruction).collect::<Vec<_>>()
    });
    let removed = RwSignal::new(None::<(usize, Task)>);
    let is_full = move || current.read().tasks.len() >= Assignment::MAX_TASKS;
    let restore = move |_| {
        let Some((index, task)) = removed.write().take() else { return };
        library.edit(|draft| draft.tasks.insert(index.min(draft.tasks.len()), task));
    };
    let kind = RwSignal::new(Task::from(Drill::FocalLength));
    let own = Text("직접 내는 객관식 문제", "Your own multiple-choice question");
    let (drills, steps) = (Drill::VARIANTS.iter().copied(), Step::ALL.iter().copied());
    let built_in = drills.map(Task::from).chain(steps.map(Task::from));
    let kinds = [(Task::Choice(Choice::default()), own.into())].into_iter();
    let kinds = kinds.chain(built_in.map(|task| (task.clone(), task.title())));
    let add = move |_| {
        let mut task = kind.get();
        // A counter would give a new question the id of one that was removed.
        if let Task::Choice(choice) = &mut task {
            choice.id = (Math::random() * f64::from(u32::MAX)) as u32;
        }
        library.edit(|draft| draft.tasks.push(task));
    };
    let adding = is_editable.then(|| view! {
        <div class="row adding">
            <Select label=Text("넣을 문제", "Task to add") options=kinds.collect() value=kind on_change=move |chosen| kind.set(chosen) />
            <button id="add-task" disabled=is_full on:click=add>{say(Text("넣기", "Add"))}</button>
            <button class="link" hidden=move || removed.read().is_none() || is_full() on:click=restore>
                {say(Text("뺀 문제 되살리기", "Bring back the removed task"))}
            </button>
            <span class="hint" hidden=move || !is_full()>
                {move || fill(Text("문제는 {0}개까지입니다.", "{0} tasks is the most."), &[&Assignment::MAX_TASKS])}
            </span>
        </div>
    });
    view! {
        <ol class="tasks">
            <For each=move || 0..current.read().tasks.len() key=|index| *index let(index)>
                <Entry index current examples removed is_editable />
            </For>
        </ol>
        {adding}
    }
    .into_any()
}

/// Entries stay in their places while tasks move through them, so the focus has to follow.
fn focus(id: &str) {
    let element = document().get_element_by_id(id);
    element.map(|element| element.unchecked_into::<web_sys::HtmlElement>().focus());
}

#[component]
fn Entry(
    index: usize,
    current: Memo<Assignment>,
    examples: Memo<Vec<Wording>>,
    removed: RwSignal<Option<(usize, Task)>>,
    is_editable: bool,
) -> impl IntoView {
    let library = expect_context::<Library>();
    let task = Memo::new(move |_| current.read().tasks.get(index).cloned());
    let put = move |task: Task| library.edit(|draft| draft.tasks[index] = task);
    let title = move || Some(task.get()?.title().get(lang()).to_owned());
    let choice = Memo::new(move |_| match task.get() {
        Some(Task::Choice(choice)) => Some(choice),
        _ => None,
    });
    let note = Memo::new(move |_| task.get()?.note_mut().cloned());
    let annotate = move |text: String| {
        library.edit(|draft| {
            draft.tasks[index].note_mut().into_iter().for_each(|note| note.clone_from(&text))
        });
    };

    let shift = move |step: isize, sign: &'static str, label: Text| {
        let other =
            move || index.checked_add_signed(step).filter(|&it| it < current.read().tasks.len());
        let swap = move |_| {
            let Some(other) = other() else { return };
            library.edit(|draft| draft.tasks.swap(index, other));
            focus(&format!("shift{step}-{other}"));
        };
        view! {
            <button id=format!("shift{step}-{index}") aria-label=move || fill(label, &[&(index + 1)])
                aria-disabled=move || other().is_none().to_string() on:click=swap>{sign}</button>
        }
    };
    let remove = move |_| {
        library.edit(|draft| removed.set(Some((index, draft.tasks.remove(index)))));
        if index == current.read().tasks.len() {
            focus("add-task");
        }
    };
    let tools = is_editable.then(|| view! {
        {shift(-1, "↑", Text("{0}번 문제를 위로", "Move task {0} up"))}
        {shift(1, "↓", Text("{0}번 문제를 아래로", "Move task {0} down"))}
        <button aria-label=move || fill(Text("{0}번 문제 빼기", "Remove task {0}"), &[&(index + 1)]) on:click=remove>"✕"</button>
    });
    view! {
        <li class="card">
            <div class="entry"><b>{index + 1} ". " {title}</b>{tools}</div>
            <Show when=move || note.read().is_some()>
                <p class="hint">{move || Some(examples.read().get(index)?.get(lang()).to_owned())}</p>
                <Show when=move || is_editable>
                    <TextField
                        label=Text("학생에게 덧붙일 말 (선택)", "A note for students (optional)")
                        value=Signal::derive(move || note.get().unwrap_or_default())
                        on_input=annotate
                        max_length=MAX_TEXT_LENGTH
                    />
                </Show>
            </Show>
            <Show when=move || choice.read().is_some()>
                <ChoiceEditor
                    group=format!("right-{index}")
                    choice=Signal::derive(move || choice.get().unwrap_or_default())
                    on_change=move |choice| put(Task::Choice(choice))
                />
            </Show>
        </li>
    }
    .into_any()
}
