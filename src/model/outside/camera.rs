//! The onlooker's camera, which unlike the player's can tilt.

use raycast_core::{Pose, Vec2, View};

use super::{FloatingScreen, Moment, between};

/// Nothing nearer to the camera than this is drawn.
const NEAR: f64 = 0.05;

/// A point on the map, and its height above the floor.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Point {
    pub ground: Vec2,
    pub height: f64,
}

impl Point {
    pub const fn new(ground: Vec2, height: f64) -> Self {
        Self { ground, height }
    }

    pub fn towards(self, other: Self, share: f64) -> Self {
        let ground = self.ground + (other.ground - self.ground) * share;
        Self::new(ground, between(self.height, other.height, share))
    }
}

/// Where the onlooker stands. It turns with the player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    /// Degrees to the right of the player's heading in which the onlooker looks.
    turn: f64,
    /// Degrees by which they look down.
    tilt: f64,
    /// Cells from the screen.
    distance: f64,
}

impl Default for Orbit {
    fn default() -> Self {
        Self { turn: -29.0, tilt: 27.0, distance: 3.4 }
    }
}

impl Orbit {
    pub fn moved(self, turn: f64, tilt: f64) -> Self {
        let turn = Pose::default().turn_to(self.turn + turn);
        Self { turn, tilt: (self.tilt + tilt).clamp(10.0, 85.0), ..self }
    }

    /// Closer for a `factor` below 1.
    pub fn zoomed(self, factor: f64) -> Self {
        Self { distance: (self.distance * factor).clamp(2.2, 16.0), ..self }
    }
}

/// What a camera looks at, and how.
#[derive(Clone, Copy)]
struct Shot {
    target: Point,
    heading: f64,
    tilt: f64,
    distance: f64,
    /// In pixels, as is the place on the canvas where the target shows.
    focal: f64,
    centre: Vec2,
}

impl Shot {
    fn towards(self, other: Self, share: f64) -> Self {
        let turn = Pose::new(0.0, 0.0, self.heading).turn_to(other.heading);
        Self {
            target: self.target.towards(other.target, share),
            heading: self.heading + turn * share,
            tilt: between(self.tilt, other.tilt, share),
            distance: between(self.distance, other.distance, share),
            focal: between(self.focal, other.focal, share),
            centre: self.centre + (other.centre - self.centre) * share,
        }
    }
}

/// From the scene to a canvas.
#[derive(Clone, Copy, Debug)]
pub struct Projector {
    pub position: Point,
    /// The level direction in which it looks.
    pub ahead: Vec2,
    /// The cosine and the sine of the angle by which it looks down.
    tilt: Vec2,
    focal: f64,
    centre: Vec2,
}

impl Projector {
    /// The camera at a moment, for a canvas of a size. It starts above the map's cells from
    /// `corner` to `far_corner`, with north up.
    pub fn new(
        view: &View,
        [corner, far_corner]: [Vec2; 2],
        orbit: Orbit,
        moment: Moment,
        canvas: Vec2,
    ) -> Self {
        let (screen, span) = (FloatingScreen::of(view), far_corner - corner);
        let (focal, centre) = (1.3 * canvas.y.min(canvas.x / 1.35), canvas * 0.5);
        let above = Shot {
            target: Point::new(corner + span * 0.5, 0.0),
            heading: 270.0,
            tilt: 90.0,
            distance: 1.06 * focal * (span.x / canvas.x).max(span.y / canvas.y),
            focal,
            centre,
        };
        let beside = Shot {
            target: Point { height: 0.5, ..screen.eye.towards(screen.point(0.5, 0.5), 0.8) },
            heading: view.pose.angle + orbit.turn,
            tilt: orbit.tilt,
            distance: orbit.distance,
            focal,
            // The rays spread to one side, which gets more of the room.
            centre: centre
                + Vec2::new(0.14 * focal * orbit.turn.to_radians().sin(), 0.1 * canvas.y),
        };
        let width = canvas.x.min(canvas.y * view.aspect);
        let within = Shot {
            target: screen.eye,
            heading: view.pose.angle,
            tilt: 0.0,
            distance: 0.0,
            focal: view.camera().focal(width),
            centre: centre + Vec2::new(0.0, (view.horizon() - 0.5) * width / view.aspect),
        };
        let shot = above.towards(beside, moment.rise).towards(within, moment.drop);
        let (ahead, tilt) = (Vec2::from_degrees(shot.heading), Vec2::from_degrees(shot.tilt));
        let position = Point::new(
            shot.target.ground - ahead * (shot.distance * tilt.x),
            shot.target.height + shot.distance * tilt.y,
        );
        Self { position, ahead, tilt, focal: shot.focal, centre: shot.centre }
    }

    /// Cells ahead of the camera.
    pub fn depth(&self, point: Point) -> f64 {
        self.level_offset(point).dot(self.tilt)
    }

    /// Cells ahead on the level, and cells down.
    fn level_offset(&self, point: Point) -> Vec2 {
        let ahead = (point.ground - self.position.ground).dot(self.ahead);
        Vec2::new(ahead, self.position.height - point.height)
    }

    fn project(&self, point: Point) -> Vec2 {
        let right = (point.ground - self.position.ground).dot(self.ahead.right());
        let down = self.level_offset(point).dot(self.tilt.right());
        self.centre + Vec2::new(right, down) * (self.focal / self.depth(point))
    }

    /// Where a point shows, unless it is behind the camera.
    pub fn pixel(&self, point: Point) -> Option<Vec2> {
        (self.depth(point) >= NEAR).then(|| self.project(point))
    }

    /// Where the line between two points passes from before the camera to behind it.
    fn crossing(&self, from: Point, to: Point) -> Option<Vec2> {
        let (start, end) = (self.depth(from), self.depth(to));
        ((start < NEAR) != (end < NEAR))
            .then(|| self.project(from.towards(to, (NEAR - start) / (end - start))))
    }

    /// The part of a line that is before the camera.
    pub fn line(&self, from: Point, to: Point) -> Option<[Vec2; 2]> {
        let end = |point| self.pixel(point).or_else(|| self.crossing(from, to));
        Some([end(from)?, end(to)?])
    }

    /// The part of a polygon that is before the camera.
    pub fn polygon(&self, corners: &[Point]) -> Vec<Vec2> {
        let edges = corners.iter().zip(corners.iter().cycle().skip(1));
        edges
            .flat_map(|(&from, &to)| [self.pixel(from), self.crossing(from, to)])
            .flatten()
            .collect()
    }

    /// The point of the map that a pixel shows at a height, unless it looks away from that level.
    pub fn ground_at(&self, pixel: Vec2, height: f64) -> Option<Vec2> {
        let slope = (pixel - self.centre) * (1.0 / self.focal);
        let sight = self.tilt + self.tilt.right() * slope.y;
        let depth = (self.position.height - height) / sight.y;
        let offset = self.ahead * sight.x + self.ahead.right() * slope.x;
        (depth > 0.0).then(|| self.position.ground + offset * depth)
    }
}

#[cfg(test)]
mod tests {
    use raycast_core::{World, presets};

    use super::*;

    const MAP: [Vec2; 2] = [Vec2::new(0.0, 0.0), Vec2::new(16.0, 16.0)];

    fn assert_near(pixel: Option<Vec2>, x: f64, y: f64) {
        assert!((pixel.unwrap() - Vec2::new(x, y)).length() < 1e-6, "{pixel:?} against {x}, {y}");
    }

    fn views() -> impl Iterator<Item = View> {
        let level = View::new(Pose::new(7.5, 7.5, 200.0));
        [(66.0, 0.0, 0.5, 1.6), (110.0, 30.0, 0.1, 0.7), (40.0, -12.0, 0.9, 2.4)]
            .map(|(fov, pitch, eye_height, aspect)| View {
                fov,
                pitch,
                eye_height,
                aspect,
                ..level
            })
            .into_iter()
    }

    #[test]
    fn at_the_end_the_screen_fills_the_canvas_and_each_bar_covers_its_wall() {
        let world = World::new(presets::by_name("classic").unwrap());
        for view in views() {
            let canvas = Vec2::new(500.0 * view.aspect, 500.0);
            let orbit = Orbit::default().moved(170.0, 20.0);
            let projector = Projector::new(&view, MAP, orbit, Moment::at(100.0), canvas);
            let screen = FloatingScreen::of(&view);
            assert_near(projector.pixel(screen.point(0.0, 0.0)), 0.0, 0.0);
            assert_near(projector.pixel(screen.point(1.0, 1.0)), canvas.x, canvas.y);
            for column in [0, 57, 159] {
                let ray = view.ray(&world, column);
                let (x, bar) =
                    ((column as f64 + 0.5) / 160.0 * canvas.x, view.standing(ray.height));
                assert_near(projector.pixel(Point::new(ray.hit.point, 1.0)), x, bar.start * 500.0);
                assert_near(projector.pixel(Point::new(ray.hit.point, 0.0)), x, bar.end * 500.0);
            }
        }
    }

    #[test]
    fn at_the_start_the_map_lies_flat_with_north_up() {
        let (view, canvas) = (views().next().unwrap(), Vec2::new(800.0, 530.0));
        let projector = Projector::new(&view, MAP, Orbit::default(), Moment::at(0.0), canvas);
        assert_near(projector.pixel(Point::new(MAP[0], 0.0)), 150.0, 15.0);
        assert_near(projector.pixel(Point::new(Vec2::new(16.0, 0.0), 0.0)), 650.0, 15.0);
    }

    #[test]
    fn a_pixel_leads_back_to_its_point_and_a_line_is_cut_at_the_camera() {
        let (view, canvas) = (views().next().unwrap(), Vec2::new(800.0, 500.0));
        let projector = Projector::new(&view, MAP, Orbit::default(), Moment::at(75.0), canvas);
        let ahead = Point::new(Vec2::new(4.0, 6.0), 0.5);
        assert_near(projector.ground_at(projector.pixel(ahead).unwrap(), 0.5), 4.0, 6.0);
        let behind = ahead.towards(projector.position, 2.0);
        assert_eq!(projector.pixel(behind), None);
        assert_eq!(projector.line(ahead, behind).map(|ends| ends[0]), projector.pixel(ahead));
    }
}
