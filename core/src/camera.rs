//! The eye, and the ray that each screen column looks along.

use crate::{Pose, Vec2};

/// An eye with a flat screen, the camera plane, one cell in front of it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// The eye's place.
    pub position: Vec2,
    /// The unit vector from the eye to the middle of the plane.
    pub direction: Vec2,
    /// From the middle of the plane to its right edge; tan(fov/2) long.
    pub plane: Vec2,
    half_fov: f64,
}

impl Camera {
    /// The camera at a pose, with a horizontal field of view in degrees.
    pub fn new(pose: Pose, fov: f64) -> Self {
        let (direction, half_fov) = (pose.direction(), (fov / 2.0).to_radians());
        let plane = direction.right() * half_fov.tan();
        Self { position: pose.position, direction, plane, half_fov }
    }

    /// Where a column's centre lies across the screen, from −1 (left edge) to 1 (right edge).
    pub fn screen_x(column: usize, columns: usize) -> f64 {
        (2 * column + 1) as f64 / columns as f64 - 1.0
    }

    /// The ray through a point of the plane. It is not a unit vector: it goes forward by exactly
    /// one cell, so that distances counted in such rays are perpendicular ones.
    ///
    /// ```
    /// # use raycast_core::{Camera, Pose};
    /// let right_edge = Camera::new(Pose::new(0.0, 0.0, 0.0), 90.0).ray(1.0);
    /// assert!((right_edge.degrees() - 45.0).abs() < 1e-9);
    /// ```
    pub fn ray(&self, screen_x: f64) -> Vec2 {
        self.direction + self.plane * screen_x
    }

    /// The mistaken ray, spaced evenly by angle rather than along the plane.
    pub fn equal_angle_ray(&self, screen_x: f64) -> Vec2 {
        self.ray((self.half_fov * screen_x).tan() / self.plane.length())
    }

    /// A vector of the map in camera space: cells along the direction, and cells along the plane.
    ///
    /// ```
    /// # use raycast_core::{Camera, Pose, Vec2};
    /// let facing_south = Camera::new(Pose::new(0.0, 0.0, 90.0), 66.0);
    /// let (ahead, aside) = facing_south.resolve(Vec2::new(-2.0, 4.0));
    /// assert_eq!((ahead.round(), aside.round()), (4.0, 2.0));
    /// ```
    pub fn resolve(&self, vector: Vec2) -> (f64, f64) {
        // The inverse of the matrix whose columns are the direction and the plane.
        let determinant = self.direction.right().dot(self.plane);
        let planes = self.direction.right().dot(vector) / determinant;
        (vector.right().dot(self.plane) / determinant, planes * self.plane.length())
    }

    /// The distance from the eye to a screen `width` wide, in the same unit as that width.
    ///
    /// ```
    /// # use raycast_core::{Camera, Pose};
    /// assert_eq!(Camera::new(Pose::default(), 60.0).focal(320.0).round(), 277.0);
    /// ```
    pub fn focal(&self, width: f64) -> f64 {
        width / 2.0 / self.plane.length()
    }
}
