//! What a check can conclude.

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
