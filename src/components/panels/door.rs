//! How a ray meets a door.

use leptos::prelude::*;
use raycast_core::{CellPos, Text};

use super::figure::{Board, RayChooser, Workings};
use crate::{
    browser::gestures::Gesture,
    components::{
        drawing::{MapLayers, Surface},
        inputs::{Button, Icon, Position, Slider},
        shell::SelectedRay,
        words::say,
    },
    draw::{Pen, Window, cells::Detail, figures},
    model::{figures::door, settings::Panel, wording::fixed},
    state::{Language, Player},
};

const NAME: Text = Text(
    "위에서 가까이 본 문. 문짝은 칸의 한가운데에 있어, 광선이 격자선에서 반 걸음 더 갑니다.",
    "A door from close above. Its panel is in the middle of its cell, so a ray goes half a step past the grid line.",
);
const NO_DOOR: Text = Text("가까이에 문이 없습니다.", "There is no door nearby.");
/// How many cells the map shows each way.
const SPAN: f64 = 4.0;

fn use_nearest_door() -> Memo<Option<CellPos>> {
    let (player, selected) = (expect_context::<Player>(), expect_context::<SelectedRay>());
    Memo::new(move |_| selected.about(|ray| door::nearest(player.simulation.read().world(), ray)))
}

#[component]
pub fn DoorFigure() -> impl IntoView {
    let (player, selected) = (expect_context::<Player>(), expect_context::<SelectedRay>());
    let (language, surface, cell) =
        (expect_context::<Language>(), Surface::new(), use_nearest_door());
    let window = Memo::new(move |_| {
        let middle = cell.get().unwrap_or_else(|| player.pose().position.cell());
        Window::centred(surface.size.get(), middle.centre(), SPAN)
    });
    let overlay = move |pen: &Pen, window: &Window| {
        if let Some(panel) = cell.get().map(|cell| player.simulation.read().world().panel(cell)) {
            selected.about(|ray| figures::door::draw(pen, window, panel, ray, language.get()));
        }
    };
    let on_gesture = move |gesture| {
        if let (Gesture::Tap(_), Some(cell)) = (gesture, cell.get()) {
            player.toggle_door(cell);
        }
    };
    view! {
        <Board surface label=NAME class="pickable" on_gesture>
            <MapLayers surface window detail=Detail::Grid live=true overlay />
        </Board>
    }
}

#[component]
pub fn DoorWorkings() -> impl IntoView {
    let (player, selected) = (expect_context::<Player>(), expect_context::<SelectedRay>());
    let (language, cell) = (expect_context::<Language>(), use_nearest_door());
    let panel = move || {
        player.walked.track();
        cell.get().map(|cell| player.simulation.read().world().panel(cell))
    };
    let formulas = move || {
        panel()
            .map(|it| selected.about(|ray| door::formulas(it, ray, language.get())))
            .unwrap_or_default()
    };
    let open = move || panel().map_or(0.0, |panel| panel.open);
    let slide = move |open: f64| _ = cell.get().map(|cell| player.hold_door(cell, open));
    view! {
        <Workings panel=Panel::Door formulas>
            <Show when=move || cell.get().is_some() fallback=|| view! { <span class="note">{say(NO_DOOR)}</span> }>
                <RayChooser />
                <Slider
                    label=say(Text("열린 정도", "How far open"))
                    position=move || Position { min: 0.0, max: 1.0, step: 0.01, value: open() }
                    shown=move || fixed(open(), 2)
                    on_input=slide
                />
                <Button label=say(Text("문 여닫기", "Open or shut")) icon=Icon::DOOR on_press=move || _ = cell.get().map(|cell| player.toggle_door(cell)) />
            </Show>
        </Workings>
    }
}
