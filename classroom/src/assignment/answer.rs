//! What the student is about to answer, and the field for it.

use coursework::{
    Answer, Wording,
    problem::{Alternatives, Goal, Question, Scene},
    typed,
};
use leptos::prelude::*;
use raycast_core::{CellPos, Text};
use raycast_maze::MazeHandle;

use crate::{
    lab::Written,
    shell::{TextField, fill, say, tell},
};

const MAX_LENGTH: usize = 200;

/// An answer that has not been checked yet. Each kind of question uses one of these.
#[derive(Clone, Copy)]
pub struct Draft {
    text: RwSignal<String>,
    chosen: RwSignal<Option<usize>>,
    pub maze: MazeHandle,
    pub written: Written,
}

impl Draft {
    /// It starts from the last answer.
    pub fn new(question: &Question, tries: &[Answer]) -> Self {
        let draft = Self {
            text: RwSignal::default(),
            chosen: RwSignal::default(),
            maze: MazeHandle::new(),
            written: Written::default(),
        };
        match (question, tries.iter().rfind(|answer| **answer != Answer::Pass)) {
            (_, Some(Answer::Number(number))) => draft.text.set(number.to_string()),
            (_, Some(Answer::Choice(index))) => draft.chosen.set(Some(*index)),
            (Question::Cells(trail), Some(Answer::Cells(places))) => {
                draft.text.set(typed::write_cells(&trail.named(places)));
            }
            _ => {}
        }
        draft
    }

    pub fn answer(self, question: &Question) -> Result<Answer, Wording> {
        let unchosen = Text("보기 가운데 하나를 고르세요.", "Pick one of the answers.");
        match question {
            Question::Number(_) => Ok(Answer::Number(typed::number(&self.text.read())?)),
            Question::Cells(trail) => trail.read(&self.text.read()),
            // The handle's `pose` may be a moment behind.
            Question::Place(_) => Ok(self.maze.ray(None).view.pose.into()),
            Question::Choice(_) => self.chosen.get().map(Answer::Choice).ok_or(unchosen.into()),
            Question::Code(_) => Ok(Answer::Code(self.written.get()?)),
        }
    }

    /// The cells that have been named so far.
    pub fn cells(self) -> Vec<CellPos> {
        typed::cells(&self.text.read()).unwrap_or_default()
    }

    /// Names a cell, or takes it back with all that follow it.
    pub fn toggle(self, cell: CellPos) {
        let mut cells = self.cells();
        match cells.iter().position(|&named| named == cell) {
            Some(place) => cells.truncate(place),
            None => cells.push(cell),
        }
        self.text.set(typed::write_cells(&cells));
    }
}

#[component]
pub fn AnswerField(question: Question, draft: Draft) -> impl IntoView {
    let field = move |label, keyboard| {
        view! { <TextField label keyboard value=draft.text on_input=move |text| draft.text.set(text) max_length=MAX_LENGTH /> }
            .into_any()
    };
    let cells = Text(
        "칸 (x, y): 지도에서 차례로 누르거나 직접 적으세요",
        "Cells (x, y): press them on the map in order, or type them",
    );
    match question {
        Question::Number(quantity) => field(quantity.unit.label(), "decimal"),
        Question::Cells(_) => field(cells, "text"),
        Question::Choice(alternatives) => {
            view! { <Radios alternatives chosen=draft.chosen /> }.into_any()
        }
        Question::Place(Goal::Bar { solved, .. }) => {
            view! { <Tape scene=solved maze=draft.maze /> }.into_any()
        }
        Question::Place(_) => view! { <HowToWalk /> }.into_any(),
        // Its editor is beside its pictures.
        Question::Code(_) => ().into_any(),
    }
}

#[component]
fn Radios(alternatives: Alternatives, chosen: RwSignal<Option<usize>>) -> impl IntoView {
    let radio = |(index, text): (usize, &Wording)| {
        view! {
            <label class="choice">
                <input type="radio" name="answer" prop:checked=move || chosen.get() == Some(index) on:change=move |_| chosen.set(Some(index)) />
                <span>{tell(text.clone())}</span>
            </label>
        }
    };
    view! {
        <legend class="unseen">{say(Text("보기", "Answers"))}</legend>
        {alternatives.shown().map(radio).collect_view()}
    }
}

/// The distance to the wall. The bar's height is for the student to work out.
#[component]
fn Tape(scene: Scene, maze: MazeHandle) -> impl IntoView {
    let distance = move || {
        let distance = Scene { pose: maze.pose().get(), ..scene.clone() }.ray().hit.distance;
        fill(
            Text("정면의 벽까지 {0}칸", "{0} cells to the wall ahead"),
            &[&format!("{distance:.2}")],
        )
    };
    view! { <p class="tape">{distance}</p><HowToWalk /> }
}

#[component]
fn HowToWalk() -> impl IntoView {
    let how = Text(
        "화면을 누른 뒤 W A S D나 방향키로 걷습니다. 휴대전화에서는 둥근 스틱을 밉니다.",
        "Click the view, then walk with W A S D or the arrow keys. On a phone, push the round stick.",
    );
    view! { <p class="hint">{say(how)}</p> }
}
