//! A few row pairs of the picture: a strip above the horizon, and its mirror below.

use std::ops::Range;

use super::{skyline::Skyline, sweep::Sweep};
use crate::View;

/// The most pixels in a strip. Both strips together then fit a second-level cache.
const STRIP_PIXELS: usize = 48 * 1024;

/// A finished rectangle of the picture.
pub struct Patch<'a> {
    /// Rows as wide as the picture. Within a frame, it is the same slice every time.
    pub pixels: &'a [u32],
    /// The picture's width.
    pub width: usize,
    /// The rows of `pixels` that hold the rectangle.
    pub rows: Range<usize>,
    /// Its columns, both there and in the picture.
    pub columns: Range<usize>,
    /// The picture's row at which it begins.
    pub top: usize,
}

impl Patch<'_> {
    /// Copies it into its place in a whole picture.
    pub fn copy_to(&self, picture: &mut [u32]) {
        for (index, row) in self.rows.clone().enumerate() {
            let source = &self.pixels[row * self.width..][self.columns.clone()];
            picture[(self.top + index) * self.width..][self.columns.clone()]
                .copy_from_slice(source);
        }
    }
}

/// Its pixels are laid out as a small picture, with the two strips meeting in the middle.
pub struct Band<'a> {
    pub pixels: &'a mut [u32],
    pub pairs: Range<usize>,
    pub width: usize,
    /// The most pairs that it holds.
    capacity: usize,
    sweep: Sweep,
}

impl<'a> Band<'a> {
    /// The band at the horizon.
    pub fn first(pixels: &'a mut Vec<u32>, view: &View, sweep: Sweep) -> Self {
        let width = view.columns.get();
        let capacity = (STRIP_PIXELS / width).max(1).min(view.rows().div_ceil(2));
        pixels.resize(2 * capacity * width, 0);
        Self { pixels, pairs: 0..capacity.min(sweep.pairs), width, capacity, sweep }
    }

    /// Moves on to the next pairs; past the last, it has none.
    pub fn advance(&mut self) {
        self.pairs = self.pairs.end..(self.pairs.end + self.capacity).min(self.sweep.pairs);
    }

    /// Where a pair's upper and lower rows begin in `pixels`.
    pub fn starts_of(&self, pair: usize) -> (usize, usize) {
        let step = pair - self.pairs.start;
        ((self.capacity - 1 - step) * self.width, (self.capacity + step) * self.width)
    }

    pub fn show(&self, skyline: &Skyline, show: &mut dyn FnMut(&Patch)) {
        let (count, middle) = (self.pairs.len(), self.capacity);
        let mut patch = |rows, columns, top| {
            show(&Patch { pixels: self.pixels, width: self.width, rows, columns, top })
        };
        let upper_top = self.sweep.up_from.map(|row| row - self.pairs.end);
        let lower_top = self.sweep.down_from.map(|row| row + self.pairs.start);
        if let Some(top) = upper_top {
            if lower_top == Some(top + count) {
                return patch(middle - count..middle + count, 0..self.width, top);
            }
            skyline.each_change(self.pairs.start, self.width, &mut |columns| {
                patch(middle - count..middle, columns, top)
            });
        }
        if let Some(top) = lower_top {
            patch(middle..middle + count, 0..self.width, top);
        }
    }
}
