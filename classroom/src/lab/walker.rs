//! The loop that moves and paints a walk. It runs only while there is something new to show.

use std::sync::Arc;

use js_sys::Promise;
use leptos::{html, prelude::*, task::spawn_local};
use raycast_core::Pose;
use raycast_lab::{Frame, Report, Step, Trouble, Walk, maze};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, ImageData};

use super::{
    checking::{Checked, Checking},
    pad::Keys,
};

/// In seconds. A slower frame counts as this long, so that no step is longer than the lab promises.
const LONGEST_FRAME: f64 = 0.1;
const FIRST_FRAME: f64 = 1.0 / 60.0;

#[derive(Default)]
struct State {
    /// The loop takes it while it draws, so a walk that is here by then is a new one.
    walk: Option<Walk>,
    /// What to draw with, until it fails to draw.
    checked: Option<Arc<Checked>>,
    is_due: bool,
    is_running: bool,
}

#[derive(Clone, Copy)]
pub struct Walker {
    pub yours: NodeRef<html::Canvas>,
    pub right: NodeRef<html::Canvas>,
    pub keys: RwSignal<Keys>,
    pub pose: RwSignal<Pose>,
    /// Whether the student's picture is an old one, because their code does not run.
    pub is_stale: RwSignal<bool>,
    pub stumble: RwSignal<Option<(Step, Trouble)>>,
    checking: Checking,
    state: StoredValue<State>,
}

impl Walker {
    pub fn new(checking: Checking) -> Self {
        let walker = Self {
            yours: NodeRef::new(),
            right: NodeRef::new(),
            keys: RwSignal::default(),
            pose: RwSignal::new(maze::start()),
            is_stale: RwSignal::new(false),
            stumble: RwSignal::new(None),
            checking,
            state: StoredValue::default(),
        };
        Effect::new(move || {
            walker.state.write_value().checked = checking.get().filter(|it| !it.is_hopeless());
            walker.stumble.set(None);
            walker.wake();
        });
        Effect::new(move || {
            if !walker.keys.read().are_up() {
                walker.wake();
            }
        });
        walker
    }

    pub fn restart(self) {
        self.state.write_value().walk = Some(Walk::default());
        self.wake();
    }

    fn wake(self) {
        self.state.write_value().is_due = true;
        if !std::mem::replace(&mut self.state.write_value().is_running, true) {
            spawn_local(async move { _ = self.run().await });
        }
    }

    /// Gives up if the component goes while it waits.
    async fn run(self) -> Option<()> {
        let mut previous = None;
        while self.state.try_read_value()?.is_due || !self.keys.try_read_untracked()?.are_up() {
            let now = next_frame().await;
            let seconds = previous.replace(now).map_or(FIRST_FRAME, |then| now - then);
            self.frame(seconds.min(LONGEST_FRAME)).await?;
        }
        self.state.try_update_value(|state| state.is_running = false)
    }

    async fn frame(self, seconds: f64) -> Option<()> {
        let (mut walk, checked) = self.state.try_update_value(|state| {
            state.is_due = false;
            (state.walk.take().unwrap_or_default(), state.checked.clone())
        })?;
        let moving = checked.as_ref().and_then(|it| it.reports.get(&Step::Move));
        walk.moves_rightly = moving.is_some_and(Report::is_pass);
        let (sandbox, steering) = (self.checking.sandbox(), self.keys.write_untracked().take());
        let program = checked.as_ref().map(|it| &it.program);
        let Frame { picture, right, stumble } =
            walk.advance(&*sandbox, program, steering, seconds).await;

        let mut state = self.state.try_write_value()?;
        if picture.is_none() && state.checked == checked {
            state.checked = None;
        }
        self.pose.set(walk.pose());
        state.walk.get_or_insert(walk);
        if checked.is_some() {
            self.stumble.set(stumble);
        }
        self.is_stale.set(picture.is_none());
        picture.inspect(|picture| _ = paint(self.yours, picture));
        paint(self.right, &right);
        Some(())
    }
}

/// The time of the next frame, in seconds.
async fn next_frame() -> f64 {
    let frame = Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve));
    frame.await.ok().and_then(|time| time.as_f64()).unwrap_or_default() / 1000.0
}

fn paint(canvas: NodeRef<html::Canvas>, pixels: &[u32]) -> Option<()> {
    let context: CanvasRenderingContext2d =
        canvas.get_untracked()?.get_context("2d").ok()??.unchecked_into();
    let bytes = Clamped(bytemuck::cast_slice(pixels));
    let image = ImageData::new_with_u8_clamped_array(bytes, Frame::WIDTH as u32).ok()?;
    context.put_image_data(&image, 0.0, 0.0).ok()
}
