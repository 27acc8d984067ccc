//! Flat pictures in perspective. A canvas maps pictures only affinely, so each is cut into pieces
//! that are small enough for that to pass.

use std::sync::Arc;

use raycast_core::{Texture, Vec2};
use web_sys::CanvasPattern;

use crate::{
    browser::canvas::Canvas,
    draw::{Pen, swatch},
    model::outside::{Point, Projector},
};

/// How many pixels a piece's picture may stray, and the most pieces each way.
const TOLERANCE: f64 = 1.0;
const MOST_PIECES: f64 = 8.0;
/// More textures than a palette has, so the older ones are no longer in use.
const MOST_KEPT: usize = 24;

/// A picture that polygons can be filled with.
#[derive(Clone)]
pub struct Sheet {
    pattern: CanvasPattern,
    size: Vec2,
}

impl Sheet {
    pub fn of(canvas: &Canvas) -> Option<Self> {
        let Canvas { element, context } = canvas;
        let pattern = context.create_pattern_with_html_canvas_element(element, "repeat").ok()??;
        Some(Self { pattern, size: Vec2::new(element.width().into(), element.height().into()) })
    }

    /// Draws the rectangle of it from `first` to `last`, which are fractions of its width and
    /// height. `place` says where each such point of it is in the scene.
    pub fn draw(
        &self,
        pen: &Pen,
        projector: &Projector,
        [first, last]: [Vec2; 2],
        place: &dyn Fn(Vec2) -> Point,
    ) {
        let pieces = pieces(projector, corners(first, last).map(place));
        let step = (last - first) * (1.0 / pieces as f64);
        for index in 0..pieces * pieces {
            let (column, row) = ((index % pieces) as f64, (index / pieces) as f64);
            let start = first + Vec2::new(step.x * column, step.y * row);
            let on_canvas = corners(start, start + step).map(|at| projector.pixel(place(at)));
            let [Some(a), Some(b), Some(c), Some(d)] = on_canvas else { continue };
            let (middle, centre) = ((a + b + c + d) * 0.25, start + step * 0.5);
            let right = (b + c - a - d) * (0.5 / (step.x * self.size.x));
            let down = (c + d - a - b) * (0.5 / (step.y * self.size.y));
            let origin =
                middle - right * (centre.x * self.size.x) - down * (centre.y * self.size.y);
            // Pieces overlap a little, or what is behind would show through their smoothed edges.
            let grown = |at: Vec2| at + (at - middle) * (0.8 / (at - middle).length().max(1.0));
            pen.picture(&[a, b, c, d].map(grown), &self.pattern, [origin, right, down]);
        }
    }
}

/// Clockwise from `first`.
pub fn corners(first: Vec2, last: Vec2) -> [Vec2; 4] {
    [first, Vec2::new(last.x, first.y), last, Vec2::new(first.x, last.y)]
}

/// How many pieces each way a rectangle needs. Halving them quarters the error.
fn pieces(projector: &Projector, corners: [Point; 4]) -> usize {
    let stray = |from: Point, to: Point| {
        let [from, middle, to] = [from, from.towards(to, 0.5), to].map(|it| projector.pixel(it));
        Some((middle? - (from? + to?) * 0.5).length())
    };
    let worst = [stray(corners[0], corners[2]), stray(corners[1], corners[3])]
        .into_iter()
        .fold(0.0, |worst, stray| stray.unwrap_or(f64::MAX).max(worst));
    (worst / TOLERANCE).sqrt().ceil().clamp(1.0, MOST_PIECES) as usize
}

/// The sheets of the textures that have been drawn lately.
#[derive(Default)]
pub struct Sheets(Vec<(Arc<Texture>, Sheet)>);

impl Sheets {
    pub(super) fn of(&mut self, texture: &Arc<Texture>) -> Option<Sheet> {
        if let Some((_, sheet)) = self.0.iter().find(|(known, _)| Arc::ptr_eq(known, texture)) {
            return Some(sheet.clone());
        }
        let canvas = Canvas::detached()?;
        swatch::draw(&canvas, texture);
        let sheet = Sheet::of(&canvas)?;
        self.0.truncate(MOST_KEPT);
        self.0.insert(0, (texture.clone(), sheet.clone()));
        Some(sheet)
    }
}
