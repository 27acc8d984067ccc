//! The columns on one side of the divider, all drawn by the same rules.

use std::ops::Range;

use super::{light::Light, sweep::Sweep};
use crate::{Optics, Ray, Scene, scenery};

pub struct Part<'a> {
    pub scene: &'a Scene<'a>,
    /// The rays of its own columns.
    pub rays: &'a [Ray],
    pub columns: Range<usize>,
    pub optics: Optics,
    pub sweep: Sweep,
    pub rows: usize,
    /// The height, in rows, of a wall one cell away.
    pub focal: f64,
}

impl<'a> Part<'a> {
    /// The part of some columns, unless there are none.
    pub fn new(
        scene: &'a Scene<'a>,
        (columns, optics): (Range<usize>, Optics),
        sweep: Sweep,
    ) -> Option<Self> {
        let (rays, rows) = (&scene.rays[columns.clone()], scene.view.rows());
        (!rays.is_empty()).then(|| {
            let focal = scene.view.scale(optics) * rows as f64;
            Self { scene, rays, columns, optics, sweep, rows, focal }
        })
    }

    /// The light of a surface with this `brightness`, at a distance.
    pub fn light(&self, brightness: f64, distance: f64) -> Light {
        Light::new(brightness, scenery::fog(self.scene.layers, distance))
    }
}
