//! The camera plane and the cosine's triangle, from above. Ahead is up, as it is into the screen.

use raycast_core::{Camera, Lang, Text, Vec2};

use crate::{
    browser::size::Size,
    draw::{CHOSEN, DOWN, FAINT, INK, LEFT, NIGHT, PLANE, PLAYER, Pen, RIGHT, UP, WALL, WALL_INK},
    model::{inspection::Inspection, wording::fill_numbers},
};

/// With more rays than this, only the selected one is drawn.
const MOST_LINES: usize = 40;

/// The eye at the bottom of a canvas, and a line across it one unit ahead.
#[derive(Clone, Copy)]
pub struct Sketch {
    size: Size,
    eye: Vec2,
    unit: f64,
}

impl Sketch {
    /// It has room for a field of view this wide.
    pub fn new(size: Size, fov: f64) -> Self {
        let unit = (0.66 * size.height).min(0.44 * size.width / (fov / 2.0).to_radians().tan());
        Self { size, eye: Vec2::new(size.width, size.height + unit) * 0.5, unit }
    }

    /// The point of the line that is so many units to the right.
    fn at(self, slope: f64) -> Vec2 {
        self.eye + Vec2::new(slope, -1.0) * self.unit
    }

    /// The reverse, for a fraction of the canvas's width.
    pub fn slope_at(self, fraction: f64) -> f64 {
        (fraction * self.size.width - self.eye.x) / self.unit
    }

    /// Whether a pointer, in fractions of the canvas, is on the handle at the plane's end.
    pub fn is_on_handle(self, pointer: Vec2, plane: f64) -> bool {
        let pointer = Vec2::new(pointer.x * self.size.width, pointer.y * self.size.height);
        (pointer - self.handle(plane)).length() < 28.0
    }

    fn handle(self, plane: f64) -> Vec2 {
        self.at(plane) + UP * 24.0
    }
}

fn slope(ray: &Inspection) -> f64 {
    ray.ray.direction.dot(ray.view.pose.direction().right())
}

/// A disc that invites a drag to either side.
fn grip(pen: &Pen, centre: Vec2, colour: &str) {
    pen.dot(centre, 10.0, colour);
    pen.font(13.0);
    pen.glyphs("↔", centre, NIGHT);
}

pub fn plane(pen: &Pen, sketch: Sketch, ray: &Inspection, lang: Lang) {
    let (eye, length) = (sketch.eye, ray.view.camera().plane.length());
    let (columns, chosen) = (ray.view.columns.get(), sketch.at(slope(ray)));
    let (left, middle, right) = (sketch.at(-length), sketch.at(0.0), sketch.at(length));
    pen.polygon(&[eye, left, right], "#7fd4ff14");
    if columns <= MOST_LINES {
        let cuts = (0..=columns).map(|cut| left + (right - left) * (cut as f64 / columns as f64));
        pen.segments(cuts.map(|at| [at + UP * 5.0, at + DOWN * 5.0]), INK, 1.0);
        let ends = (0..columns).map(|column| sketch.at(length * Camera::screen_x(column, columns)));
        pen.segments(ends.map(|end| [eye, end]), "#ffe06659", 1.0);
    }
    pen.line(&[left, right], INK, 1.5);
    pen.arrow(eye, middle, WALL_INK, 3.0);
    pen.arrow(sketch.handle(0.0), sketch.handle(length) + LEFT * 10.0, PLANE, 3.0);
    pen.dashes(&[right, sketch.handle(length)], PLANE, 1.0);
    pen.line(&[eye, chosen], CHOSEN, 3.0);
    pen.dot(eye, 6.0, PLAYER);
    grip(pen, chosen, CHOSEN);
    grip(pen, sketch.handle(length), PLANE);

    let outwards = RIGHT * 1f64.copysign(slope(ray));
    let numbers = [(length, 2), (ray.column as f64, 0), (ray.view.fov, 0)];
    for (phrase, point, away, colour) in [
        (Text("평면 {0}", "plane {0}"), sketch.handle(length / 2.0), UP, PLANE),
        (Text("정면 1", "ahead 1"), eye + (middle - eye) * 0.6, outwards * -1.0, WALL_INK),
        (Text("{1}번 광선", "ray {1}"), eye + (chosen - eye) * 0.5, outwards * 1.2, CHOSEN),
        (Text("s = −1", "s = −1"), left, UP * 1.3, INK),
        (Text("시야각 {2}°", "fov {2}°"), eye, DOWN * 1.2, INK),
    ] {
        pen.label_beside(&fill_numbers(phrase, lang, &numbers), point, away, colour);
    }
}

pub fn cosine(pen: &Pen, sketch: Sketch, ray: &Inspection, lang: Lang) {
    let (eye, foot, hit, angle) =
        (sketch.eye, sketch.at(0.0), sketch.at(slope(ray)), ray.off_axis());
    let outwards = RIGHT * 1f64.copysign(angle);
    pen.line(&[Vec2::new(0.0, eye.y), Vec2::new(pen.size.width, eye.y)], FAINT, 1.0);
    pen.polygon(&[eye, foot, hit], "#7fd4ff26");
    pen.line(&[foot, hit], FAINT, 1.5);
    let square = (hit - foot).length().min(10.0);
    let inside = foot + DOWN * square;
    pen.line(&[inside, inside + outwards * square, foot + outwards * square], FAINT, 1.0);
    pen.dashes(&[eye, foot], PLANE, 3.0);
    pen.line(&[eye, hit], CHOSEN, 3.0);
    let on_arc =
        |step| Vec2::from_degrees(angle * f64::from(step) / 8.0 - 90.0) * (sketch.unit * 0.25);
    pen.line(&(0..=8).map(|step| eye + on_arc(step)).collect::<Vec<_>>(), INK, 1.5);
    pen.dot(eye, 6.0, PLAYER);
    grip(pen, hit, WALL);

    let numbers = [(ray.ray.hit.distance, 2), (ray.ray.length(), 2), (angle.abs(), 1)];
    for (phrase, point, away, colour) in [
        (Text("수직 거리 {0}", "perpendicular {0}"), (eye + foot) * 0.5, outwards * -1.0, PLANE),
        (Text("광선 길이 {1}", "ray length {1}"), eye + (hit - eye) * 0.35, outwards * 1.1, CHOSEN),
        (Text("θ = {2}°", "θ = {2}°"), eye, DOWN * 1.1, INK),
        (Text("벽에 닿은 점", "hit point"), hit, UP * 1.4, WALL_INK),
    ] {
        pen.label_beside(&fill_numbers(phrase, lang, &numbers), point, away, colour);
    }
}
