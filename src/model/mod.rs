//! What the widget knows and decides, in plain Rust with no browser and no signals.

pub mod arrangement;
mod attribute;
pub mod document;
pub mod editing;
pub mod figures;
pub mod files;
pub mod formulas;
pub mod history;
pub mod inspection;
pub mod loader;
pub mod message;
pub mod my_maps;
pub mod narration;
pub mod opening;
pub mod outside;
pub mod pictures;
pub mod race;
pub mod saved;
pub mod settings;
pub mod steering;
pub mod tracing;
pub mod wording;
pub mod workspace;

#[cfg(test)]
mod samples;
