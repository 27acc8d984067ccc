//! Moving along the timeline.

use std::rc::Rc;

use enumset::EnumSet;
use leptos::prelude::*;

use crate::{
    browser::{frames::Frames, page},
    model::{
        outside::{Act, Orbit},
        settings::{Panel, Percent},
    },
    state::{SetIfChanged, Settings},
};

/// How much of the timeline passes in a second, as it plays and on the way to a chosen place.
const PLAYING: f64 = 6.5;
const GLIDING: f64 = 16.0;

#[derive(Clone, Copy, PartialEq)]
struct Glide {
    /// Where it last left the timeline. If that is elsewhere now, somebody else has taken over.
    at: f64,
    goal: f64,
    speed: f64,
    /// Whether the first-person view takes over when it arrives.
    ends_inside: bool,
}

/// What the outside view, its timeline and its button share.
#[derive(Clone, Copy)]
pub struct Outside {
    pub orbit: RwSignal<Orbit>,
    glide: RwSignal<Option<Glide>>,
    frames: StoredValue<Option<Rc<Frames>>, LocalStorage>,
    timeline: RwSignal<Percent>,
    panels: RwSignal<EnumSet<Panel>>,
}

impl Outside {
    pub fn new() -> Self {
        let Settings { timeline, panels, .. } = expect_context();
        let (orbit, glide, frames) = Default::default();
        let outside = Self { orbit, glide, frames, timeline, panels };
        frames.set_value(Some(Frames::new(move |seconds| outside.advance(seconds))));
        outside
    }

    /// With no view to stand beside, it takes the view's place.
    pub fn covers_view(self) -> bool {
        self.panels.get() & (Panel::Outside | Panel::View) == Panel::Outside
    }

    pub fn time(self) -> f64 {
        self.timeline.get().into()
    }

    pub fn is_playing(self) -> bool {
        self.glide.get().is_some()
    }

    pub fn jump_to(self, time: f64) {
        self.glide.set_if_changed(None);
        self.timeline.set_if_changed(time.into());
    }

    /// Plays the rest of the story or, for a reader who wants no motion, shows its next act.
    pub fn play(self) {
        if page::prefers_reduced_motion() {
            return self.jump_to(Act::after(self.time()).unwrap_or(Act::Map).end());
        }
        // The finished picture is where it rests, so there is no rest to play from there.
        if self.time() == Act::Sweep.end() || self.time() == Act::Eye.end() {
            self.jump_to(0.0);
        }
        self.start(Act::Eye, PLAYING, false);
    }

    pub fn go_to(self, act: Act) {
        self.start(act, self.speed_to(act), false);
    }

    pub fn step_out(self) {
        self.panels.set((self.panels.get() - Panel::View) | Panel::Outside);
        self.jump_to(Act::Eye.end());
        self.go_to(Act::Sweep);
    }

    pub fn step_in(self) {
        self.start(Act::Eye, self.speed_to(Act::Eye), true);
    }

    /// However far it is, it takes no longer than one act does.
    fn speed_to(self, act: Act) -> f64 {
        GLIDING * ((act.end() - self.time()).abs() / Act::Walls.end()).max(1.0)
    }

    fn start(self, act: Act, speed: f64, ends_inside: bool) {
        self.glide.set(Some(Glide { at: self.time(), goal: act.end(), speed, ends_inside }));
        if page::prefers_reduced_motion() {
            self.advance(f64::INFINITY);
        } else if let Some(frames) = &*self.frames.read_value() {
            frames.request();
        }
    }

    /// Lets time pass, and says whether there is further to go.
    fn advance(self, seconds: f64) -> bool {
        let Some(glide) = self.glide.get().filter(|glide| glide.at == self.time()) else {
            self.glide.set_if_changed(None);
            return false;
        };
        let travel = glide.speed * seconds;
        let at = glide.goal.clamp(glide.at - travel, glide.at + travel);
        self.timeline.set(at.into());
        self.glide.set((at != glide.goal).then_some(Glide { at, ..glide }));
        if at == glide.goal && glide.ends_inside {
            self.panels.set((self.panels.get() - Panel::Outside) | Panel::View);
            self.jump_to(Act::Sweep.end());
        }
        at != glide.goal
    }
}
