//! A plan, a worksheet and its key for each lesson. Each prints on one page.

mod lessons;
mod worksheet;

use coursework::Assignment;
use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use raycast_core::Text;

use self::{
    lessons::{PLANS, Plan, Stage},
    worksheet::{Key, Worksheet},
};
use super::Library;
use crate::shell::{Select, chapter_address, fill, say, tell};

const VERSIONS: [&str; 4] = ["A", "B", "C", "D"];

#[derive(Clone, Copy, PartialEq)]
enum Paper {
    Plan,
    Worksheet,
    Key,
}

#[component]
pub fn Plans() -> impl IntoView {
    let library = expect_context::<Library>();
    let (lesson, version) = (RwSignal::new(0), RwSignal::new(VERSIONS[0]));
    let lessons = [Text("1차시", "Lesson 1"), Text("2차시", "Lesson 2"), Text("3차시", "Lesson 3")];

    // The browser's own command prints all three.
    let only = RwSignal::new(None);
    _ = use_event_listener(window(), ev::afterprint, move |_| only.set(None));
    let print_button = move |paper: Paper, label: Text| {
        let print = move |_| {
            only.set(Some(paper));
            request_animation_frame(|| _ = window().print());
        };
        view! { <button on:click=print>{say(label)}</button> }
    };
    let is_left_out = move |paper| move || only.get().is_some_and(|only| only != paper);
    let papers = move || {
        let assignment = Assignment::ready(Assignment::LESSONS[lesson.get()])?;
        let version = version.get();
        Some(view! {
            <section class="paper" class:screen-only=is_left_out(Paper::Plan)>
                <h2>{tell(assignment.title())}</h2>
                <PlanView plan=&PLANS[lesson.get()] />
            </section>
            <section class="paper" class:screen-only=is_left_out(Paper::Worksheet)><Worksheet assignment=assignment.clone() version /></section>
            <section class="paper" class:screen-only=is_left_out(Paper::Key)><Key assignment version /></section>
        })
    };
    view! {
        <div class="screen-only">
            <div class="row adding">
                <Select label=Text("차시", "Lesson") options=lessons.into_iter().enumerate().collect() value=lesson on_change=move |chosen| lesson.set(chosen) />
                <Select label=Text("활동지의 숫자", "The worksheet's numbers") options=VERSIONS.map(|it| (it, Text(it, it))).into()
                    value=version on_change=move |chosen| version.set(chosen) />
                <a class="button primary" href="#build" on:click=move |_| library.open.set(Assignment::LESSONS[lesson.get()])>
                    {say(Text("이 차시의 과제 내기", "Set this lesson's assignment"))}
                </a>
            </div>
            <div class="row">
                {print_button(Paper::Plan, Text("수업안 인쇄", "Print the plan"))}
                {print_button(Paper::Worksheet, Text("활동지 인쇄", "Print the worksheet"))}
                {print_button(Paper::Key, Text("정답지 인쇄", "Print the key"))}
            </div>
        </div>
        {papers}
    }
    .into_any()
}

#[component]
fn PlanView(plan: &'static Plan) -> impl IntoView {
    let mut clock = 0;
    let row = |&Stage { minutes, name, chapter, activity, question }: &Stage| {
        let (from, to) = (clock, clock + minutes);
        clock = to;
        let name = match chapter {
            Some(chapter) => {
                view! { <a href=move || chapter_address(chapter)>{say(name)}</a> }.into_any()
            }
            None => say(name).into_any(),
        };
        view! {
            <tr>
                <th scope="row">{name}<small>{move || fill(Text("{0}–{1}분", "{0}–{1} min"), &[&from, &to])}</small></th>
                <td class="words">{say(activity)}</td>
                <td class="words">{say(question)}</td>
            </tr>
        }
    };
    let point = |name: Text, text: Text| view! { <p><b>{say(name)}</b>" "{say(text)}</p> };
    let columns = [
        Text("단계", "Stage"),
        Text("학생이 하는 일", "What students do"),
        Text("던질 질문과 답", "Ask, and expect"),
    ];
    view! {
        {point(Text("학습 목표", "Goal."), plan.goal)}
        {point(Text("준비", "You need."), plan.needs)}
        <table>
            <thead><tr>{columns.map(|name| view! { <th scope="col" class="words">{say(name)}</th> })}</tr></thead>
            <tbody>{plan.stages.iter().map(row).collect_view()}</tbody>
        </table>
        {point(Text("살펴볼 점", "Watch for."), plan.watch)}
        {point(Text("먼저 끝낸 학생", "Early finishers."), plan.further)}
    }
    .into_any()
}
