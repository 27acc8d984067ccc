//! The gallery of mistakes, and what is said of each.

mod gallery;
mod notes;
mod show_me;

pub use gallery::Gallery;
pub use notes::MistakeNotes;
pub use show_me::ShowMe;
