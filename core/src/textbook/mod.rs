//! The renderer as a textbook gives it: one column at a time, and every pixel on its own.
//!
//! This is the specification of the picture, and the home of every [`Mistake`](crate::Mistake).
//! [`Renderer`](crate::Renderer) draws the same picture many times faster, and is tested against
//! it. A column is made in three steps:
//!
//! 1. [`Lens::ray`] finds its wall and that wall's height.
//! 2. [`Column`] shows the wall in each row that it reaches, and else the floor or the ceiling.
//! 3. A [`Billboard`] that is nearer than the wall covers them.
//!
//! A place `y` on the screen runs from 0 at the top of the view to 1 at its bottom.

mod billboard;
mod column;
mod lens;

pub use billboard::Billboard;
pub use column::Column;
pub use lens::Lens;

use crate::Scene;

/// Draws a whole picture, as rows of [`Colour`](crate::Colour) values.
///
/// # Panics
/// If `pixels` is shorter than `view.columns.get() * view.rows()`.
pub fn draw(scene: &Scene, pixels: &mut [u32]) {
    let (width, rows) = (scene.view.columns.get(), scene.view.rows());
    for (columns, optics) in scene.view.parts() {
        let lens = Lens::new(scene.view, optics);
        let sprites = scene.world.sprites().iter().filter(|_| scene.layers.sprites);
        let billboards = Billboard::in_view(sprites.copied(), &lens);
        for x in columns {
            let column = Column::new(scene, lens, scene.rays[x], &billboards);
            for row in 0..rows {
                pixels[row * width + x] = column.pixel((row as f64 + 0.5) / rows as f64).0;
            }
        }
    }
}
