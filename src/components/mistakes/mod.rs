//! The gallery of mistakes, and what is said of each.

mod gallery;
mod notes;
mod show_me;

pub use gallery::Gallery;
pub use notes::MistakeNotes;
use raycast_core::{Advice, Mistake, Optics};
pub use show_me::ShowMe;

/// A mistake or, with none, the fisheye.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bug(pub Option<Mistake>);

impl Bug {
    const FISHEYE: Self = Self(None);

    fn advice(self) -> Advice {
        Advice::of(self.0)
    }

    /// This bug, and nothing else wrong.
    fn optics(self) -> Optics {
        self.0.map_or(Optics { fish_fix: false, ..Optics::default() }, Optics::from)
    }
}
