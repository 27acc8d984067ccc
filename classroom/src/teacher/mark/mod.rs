//! Taking in a class's hand-ins, and marking them.

mod report;
mod rerun;

use coursework::{
    Assignment, Wording,
    class::{Class, Pile},
};
use gloo_file::{File, futures::read_as_text};
use leptos::{prelude::*, task::spawn_local};
use raycast_core::Text;

use self::report::{Report, SetAside};
use super::Library;
use crate::shell::{FileDrop, TextArea, fill, lang, say, tell};

async fn read(file: &File) -> Pile {
    let name = file.name();
    if file.size() > Pile::MAX_BYTES as u64 {
        return Pile::too_large(&name);
    }
    Pile::of_file(&name, &read_as_text(file).await.unwrap_or_default())
}

#[component]
pub fn Mark() -> impl IntoView {
    let library = expect_context::<Library>();
    let (pasted, filed) = (RwSignal::new(String::new()), RwSignal::new(Pile::default()));
    let file_count = RwSignal::new(0);
    let take = move |files: Vec<File>| {
        // A file may be dropped while another part of the page is open.
        _ = window().location().set_hash("mark");
        spawn_local(async move {
            let mut pile = Pile::default();
            for file in &files {
                pile.add(read(file).await);
            }
            filed.write().add(pile);
            *file_count.write() += files.len();
        });
    };
    let clear = move |_| {
        pasted.write().clear();
        filed.set(Pile::default());
        file_count.set(0);
    };
    let pile = Memo::new(move |_| {
        let mut pile = Pile::of_text(&pasted.read());
        pile.add(filed.get());
        pile
    });

    let candidates = Memo::new(move |_| pile.read().assignments(library.markable()));
    let chosen = RwSignal::new(None);
    let assignment = Memo::new(move |_| {
        let candidates = candidates.read();
        let picked = candidates.iter().find(|(it, _)| Some(it.id()) == chosen.get());
        picked.or(candidates.first()).map(|(assignment, _)| assignment.clone())
    });
    let option = move |(candidate, count): (Assignment, usize)| {
        let (id, title) = (candidate.id(), candidate.title());
        view! {
            <option value=id prop:selected=move || assignment.read().as_ref().map(Assignment::id) == Some(id)>
                {move || fill(Text("{0} (코드 {1}개)", "{0} (codes: {1})"), &[&title.get(lang()), &count])}
            </option>
        }
    };
    let verified = rerun::rerun(pile, assignment);
    let results = move || {
        let (pile, assignment) = (verified.get().ok()?, assignment.get());
        let aside = pile.set_aside(assignment.as_ref(), &candidates.read());
        let report = assignment
            .map(|it| view! { <Report title=it.title() class=Class::mark(&it, &pile) /> });
        Some(view! { <SetAside aside />{report} })
    };
    let refusal = |text: &Wording| view! { <p class="note bad">{tell(text.clone())}</p> };
    let how = Text(
        "채팅 기록이나 설문지 응답을 통째로 붙여 넣으세요. 코드를 찾아 답에서부터 다시 채점합니다. 붙여 넣은 것은 저장되지 않으니 CSV를 받아 두세요.",
        "Paste a whole chat log or a form's responses. The codes are found, and marked again from their answers. None of it is stored, so save the CSV.",
    );
    view! {
        <p>{say(how)}</p>
        <TextArea label=Text("제출 코드", "Hand-ins") value=pasted on_input=move |text| pasted.set(text) />
        <FileDrop label=Text("학생의 파일, 채팅 기록, CSV를 여기에 끌어다 놓아도 됩니다.", "Or drop students' files, a chat log or a CSV here.") on_files=take />
        <div class="row" hidden=move || pasted.read().is_empty() && file_count.get() == 0>
            <span role="status">
                {move || fill(Text("파일 {0}개, 코드 {1}개", "Files: {0}. Codes: {1}."), &[&file_count.get(), &pile.read().codes.len()])}
            </span>
            <button on:click=clear>{say(Text("모두 비우기", "Clear all"))}</button>
        </div>
        <div role="alert">{move || pile.read().refusals.iter().map(refusal).collect_view()}</div>
        <label class="field" hidden={move || candidates.read().len() < 2}>
            <span>{say(Text("채점할 과제", "Assignment to mark"))}</span>
            <select on:change:target=move |event| chosen.set(event.target().value().parse().ok())>
                {move || candidates.get().into_iter().map(option).collect_view()}
            </select>
        </label>
        <p aria-live="polite">{move || verified.read().as_ref().err().cloned().map(tell)}</p>
        {results}
    }
    .into_any()
}
