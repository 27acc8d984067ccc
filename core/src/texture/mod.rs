//! Pictures for walls, floors, ceilings and sprites.

mod built_in;
mod landmarks;
pub(crate) mod noise;
mod palette;

pub use built_in::BuiltIn;
pub use palette::{Palette, flat_colour};

use crate::Colour;

/// A picture of any size, stored column by column because walls are drawn that way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Texture {
    width: usize,
    height: usize,
    texels: Vec<u32>,
    /// The same at half the size, and so on down, if it is large.
    half: Option<Box<Self>>,
}

impl Texture {
    /// The longest side, in pixels, of an XPM picture that may be read.
    pub const MAX_SOURCE_SIDE: usize = 4096;
    /// The longest side that is kept. A longer one is sampled down to it.
    pub const MAX_SIDE: usize = 1024;
    /// A texture no higher than this is pixel art, and is drawn as it is at any distance.
    const MAX_UNREDUCED: usize = 64;

    /// A texture whose pixel in column x of row y is `paint(x, y)`.
    pub fn from_fn(width: usize, height: usize, paint: &dyn Fn(usize, usize) -> Colour) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let mut texels = Vec::with_capacity(width * height);
        for x in 0..width {
            texels.extend((0..height).map(|y| paint(x, y).0));
        }
        let whole = Self { width, height, texels, half: None };
        Self { half: (height > Self::MAX_UNREDUCED).then(|| Box::new(whole.halved())), ..whole }
    }

    /// Each pixel is the mean of those that it replaces. A narrow texture keeps its columns.
    fn halved(&self) -> Self {
        let span = if self.width > Self::MAX_UNREDUCED { 2 } else { 1 };
        Self::from_fn(self.width.div_ceil(span), self.height.div_ceil(2), &|x, y| {
            let (right, below) =
                ((span * x + span - 1).min(self.width - 1), (2 * y + 1).min(self.height - 1));
            let column = |x| self.texel(x, 2 * y).halfway(self.texel(x, below));
            column(span * x).halfway(column(right))
        })
    }

    /// The copy of it to draw `rows` tall: the largest that has no row to skip. Skipping rows
    /// makes a far wall shimmer, and costs a cache miss for each pixel.
    pub fn reduced(&self, rows: f64) -> &Self {
        match &self.half {
            Some(half) if self.height as f64 > rows => half.reduced(rows),
            _ => self,
        }
    }

    /// A texture from rows of red, green, blue and alpha bytes. Missing pixels are clear.
    pub fn from_rgba(width: usize, height: usize, rgba: &[u8]) -> Self {
        let (pixels, _) = rgba.as_chunks::<4>();
        let (columns, rows) = (width.clamp(1, Self::MAX_SIDE), height.clamp(1, Self::MAX_SIDE));
        Self::from_fn(columns, rows, &|x, y| {
            let source = pixels.get(y * height / rows * width + x * width / columns);
            source.map_or(Colour::CLEAR, |&bytes| Colour(u32::from_le_bytes(bytes)))
        })
    }

    /// The bytes that [`from_rgba`](Self::from_rgba) reads.
    pub fn to_rgba(&self) -> Vec<u8> {
        let mut rgba = Vec::with_capacity(self.texels.len() * 4);
        for y in 0..self.height {
            (0..self.width).for_each(|x| rgba.extend_from_slice(&self.texel(x, y).0.to_le_bytes()));
        }
        rgba
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The pixel in column `x` of row `y`.
    pub fn texel(&self, x: usize, y: usize) -> Colour {
        Colour(self.texels[x * self.height + y])
    }

    /// Every pixel, column by column.
    pub(crate) fn texels(&self) -> &[u32] {
        &self.texels
    }
}

/// The column or row that lies at a share, from 0 to 1, of a texture's width or height.
///
/// ```
/// # use raycast_core::texel_at;
/// assert_eq!([0.0, 0.26, 1.0].map(|share| texel_at(share, 32)), [0, 8, 31]);
/// ```
pub fn texel_at(share: f64, size: usize) -> usize {
    ((share * size as f64) as usize).min(size - 1)
}
