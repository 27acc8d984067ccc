//! The page: its header, its tabs and the week's progress.

use leptos::{ev::KeyboardEvent, html, prelude::*};

use crate::{
    activity::{Activity, Latest},
    course::{Scene, Task, tasks},
    homework::{Homework, Marks, Standing},
    lab::Lab,
    overview::Overview,
    preferences::{Phrase, Preferences, say},
    tracing::Tracing,
};

const TABS: [Phrase; 4] = [
    ("실습", "Lab"),
    ("광선 따라가기", "Trace"),
    ("핵심 정리", "Key ideas"),
    ("과제", "Assignment"),
];

#[component]
pub fn App() -> impl IntoView {
    let preferences = Preferences::provide();
    let (scene, marks, tab) = (Scene::new(), RwSignal::new(None), RwSignal::new(0));
    let activity = Activity::default();
    // Only the open tab is in the page, so leaving the lab unmounts the maze.
    let panel = move || match tab.get() {
        0 => view! { <Lab scene activity /> }.into_any(),
        1 => view! { <Tracing activity /> }.into_any(),
        2 => view! { <Overview scene /> }.into_any(),
        _ => view! { <Homework marks /> }.into_any(),
    };
    view! {
        <Header preferences />
        <main>
            <div class="week">
                <p class="eyebrow">{say(("3주차", "Week 3"))}</p>
                <h1>{say(("광선 투사: 2차원 지도로 그리는 3차원", "Raycasting: 3D from a 2D map"))}</h1>
                <Tabs tab />
            </div>
            <div role="tabpanel" aria-labelledby=move || format!("tab-{}", tab.get())>{panel}</div>
            <Progress tasks=tasks(scene, activity) marks activity />
        </main>
    }
}

#[component]
fn Header(preferences: Preferences) -> impl IntoView {
    let Preferences { is_english, is_dark } = preferences;
    let course = say(("컴퓨터 그래픽스", "Computer Graphics"));
    Effect::new(move || document().set_title(course.get()));
    view! {
        <header>
            <strong>{course}</strong>
            <button lang=say(("en", "ko")) on:click=move |_| is_english.set(!is_english.get())>
                {say(("English", "한국어"))}
            </button>
            <button aria-pressed=move || is_dark.get().to_string() on:click=move |_| is_dark.set(!is_dark.get())>
                {say(("어둡게", "Dark"))}
            </button>
        </header>
    }
}

#[component]
fn Tabs(tab: RwSignal<usize>) -> impl IntoView {
    let buttons = TABS.map(|_| NodeRef::<html::Button>::new());
    let step_by_arrows = move |event: KeyboardEvent| {
        let step = match event.key().as_str() {
            "ArrowRight" => 1,
            "ArrowLeft" => TABS.len() - 1,
            _ => return,
        };
        tab.set((tab.get() + step) % TABS.len());
        buttons[tab.get()].get().inspect(|button| _ = button.focus());
    };
    let button = |(index, title)| {
        view! {
            <button
                role="tab"
                id=format!("tab-{index}")
                node_ref=buttons[index]
                aria-selected=move || (tab.get() == index).to_string()
                tabindex=move || if tab.get() == index { 0 } else { -1 }
                on:click=move |_| if tab.get() != index { tab.set(index) }
            >
                {say(title)}
            </button>
        }
    };
    view! {
        <div role="tablist" on:keydown=step_by_arrows>
            {TABS.into_iter().enumerate().map(button).collect_view()}
        </div>
    }
}

#[component]
fn Progress(
    mut tasks: Vec<Task>,
    marks: RwSignal<Option<Marks>>,
    activity: Activity,
) -> impl IntoView {
    tasks.push(Task {
        title: ("과제 끝내기", "Finish the assignment"),
        is_done: Memo::new(move |_| marks.get().is_some_and(|marks| marks.done == marks.tasks)),
    });
    let (counted, total) = (tasks.clone(), tasks.len());
    let done = Memo::new(move |_| counted.iter().filter(|task| task.is_done.get()).count());
    let item = |Task { title, is_done }| {
        let done_label = say(("완료", "Done"));
        view! {
            <li class:done=is_done>
                <span class="tick" role="img" aria-label=done_label aria-hidden=move || (!is_done.get()).to_string()></span>
                {say(title)}
            </li>
        }
    };
    view! {
        <section class="card progress">
            <h2 id="progress">{say(("이번 주 할 일", "This week"))} <span>{done} " / " {total}</span></h2>
            <progress aria-labelledby="progress" max=total value=done></progress>
            <ul>{tasks.into_iter().map(item).collect_view()}</ul>
            <Standing marks />
            <Latest activity />
        </section>
    }
}
