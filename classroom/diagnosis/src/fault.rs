//! What a check can conclude.

use raycast_core::{Mistake, Optics};

/// The outcome of a check.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// All that was seen is as it should be.
    Right,
    /// Something is certainly wrong.
    Wrong,
    /// Nothing known explains what was seen, or too little was seen.
    Unsure,
}

impl Verdict {
    /// Its word in `data-verdict`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong => "wrong",
            Self::Unsure => "unsure",
        }
    }

    /// The verdict on several checks together. With none it is unsure.
    pub fn of_all(verdicts: impl IntoIterator<Item = Self>) -> Self {
        let gravity = |verdict: &Self| match verdict {
            Self::Right => 0,
            Self::Unsure => 1,
            Self::Wrong => 2,
        };
        verdicts.into_iter().max_by_key(gravity).unwrap_or(Self::Unsure)
    }
}

/// A known way of being wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Heights come from the ray's length.
    Fisheye,
    /// One of the gallery's mistakes.
    Mistake(Mistake),
}

impl Fault {
    /// Its word in `data-mistake`.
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
