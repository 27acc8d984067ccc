//! What lets few bars be counted. It is not part of the picture, so it lies over it.

use raycast_core::Vec2;

use super::{Pen, fan::tag};
use crate::model::inspection::Frame;

/// A line between each bar and the next, as tall as the taller of them.
pub fn edges(pen: &Pen, Frame { view, rays }: &Frame) {
    let (width, height) = (pen.size.width / rays.len() as f64, pen.size.height);
    let edges = rays.windows(2).zip(1..).map(|(pair, column)| {
        let bar = view.standing(pair[0].height.max(pair[1].height));
        [bar.start, bar.end]
            .map(|y| Vec2::new(f64::from(column) * width, y.clamp(0.0, 1.0) * height))
    });
    pen.segments(edges, "#181426b0", (width / 10.0).clamp(1.0, 2.5));
}

/// The rays' numbers in a strip under their bars.
pub fn numbers(pen: &Pen, columns: usize) {
    let width = pen.size.width / columns as f64;
    let radius = (width / 2.0).min(pen.size.height / 2.0) - 0.5;
    pen.font(radius * 1.25);
    for column in 0..columns {
        tag(
            pen,
            column,
            Vec2::new((column as f64 + 0.5) * width, pen.size.height / 2.0),
            radius.max(0.0),
        );
    }
}
