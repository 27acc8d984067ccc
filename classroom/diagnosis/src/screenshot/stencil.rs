//! The kit's textures as masks, to ask what ink a patch of one may have.

use std::{ops::RangeInclusive, sync::LazyLock};

use raycast_core::Compass;

use super::ink::Ink;
use crate::kit::{self, SIDE};

/// For black, white and the ground, the rows that have that ink in any of some columns.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stencil([u64; 3]);

impl Stencil {
    /// Of the texture with a letter. The columns wrap round, as they do from one cell to the next.
    pub fn of(letter: Compass, columns: RangeInclusive<i32>) -> Self {
        static COLUMNS: LazyLock<[[Stencil; SIDE]; 4]> = LazyLock::new(|| {
            Compass::ALL.map(|letter| std::array::from_fn(|x| Stencil::read(letter, x)))
        });
        let all = &COLUMNS[letter as usize];
        columns
            .take(SIDE)
            .map(|x| all[x.rem_euclid(SIDE as i32) as usize])
            .fold(Self::default(), Self::or)
    }

    fn read(letter: Compass, x: usize) -> Self {
        let mut rows = [0; 3];
        for y in 0..SIDE {
            let ink = Ink::of(kit::texture(letter).texel(x, y).channels());
            rows[slot(ink)] |= 1 << y;
        }
        Self(rows)
    }

    fn or(self, other: Self) -> Self {
        Self([0, 1, 2].map(|i| self.0[i] | other.0[i]))
    }

    /// Whether an ink of this texture is within `play` of a row.
    pub fn allows(self, ink: Ink, row: f64, play: f64) -> bool {
        let [first, last] = [row - play, row + play].map(|it| (it as usize).min(SIDE - 1));
        let rows = (u64::MAX << first) & (u64::MAX >> (SIDE - 1 - last));
        self.0[slot(ink)] & rows != 0
    }
}

fn slot(ink: Ink) -> usize {
    match ink {
        Ink::Black => 0,
        Ink::White => 1,
        Ink::Ground(_) | Ink::Foreign => 2,
    }
}
