//! The screen, floating in front of the eye.

use raycast_core::{Vec2, View};

use super::Point;

/// The most cells wide and high that it is, so that it fits in a corridor.
const LARGEST: (f64, f64) = (1.5, 0.86);

/// It keeps its size, and the field of view decides how far away it floats: the focal length.
#[derive(Clone, Copy, Debug)]
pub struct FloatingScreen {
    pub eye: Point,
    /// Cells from the eye.
    pub distance: f64,
    ahead: Vec2,
    size: Vec2,
    horizon: f64,
}

impl FloatingScreen {
    pub fn of(view: &View) -> Self {
        let width = LARGEST.0.min(LARGEST.1 * view.aspect);
        Self {
            eye: Point::new(view.pose.position, view.eye_height),
            distance: view.camera().focal(width),
            ahead: view.pose.direction(),
            size: Vec2::new(width, width / view.aspect),
            horizon: view.horizon(),
        }
    }

    /// The point at fractions of its width and height. The horizon is level with the eye, so
    /// looking up slides the screen up, and never tilts it.
    pub fn point(&self, across: f64, down: f64) -> Point {
        let aside = self.ahead.right() * ((across - 0.5) * self.size.x);
        let ground = self.eye.ground + self.ahead * self.distance + aside;
        Point::new(ground, self.eye.height + (self.horizon - down) * self.size.y)
    }

    /// Whether a point is on the same side of it as the eye.
    pub fn faces(&self, point: Point) -> bool {
        (point.ground - self.eye.ground).dot(self.ahead) < self.distance
    }
}
