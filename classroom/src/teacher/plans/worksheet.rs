//! The tasks of an assignment that need no maze, on paper.

use coursework::{
    Assignment, Student, Wording,
    problem::{Problem, Question},
};
use leptos::prelude::*;
use raycast_core::Text;

use crate::{
    assignment::Grid,
    shell::{fill, lang, say, tell},
};

/// A version's numbers are those of a student of its name.
fn problems(
    assignment: &Assignment,
    version: &str,
) -> impl Iterator<Item = (Wording, Problem)> + use<> {
    let student = Student::new(&format!("worksheet {version}")).unwrap_or_else(Student::anonymous);
    let problems = assignment.problems(&student).into_iter();
    problems.filter_map(|problem| Some((problem.in_words.clone()?, problem)))
}

fn heading(phrase: Text, assignment: &Assignment, version: &'static str) -> AnyView {
    let title = assignment.title();
    view! { <h2>{move || fill(phrase, &[&title.get(lang()), &version])}</h2> }.into_any()
}

#[component]
pub fn Worksheet(assignment: Assignment, version: &'static str) -> impl IntoView {
    let item = |(instruction, problem): (Wording, Problem)| {
        let (grid, space) = match problem.question {
            Question::Choice(alternatives) => {
                let shown =
                    alternatives.shown().map(|(_, text)| view! { <li>{tell(text.clone())}</li> });
                (None, view! { <ol class="lettered">{shown.collect_view()}</ol> }.into_any())
            }
            Question::Cells(trail) => {
                (Some(view! { <Grid trail /> }), view! { <p class="blank"></p> }.into_any())
            }
            _ => (None, view! { <p class="blank"></p> }.into_any()),
        };
        view! { <li><div class="exercise"><div>{tell(instruction)}{space}</div>{grid}</div></li> }
    };
    view! {
        {heading(Text("{0} · 활동지 {1}", "{0} · Worksheet {1}"), &assignment, version)}
        <p class="blank name">{say(Text("번호와 이름", "Number and name"))}</p>
        <ol class="exercises">{problems(&assignment, version).map(item).collect_view()}</ol>
    }
    .into_any()
}

#[component]
pub fn Key(assignment: Assignment, version: &'static str) -> impl IntoView {
    let item = |(_, Problem { question, worked, .. }): (Wording, Problem)| {
        let (letter, grid) = match question {
            Question::Choice(alternatives) => (('a'..).nth(alternatives.right_place()), None),
            Question::Cells(trail) => {
                (None, Some(view! { <Grid named=trail.cells() trail is_revealed=true /> }))
            }
            _ => (None, None),
        };
        let letter = letter.map(|letter| format!("({letter}) "));
        view! { <li><div class="exercise"><div class="own-lines"><b>{letter}</b>{tell(worked)}</div>{grid}</div></li> }
    };
    view! {
        {heading(Text("{0} · 정답지 {1}", "{0} · Key {1}"), &assignment, version)}
        <ol class="exercises">{problems(&assignment, version).map(item).collect_view()}</ol>
    }
    .into_any()
}
