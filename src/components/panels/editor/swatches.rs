//! Choosing a brush by its picture.

use std::sync::Arc;

use leptos::{html, prelude::*};
use raycast_core::{Cell, Compass, Text, Texture, WallKind};

use super::brush::Editor;
use crate::{
    browser::canvas::Canvas,
    components::{inputs::Check, words::say},
    draw::swatch,
    model::{editing::Brush, settings::Slot},
    state::Viewport,
};

const OTHER_BRUSHES: [(Option<Brush>, Text); 7] = [
    (Some(Brush::Cell(Cell::Floor)), Text("바닥", "Floor")),
    (Some(Brush::Cell(Cell::Door)), Text("문", "Door")),
    (Some(Brush::Cell(Cell::Sprite)), Text("스프라이트", "Sprite")),
    (Some(Brush::Start), Text("시작점", "Start")),
    (Some(Brush::Exit), Text("출구", "Exit")),
    (Some(Brush::Cell(Cell::Void)), Text("지도 밖", "Outside")),
    (None, Text("옮겨 가기", "Go there")),
];

#[component]
pub fn Brushes(editor: Editor) -> impl IntoView {
    let radio = move |class, brush: Option<Brush>, name: Text| {
        let checked = move || editor.chosen.get() == brush;
        let picture = match brush {
            Some(Brush::Cell(cell @ (Cell::Wall(_) | Cell::Door | Cell::Sprite))) => Some(cell),
            _ => None,
        };
        view! {
            <Check class group="brush" label=say(name) checked on_change=move |_: bool| editor.choose(brush)>
                {picture.map(|cell| view! { <Swatch cell /> })}
            </Check>
        }
    };
    let wall = move |kind| {
        radio("swatch", Some(Brush::Cell(Cell::Wall(kind))), Slot::Wall(kind).setting().label())
    };
    view! {
        <div class="brushes" role="group" aria-label=say(Text("칠할 것", "Brush"))>
            <span class="title">{say(Text("칠할 것", "Brush"))}</span>
            <div class="swatches">{WallKind::ALL.map(wall)}</div>
            <div class="row">{OTHER_BRUSHES.map(|(brush, name)| radio("chip", brush, name))}</div>
        </div>
    }
}

/// The picture that a cell has in the view and, for a wall, the digit that it has on the map.
#[component]
fn Swatch(cell: Cell) -> impl IntoView {
    let (viewport, canvas) = (expect_context::<Viewport>(), NodeRef::<html::Canvas>::new());
    let texture = move || -> Arc<Texture> {
        let palette = viewport.palette();
        match cell {
            Cell::Sprite => palette.sprite,
            _ => palette.face(cell, Compass::East).clone(),
        }
    };
    Effect::new(move || {
        if let Some(canvas) = canvas.get().as_ref().and_then(Canvas::of) {
            swatch::draw(&canvas, &texture());
        }
    });
    view! {
        <canvas aria-hidden="true" node_ref=canvas />
        {matches!(cell, Cell::Wall(_)).then(|| view! { <b aria-hidden="true">{cell.symbol()}</b> })}
    }
}
