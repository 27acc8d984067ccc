//! A walk through the picture's rows, away from the horizon.
//!
//! A level eye at half a wall's height sees the upper half of the picture as the mirror of the
//! lower, so one sweep makes both, a pair of rows at each step. Any other eye takes two sweeps,
//! and each keeps one row of its pairs.

use crate::View;

#[derive(Clone, Copy)]
pub struct Sweep {
    /// The picture's row just below the first upper row, if it goes up.
    pub up_from: Option<usize>,
    /// The first lower row, if it goes down.
    pub down_from: Option<usize>,
    pub pairs: usize,
    /// The share of a wall's height that lies on its side of the horizon.
    pub reach: f64,
    first_offset: f64,
}

impl Sweep {
    /// Those that make up a picture.
    pub fn all(view: &View) -> impl Iterator<Item = Self> {
        let (rows, eye) = (view.rows(), view.eye_height);
        let horizon = view.horizon() * rows as f64;
        let above = ((horizon - 0.5).ceil() as usize).min(rows);
        let down = Self {
            up_from: None,
            down_from: Some(above),
            pairs: rows - above,
            reach: eye,
            first_offset: above as f64 + 0.5 - horizon,
        };
        let up = Self {
            up_from: Some(above),
            down_from: None,
            pairs: above,
            reach: 1.0 - eye,
            first_offset: 1.0 - down.first_offset,
        };
        let sweeps = if view.is_level() {
            // With an odd number of rows, the first pair is one row.
            [Some(Self { up_from: Some(down.pairs), ..down }), None]
        } else {
            [Some(up), Some(down)]
        };
        sweeps.into_iter().flatten()
    }

    /// How many rows from the horizon the centres of a pair's pixels lie.
    pub fn offset(&self, pair: usize) -> f64 {
        pair as f64 + self.first_offset
    }

    /// The number of pairs covered by something one cell high that is drawn `height` rows tall.
    pub fn pairs_within(&self, height: f64) -> usize {
        ((height * self.reach - self.first_offset).ceil() as usize).min(self.pairs)
    }

    /// The row of its texture, `size` rows tall, that a pair's lower pixel shows of such a thing.
    /// The upper pixel shows the same row counted from the bottom.
    pub fn texture_row(&self, pair: usize, size: usize, height: f64) -> f64 {
        size as f64 * (1.0 - self.reach + self.offset(pair) / height)
    }
}
