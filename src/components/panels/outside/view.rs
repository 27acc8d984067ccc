//! The picture of the scene from outside, which a drag orbits.

use leptos::prelude::*;
use raycast_core::{Text, Vec2};
use web_sys::KeyboardEvent;

use super::Outside;
use crate::{
    browser::gestures::{Gesture, gestures},
    components::{
        drawing::{Drawing, Surface},
        inputs::{Button, Icon},
        steering::steering_keys,
        words::say,
    },
    draw::{
        Pen,
        outside::{self as drawn, Picture, Sheets, Stage},
    },
    model::{
        outside::{Moment, Orbit},
        settings::Layer,
    },
    state::{Language, Player, Selection, Viewport},
};

const NAME: Text = Text(
    "밖에서 본 미로: 눈, 그 앞에 뜬 화면, 화면을 지나는 광선. 끌거나 방향키로 돌려 보고, + −로 확대하고, W A S D로 걷습니다.",
    "The maze from outside: the eye, the screen before it, and the rays through that. Drag or use the arrow keys to orbit, + and − to zoom, and W A S D to walk.",
);
/// Degrees for a drag across the whole picture, and for a key.
const DRAG_TURN: f64 = 200.0;
const KEY_TURN: f64 = 10.0;
const ZOOM_STEP: f64 = 1.35;

#[component]
pub fn OutsideView() -> impl IntoView {
    let (outside, surface) = (expect_context::<Outside>(), Surface::new());
    let (viewport, player) = (expect_context::<Viewport>(), expect_context::<Player>());
    let (selection, language) = (expect_context::<Selection>(), expect_context::<Language>());
    let (Outside { orbit, .. }, moment) = (outside, move || Moment::at(outside.time()));
    let canvas = move || surface.size.with(|size| Vec2::new(size.width, size.height));
    let on_stage = move |draw: &dyn Fn(&Stage)| {
        let (simulation, frame) =
            (player.simulation.read_untracked(), viewport.frame.read_untracked());
        let (world, palette, moment) = (simulation.world(), &viewport.palette(), moment());
        let projector = drawn::projector(world, &frame, orbit.get(), moment, canvas());
        let layers = Layer::rendered(viewport.layers());
        if !frame.rays.is_empty() {
            draw(&Stage { world, frame: &frame, palette, layers, moment, projector });
        }
    };
    let (sheets, picture) =
        (StoredValue::new_local(Sheets::default()), StoredValue::new_local(Picture::default()));
    let maze =
        move |pen: &Pen| on_stage(&|stage| drawn::maze(pen, stage, &mut sheets.write_value()));
    let eye_and_screen = move |pen: &Pen| {
        let (selected, lang) = (selection.column(), language.get());
        on_stage(&|stage| {
            drawn::eye_and_screen(pen, stage, &mut picture.write_value(), selected, lang)
        })
    };

    let pick_ray = move |at: Vec2| {
        let (frame, canvas) = (viewport.frame.read(), canvas());
        // From the eye, the rays are seen end on, as the picture's columns.
        if moment().drop == 1.0 {
            return Some((at.x * frame.rays.len() as f64) as usize);
        }
        let projector = drawn::projector(
            player.simulation.read().world(),
            &frame,
            orbit.get(),
            moment(),
            canvas,
        );
        let pixel = Vec2::new(at.x * canvas.x, at.y * canvas.y);
        frame.column_towards(projector.ground_at(pixel, frame.view.eye_height * moment().rise)?)
    };
    let on_gesture = move |gesture| match gesture {
        Gesture::Drag { from, to } => {
            let moved = (to - from) * DRAG_TURN;
            orbit.set(orbit.get().moved(moved.x, moved.y * canvas().y / canvas().x));
        }
        Gesture::Tap(at) => selection.pin(pick_ray(at)),
        _ => {}
    };
    let zoom = move |factor| orbit.set(orbit.get().zoomed(factor));
    view! {
        <div class="board outside-view">
            <div
                part="outside"
                role="application"
                tabindex="0"
                aria-label=say(NAME)
                node_ref=surface.node
                {..steering_keys(move |event| orbit_by_key(orbit, event))}
                {..gestures(on_gesture)}
            >
                <Drawing surface live=true paint=maze />
                <Drawing surface live=true paint=eye_and_screen />
            </div>
            <Show when=move || viewport.layers().contains(Layer::Vignette)><div class="vignette" /></Show>
            <div class="zoom" class:away=move || { moment().drop > 0.5 }>
                <Button label=say(Text("가까이", "Closer")) icon=Icon::PLUS icon_only=true on_press=move || zoom(1.0 / ZOOM_STEP) />
                <Button label=say(Text("멀리", "Farther")) icon=Icon::MINUS icon_only=true on_press=move || zoom(ZOOM_STEP) />
            </div>
        </div>
    }
    .into_any()
}

/// Says whether the key is one of the orbit's.
fn orbit_by_key(orbit: RwSignal<Orbit>, event: &KeyboardEvent) -> bool {
    let now = orbit.get();
    orbit.set(match event.key().as_str() {
        "ArrowLeft" => now.moved(KEY_TURN, 0.0),
        "ArrowRight" => now.moved(-KEY_TURN, 0.0),
        "ArrowUp" => now.moved(0.0, KEY_TURN),
        "ArrowDown" => now.moved(0.0, -KEY_TURN),
        "+" | "=" => now.zoomed(1.0 / ZOOM_STEP),
        "-" => now.zoomed(ZOOM_STEP),
        _ => return false,
    });
    true
}
