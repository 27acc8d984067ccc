//! Sprites: pictures one cell square that stand on the floor and face the camera plane.

use super::Lens;
use crate::{CellPos, MIN_DISTANCE, Mistake, Ray};

/// A sprite in camera space.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Billboard {
    /// The cell in whose middle it stands.
    pub cell: CellPos,
    /// Cells ahead of the eye; below zero, behind it.
    pub depth: f64,
    /// Cells to the right; below zero, to the left.
    pub aside: f64,
}

impl Billboard {
    /// The sprite of a cell, as a lens sees it.
    pub fn new(lens: &Lens, cell: CellPos) -> Self {
        let (depth, aside) = lens.camera.resolve(cell.centre() - lens.camera.position);
        Self { cell, depth, aside }
    }

    /// The sprites of some cells that are [in view](Self::is_in_view), nearest first.
    pub fn in_view(cells: impl Iterator<Item = CellPos>, lens: &Lens) -> Vec<Self> {
        let mut billboards: Vec<_> =
            cells.map(|cell| Self::new(lens, cell)).filter(|it| it.is_in_view(lens)).collect();
        billboards.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        billboards
    }

    /// Whether it is ahead of the eye, and some of it between the edges of the view.
    pub fn is_in_view(&self, lens: &Lens) -> bool {
        self.depth >= MIN_DISTANCE
            && self.aside.abs() - 0.5 < self.depth * lens.camera.plane.length()
    }

    /// The perpendicular distance that its size comes from.
    pub fn distance(&self, lens: &Lens) -> f64 {
        if lens.makes(Mistake::SpriteLength) { self.depth.hypot(self.aside) } else { self.depth }
    }

    /// Where a ray passes through it, from 0 at its left edge to 1, unless the ray goes by.
    pub fn across(&self, lens: &Lens, ray: &Ray) -> Option<f64> {
        let (_, slope) = lens.camera.resolve(ray.direction);
        let across = (slope - self.aside / self.depth) * self.distance(lens) + 0.5;
        (0.0..1.0).contains(&across).then_some(across)
    }

    /// Whether a ray's wall covers it. The walls' distances are the depth buffer.
    pub fn is_hidden(&self, lens: &Lens, ray: &Ray) -> bool {
        self.depth >= ray.hit.distance && !lens.makes(Mistake::SpriteNoDepth)
    }
}
