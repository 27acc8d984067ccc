//! The similar triangles behind a bar's height, from the side.

use raycast_core::{Lang, Text, Vec2};

use super::{CHOSEN, DOWN, FAINT, INK, PLANE, PLAYER, Pen, RIGHT, UP, WALL, WALL_INK};
use crate::model::{inspection::Inspection, wording::fill_numbers};

/// Where the eye is across the side view, and how much of the width lies ahead of it.
const EYE: f64 = 0.07;
const AHEAD: f64 = 0.88;

/// How many cells the side view shows ahead of the eye, for a wall at `distance`.
pub fn reach_for(distance: f64) -> f64 {
    (distance / 9.0).ceil().max(1.0) * 9.0
}

/// The distance at a fraction of the side view's width.
pub fn distance_at(fraction: f64, reach: f64) -> f64 {
    (fraction - EYE) / AHEAD * reach
}

/// The plane stands one cell from the eye, where a wall one cell high would just cover its own
/// picture. Heights are drawn larger than distances, which keeps the triangles similar.
pub fn from_the_side(pen: &Pen, ray: &Inspection, reach: f64, lang: Lang) {
    let (width, height, text) = (pen.size.width, pen.size.height, pen.label_size());
    let at = |ahead: f64, up: f64| {
        Vec2::new(width * (EYE + AHEAD * ahead / reach), height * (0.75 - 0.56 * up))
    };
    let (view, distance) = (ray.view, ray.ray.drawn_distance());
    let (level, eye) = (view.eye_height, at(0.0, view.eye_height));
    let wall = [at(distance, 1.0), at(distance, 0.0)];
    let bar = [1.0, 0.0].map(|up| at(1.0, level + (up - level) / distance));
    // Looking up slides the screen up its plane.
    let on_screen =
        |down: f64| at(1.0, level + (view.horizon() - down) / view.lens(ray.column).scale);

    pen.line(&[at(-1.0, 0.0), at(reach * 1.1, 0.0)], FAINT, 1.0);
    if reach <= 18.0 {
        (0..=reach as u32)
            .for_each(|cell| pen.line(&[at(cell.into(), 0.0), at(cell.into(), -0.03)], FAINT, 1.0));
    }
    pen.polygon(&[eye, wall[0], wall[1]], "#e07a5f2e");
    pen.polygon(&[eye, bar[0], bar[1]], "#ffe06659");
    let far = if distance < 1.0 { bar } else { wall };
    pen.line(&[far[0], eye, far[1]], INK, 1.25);
    pen.dashes(&[eye, at(distance, level)], FAINT, 1.0);
    pen.line(&[at(1.0, 1.1), at(1.0, -0.1)], "#7fd4ff55", 1.0);
    pen.line(&[on_screen(0.0), on_screen(1.0)], PLANE, 2.5);
    if view.pitch != 0.0 {
        pen.arrow(eye, eye + (on_screen(0.5) - eye) * 1.5, PLANE, 1.5);
    }
    pen.line(&wall, WALL, 9.0);
    pen.line(&bar, CHOSEN, 5.0);
    pen.dot(eye, 6.0, PLAYER);
    pen.dot(at(distance, 0.5), 11.0, WALL);
    pen.font(14.0);
    pen.glyphs("↔", at(distance, 0.5), super::NIGHT);

    let below = |ahead, rows: f64| at(ahead, 0.0) + Vec2::new(0.0, rows * text);
    let bar_label = at(1.0, 1.26);
    pen.line(&[below(0.0, 1.0), below(1.0, 1.0)], PLANE, 2.0);
    pen.line(&[below(0.0, 2.2), below(distance, 2.2)], WALL, 2.0);
    pen.dashes(&[bar[0], bar_label], CHOSEN, 1.5);
    let numbers = [(ray.focal(), 1), (distance, 2), (ray.bar_height(), 1)];
    for (phrase, point, away, colour) in [
        (
            Text("초점 거리 {0}px (1칸에 해당)", "focal {0} px (stands for 1 cell)"),
            below(1.0, 1.0),
            RIGHT,
            PLANE,
        ),
        (Text("거리 {1}칸", "distance {1} cells"), below(distance / 2.0, 2.2), DOWN, WALL_INK),
        (Text("눈", "eye"), eye, UP, INK),
        (Text("투영면의 막대 {2}px", "bar on the plane {2} px"), bar_label, RIGHT, CHOSEN),
        (Text("벽 높이 1칸", "wall: 1 cell"), at(distance.max(2.4), 0.98), UP, WALL_INK),
    ] {
        pen.label_beside(&fill_numbers(phrase, lang, &numbers), point, away, colour);
    }
}
