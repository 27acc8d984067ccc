//! From a pose to one ray, and one bar of wall, for each screen column.

use std::{num::NonZeroUsize, ops::Range};

use crate::{Camera, Compass, Hit, Optics, Pose, Vec2, texel_at};

/// No wall is drawn as nearer than this, or its height would be infinite.
pub const MIN_DISTANCE: f64 = 0.05;
/// With fewer rays than this the rows stay as fine, so that wide bars have crisp tops.
const MIN_ROW_DETAIL: usize = 160;
const DEFAULT_COLUMNS: NonZeroUsize = NonZeroUsize::new(160).unwrap();
const MAX_PIXELS: usize = 4_000_000;
const MAX_ROWS: usize = 8192;

/// One column's ray, and the bar that it draws.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ray {
    /// The ray, scaled to go one cell forward.
    pub direction: Vec2,
    /// What stopped it.
    pub hit: Hit,
    /// What a perpendicular distance is multiplied by before it is drawn: 1 with the fisheye fix.
    pub stretch: f64,
    /// The bar's height as a fraction of the view's height.
    pub height: f64,
    /// Whether the texture is read from right to left.
    pub flipped: bool,
}

impl Ray {
    /// The true length from the eye to the hit, in cells.
    pub fn length(&self) -> f64 {
        self.hit.distance * self.direction.length()
    }

    /// The distance that the bar's height and fog come from.
    pub fn drawn_distance(&self) -> f64 {
        (self.hit.distance * self.stretch).max(MIN_DISTANCE)
    }

    /// The way in which the ray crosses the face that it hits.
    pub fn heading(&self) -> Compass {
        self.hit.side.heading(self.direction)
    }

    /// The column that the bar shows of a texture `width` wide.
    pub fn texture_x(&self, width: usize) -> usize {
        let column = texel_at(self.hit.wall_x, width);
        if self.flipped { width - 1 - column } else { column }
    }
}

/// What is looked at, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// The eye.
    pub pose: Pose,
    /// Degrees up from level. The picture is sheared, so that walls stay upright.
    pub pitch: f64,
    /// The eye's height above the floor, as a share of a wall's: between 0 and 1.
    pub eye_height: f64,
    /// The horizontal field of view, in degrees.
    pub fov: f64,
    /// The number of rays, and of the buffer's columns.
    pub columns: NonZeroUsize,
    /// The width ÷ height of the picture as it is shown.
    pub aspect: f64,
    /// The rules of the columns before `divider`.
    pub optics: Optics,
    /// The column from which the right picture is drawn instead, to compare with.
    pub divider: Option<usize>,
}

impl View {
    /// The right picture from a pose: level, half a wall high, 66°, 160 rays, 16:10.
    pub fn new(pose: Pose) -> Self {
        let optics = Optics::default();
        Self {
            pose,
            pitch: 0.0,
            eye_height: 0.5,
            fov: 66.0,
            columns: DEFAULT_COLUMNS,
            aspect: 1.6,
            optics,
            divider: None,
        }
    }

    /// The number of the buffer's rows.
    pub fn rows(&self) -> usize {
        let wanted = (self.columns.get().max(MIN_ROW_DETAIL) as f64 / self.aspect).round() as usize;
        wanted.min(MAX_PIXELS / self.columns).clamp(1, MAX_ROWS)
    }

    /// The camera.
    pub fn camera(&self) -> Camera {
        Camera::new(self.pose, self.fov)
    }

    /// Whether the eye looks level from half a wall's height, so that walls are centred.
    pub fn is_level(&self) -> bool {
        self.pitch == 0.0 && self.eye_height == 0.5
    }

    /// Where the horizon lies, from 0 at the top of the view to 1 at its bottom. It may be off it.
    pub fn horizon(&self) -> f64 {
        0.5 + self.camera().focal(self.aspect) * self.pitch.to_radians().tan()
    }

    /// The top and the foot, counted as the horizon is, of something that stands one cell high on
    /// the floor and is drawn `height` tall. The horizon crosses it at the eye's height.
    pub fn standing(&self, height: f64) -> Range<f64> {
        standing(self.horizon(), self.eye_height, height)
    }

    /// A height that is a fraction of the view's, in pixels as wide as a column.
    pub fn pixels(&self, height: f64) -> f64 {
        height * self.columns.get() as f64 / self.aspect
    }

    /// The columns on each side of the divider, with their rules.
    pub fn parts(&self) -> [(Range<usize>, Optics); 2] {
        let divider = self.divider.unwrap_or(self.columns.get()).min(self.columns.get());
        [(0..divider, self.optics), (divider..self.columns.get(), Optics::default())]
    }

    /// The rules of one column.
    pub fn optics_at(&self, column: usize) -> Optics {
        let [(left, optics), (_, right)] = self.parts();
        if left.contains(&column) { optics } else { right }
    }
}

/// [`View::standing`], for a caller that has the horizon already.
pub(crate) fn standing(horizon: f64, eye_height: f64, height: f64) -> Range<f64> {
    let foot = horizon + height * eye_height;
    foot - height..foot
}
