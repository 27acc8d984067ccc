//! Pixels as a canvas gives them.

use std::ops::Range;

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Rows of red, green, blue and alpha bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    width: usize,
    height: usize,
    rgba: Vec<u8>,
}

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its columns.
    pub columns: Range<usize>,
    /// Its rows.
    pub rows: Range<usize>,
}

impl Picture {
    /// A picture, if the bytes are one or more whole rows.
    pub fn new(width: usize, rgba: Vec<u8>) -> Option<Self> {
        let height = rgba.len().checked_div(width.checked_mul(4)?)?;
        (height > 0 && rgba.len() == 4 * width * height).then_some(Self { width, height, rgba })
    }

    pub(super) fn from_fn(
        width: usize,
        height: usize,
        paint: impl Fn(usize, usize) -> [u8; 4],
    ) -> Self {
        let mut rgba = Vec::with_capacity(4 * width * height);
        for y in 0..height {
            (0..width).for_each(|x| rgba.extend(paint(x, y)));
        }
        Self { width, height, rgba }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The bytes.
    pub fn rgba(&self) -> &[u8] {
        &self.rgba
    }

    /// The colour of a pixel, or of the nearest one if it is outside.
    pub(super) fn at(&self, x: usize, y: usize) -> Rgb {
        let index = 4 * (y.min(self.height - 1) * self.width + x.min(self.width - 1));
        [self.rgba[index], self.rgba[index + 1], self.rgba[index + 2]]
    }
}

/// The greatest difference in any channel.
pub fn difference(one: Rgb, other: Rgb) -> u8 {
    one[0].abs_diff(other[0]).max(one[1].abs_diff(other[1])).max(one[2].abs_diff(other[2]))
}
