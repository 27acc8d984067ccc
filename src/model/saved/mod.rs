//! A scene as it is saved and shared.

pub mod handout;
pub mod link;
#[cfg(test)]
mod mutations;
mod packing;
pub mod snippet;
mod state;

use raycast_core::Door;
pub use state::{Carried, MAX_STATE_BYTES, too_large};
#[cfg(feature = "element")]
pub use state::{MAX_DOORS, MAX_PICTURES, unreadable};

use super::{document::Document, settings::Values};

/// All that shows: what `getState()` gives, and what a link holds.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    /// The map and the pictures are those of `document`, whatever these say.
    pub values: Values,
    pub document: Document,
    pub doors: Vec<Door>,
}
