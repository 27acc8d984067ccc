//! Which strip of its texture the selected ray's bar shows.

use leptos::prelude::*;
use raycast_core::Text;

use super::{
    distance::DistanceInputs,
    figure::{Board, RayChooser, Workings},
};
use crate::{
    components::drawing::{Drawing, Surface},
    draw::{Pen, figures},
    model::{
        figures::texture::{Strip, formulas},
        settings::Panel,
    },
    state::{Language, Selection, Viewport},
};

const NAME: Text = Text(
    "벽의 무늬에서 세로줄 하나를 떼어 화면의 막대 높이에 맞게 늘인 모습",
    "One column lifted out of the wall’s texture, and stretched to its bar on the screen",
);

#[component]
pub fn TextureFigure() -> impl IntoView {
    let (viewport, selection) = (expect_context::<Viewport>(), expect_context::<Selection>());
    let (language, surface) = (expect_context::<Language>(), Surface::new());
    let paint = move |pen: &Pen| {
        let column = selection.column_or_centre();
        viewport.with_scene(|scene| {
            let ray = scene.view.ray(scene.world, column);
            let (texture, bar) = (scene.palette.texture_of(&ray), scene.view.pixels(ray.height));
            figures::texture::draw(pen, texture, &Strip::new(scene, column), bar, language.get());
        })
    };
    view! { <Board surface label=NAME><Drawing surface paint /></Board> }
}

#[component]
pub fn TextureWorkings() -> impl IntoView {
    let (viewport, selection) = (expect_context::<Viewport>(), expect_context::<Selection>());
    let language = expect_context::<Language>();
    let formulas = move || {
        viewport.with_scene(|scene| formulas(scene, selection.column_or_centre(), language.get()))
    };
    view! { <Workings panel=Panel::Texture formulas><RayChooser /><DistanceInputs /></Workings> }
}
