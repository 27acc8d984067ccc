//! What lies over the first-person picture.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use raycast_core::{Text, Vec2};

use super::{
    caption::Caption,
    divider::Divider,
    mouse_look::{MouseLook, MouseLookButton},
    race::RaceNews,
};
use crate::{
    components::{
        drawing::{Drawing, MapLayers, Surface},
        pad::Pad,
        panels::{Outside, OutsideView, StepButton},
        shell::SelectedRay,
        words::{percent, say},
    },
    draw::{Pen, Window, bars, cells::Detail, depth, fan},
    model::settings::Layer,
    state::{Documents, Language, Player, Selection, Settings, Viewport},
};

/// On a larger map, the minimap shows this many cells each way around the player.
const MINIMAP_CELLS: f64 = 33.0;
/// With no more rays than this, lines part the bars, so that they can be counted.
const MOST_COUNTED: usize = 64;
/// How many milliseconds a hint stays.
const HINT_TIME: u32 = 3000;
const MINIMAP: Text =
    Text("미니 지도: 지금 자리와 광선 부채꼴", "Minimap: the player and the fan of rays");
const DEPTH: Text = Text(
    "깊이 그래프: 세로줄마다 벽까지의 거리. 이보다 가까운 스프라이트만 보입니다.",
    "Depth graph: each column's distance to its wall. Only sprites nearer than that show.",
);

/// From the bottom up.
#[component]
pub fn Overlays(mouse_look: MouseLook) -> impl IntoView {
    let Settings { fish_fix, mini, caption, compare, depth, .. } = expect_context();
    let (viewport, selection) = (expect_context::<Viewport>(), expect_context::<Selection>());
    let (language, selected) = (expect_context::<Language>(), expect_context::<SelectedRay>());
    // A view that stands alone in a host has no panels.
    let outside = use_context::<Outside>();
    view! {
        <Show when=move || viewport.layers().contains(Layer::Vignette)><div class="vignette" /></Show>
        <Show when=move || { viewport.columns().get() <= MOST_COUNTED }><BarEdges /></Show>
        <Show when=move || depth.get()><DepthGraph /></Show>
        <Show when=move || selection.column().is_some()><Highlight /></Show>
        <Framing />
        <Show when=move || selection.numbers_rays()><RayNumbers /></Show>
        <Show when=move || compare.get()><Divider /></Show>
        <Show when=move || mini.get()><Minimap /></Show>
        <Show when=move || caption.get()>
            <Caption rays=move || viewport.columns().get() fish_fix=move || fish_fix.get() || compare.get() />
        </Show>
        <Show when=move || selection.column().is_some() && selection.has_readouts() && !selection.is_docked()>
            <span class="floating">{move || selected.about(|ray| selection.summary(ray, language.get()))}</span>
        </Show>
        {outside.map(|outside| view! { <Show when=move || outside.covers_view()><OutsideView /></Show> })}
        <div class="corner">
            {outside.map(|_| view! { <StepButton /> })}
            <Show when=move || !outside.is_some_and(Outside::covers_view)><MouseLookButton mouse_look /></Show>
        </div>
        <RaceNews />
        <Hint />
        <Pad />
    }
    .into_any()
}

#[component]
fn Minimap() -> impl IntoView {
    let (Viewport { frame, cell, .. }, Documents { map, .. }) =
        (expect_context(), expect_context());
    let (selection, surface) = (expect_context::<Selection>(), Surface::new());
    let column = Memo::new(move |_| selection.column());
    let window = Memo::new(move |_| {
        Window::around(surface.size.get(), &map.read(), || cell.get().centre(), MINIMAP_CELLS)
    });
    let overlay = move |pen: &Pen, window: &Window| {
        fan::minimap(pen, window, &frame.read_untracked(), column.get())
    };
    view! {
        <div class="mini" role="img" aria-label=say(MINIMAP) node_ref=surface.node>
            <MapLayers surface window detail=Detail::Colours live=true overlay />
        </div>
    }
}

#[component]
fn DepthGraph() -> impl IntoView {
    let (Viewport { frame, .. }, Player { simulation, .. }) = (expect_context(), expect_context());
    let (language, surface) = (expect_context::<Language>(), Surface::new());
    let paint = move |pen: &Pen| {
        depth::draw(pen, &frame.read_untracked(), simulation.read().world(), language.get())
    };
    view! {
        <div class="depth" role="img" aria-label=say(DEPTH) node_ref=surface.node>
            <Drawing surface live=true paint />
        </div>
    }
}

#[component]
fn BarEdges() -> impl IntoView {
    let (Viewport { frame, .. }, surface) = (expect_context(), Surface::new());
    let paint = move |pen: &Pen| bars::edges(pen, &frame.read_untracked());
    view! { <div class="bar-edges" node_ref=surface.node><Drawing surface live=true paint /></div> }
}

#[component]
fn RayNumbers() -> impl IntoView {
    let (viewport, surface) = (expect_context::<Viewport>(), Surface::new());
    let paint = move |pen: &Pen| bars::numbers(pen, viewport.columns().get());
    view! { <div class="numbers" node_ref=surface.node><Drawing surface paint /></div> }
}

/// The selected column and its bar. It is not part of the picture, so it is not drawn into it.
#[component]
fn Highlight() -> impl IntoView {
    let (viewport, selection) = (expect_context::<Viewport>(), expect_context::<Selection>());
    let width = move || 1.0 / viewport.columns().get() as f64;
    let bar = move || {
        let frame = viewport.frame.read();
        let height = frame.rays.get(selection.column_or_centre()).map_or(0.0, |ray| ray.height);
        let bar = frame.view.standing(height);
        format!(
            "{} 0 {}",
            percent(bar.start.clamp(0.0, 1.0)),
            percent((1.0 - bar.end).clamp(0.0, 1.0))
        )
    };
    view! {
        <div
            class="highlight"
            style:left=move || percent(selection.column_or_centre() as f64 * width())
            style:width=move || percent(width())
            style=("--bar", bar)
        />
    }
}

/// A frame round the pixel or the sprite that a figure is about.
#[component]
fn Framing() -> impl IntoView {
    let Selection { framed, .. } = expect_context();
    let frame = |(corner, size): (Vec2, Vec2)| {
        let middle = corner + size * 0.5;
        view! {
            <div
                class="framed"
                style:left=percent(middle.x)
                style:top=percent(middle.y)
                style:width=percent(size.x)
                style:height=percent(size.y)
            />
        }
    };
    move || framed.get().map(frame)
}

/// Why a press did nothing. A screen reader has been told already.
#[component]
fn Hint() -> impl IntoView {
    let (Player { hint, .. }, language) = (expect_context(), expect_context::<Language>());
    Effect::new(move |_| hint.get().map(|_| Timeout::new(HINT_TIME, move || hint.set(None))));
    move || {
        hint.get().map(
            |words| view! { <span class="toast" aria-hidden="true">{language.say(words)}</span> },
        )
    }
}
