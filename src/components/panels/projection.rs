//! Why the selected ray's bar is as tall as it is.

use leptos::prelude::*;
use raycast_core::Text;

use super::{
    distance::{DistanceInputs, WallDistance},
    figure::{Board, Formulas},
    sketches::CosineSketch,
};
use crate::{
    browser::gestures::Gesture,
    components::{
        drawing::{Drawing, Surface},
        inputs::Drawer,
        shell::SelectedRay,
        words::say,
    },
    draw::{Pen, triangles},
    model::{
        formulas::{formulas, placing},
        settings::{Panel, Readout, Setting, Word},
    },
    state::{Language, Settings},
};

const SIDE: Text = Text(
    "옆에서 본 닮은 삼각형: 눈, 투영면의 막대, 벽. 벽을 끌어 거리를 바꿉니다.",
    "Similar triangles from the side: the eye, the bar on the plane, and the wall. Drag the wall to change its distance.",
);

/// Its children are its first diagram, unless that stands beside the view.
#[component]
pub fn ProjectionPanel(children: Children) -> impl IntoView {
    let (language, selected) = (expect_context::<Language>(), expect_context::<SelectedRay>());
    let Settings { readouts, controls, .. } = expect_context();
    let knows_perpendicular = move || readouts.get().contains(Readout::Perpendicular);
    let formulas = move || {
        // They are there before a slider needs them, or they would push it away as it is dragged.
        let can_move = !controls.get().settings.is_disjoint(Setting::Pitch | Setting::EyeHeight);
        selected.about(|ray| {
            let mut formulas = formulas(ray, knows_perpendicular(), language.get());
            if can_move || !ray.view.is_level() {
                formulas.extend(placing(ray, language.get()));
            }
            formulas
        })
    };
    view! {
        <div class="panel halves" role="group" aria-label=say(Panel::Projection.label())>
            {children()}
            <div class="stack">
                <DistanceInputs />
                <Formulas formulas />
            </div>
            <Show when=knows_perpendicular>
                <Drawer title=say(Text("위에서 본 삼각형", "The triangle from above"))><CosineSketch /></Drawer>
            </Show>
        </div>
    }
    .into_any()
}

#[component]
pub fn SideView() -> impl IntoView {
    let (language, selected) = (expect_context::<Language>(), expect_context::<SelectedRay>());
    let (distance, surface) = (expect_context::<WallDistance>(), Surface::new());
    // While the wall is held, the scale must not change under the pointer.
    let held_reach = RwSignal::new(None);
    let reach = move || held_reach.get().unwrap_or_else(|| triangles::reach_for(distance.get()));
    let on_gesture = move |gesture| match gesture {
        Gesture::Press { .. } => held_reach.set(Some(reach())),
        Gesture::Drag { to, .. } => {
            let wanted = triangles::distance_at(to.x, reach()).min(reach());
            distance.change(|_| (wanted * 20.0).round() / 20.0);
        }
        Gesture::Release | Gesture::Cancel => held_reach.set(None),
        _ => {}
    };
    let paint = move |pen: &Pen| {
        selected.about(|ray| triangles::from_the_side(pen, ray, reach(), language.get()))
    };
    view! { <Board surface label=SIDE class="side-view" on_gesture><Drawing surface paint /></Board> }
}
