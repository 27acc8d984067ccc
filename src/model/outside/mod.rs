//! The scene as somebody sees it who stands outside it, in true 3D.

mod blocks;
mod camera;
mod screen;
mod timeline;

pub use blocks::{Block, Blocks};
pub use camera::{Orbit, Point, Projector};
pub use screen::FloatingScreen;
pub use timeline::{Act, Moment};

/// The number that is `share` of the way from one to another.
fn between(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// How far `value` is from `start` to `end`: from 0 to 1, and easing in and out.
pub fn eased(value: f64, start: f64, end: f64) -> f64 {
    let share = ((value - start) / (end - start)).clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}
