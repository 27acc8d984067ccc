//! Bringing the selected ray's wall nearer, or taking it farther away.

use leptos::prelude::*;
use raycast_core::{Text, Vec2};

use crate::{
    components::{
        inputs::{Button, Position, Slider},
        shell::SelectedRay,
        words::say,
    },
    model::wording::{CELLS, fixed},
    state::{Documents, Language, Player, SetIfChanged},
};

const NEAREST: f64 = 0.5;
const BLOCKED: Text = Text(
    "벽에 막혀 더 움직일 수 없습니다. 넓은 곳에서 해 보세요.",
    "A wall is in the way. Try it somewhere with more room.",
);

/// How far away the selected ray's wall is.
#[derive(Clone, Copy)]
pub struct WallDistance {
    /// Where the player last stopped short.
    blocked_at: RwSignal<Option<Vec2>>,
    selected: SelectedRay,
    player: Player,
}

impl WallDistance {
    pub fn new() -> Self {
        Self {
            blocked_at: RwSignal::new(None),
            selected: expect_context(),
            player: expect_context(),
        }
    }

    pub fn get(self) -> f64 {
        self.selected.0.read().as_ref().map_or(1.0, |ray| ray.ray.drawn_distance())
    }

    fn is_blocked(self) -> bool {
        self.selected.about(|ray| self.blocked_at.get() == Some(ray.view.pose.position))
    }

    /// Changes the wall's distance. The map's walls stay put, so the eye moves along the ray,
    /// which keeps its hit point.
    pub fn change(self, change: impl FnOnce(f64) -> f64) {
        self.player.take_over();
        let Some(ray) = self.selected.about(|selected| Some(selected.ray)) else { return };
        let now = ray.hit.distance * ray.stretch;
        let (wanted, nearest) = (change(now), NEAREST.min(now));
        let motion = ray.direction * ((now - wanted.max(nearest)) / ray.stretch);
        let is_blocked = !self.player.move_straight(motion) || wanted < nearest;
        self.blocked_at.set_if_changed(is_blocked.then(|| self.player.pose().position));
    }
}

#[component]
pub fn DistanceInputs() -> impl IntoView {
    let (language, documents) = (expect_context::<Language>(), expect_context::<Documents>());
    let distance = expect_context::<WallDistance>();
    let position = move || {
        let (width, height) = documents.size();
        Position { min: NEAREST, max: width.max(height) as f64, step: 0.1, value: distance.get() }
    };
    view! {
        <div class="row distance">
            <Slider
                label=say(Text("벽까지 거리", "Distance to the wall"))
                position
                shown=move || language.fill(CELLS, &[&fixed(distance.get(), 2)])
                on_input=move |wanted: f64| distance.change(|_| wanted)
            />
            <div class="row">
                <Button label=say(Text("거리 절반", "Half as far")) on_press=move || distance.change(|now| now / 2.0) />
                <Button label=say(Text("거리 두 배", "Twice as far")) on_press=move || distance.change(|now| now * 2.0) />
            </div>
        </div>
        <p class="status" role="status">{move || distance.is_blocked().then(|| language.say(BLOCKED))}</p>
    }
    .into_any()
}
