//! Where on the map a pixel of the floor or the ceiling is.

use leptos::prelude::*;
use raycast_core::{Scene, Text, Vec2};

use super::figure::{Board, RayChooser, Workings};
use crate::{
    components::{
        controls::NumberSlider,
        drawing::{MapLayers, Surface},
    },
    draw::{Pen, Window, cells::Detail, figures},
    model::{
        figures::floor::Spot,
        settings::{Panel, Setting},
    },
    state::{Language, Selection, SetIfChanged, Settings, Viewport},
};

const NAME: Text = Text(
    "가리킨 픽셀이 지도에서 놓이는 자리와, 같은 가로줄의 픽셀이 이루는 선",
    "The spot on the map of the pixel that is pointed at, and the line that its whole row makes",
);
/// How many cells the map shows each way, and how far ahead of the player its middle is.
const SPAN: f64 = 8.0;
const LEAD: f64 = 2.5;

fn spot(selection: Selection, scene: &Scene) -> Spot {
    let (column, down) = selection.pixel();
    Spot::new(scene, column, down)
}

#[component]
pub fn FloorFigure() -> impl IntoView {
    let (viewport, selection) = (expect_context::<Viewport>(), expect_context::<Selection>());
    let (language, surface) = (expect_context::<Language>(), Surface::new());
    let window = Memo::new(move |_| {
        let pose = viewport.with_scene(|scene| scene.view.pose);
        let middle = (pose.position + pose.direction() * LEAD).cell().centre();
        Window::centred(surface.size.get(), middle, SPAN)
    });
    let overlay = move |pen: &Pen, window: &Window| {
        let spot = viewport.with_scene(|scene| spot(selection, scene));
        figures::floor::draw(pen, window, &viewport.frame.read_untracked(), spot, language.get());
    };
    Effect::new(move || {
        let (spot, columns) =
            (viewport.with_scene(|it| spot(selection, it)), viewport.columns().get() as f64);
        let corner = Vec2::new(spot.column as f64 / columns, spot.row as f64 / spot.rows);
        selection.framed.set_if_changed(Some((corner, Vec2::new(1.0 / columns, 1.0 / spot.rows))));
    });
    on_cleanup(move || _ = selection.framed.try_set(None));
    view! { <Board surface label=NAME><MapLayers surface window detail=Detail::Grid live=true overlay /></Board> }
}

#[component]
pub fn FloorWorkings() -> impl IntoView {
    let (viewport, selection) = (expect_context::<Viewport>(), expect_context::<Selection>());
    let (Settings { row, .. }, language) = (expect_context(), expect_context::<Language>());
    let formulas =
        move || viewport.with_scene(|it| spot(selection, it).formulas(it, language.get()));
    view! {
        <Workings panel=Panel::Floor formulas>
            <RayChooser />
            <NumberSlider setting=Setting::Row value=row />
        </Workings>
    }
}
