//! The panels around the view. Each keeps its own state.

mod distance;
mod door;
mod editor;
mod figure;
mod floor;
mod outside;
mod projection;
mod readout;
mod sketches;
mod sprite;
mod texture;
mod top;
mod trace;

use leptos::prelude::*;
pub use outside::{Outside, OutsideView, StepButton};
pub use readout::{Invitation, RayFigures};

use self::{
    distance::WallDistance,
    door::{DoorFigure, DoorWorkings},
    editor::{Editor, EditorPanel},
    floor::{FloorFigure, FloorWorkings},
    outside::OutsidePanel,
    projection::{ProjectionPanel, SideView},
    sketches::{CosineSketch, CosineWorkings, PlaneSketch, PlaneWorkings},
    sprite::{SpriteChoice, SpriteFigure, SpriteWorkings},
    texture::{TextureFigure, TextureWorkings},
    top::TopMap,
    trace::{Trace, TraceMap, TracePanel},
};
use crate::model::settings::Panel;

/// Provides what each panel shares with its diagram, which may stand apart from it.
pub fn provide_panel_state() {
    provide_context(Editor::new());
    provide_context(Trace::new());
    provide_context(WallDistance::new());
    provide_context(Outside::new());
    provide_context(SpriteChoice::new());
}

/// A panel's diagram.
#[component]
pub fn Diagram(panel: Panel) -> impl IntoView {
    match panel {
        Panel::Top | Panel::Editor => view! { <TopMap editor=expect_context() /> }.into_any(),
        Panel::Trace => view! { <TraceMap trace=expect_context() /> }.into_any(),
        Panel::Projection => view! { <SideView /> }.into_any(),
        Panel::Outside => view! { <OutsideView /> }.into_any(),
        Panel::Texture => view! { <TextureFigure /> }.into_any(),
        Panel::Floor => view! { <FloorFigure /> }.into_any(),
        Panel::Sprite => view! { <SpriteFigure /> }.into_any(),
        Panel::Door => view! { <DoorFigure /> }.into_any(),
        Panel::Plane => view! { <PlaneSketch /> }.into_any(),
        Panel::Cosine => view! { <CosineSketch /> }.into_any(),
        Panel::View | Panel::Controls => ().into_any(),
    }
}

/// What a panel has at the side: its inputs and sums, and its diagram if the stage has no room.
#[component]
pub fn SidePanel(panel: Panel, #[prop(into)] has_diagram: Signal<bool>) -> impl IntoView {
    let diagram = move || view! { <Show when=move || has_diagram.get()><Diagram panel /></Show> };
    let figure = |workings: AnyView| {
        view! { <div class="panel halves">{diagram()}{workings}</div> }.into_any()
    };
    match panel {
        Panel::Editor => view! { <EditorPanel editor=expect_context() /> }.into_any(),
        Panel::Trace => {
            view! { <TracePanel trace=expect_context()>{diagram()}</TracePanel> }.into_any()
        }
        Panel::Projection => view! { <ProjectionPanel>{diagram()}</ProjectionPanel> }.into_any(),
        Panel::Outside => view! { <OutsidePanel>{diagram()}</OutsidePanel> }.into_any(),
        Panel::Texture => figure(view! { <TextureWorkings /> }.into_any()),
        Panel::Floor => figure(view! { <FloorWorkings /> }.into_any()),
        Panel::Sprite => figure(view! { <SpriteWorkings /> }.into_any()),
        Panel::Door => figure(view! { <DoorWorkings /> }.into_any()),
        Panel::Plane => figure(view! { <PlaneWorkings /> }.into_any()),
        Panel::Cosine => figure(view! { <CosineWorkings /> }.into_any()),
        Panel::View | Panel::Top | Panel::Controls => ().into_any(),
    }
}
