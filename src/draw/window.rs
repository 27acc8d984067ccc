//! The part of the map that a canvas shows.

use raycast_core::{CellPos, Map, Vec2};

use crate::browser::size::Size;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Window {
    /// Where the map's north-west corner falls, in CSS pixels.
    origin: Vec2,
    /// A cell's side, in CSS pixels.
    pub cell: f64,
    size: Size,
}

impl Window {
    /// Shows `span` cells from `corner`. They are centred.
    pub fn fitting(size: Size, corner: Vec2, span: Vec2) -> Self {
        // Whole device pixels keep every edge sharp.
        let snap = |length: f64| (length * size.ratio + 1e-6).floor() / size.ratio;
        let exact = (size.width / span.x).min(size.height / span.y);
        let cell = if exact * size.ratio < 4.0 { exact } else { snap(exact) };
        let start =
            |room: f64, corner: f64, span: f64| snap((room - span * cell) / 2.0 - corner * cell);
        Self {
            origin: Vec2::new(
                start(size.width, corner.x, span.x),
                start(size.height, corner.y, span.y),
            ),
            cell,
            size,
        }
    }

    /// Shows at least `span` cells each way around a point, whether or not the map has them.
    pub fn centred(size: Size, middle: Vec2, span: f64) -> Self {
        let span = Vec2::new(span, span);
        Self::fitting(size, middle - span * 0.5, span)
    }

    /// Shows up to `most` cells each way around `focus`, which is asked for only on a larger map.
    /// It moves in jumps, so that the cached cells are seldom redrawn.
    pub fn around(size: Size, map: &Map, focus: impl FnOnce() -> Vec2, most: f64) -> Self {
        let focus =
            if map.width().max(map.height()) as f64 > most { focus() } else { Vec2::default() };
        let jump = (most / 4.0).ceil();
        let range = |focus: f64, cells: usize| {
            let span = most.min(cells as f64);
            ((((focus - span / 2.0) / jump).round() * jump).min(cells as f64 - span).max(0.0), span)
        };
        let ((x, width), (y, height)) = (range(focus.x, map.width()), range(focus.y, map.height()));
        Self::fitting(size, Vec2::new(x, y), Vec2::new(width, height))
    }

    pub fn pixel(&self, point: Vec2) -> Vec2 {
        self.origin + point * self.cell
    }

    /// The point of the map at a fraction of the canvas's width and height.
    pub fn point(&self, fraction: Vec2) -> Vec2 {
        let pixel = Vec2::new(fraction.x * self.size.width, fraction.y * self.size.height);
        (pixel - self.origin) * (1.0 / self.cell.max(1e-3))
    }

    /// The first cell of the map in sight, and the one past the last.
    pub fn cells(&self, map: &Map) -> (CellPos, CellPos) {
        let on_map = |cell: CellPos| {
            CellPos::new(
                cell.x.max(0).min(map.width() as i32),
                cell.y.max(0).min(map.height() as i32),
            )
        };
        (
            on_map(self.point(Vec2::default()).cell()),
            on_map(self.point(Vec2::new(1.0, 1.0)).cell().offset(1, 1)),
        )
    }

    pub fn each_cell(&self, map: &Map, visit: &mut dyn FnMut(CellPos)) {
        let (first, end) = self.cells(map);
        for y in first.y..end.y {
            (first.x..end.x).for_each(|x| visit(CellPos::new(x, y)));
        }
    }
}
