//! The camera plane and the cosine's triangle, to drag.

use leptos::prelude::*;
use raycast_core::Text;

use super::figure::{Board, RayChooser, Workings};
use crate::{
    browser::gestures::Gesture,
    components::{
        controls::NumberSlider,
        drawing::{Drawing, Surface},
        shell::SelectedRay,
    },
    draw::{
        Pen,
        figures::sketch::{self, Sketch},
    },
    model::{
        figures::plane,
        formulas::perpendicular,
        settings::{Fov, Panel, Setting},
    },
    state::{Language, Selection, Settings, Viewport},
};

const PLANE: Text = Text(
    "위에서 본 카메라 평면. 광선을 끌어 고르고, 평면 화살표의 끝을 끌어 시야각을 바꿉니다.",
    "The camera plane from above. Drag to pick a ray, or drag the plane’s arrow to change the field of view.",
);
const COSINE: Text = Text(
    "위에서 본 직각삼각형: 광선 길이와 수직 거리. 끌어서 다른 광선을 고릅니다.",
    "The right triangle from above: the ray's length and its perpendicular distance. Drag to pick another ray.",
);
const STRAIGHT_AHEAD: Text = Text(
    "닿은 점을 옆으로 끌면 삼각형이 넓어집니다.",
    "Drag the hit point aside to open the triangle.",
);

/// The sketch of the plane has room for the field of view to be dragged this much wider.
const SPARE_DEGREES: f64 = 20.0;

/// Pins the ray that goes about so far to the right for each cell ahead.
fn ray_picker() -> impl Fn(f64) + Copy {
    let (selection, viewport) = (expect_context::<Selection>(), expect_context::<Viewport>());
    move |slope| {
        let view = viewport.view();
        let across = (slope / view.camera().plane.length() + 1.0) / 2.0;
        selection.pin(Some((across * view.columns.get() as f64) as usize));
    }
}

#[component]
pub fn PlaneSketch() -> impl IntoView {
    let (Settings { fov, .. }, language) = (expect_context(), expect_context::<Language>());
    let (selected, surface, pick) = (expect_context::<SelectedRay>(), Surface::new(), ray_picker());
    // While the plane's arrow is held, the scale must not change under the pointer.
    let held_room = RwSignal::new(None);
    let room =
        move || held_room.get().unwrap_or_else(|| Fov::new(f64::from(fov.get()) + SPARE_DEGREES));
    let frame = move || Sketch::new(surface.size.get(), room().into());
    let on_gesture = move |gesture| match gesture {
        Gesture::Press { at, .. } => {
            let length = selected.about(|ray| ray.view.camera().plane.length());
            held_room.set(frame().is_on_handle(at, length).then(room));
        }
        Gesture::Drag { to, .. } | Gesture::Tap(to) => match frame().slope_at(to.x) {
            slope if held_room.get().is_some() => {
                fov.set(Fov::new((2.0 * slope.atan().to_degrees()).round()))
            }
            slope => pick(slope),
        },
        Gesture::Release | Gesture::Cancel => held_room.set(None),
        _ => {}
    };
    let paint =
        move |pen: &Pen| selected.about(|ray| sketch::plane(pen, frame(), ray, language.get()));
    view! { <Board surface label=PLANE class="sketch" on_gesture><Drawing surface paint /></Board> }
}

#[component]
pub fn PlaneWorkings() -> impl IntoView {
    let (Settings { fov, controls, panels, .. }, language) =
        (expect_context(), expect_context::<Language>());
    let selected = expect_context::<SelectedRay>();
    let has_fov = move || {
        panels.get().contains(Panel::Controls) && controls.get().settings.contains(Setting::Fov)
    };
    view! {
        <Workings panel=Panel::Plane formulas=move || selected.about(|ray| plane::formulas(ray, language.get()))>
            <RayChooser />
            <Show when=move || !has_fov()><NumberSlider setting=Setting::Fov value=fov /></Show>
        </Workings>
    }
}

#[component]
pub fn CosineSketch() -> impl IntoView {
    let (Settings { fov, .. }, language) = (expect_context(), expect_context::<Language>());
    let (selected, surface, pick) = (expect_context::<SelectedRay>(), Surface::new(), ray_picker());
    let frame = move || Sketch::new(surface.size.get(), fov.get().into());
    let on_gesture = move |gesture| {
        if let Gesture::Drag { to, .. } | Gesture::Tap(to) = gesture {
            pick(frame().slope_at(to.x));
        }
    };
    let paint =
        move |pen: &Pen| selected.about(|ray| sketch::cosine(pen, frame(), ray, language.get()));
    let hint = move || {
        selected.about(|ray| ray.off_axis().abs() < 3.0).then(|| language.say(STRAIGHT_AHEAD))
    };
    view! {
        <Board surface label=COSINE class="sketch above-view" on_gesture>
            <Drawing surface paint />
            <span class="aside">{hint}</span>
        </Board>
    }
}

#[component]
pub fn CosineWorkings() -> impl IntoView {
    let (selected, language) = (expect_context::<SelectedRay>(), expect_context::<Language>());
    let formulas = move || selected.about(|ray| vec![perpendicular(ray, language.get())]);
    view! { <Workings panel=Panel::Cosine formulas><RayChooser /></Workings> }
}
