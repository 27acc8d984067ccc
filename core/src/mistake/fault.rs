//! The mistakes together with the fisheye, which has a switch of its own.

use enumset::EnumSet;

use super::Mistake;
use crate::Optics;

/// A known way of being wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// Heights come from the ray's length.
    Fisheye,
    /// One of the mistakes.
    Mistake(Mistake),
}

impl Fault {
    /// The fisheye, and then every mistake.
    pub fn all() -> impl Iterator<Item = Self> {
        Self::all_of(Optics { fish_fix: false, mistakes: EnumSet::all() })
    }

    /// Its word: `fisheye`, or its mistake's.
    pub fn word(self) -> &'static str {
        match self {
            Self::Fisheye => "fisheye",
            Self::Mistake(mistake) => mistake.into(),
        }
    }

    /// All that is wrong with some rules.
    pub fn all_of(optics: Optics) -> impl Iterator<Item = Self> {
        let fisheye = (!optics.fish_fix).then_some(Self::Fisheye);
        fisheye.into_iter().chain(optics.mistakes.iter().map(Self::Mistake))
    }

    /// The rules with this fault, and nothing else wrong.
    pub fn optics(self) -> Optics {
        self.added_to(Optics::default())
    }

    /// Some rules with this fault as well.
    pub fn added_to(self, optics: Optics) -> Optics {
        match self {
            Self::Fisheye => Optics { fish_fix: false, ..optics },
            Self::Mistake(mistake) => Optics { mistakes: optics.mistakes | mistake, ..optics },
        }
    }
}

impl From<Mistake> for Fault {
    fn from(mistake: Mistake) -> Self {
        Self::Mistake(mistake)
    }
}
