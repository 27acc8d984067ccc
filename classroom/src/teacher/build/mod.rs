//! Choosing, adapting, previewing and publishing an assignment.

mod choice;
mod publish;
mod tasks;

use coursework::{Assignment, Student, Work};
use leptos::prelude::*;
use raycast_core::Text;

use self::{publish::Publish, tasks::Tasks};
use super::Library;
use crate::{
    assignment::Sitting,
    lab::Drafts,
    shell::{Alert, Form, Refusal, TextField, fill, lang, say},
};

const MAX_TITLE_LENGTH: usize = 100;
const UNKEPT: Text = Text(
    "이 브라우저에는 과제를 저장할 수 없습니다. 창을 닫기 전에 배포하고 링크를 보관하세요.",
    "This browser cannot keep the assignment. Publish it and keep its link before you close the page.",
);

#[component]
pub fn Build() -> impl IntoView {
    let library = expect_context::<Library>();
    let current = Memo::new(move |_| library.current());
    let seed = Memo::new(move |_| current.read().seed);
    let is_draft = move || Assignment::ready(seed.get()).is_none();
    let is_previewing = RwSignal::new(false);
    let flaw = Signal::derive(move || Some(current.read().flaw()?.get(lang()).to_owned()));
    let is_sound = Memo::new(move |_| flaw.read().is_none());
    view! {
        <Chooser current />
        <Alert when=move || !library.is_kept() text=UNKEPT />
        <Show when=is_draft>
            <TextField
                label=Text("제목", "Title")
                value=Signal::derive(move || current.read().title.clone())
                on_input=move |title| library.edit(|draft| draft.title = title)
                max_length=MAX_TITLE_LENGTH
            />
        </Show>
        <For each=move || [seed.get()] key=|seed| *seed let(_)>
            <Tasks current is_editable=untrack(is_draft) />
        </For>
        <p class="note" role="status" hidden=is_sound>{flaw}</p>
        <Show when=move || is_sound.get()>
            <section>
                <h2>{say(Text("미리 보기", "Preview"))}</h2>
                <button aria-expanded=move || is_previewing.get().to_string() on:click=move |_| is_previewing.set(!is_previewing.get())>
                    {say(Text("학생이 되어 풀어 보기", "Try it as a student"))}
                </button>
                <Show when=move || is_previewing.get()><Preview current /></Show>
            </section>
            <Publish current />
        </Show>
    }
    .into_any()
}

#[component]
fn Chooser(current: Memo<Assignment>) -> impl IntoView {
    let library = expect_context::<Library>();
    let option = move |Assignment { seed, .. }: &Assignment, title: &str| {
        let seed = *seed;
        view! { <option value=seed prop:selected=move || current.read().seed == seed>{title.to_owned()}</option> }
    };
    let options =
        move || library.listed().iter().map(|it| option(it, it.title().get(lang()))).collect_view();
    let copy = move |original: Assignment| {
        let title = fill(Text("{0} (사본)", "{0} (copy)"), &[&original.title().get(lang())]);
        library.begin(title, original.tasks);
    };
    let deleted = RwSignal::new(None::<Assignment>);
    let delete = move |_| {
        deleted.set(Some(current.get()));
        library.delete(current.get().seed);
    };
    view! {
        <label class="field">
            <span>{say(Text("과제", "Assignment"))}</span>
            <select on:change:target=move |event| _ = event.target().value().parse().map(|seed| library.open.set(seed))>{options}</select>
        </label>
        <div class="row">
            <button on:click=move |_| copy(current.get())>{say(Text("사본 만들어 고치기", "Adapt a copy"))}</button>
            <button on:click=move |_| library.begin(String::new(), Vec::new())>{say(Text("새 과제", "New assignment"))}</button>
            <button disabled=move || Assignment::ready(current.read().seed).is_some() on:click=delete>{say(Text("삭제", "Delete"))}</button>
            <Show when=move || deleted.read().is_some()>
                <button class="link" on:click=move |_| _ = deleted.try_update(Option::take).flatten().map(|draft| library.save(draft))>
                    {say(Text("삭제한 과제 되살리기", "Bring back the deleted assignment"))}
                </button>
            </Show>
        </div>
        <FromLink on_open=copy />
    }
    .into_any()
}

#[component]
fn FromLink(#[prop(into)] on_open: Callback<(Assignment,)>) -> impl IntoView {
    let (link, refusal) = (RwSignal::new(String::new()), RwSignal::new(None));
    let absent = Text("이 글에는 과제 링크가 없습니다.", "There is no assignment's link in that.");
    let open = move || {
        let found = Assignment::find_in(&link.get()).next().unwrap_or(Err(absent.into()));
        refusal.set(found.map(|assignment| on_open.run((assignment,))).err());
    };
    view! {
        <details>
            <summary>{say(Text("다른 선생님의 과제에서 시작하기", "Start from a colleague's assignment"))}</summary>
            <Form on_submit=open>
                <TextField label=Text("과제 링크", "Its link") value=link on_input=move |text| link.set(text) />
                <Refusal why=refusal />
                <button on:click=move |_| open()>{say(Text("사본으로 열기", "Open a copy"))}</button>
            </Form>
        </details>
    }
    .into_any()
}

/// The student's own page, from a fresh start.
#[component]
fn Preview(current: Memo<Assignment>) -> impl IntoView {
    let number = RwSignal::new(1);
    // Only a press brings in the latest edits, so that typing above is not interrupted.
    let seed = Memo::new(move |_| current.read().seed);
    let sitting = move || {
        seed.track();
        let student = Student::new(&number.get().to_string()).unwrap_or_else(Student::anonymous);
        let assignment = current.get_untracked();
        let work = RwSignal::new(Work::new(&assignment, student));
        // Not under the number, which a real student may give as their name.
        let drafts = Drafts("preview:".into());
        drafts.erase();
        view! { <Sitting assignment work drafts /> }
    };
    view! {
        " "
        <button on:click=move |_| *number.write() += 1>{say(Text("고친 내용과 다른 숫자로 다시", "Again, with your edits and other numbers"))}</button>
        <div class="card preview">{sitting}</div>
    }
    .into_any()
}
