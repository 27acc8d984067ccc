//! Long work that shows how far it is, and leaves the page time to answer.

use gloo_timers::future::TimeoutFuture;
use js_sys::Date;
use leptos::prelude::*;
use raycast_core::Text;

use crate::shell::say;

/// The milliseconds of work after which the page gets a turn.
const SLICE: f64 = 25.0;
const WORKING: Text = Text("점검하는 중…", "Checking…");

/// The share of the work that is done, or `None` while there is none.
#[derive(Clone, Copy, Default)]
pub struct Progress {
    done: RwSignal<Option<f64>>,
    last_turn: StoredValue<f64>,
}

impl Progress {
    pub fn start(self) {
        self.done.set(Some(0.0));
    }

    /// Gives the page a turn, if it is due one.
    pub async fn pause(self, done: f64) {
        // A hidden page's timers wait a second each, and nobody is there to be kept waiting.
        if Date::now() - self.last_turn.get_value() > SLICE && !document().hidden() {
            self.done.set(Some(done));
            TimeoutFuture::new(0).await;
            self.last_turn.set_value(Date::now());
        }
    }

    pub fn finish(self) {
        self.done.set(None);
    }

    /// Whether there is work. It changes only when that does.
    pub fn is_busy(self) -> Memo<bool> {
        Memo::new(move |_| self.done.read().is_some())
    }

    pub fn is_busy_untracked(self) -> bool {
        self.done.read_untracked().is_some()
    }
}

#[component]
pub fn ProgressBar(progress: Progress) -> impl IntoView {
    view! {
        <label class="row">{say(WORKING)} <progress value=move || progress.done.get()></progress></label>
    }
    .into_any()
}
