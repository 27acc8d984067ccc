//! One student at one assignment: its steps, the open task, and the hand-in at the end.

use coursework::{Assignment, Score, Standing, Work};
use leptos::prelude::*;
use raycast_core::Text;

use super::{hand_in::HandIn, task::TaskView};
use crate::{
    lab::Drafts,
    shell::{fill, say},
};

#[component]
pub fn Sitting(
    assignment: Assignment,
    work: RwSignal<Work>,
    /// Where unfinished code is kept.
    drafts: Drafts,
    /// Hears of the score at the start, and after each try.
    #[prop(optional, into)]
    on_progress: Option<Callback<(Score,)>>,
    /// Whether an LMS has the score, so that there is nothing to hand in.
    #[prop(optional, into)]
    is_reported: Signal<bool>,
) -> impl IntoView {
    provide_context(drafts);
    let problems = StoredValue::new(assignment.problems(&work.read_untracked().student));
    let name = work.read_untracked().student.name().to_owned();
    let standings = Memo::new(move |_| Standing::all(&problems.read_value(), &work.read()));
    let score = Signal::derive(move || Score::of(&standings.read()));
    if let Some(listener) = on_progress {
        Effect::new(move || listener.run((score.get(),)));
    }

    // The step after the last task is the hand-in.
    let count = assignment.tasks.len();
    let first_open = standings.read_untracked().iter().position(|standing| !standing.is_done());
    let step = RwSignal::new(first_open.unwrap_or(count));
    let content = move |index: usize| {
        let Some(task) = assignment.tasks.get(index) else {
            return view! { <HandIn title=assignment.title() work score is_reported /> }.into_any();
        };
        view! {
            <TaskView
                number=index + 1
                title=task.title()
                problem=problems.read_value()[index].clone()
                tries=Memo::new(move |_| work.read().tries(index).to_vec())
                on_try=move |answer| work.write().record(index, answer)
                on_next=move || step.set(index + 1)
            />
        }
        .into_any()
    };
    let points = move || {
        let score = score.get();
        fill(Text("{0} / {1}점", "{0} / {1} points"), &[&score.points, &score.full_points()])
    };
    view! {
        <div class="progress">
            <ol class="stepper" aria-label=say(Text("문제", "Tasks"))>
                {(0..count).map(|index| view! { <Step index step standings /> }).collect_view()}
                <li>
                    <button aria-current=move || (step.get() == count).then_some("step") on:click=move |_| step.set(count)>
                        {say(Text("제출", "Hand in"))}
                    </button>
                </li>
            </ol>
            <span class="points"><b>{name}</b>" · "<span>{points}</span></span>
        </div>
        <For each=move || [step.get()] key=|&index| index children=content />
    }
    .into_any()
}

#[component]
fn Step(index: usize, step: RwSignal<usize>, standings: Memo<Vec<Standing>>) -> impl IntoView {
    let state = Memo::new(move |_| match &standings.read()[index] {
        standing if standing.is_right() => ("right", Text("{0}번, 맞힘", "Task {0}, right")),
        standing if standing.is_done() => ("wrong", Text("{0}번, 못 맞힘", "Task {0}, missed")),
        _ => ("open", Text("{0}번", "Task {0}")),
    });
    view! {
        <li>
            <button
                class=move || state.get().0
                aria-label=move || fill(state.get().1, &[&(index + 1)])
                aria-current=move || (step.get() == index).then_some("step")
                on:click=move |_| if step.get() != index { step.set(index) }
            >
                {index + 1}
            </button>
        </li>
    }
    .into_any()
}
