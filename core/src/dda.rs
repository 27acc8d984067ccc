//! DDA: finding a wall by hopping from one grid line to the next.
//!
//! A ray meets the north-south grid lines at even intervals, and the west-east lines too. Keep
//! the distance to the next line of each kind, and always cross the nearer one. No cell on the
//! way is skipped, and none is looked at twice.

use crate::{Cell, CellPos, Hit, Map, Side, Vec2, World};

/// One hop into the next cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    /// The cell entered.
    pub cell: CellPos,
    /// The kind of line crossed to enter it.
    pub side: Side,
    /// The distance to the next north-south line, as it was compared; in the unit of
    /// [`Hit::distance`].
    pub side_dist_x: f64,
    /// The same for the next west-east line.
    pub side_dist_y: f64,
}

impl Step {
    /// The same step on a map whose x and y have changed places.
    pub(crate) fn swapped(self) -> Self {
        let Self { cell, side, side_dist_x: side_dist_y, side_dist_y: side_dist_x } = self;
        Self { cell: cell.swapped(), side: side.other(), side_dist_x, side_dist_y }
    }
}

/// How far a ray goes between two lines of one kind, given its x or its y part.
/// It is infinite for a ray parallel to them, which therefore never crosses one.
pub fn delta_dist(ray_part: f64) -> f64 {
    (1.0 / ray_part).abs()
}

/// The most steps that a ray may take: enough to cross the whole map.
pub fn step_cap(map: &Map) -> usize {
    (map.width() + map.height()).max(64)
}

/// Follows `ray` from `origin` to the first wall, telling `observe` of every step.
pub fn cast(world: &World, origin: Vec2, ray: Vec2, mut observe: impl FnMut(Step)) -> Hit {
    let mut cell = origin.cell();
    let (delta_x, delta_y) = (delta_dist(ray.x), delta_dist(ray.y));

    // The first line of each kind is only part of a cell away.
    let inside = origin - cell.corner();
    let (step_x, gap_x) = if ray.x < 0.0 { (-1, inside.x) } else { (1, 1.0 - inside.x) };
    let (step_y, gap_y) = if ray.y < 0.0 { (-1, inside.y) } else { (1, 1.0 - inside.y) };
    let (mut side_dist_x, mut side_dist_y) = (gap_x * delta_x, gap_y * delta_y);

    let (mut side, mut distance) = (Side::X, 0.0);
    let mut kind = world.map().cell(cell);
    for _ in 0..step_cap(world.map()) {
        if kind == Cell::Door
            && let Some(hit) = world.panel(cell).hit(origin, ray)
        {
            return hit;
        }

        let compared = (side_dist_x, side_dist_y);
        if side_dist_x < side_dist_y {
            (side, distance) = (Side::X, side_dist_x);
            side_dist_x += delta_x;
            cell.x += step_x;
        } else {
            (side, distance) = (Side::Y, side_dist_y);
            side_dist_y += delta_y;
            cell.y += step_y;
        }
        observe(Step { cell, side, side_dist_x: compared.0, side_dist_y: compared.1 });

        kind = world.map().cell(cell);
        if kind.is_solid() {
            break;
        }
    }
    Hit::new(cell, kind, side, distance, origin + ray * distance)
}
