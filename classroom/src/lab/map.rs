//! The lab's maze from above.

use leptos::prelude::*;
use raycast_core::{Pose, Vec2};
use raycast_lab::{Mark, maze};

/// The maze with the player on it, and anything else, drawn in cells.
#[component]
pub fn Map(
    #[prop(into)] pose: Signal<Pose>,
    #[prop(into)] label: Signal<String>,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let (world, map) = (maze::world(), maze::world().map());
    let walls = map.positions().filter(|&cell| map.cell(cell).is_solid());
    let walls: String = walls.map(|cell| format!("M{} {}h1v1h-1z", cell.x, cell.y)).collect();
    let (width, height) = (map.width(), map.height());
    let lines: String = ((1..width).map(|x| format!("M{x} 0v{height}")))
        .chain((1..height).map(|y| format!("M0 {y}h{width}")))
        .collect();
    let sprite = |at: Vec2| view! { <circle class="sprite" cx=at.x cy=at.y r="0.2" /> };
    let place = move || {
        let Pose { position, angle } = pose.get();
        format!("translate({:.3} {:.3}) rotate({angle:.1})", position.x, position.y)
    };
    view! {
        <svg class="lab-map" viewBox=format!("0 0 {width} {height}") role="img" aria-label=label>
            <path class="walls" d=walls />
            <path class="lines" d=lines />
            {world.sprites().iter().map(|cell| sprite(cell.centre())).collect_view()}
            {children.map(|children| children())}
            <path class="player" d="M.3 0-.2 .2-.1 0-.2-.2z" transform=place />
        </svg>
    }
    .into_any()
}

/// A line from the player to where an answer lies.
#[component]
pub fn Pointer(from: Vec2, mark: Mark, class: &'static str) -> impl IntoView {
    // A browser gives up on a dashed line of millions of cells.
    let offset = mark.point - from;
    let to = from + offset * (30.0 / offset.length()).min(1.0);
    view! {
        <g class=class>
            {mark.cell.map(|cell| view! { <rect x=cell.x y=cell.y width="1" height="1" /> })}
            <line x1=from.x y1=from.y x2=to.x y2=to.y />
            <circle cx=to.x cy=to.y r="0.12" />
        </g>
    }
    .into_any()
}
