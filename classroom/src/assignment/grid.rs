//! A ray's start on a numbered map. The widget's own map would show where the ray goes.

use coursework::{problem::Trail, typed::write_cells};
use leptos::prelude::*;
use raycast_core::{CellPos, Text, Vec2};

use crate::shell::fill;

/// Short enough to leave the crossings to be worked out.
const ARROW_LENGTH: f64 = 0.75;

fn point(at: Vec2) -> String {
    format!("{:.3},{:.3}", at.x, at.y)
}

#[component]
pub fn Grid(
    trail: Trail,
    /// The cells to number.
    #[prop(optional, into)]
    named: Signal<Vec<CellPos>>,
    /// Whether the whole ray shows.
    #[prop(optional, into)]
    is_revealed: Signal<bool>,
    #[prop(optional, into)] on_press: Option<Callback<(CellPos,)>>,
) -> impl IntoView {
    let Trail { map, eye, ray, end, .. } = trail;
    let (width, height) = (map.width(), map.height());
    let square = |cell: CellPos| {
        view! {
            <rect x=cell.x y=cell.y width="1" height="1" class:wall=map.cell(cell).is_solid()
                class:named=move || named.read().contains(&cell)
                on:click=move |_| _ = on_press.map(|listener| listener.run((cell,))) />
        }
    };
    let label = |at: Vec2, text: String| view! { <text x=at.x y=at.y>{text}</text> };
    let across = (0..width).map(|x| label(Vec2::new(x as f64 + 0.5, -0.3), x.to_string()));
    let down = (0..height).map(|y| label(Vec2::new(-0.3, y as f64 + 0.5), y.to_string()));
    let axes = [(width as f64 + 0.2, -0.3, "x"), (-0.3, height as f64 + 0.2, "y")];
    let axes = axes.map(|(x, y, name)| label(Vec2::new(x, y), name.into()));
    let order = move || {
        let numbered = named.get().into_iter().zip(1..);
        numbered.map(|(cell, place)| label(cell.centre(), format!("{place}"))).collect_view()
    };
    let tip = eye + ray * ARROW_LENGTH;
    let barb = |side: f64| point(tip - ray * 0.2 + ray.right() * (0.12 * side));
    let arrow = format!("M{} L{} M{} L{1} L{}", point(eye), point(tip), barb(1.0), barb(-1.0));

    let is_inside = |cell: &CellPos| {
        (1..width as i32 - 1).contains(&cell.x) && (1..height as i32 - 1).contains(&cell.y)
    };
    let pillars = map.positions().filter(is_inside).filter(|&cell| map.cell(cell).is_solid());
    let pillars = write_cells(&pillars.collect::<Vec<_>>());
    let description = Text(
        "가로 {0}칸, 세로 {1}칸 지도. 가장자리 칸은 모두 벽이고, 안쪽의 벽은 {2}입니다.",
        "A map {0} cells by {1}. Every cell at its edge is a wall, and so are {2}.",
    );
    view! {
        <svg class="grid" role="img" aria-label=move || fill(description, &[&width, &height, &pillars])
            viewBox=format!("-0.6 -0.6 {} {}", width as f64 + 1.0, height as f64 + 1.0)>
            {map.positions().map(square).collect_view()}
            <g class="axes">{across.chain(down).chain(axes).collect_view()}</g>
            <g class="order">{order}</g>
            <Show when=move || is_revealed.get()><path class="whole" d=format!("M{} L{}", point(eye), point(end)) /></Show>
            <path d=arrow />
            <circle cx=eye.x cy=eye.y r="0.1" />
        </svg>
    }
    .into_any()
}
