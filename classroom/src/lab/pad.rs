//! Steering a walk by keys and by buttons.

use std::collections::BTreeSet;

use leptos::{ev, prelude::*};
use raycast_core::{Steering, Text};

use crate::shell::say;

/// The keys that are down, by their codes, which are the same on a Korean keyboard.
#[derive(Clone, Default)]
pub struct Keys {
    held: BTreeSet<&'static str>,
    /// Those that went down since the last frame. A tap between two frames still counts.
    tapped: BTreeSet<&'static str>,
}

const CODES: [&str; 10] = [
    "ArrowUp",
    "KeyW",
    "ArrowDown",
    "KeyS",
    "ArrowRight",
    "KeyD",
    "ArrowLeft",
    "KeyA",
    "KeyE",
    "KeyQ",
];

impl Keys {
    /// Takes a key that went down or up, and says whether it steers.
    pub fn hear(&mut self, event: &ev::KeyboardEvent) -> bool {
        let Some(&code) = CODES.iter().find(|&&code| code == event.code()) else { return false };
        let is_down = event.type_() == "keydown"
            && !(event.ctrl_key() || event.meta_key() || event.alt_key());
        self.set(code, is_down);
        is_down
    }

    fn set(&mut self, code: &'static str, is_down: bool) {
        if is_down {
            self.held.insert(code);
            self.tapped.insert(code);
        } else {
            self.held.remove(code);
        }
    }

    pub fn release(&mut self) {
        self.held.clear();
    }

    pub fn are_up(&self) -> bool {
        self.held.is_empty() && self.tapped.is_empty()
    }

    /// What they ask of the next frame.
    pub fn take(&mut self) -> Steering {
        let down = &std::mem::take(&mut self.tapped) | &self.held;
        let any = |codes: &[&str]| f64::from(codes.iter().any(|code| down.contains(code)));
        Steering {
            forward: any(&["ArrowUp", "KeyW"]) - any(&["ArrowDown", "KeyS"]),
            turn: any(&["ArrowRight", "KeyD"]) - any(&["ArrowLeft", "KeyA"]),
            strafe: any(&["KeyE"]) - any(&["KeyQ"]),
        }
    }
}

/// A button for each arrow key. Keyboards have the keys themselves, so these are no tab stops.
#[component]
pub fn Pad(keys: RwSignal<Keys>) -> impl IntoView {
    let button = move |(code, face, label): (&'static str, &'static str, Text)| {
        let release = move |_| keys.write().set(code, false);
        // A screen reader clicks without pressing, and gets a short walk.
        let nudge = move |event: ev::MouseEvent| {
            if event.detail() == 0 {
                keys.write().set(code, true);
                let release = move || _ = keys.try_update(|keys| keys.set(code, false));
                set_timeout(release, std::time::Duration::from_millis(250));
            }
        };
        view! {
            <button type="button" tabindex="-1" aria-label=say(label) on:click=nudge
                on:pointerdown=move |_| keys.write().set(code, true)
                on:pointerup=release on:pointerleave=release on:pointercancel=release
                on:contextmenu=|event| event.prevent_default()>{face}</button>
        }
    };
    let buttons = [
        ("ArrowLeft", "←", Text("왼쪽으로 돌기", "Turn left")),
        ("ArrowUp", "↑", Text("앞으로", "Forward")),
        ("ArrowDown", "↓", Text("뒤로", "Back")),
        ("ArrowRight", "→", Text("오른쪽으로 돌기", "Turn right")),
    ];
    view! { <div class="lab-pad">{buttons.map(button)}</div> }.into_any()
}
