//! Points, directions and poses on the map.

use std::ops::{Add, Mul, Sub};

/// A point or a direction, in cells. x grows east and y south.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Vec2 {
    /// Cells to the east.
    pub x: f64,
    /// Cells to the south.
    pub y: f64,
}

impl Vec2 {
    /// The vector `(x, y)`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// The unit vector at `degrees`: 0 is east, 90 is south.
    ///
    /// ```
    /// # use raycast_core::Vec2;
    /// assert_eq!(Vec2::from_degrees(90.0), Vec2::new(0.0, 1.0));
    /// ```
    pub fn from_degrees(degrees: f64) -> Self {
        let radians = degrees.to_radians();
        // π is rounded, so a heading along an axis would otherwise miss it by 1e-16.
        let snap = |part: f64| if part.abs() < 1e-12 { 0.0 } else { part };
        Self::new(snap(radians.cos()), snap(radians.sin()))
    }

    /// The direction in degrees, from 0 up to 360.
    pub fn degrees(self) -> f64 {
        wrap_degrees(self.y.atan2(self.x).to_degrees())
    }

    /// The straight-line length.
    pub fn length(self) -> f64 {
        self.dot(self).sqrt()
    }

    /// The dot product.
    pub fn dot(self, other: Self) -> f64 {
        self.x * other.x + self.y * other.y
    }

    /// A quarter turn to the right: east becomes south.
    pub fn right(self) -> Self {
        Self::new(-self.y, self.x)
    }

    /// The mirror image in the diagonal: x and y change places.
    pub fn swapped(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// The cell that holds this point. A grid line belongs to the cell east or south of it.
    pub fn cell(self) -> CellPos {
        CellPos::new(self.x.floor() as i32, self.y.floor() as i32)
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The column and row of a cell. It may lie outside the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct CellPos {
    /// The column, from 0 in the west.
    pub x: i32,
    /// The row, from 0 in the north.
    pub y: i32,
}

impl CellPos {
    /// The cell in column `x` of row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The north-west corner.
    pub fn corner(self) -> Vec2 {
        Vec2::new(self.x.into(), self.y.into())
    }

    /// The middle of the cell.
    pub fn centre(self) -> Vec2 {
        self.corner() + Vec2::new(0.5, 0.5)
    }

    /// The cell `dx` columns east and `dy` rows south of this one.
    pub const fn offset(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }

    /// The cell whose column is this one's row, and whose row its column.
    pub const fn swapped(self) -> Self {
        Self::new(self.y, self.x)
    }

    /// The cells of the square that reaches `radius` cells each way from this one, row by row.
    pub fn around(self, radius: i32) -> impl Iterator<Item = Self> {
        (-radius..=radius).flat_map(move |dy| (-radius..=radius).map(move |dx| self.offset(dx, dy)))
    }

    /// The number of steps along rows and columns to another cell.
    pub const fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The next cell in a direction.
    pub const fn towards(self, direction: Compass) -> Self {
        match direction {
            Compass::East => self.offset(1, 0),
            Compass::South => self.offset(0, 1),
            Compass::West => self.offset(-1, 0),
            Compass::North => self.offset(0, -1),
        }
    }
}

/// The four directions of the grid, in the order of their angles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Compass {
    /// 0°, towards greater x.
    East,
    /// 90°, towards greater y.
    South,
    /// 180°.
    West,
    /// 270°.
    North,
}

impl Compass {
    /// Every direction; `direction as usize` is its index.
    pub const ALL: [Self; 4] = [Self::East, Self::South, Self::West, Self::North];

    /// The direction's angle.
    pub fn degrees(self) -> f64 {
        f64::from(self as u8) * 90.0
    }

    /// The direction closest to an angle.
    pub fn nearest(degrees: f64) -> Self {
        Self::ALL[(wrap_degrees(degrees + 45.0) / 90.0) as usize % 4]
    }
}

/// Where the player stands and looks.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pose {
    /// The eye's place on the map.
    pub position: Vec2,
    /// The heading in degrees, from 0 up to 360.
    pub angle: f64,
}

impl Pose {
    /// A pose at `(x, y)`. Any angle is brought into 0 up to 360.
    pub fn new(x: f64, y: f64, degrees: f64) -> Self {
        Self { position: Vec2::new(x, y), angle: wrap_degrees(degrees) }
    }

    /// The unit vector of the heading.
    pub fn direction(self) -> Vec2 {
        Vec2::from_degrees(self.angle)
    }

    /// This pose turned to the right by `degrees`.
    pub fn turned(self, degrees: f64) -> Self {
        Self { angle: wrap_degrees(self.angle + degrees), ..self }
    }

    /// The shorter turn that reaches the heading `degrees`: from −180 (left) up to 180 (right).
    pub fn turn_to(self, degrees: f64) -> f64 {
        wrap_degrees(degrees - self.angle + 180.0) - 180.0
    }
}

fn wrap_degrees(degrees: f64) -> f64 {
    let wrapped = degrees - (degrees / 360.0).floor() * 360.0;
    // A tiny negative angle rounds up to 360 itself, and a huge one has no fraction of a turn left.
    if wrapped > 0.0 && wrapped < 360.0 { wrapped } else { 0.0 }
}
