//! The numbers behind the figures of textures, floors, sprites, doors and the camera plane.
//!
//! Pixels are as wide as a column, and rows are counted from the top of the view.

pub mod door;
pub mod floor;
pub mod plane;
pub mod sprite;
pub mod texture;

#[cfg(test)]
mod tests;
