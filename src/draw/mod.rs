//! Everything that is drawn on a canvas.

pub mod bars;
pub mod cells;
pub mod depth;
pub mod fan;
pub mod figures;
pub mod outside;
mod pen;
pub mod qr;
mod screen;
pub mod snapshot;
pub mod swatch;
pub mod trace;
pub mod triangles;
mod window;

pub use pen::Pen;
use raycast_core::{Colour, Vec2};
pub use screen::Screen;
pub use window::Window;

// Diagrams are dark in either theme, as the maze is.
pub const NIGHT: &str = "#181426";
pub const INK: &str = "#f6ecdd";
pub const FAINT: &str = "#f6ecdd55";
pub const PLAYER: &str = "#ff4f6e";
pub const CHOSEN: &str = "#ffe066";
pub const PLANE: &str = "#7fd4ff";
pub const WALL: &str = "#e07a5f";
pub const WALL_INK: &str = "#ffb09a";

/// Which way a label stands from its point.
const UP: Vec2 = Vec2::new(0.0, -1.0);
const DOWN: Vec2 = Vec2::new(0.0, 1.0);
const LEFT: Vec2 = Vec2::new(-1.0, 0.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

/// A colour as CSS has it, with an `opacity` from 0 to 1.
fn css(colour: Colour, opacity: f64) -> String {
    let ([red, green, blue], alpha) = (colour.channels(), (opacity * 255.0) as u8);
    format!("#{:08x}", u32::from_be_bytes([red, green, blue, alpha]))
}
