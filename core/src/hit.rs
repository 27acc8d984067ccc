//! Where a ray ends.

use crate::{Cell, CellPos, Compass, Vec2};

/// Which kind of grid line a ray crossed. `side as u8` is the textbook's `side`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// Side 0: a line that runs north to south, crossed by a step in x.
    X,
    /// Side 1: a line that runs west to east, crossed by a step in y.
    Y,
}

impl Side {
    /// The part of a vector that crosses such a line.
    pub fn across(self, vector: Vec2) -> f64 {
        if self == Self::X { vector.x } else { vector.y }
    }

    /// The part of a vector that runs along such a line.
    pub fn along(self, vector: Vec2) -> f64 {
        if self == Self::X { vector.y } else { vector.x }
    }

    pub(crate) fn other(self) -> Self {
        if self == Self::X { Self::Y } else { Self::X }
    }

    /// The way in which a ray crosses such a line.
    pub fn heading(self, ray: Vec2) -> Compass {
        match (self, self.across(ray) < 0.0) {
            (Self::X, false) => Compass::East,
            (Self::X, true) => Compass::West,
            (Self::Y, false) => Compass::South,
            (Self::Y, true) => Compass::North,
        }
    }
}

/// The wall or door that stopped a ray.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hit {
    /// The cell that was hit.
    pub cell: CellPos,
    /// What that cell holds.
    pub kind: Cell,
    /// The kind of face.
    pub side: Side,
    /// How many times its own length the ray went. For a camera's ray that is the perpendicular
    /// distance in cells.
    pub distance: f64,
    /// The place of the hit.
    pub point: Vec2,
    /// How far along the face, from 0 at its north or west end to 1.
    pub wall_x: f64,
}

impl Hit {
    pub(crate) fn new(cell: CellPos, kind: Cell, side: Side, distance: f64, point: Vec2) -> Self {
        // Rounding can put a hit on a corner a hair outside its own face.
        let wall_x = side.along(point - cell.corner()).clamp(0.0, 1.0);
        Self { cell, kind, side, distance, point, wall_x }
    }

    /// The same hit on a map whose x and y have changed places.
    pub(crate) fn swapped(self) -> Self {
        Self {
            cell: self.cell.swapped(),
            side: self.side.other(),
            point: self.point.swapped(),
            ..self
        }
    }
}
