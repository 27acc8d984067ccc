//! Colours in the byte order of a canvas.

/// A pixel. From the low byte up it holds red, green, blue and alpha, as `ImageData` does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Colour(pub u32);

impl Colour {
    /// No colour at all: the see-through part of a sprite.
    pub const CLEAR: Self = Self(0);

    /// An opaque colour.
    pub const fn rgb(red: u8, green: u8, blue: u8) -> Self {
        Self(u32::from_le_bytes([red, green, blue, 255]))
    }

    /// Red, green and blue.
    pub const fn channels(self) -> [u8; 3] {
        let [red, green, blue, _] = self.0.to_le_bytes();
        [red, green, blue]
    }

    /// Whether a sprite shows this pixel: it is at least half opaque.
    pub const fn is_solid(self) -> bool {
        self.0 >> 31 == 1
    }

    /// The opaque colour `amount` (0 to 1) of the way to `other`.
    pub fn mix(self, other: Self, amount: f64) -> Self {
        let (from, to) = (self.channels(), other.channels());
        let blend = |i: usize| {
            (f64::from(from[i]) + (f64::from(to[i]) - f64::from(from[i])) * amount + 0.5) as u8
        };
        Self::rgb(blend(0), blend(1), blend(2))
    }

    /// The mean of two colours, alpha and all.
    pub(crate) const fn halfway(self, other: Self) -> Self {
        Self((self.0 | other.0) - ((self.0 ^ other.0) >> 1 & 0x7f7f_7f7f))
    }

    /// This colour made darker (below 1) or lighter (above 1).
    pub fn scaled(self, factor: f64) -> Self {
        Self::rgb(0, 0, 0).mix(self, factor)
    }
}
