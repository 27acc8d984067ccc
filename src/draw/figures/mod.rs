//! The diagrams of textures, floors, sprites, doors and the camera plane.

pub mod door;
pub mod floor;
pub mod sketch;
pub mod sprite;
pub mod texture;
