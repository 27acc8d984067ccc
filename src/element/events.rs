//! The element's events.

use js_sys::Function;
use leptos::prelude::*;
use serde::Serialize;
use wasm_bindgen::JsValue;

use super::results::{Described, cell, describe, to_js};
use crate::{
    model::settings::{Plain, Setting},
    state::{MazeEvent, MazeHandle},
};

#[derive(Serialize)]
#[serde(untagged)]
enum Detail<'a> {
    Change { name: &'static str, value: Plain },
    Error(Described<'a>),
    Door { cell: [i32; 2], opens: bool },
    Exit { seconds: Option<f64> },
    Step { column: usize, step: usize, steps: usize, cell: [i32; 2] },
    Guess { column: usize, step: usize, side: u8, right: bool },
}

impl Detail<'_> {
    fn event_type(&self) -> &'static str {
        match self {
            Self::Change { .. } => "raycast-change",
            Self::Error(_) => "raycast-error",
            Self::Door { .. } => "raycast-door",
            Self::Exit { .. } => "raycast-exit",
            Self::Step { .. } => "raycast-step",
            Self::Guess { .. } => "raycast-guess",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Emitter {
    maze: MazeHandle,
    emit: StoredValue<Function, LocalStorage>,
}

impl Emitter {
    /// Fires an event for each of the maze's own.
    pub fn listen(maze: MazeHandle, emit: Function) -> Self {
        let emitter = Self { maze, emit: StoredValue::new_local(emit) };
        maze.stores().events.listen(Some(Callback::new(move |event| emitter.pass_on(&event))));
        emitter
    }

    fn pass_on(self, event: &MazeEvent) {
        self.fire(&match *event {
            MazeEvent::Error(ref message) => Detail::Error(describe(message, self.maze.lang())),
            MazeEvent::Door { cell: at, opens } => Detail::Door { cell: cell(at), opens },
            MazeEvent::Exit { seconds } => Detail::Exit { seconds },
            MazeEvent::Step { column, step, steps, cell: at } => {
                Detail::Step { column, step, steps, cell: cell(at) }
            }
            MazeEvent::Guess { column, step, side, is_right } => {
                Detail::Guess { column, step, side: side as u8, right: is_right }
            }
        });
    }

    fn fire(self, detail: &Detail) {
        _ = self.emit.get_value().call2(
            &JsValue::NULL,
            &detail.event_type().into(),
            &to_js(detail),
        );
    }

    /// Fires `raycast-change` until the current owner is cleaned up. Each value is read as its
    /// event fires, so two elements that copy a setting to each other come to agree.
    pub fn report_changes(self) {
        let (maze, player) = (self.maze, self.maze.stores().player);
        let first =
            untrack(|| Setting::ALL.iter().map(|&setting| maze.get(setting)).collect::<Vec<_>>());
        let (reported, lifetime) = (StoredValue::new(first), maze.stores().lifetime);
        // The tour would otherwise send a stream of poses that nobody asked for.
        let watched = move || {
            Setting::ALL
                .iter()
                .enumerate()
                .filter(move |(_, setting)| **setting != Setting::Pose || !player.is_touring())
        };
        let report = move || {
            for (index, &setting) in watched() {
                let now = maze.get(setting);
                let last = reported
                    .try_update_value(|all| std::mem::replace(&mut all[index], now.clone()));
                if last.is_some_and(|last| last != now) {
                    self.fire(&Detail::Change { name: setting.name(), value: now.plain() });
                }
            }
        };
        Effect::new(move || {
            watched().for_each(|(_, &setting)| drop(maze.get(setting)));
            // Listeners may call back in, so they run outside the effect.
            lifetime.spawn(async move { report() });
        });
    }
}
