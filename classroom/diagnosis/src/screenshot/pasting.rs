//! The ways of putting a texture on a wall, and how a column of pixels bears one out.

use raycast_core::{Compass, Mistake};

/// Where a program takes the texture's column from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Across {
    /// The place of the hit.
    Hit,
    /// The point at the distance that it draws, which differs if that distance is wrong.
    DrawnDistance,
    /// The coordinate that is whole on this face, which gives the first column or the last.
    WrongAxis,
}

/// One way of putting a texture on a wall.
#[derive(Clone, Copy, Debug)]
pub struct Pasting {
    pub letter: Compass,
    /// Whether it reads from right to left on the screen.
    pub mirrored: bool,
    pub across: Across,
    /// What goes wrong where the wall is taller than the view.
    pub close_up: Option<Mistake>,
}

/// How a strip bears out a pasting.
#[derive(Clone, Copy, Debug, Default)]
pub struct Tally {
    /// Whether a half agrees, and nothing speaks against it.
    pub agrees: bool,
    /// Whether it differs in a way that no overlay accounts for.
    pub differs: bool,
    /// The halves that differ for any reason.
    pub spoilt: u32,
    /// For each half, the dots that would differ if nothing were allowed for rounding.
    pub strays: [usize; 2],
    /// For each half, whether it agrees.
    pub fits: [bool; 2],
}

impl Tally {
    /// By how many dots this pasting does better than another, where no overlay is in the way.
    pub fn lead_over(self, other: Self) -> usize {
        (0..2)
            .filter(|&half| self.fits[half])
            .map(|half| other.strays[half].saturating_sub(self.strays[half]))
            .sum()
    }
}
