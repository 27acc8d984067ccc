//! The week's assignment, in a frame that reports how far the student is.

use js_sys::Reflect;
use leptos::{ev, html, prelude::*};
use raycast_maze::settings::Word;
use web_sys::MessageEvent;

use crate::preferences::{Preferences, say};

/// What the frame last said.
#[derive(Clone, Copy, PartialEq)]
pub struct Marks {
    pub done: f64,
    pub tasks: f64,
    pub percent: f64,
}

impl Marks {
    fn of(message: &MessageEvent) -> Option<Self> {
        let field = |name: &str| Reflect::get(&message.data(), &name.into()).ok();
        let number = |name| field(name)?.as_f64();
        let marks =
            Self { done: number("done")?, tasks: number("tasks")?, percent: number("percent")? };
        (field("type")? == "raycast-progress").then_some(marks)
    }
}

#[component]
pub fn Homework(marks: RwSignal<Option<Marks>>) -> impl IntoView {
    let (preferences, frame) = (expect_context::<Preferences>(), NodeRef::<html::Iframe>::new());
    let listener = window_event_listener(ev::message, move |message| {
        let framed = frame.get().and_then(|frame| frame.content_window());
        let is_from_frame = framed.is_some_and(|framed| message.source() == Some(framed.into()));
        if let Some(reported) = Marks::of(&message).filter(|_| is_from_frame) {
            marks.set(Some(reported));
        }
    });
    on_cleanup(|| listener.remove());
    let address =
        move || format!("assignment.html?lang={}#assignment=2", preferences.lang().word());
    view! { <iframe class="card" node_ref=frame src=address title=say(("과제", "Assignment")) allow="clipboard-write"></iframe> }
}

#[component]
pub fn Standing(marks: RwSignal<Option<Marks>>) -> impl IntoView {
    let name = say(("과제", "Assignment"));
    let words = move || {
        let Marks { done, tasks, percent } = marks.get()?;
        Some(format!("{}: {done} / {tasks} · {percent}%", name.get()))
    };
    view! { <p class="hint" role="status">{words}</p> }
}
