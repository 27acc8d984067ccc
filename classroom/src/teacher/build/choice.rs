//! Writing a multiple-choice question.

use coursework::{Alternative, Choice, problem::Playground};
use leptos::prelude::*;
use raycast_core::Text;
use strum::VariantArray;

use crate::shell::{Checkbox, Select, TextArea, TextField, fill, say};

pub const MAX_TEXT_LENGTH: usize = 500;

/// A question, and the way to change it.
#[derive(Clone, Copy)]
struct Editing {
    choice: Signal<Choice>,
    on_change: Callback<(Choice,)>,
}

impl Editing {
    fn edit(self, change: impl FnOnce(&mut Choice)) {
        let mut choice = self.choice.get();
        change(&mut choice);
        self.on_change.run((choice,));
    }

    /// A field for one of its texts.
    fn field(
        self,
        label: Text,
        text: impl Fn(&mut Choice) -> Option<&mut String> + Copy + Send + Sync + 'static,
    ) -> AnyView {
        let value =
            Signal::derive(move || text(&mut self.choice.get()).cloned().unwrap_or_default());
        let on_input = move |typed| self.edit(|choice| _ = text(choice).map(|text| *text = typed));
        view! { <TextField label value on_input max_length=MAX_TEXT_LENGTH /> }.into_any()
    }
}

#[component]
pub fn ChoiceEditor(
    /// A name for its radio buttons.
    group: String,
    choice: Signal<Choice>,
    #[prop(into)] on_change: Callback<(Choice,)>,
) -> impl IntoView {
    let editing = Editing { choice, on_change };
    let count = move || choice.read().alternatives.len();
    let playgrounds = Playground::VARIANTS.iter().map(|&it| (Some(it), it.title()));
    view! {
        <TextArea
            label=Text("질문", "Question")
            value=Signal::derive(move || choice.get().question)
            on_input=move |question| editing.edit(|choice| choice.question = question)
            max_length=MAX_TEXT_LENGTH
        />
        <For each=move || 0..count() key=|index| *index let(index)>
            <AlternativeEditor index editing group=group.clone() />
        </For>
        <div class="row">
            <button disabled={move || count() >= Choice::MAX_ALTERNATIVES}
                on:click=move |_| editing.edit(|choice| choice.alternatives.push(Alternative::default()))>
                {say(Text("보기 늘리기", "Add an answer"))}
            </button>
            <Checkbox
                label=Text("학생마다 보기 순서 섞기", "Shuffle the answers for each student")
                value=Signal::derive(move || choice.read().shuffled)
                on_change=move |shuffled| editing.edit(|choice| choice.shuffled = shuffled)
            />
        </div>
        {editing.field(Text("힌트 (선택)", "Hint (optional)"), |choice| Some(&mut choice.hint))}
        {editing.field(Text("풀이 (선택)", "Explanation (optional)"), |choice| Some(&mut choice.explanation))}
        <Select
            label=Text("곁들일 미로", "A maze beside it")
            options=[(None, Text("없음", "None"))].into_iter().chain(playgrounds).collect()
            value=Signal::derive(move || choice.read().playground)
            on_change=move |playground| editing.edit(|choice| choice.playground = playground)
        />
    }
    .into_any()
}

#[component]
fn AlternativeEditor(index: usize, editing: Editing, group: String) -> impl IntoView {
    let (choice, number) = (editing.choice, index + 1);
    let text = editing
        .field(Text("내용", "Text"), move |it| Some(&mut it.alternatives.get_mut(index)?.text));
    let feedback = editing.field(
        Text("틀렸을 때 해 줄 말 (선택)", "Feedback if wrong (optional)"),
        move |it| Some(&mut it.alternatives.get_mut(index)?.feedback),
    );
    view! {
        <fieldset class="alternative">
            <legend>{move || fill(Text("보기 {0}", "Answer {0}"), &[&number])}</legend>
            {text}
            {feedback}
            <label class="choice">
                <input type="radio" name=group prop:checked=move || choice.read().right == index
                    on:change=move |_| editing.edit(|choice| choice.right = index) />
                {say(Text("정답", "Right"))}
            </label>
            <button
                aria-label=move || fill(Text("보기 {0} 지우기", "Remove answer {0}"), &[&number])
                disabled=move || choice.read().alternatives.len() <= Choice::MIN_ALTERNATIVES
                on:click=move |_| editing.edit(|choice| choice.remove(index))
            >"✕"</button>
        </fieldset>
    }
    .into_any()
}
