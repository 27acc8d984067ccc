//! One task: its instruction, its figure, and the tries at it.

use coursework::{
    Answer, Standing, Wording,
    problem::{Problem, Question},
};
use leptos::{ev::MouseEvent, html, prelude::*};
use raycast_core::Text;
use web_sys::{Element, ScrollIntoViewOptions, ScrollLogicalPosition};

use super::{
    answer::{AnswerField, Draft},
    feedback::Feedback,
    scene::Figure,
};
use crate::lab::CodeTask;
use crate::shell::{Form, Refusal, StepHeading, fill, lang, say, tell};

const REPEATED: Text = Text(
    "이미 내 본 답입니다. 기회는 줄지 않았습니다.",
    "You have tried that already. It has cost no try.",
);

fn reveal(element: &Element) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

#[component]
pub fn TaskView(
    number: usize,
    title: Wording,
    problem: Problem,
    tries: Memo<Vec<Answer>>,
    #[prop(into)] on_try: Callback<(Answer,)>,
    #[prop(into)] on_next: Callback<()>,
) -> impl IntoView {
    let draft = Draft::new(&problem.question, &tries.read_untracked());
    let (instruction, note, has_hint) =
        (problem.instruction.clone(), problem.note.clone(), !problem.hint.is_empty());
    let is_walked_into = problem.question.is_exit();
    let step = if let Question::Code(step) = problem.question { Some(step) } else { None };
    let problem = StoredValue::new(problem);
    let standing = Memo::new(move |_| Standing::of(&problem.read_value(), &tries.read()));
    let is_done = Memo::new(move |_| standing.read().is_done());

    // An answer that cannot be read costs no try.
    let refusal = RwSignal::new(None::<Wording>);
    let submit = move |answer: Result<Answer, Wording>| match answer {
        _ if is_done.get() => {}
        Ok(answer) if answer != Answer::Pass && tries.read().contains(&answer) => {
            refusal.set(Some(REPEATED.into()));
        }
        Ok(answer) => {
            refusal.set(None);
            on_try.run((answer,));
        }
        Err(why) => refusal.set(Some(why)),
    };
    let check = move || submit(draft.answer(&problem.read_value().question));

    let offers_hint =
        move || standing.with(|it| has_hint && !it.needs_hint() && it.tries_left() > 1);
    // The second click of a double one would act on what the first has brought.
    let help = move |event: MouseEvent| {
        let passes = if offers_hint() { 1 } else { standing.read().tries_left() };
        (0..passes).filter(|_| event.detail() <= 1).for_each(|_| submit(Ok(Answer::Pass)));
    };
    let go_on = move |event: MouseEvent| match is_done.get() {
        _ if event.detail() > 1 => {}
        true => on_next.run(()),
        false => check(),
    };
    let main_button = NodeRef::<html::Button>::new();
    let buttons = NodeRef::<html::Div>::new();
    // Once the feedback is laid out, it is brought above a phone's fold.
    let follow_up = move || {
        let Some(is_done) = is_done.try_get_untracked() else { return };
        buttons.get_untracked().inspect(|buttons| reveal(buttons));
        main_button.get_untracked().filter(|_| is_done).map(|button| button.focus());
    };
    Effect::watch(move || tries.track(), move |_, _, _| request_animation_frame(follow_up), false);
    let main_label =
        move || say(if is_done.get() { Text("다음", "Next") } else { Text("확인", "Check") });
    let help_label = move || match offers_hint() {
        true => say(Text("힌트 보기 (기회 1번)", "Hint (costs a try)")),
        false => say(Text("포기하고 답 보기", "Give up and see the answer")),
    };
    let stake = move || {
        let phrase = Text(
            "남은 기회 {0}번 · 지금 맞히면 {1}점",
            "Tries left: {0} · Points if right now: {1}",
        );
        standing.with(|it| fill(phrase, &[&it.tries_left(), &it.points_at_stake()]))
    };
    let coding = step.map(|step| {
        let last = tries.read_untracked().iter().rev().find_map(Answer::script).cloned();
        view! { <CodeTask step last written=draft.written is_done=is_done.into() /> }
    });
    view! {
        <article class="task" class:coding=step.is_some()>
            <div class="asking">
                <StepHeading text=Signal::derive(move || format!("{number}. {}", title.get(lang()))) />
                <p class="own-lines">{tell(instruction)}</p>
                {(!note.is_empty()).then(|| view! { <p class="note own-lines">{tell(note)}</p> })}
            </div>
            <Figure problem draft standing on_exit=check />
            {coding}
            <Form on_submit=check>
                <fieldset disabled=is_done><AnswerField question=problem.read_value().question.clone() draft /></fieldset>
                <Refusal why=refusal />
                <Feedback problem standing language=draft.written.language.into() />
                <div class="row" node_ref=buttons>
                    <button class="primary" node_ref=main_button hidden=move || is_walked_into && !is_done.get() on:click=go_on>
                        {main_label}
                    </button>
                    <button hidden=is_done on:click=help>{help_label}</button>
                </div>
                <p class="hint" hidden=is_done>{stake}</p>
            </Form>
        </article>
    }
    .into_any()
}
