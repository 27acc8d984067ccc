//! A learner's program as a few numbers: its mistakes, and what it was free to choose.

use std::num::NonZeroUsize;

use raycast_core::textbook::Lens;
use raycast_core::{MIN_DISTANCE, Mistake, Optics, Ray, Vec2, View, World};

use crate::kit::Room;

pub const CENTRE: Vec2 = Vec2::new(0.5, 0.5);
/// The far side of a cell belongs to the next one.
pub const FAR_SIDE: f64 = 1.0 - 1e-9;
/// So many that a ray can be had for any place on the screen.
const FINE_COLUMNS: NonZeroUsize = NonZeroUsize::new(1 << 22).unwrap();

#[derive(Clone, Copy, Debug)]
pub struct Model {
    pub room: Room,
    pub optics: Optics,
    /// From the north-west corner of the starting cell.
    pub start: Vec2,
    /// The x that looks straight ahead, in pixels.
    pub centre: f64,
    /// From there to the edge of the view, in pixels.
    pub half_width: f64,
    pub fov: f64,
    /// The height of a wall one cell away, in pixels.
    pub scale: f64,
    /// The pixels that rounding adds to every bar.
    pub padding: f64,
    /// The length of a step if it marches, in cells; otherwise 0.
    pub step: f64,
}

impl Model {
    pub fn makes(&self, mistake: Mistake) -> bool {
        self.optics.mistakes.contains(mistake)
    }

    /// Whether the rays do not fan out, so that the field of view cannot be told.
    pub fn has_no_fan(&self) -> bool {
        self.makes(Mistake::IntegerCamera) || self.makes(Mistake::UnrotatedPlane)
    }

    /// The scale at which walls are as tall as wide.
    pub fn focal(&self) -> f64 {
        self.half_width / (self.fov / 2.0).to_radians().tan()
    }

    /// The same view in `east.cub`, of one in `north.cub`.
    pub fn turned_east(self) -> Self {
        let start = Vec2::new((FAR_SIDE - self.start.y).max(0.0), self.start.x);
        Self { room: Room::EAST, start, ..self }
    }

    pub fn caster(self) -> Caster {
        let pose = self.room.pose(self.start);
        let view = View { fov: self.fov, columns: FINE_COLUMNS, ..View::new(pose) };
        let mut lens = Lens::new(&view, self.optics);
        if self.makes(Mistake::UnrotatedPlane) {
            // Whichever way a program leaves its plane, it shows where that is along the heading.
            let sign = if self.makes(Mistake::MirroredView) { -1.0 } else { 1.0 };
            lens.camera.plane = lens.camera.direction * (sign * lens.camera.plane.length());
        }
        Caster { model: self, lens, world: self.room.world() }
    }
}

/// A model that is ready to cast rays.
pub struct Caster {
    model: Model,
    lens: Lens,
    world: &'static World,
}

impl Caster {
    pub fn ray(&self, x: f64) -> Ray {
        let across = 0.5 + (x - self.model.centre) / (2.0 * self.model.half_width);
        let last = FINE_COLUMNS.get() - 1;
        self.lens.ray(self.world, ((across * last as f64) as usize).min(last))
    }

    /// The height of a ray's bar, unless its distance is 0. Programs draw anything for that.
    pub fn size_of(&self, ray: &Ray) -> Option<f64> {
        let Model { scale, padding, step, .. } = self.model;
        // On average, a march ends half a step inside the wall.
        let overshoot = if step > 0.0 { step / 2.0 / ray.direction.length() } else { 0.0 };
        let distance = (ray.hit.distance + overshoot) * ray.stretch;
        (ray.hit.distance > MIN_DISTANCE).then(|| scale / distance + padding)
    }

    pub fn size(&self, x: f64) -> Option<f64> {
        self.size_of(&self.ray(x))
    }
}
