//! How a sprite gets from the map to the screen.

use leptos::prelude::*;
use raycast_core::{CellPos, Text, Vec2, textbook::Billboard};

use super::figure::{Board, Workings};
use crate::{
    browser::gestures::Gesture,
    components::{
        drawing::{Drawing, Surface},
        inputs::{Button, Icon},
        words::say,
    },
    draw::{
        Pen,
        figures::sprite::{CameraSpace, draw},
    },
    model::{
        figures::sprite::{Sprites, formulas, square},
        narration::name_position,
        settings::Panel,
    },
    state::{Language, Selection, SetIfChanged, Viewport},
};

const NAME: Text = Text(
    "카메라 공간의 스프라이트. 정면이 위쪽이고, 먼 것부터 그리는 순서가 적혀 있습니다.",
    "The sprites in camera space, with ahead pointing up, numbered in the order of painting from the farthest.",
);
const NO_SPRITE: Text = Text("이 지도에는 스프라이트가 없습니다.", "This map has no sprite.");

/// What the figure shares with its sums.
#[derive(Clone, Copy)]
pub struct SpriteChoice {
    cell: RwSignal<Option<CellPos>>,
    viewport: Viewport,
}

impl SpriteChoice {
    pub fn new() -> Self {
        Self { cell: RwSignal::new(None), viewport: expect_context() }
    }

    fn get(self) -> Option<(Sprites, Billboard)> {
        let sprites = self.viewport.with_scene(Sprites::new);
        sprites.pick(self.cell.get()).map(|chosen| (sprites, chosen))
    }
}

#[component]
pub fn SpriteFigure() -> impl IntoView {
    let (choice, selection) = (expect_context::<SpriteChoice>(), expect_context::<Selection>());
    let (viewport, language, surface) =
        (choice.viewport, expect_context::<Language>(), Surface::new());
    let paint = move |pen: &Pen| {
        if let Some((sprites, chosen)) = choice.get() {
            draw(pen, &viewport.frame.read_untracked(), &sprites, chosen, language.get());
        }
    };
    let on_gesture = move |gesture| {
        if let (Gesture::Tap(at), Some((sprites, chosen))) = (gesture, choice.get()) {
            let size = surface.size.get();
            let (space, at) =
                (CameraSpace::new(size, chosen), Vec2::new(at.x * size.width, at.y * size.height));
            let miss = |it: &Billboard| (space.pixel(it.depth, it.aside) - at).length() as u32;
            choice.cell.set(sprites.all.into_iter().min_by_key(miss).map(|sprite| sprite.cell));
        }
    };
    Effect::new(move || {
        let square =
            choice.get().and_then(|(_, it)| viewport.with_scene(|scene| square(scene, it)));
        selection.framed.set_if_changed(square);
    });
    on_cleanup(move || _ = selection.framed.try_set(None));
    view! { <Board surface label=NAME class="pickable" on_gesture><Drawing surface live=true paint /></Board> }
}

#[component]
pub fn SpriteWorkings() -> impl IntoView {
    let (choice, language) = (expect_context::<SpriteChoice>(), expect_context::<Language>());
    let formulas = move || {
        let of =
            |(_, chosen)| choice.viewport.with_scene(|it| formulas(it, chosen, language.get()));
        choice.get().map(of).unwrap_or_default()
    };
    let cell = Memo::new(move |_| choice.get().map(|(_, chosen)| chosen.cell));
    let which = move || match cell.get() {
        Some(cell) => language
            .fill(Text("{0} 칸의 스프라이트", "The sprite in cell {0}"), &[&name_position(cell)]),
        None => language.say(NO_SPRITE).into(),
    };
    let next = move || choice.cell.set(choice.get().and_then(|(all, it)| all.after(it.cell)));
    view! {
        <Workings panel=Panel::Sprite formulas>
            <Button label=say(Text("다음 스프라이트", "Next sprite")) icon=Icon::NEXT enabled=move || cell.get().is_some() on_press=next />
            <span class="note">{which}</span>
        </Workings>
    }
}
