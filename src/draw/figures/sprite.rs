//! The sprites in camera space, where ahead is always up.

use raycast_core::{Lang, Text, Vec2, textbook::Billboard};

use crate::{
    browser::size::Size,
    draw::{CHOSEN, FAINT, INK, NIGHT, PLANE, PLAYER, Pen, RIGHT, UP, WALL, WALL_INK, fan},
    model::{figures::sprite::Sprites, inspection::Frame, wording::fill_numbers},
};

const PLANT: &str = "#74c468";
/// The fewest cells that are shown ahead, and the share of the canvas's height that is ahead.
const LEAST_REACH: f64 = 6.0;
const AHEAD: f64 = 0.76;

/// From camera space to a canvas.
#[derive(Clone, Copy)]
pub struct CameraSpace {
    eye: Vec2,
    cell: f64,
}

impl CameraSpace {
    /// It has room for the chosen sprite, and changes its scale in steps.
    pub fn new(size: Size, chosen: Billboard) -> Self {
        let eye = Vec2::new(size.width / 2.0, size.height * AHEAD);
        let needed = [
            chosen.depth,
            -chosen.depth * AHEAD / (1.0 - AHEAD),
            chosen.aside.abs() * eye.y / eye.x,
        ];
        let reach = needed.into_iter().fold(0.0, f64::max) + 1.0;
        Self { eye, cell: eye.y / ((reach / 3.0).ceil() * 3.0).max(LEAST_REACH) }
    }

    pub fn pixel(self, depth: f64, aside: f64) -> Vec2 {
        self.eye + Vec2::new(aside, -depth) * self.cell
    }
}

pub fn draw(pen: &Pen, frame: &Frame, sprites: &Sprites, chosen: Billboard, lang: Lang) {
    let (space, camera) = (CameraSpace::new(pen.size, chosen), frame.view.lens(0).camera);
    let (eye, Size { width, height, .. }) = (space.eye, pen.size);
    let on_map = |point: Vec2| {
        let (depth, aside) = camera.resolve(point - camera.position);
        space.pixel(depth, aside)
    };
    pen.rectangle(Vec2::new(0.0, eye.y), Vec2::new(width, height), "#00000050");
    pen.segments(
        [[Vec2::new(0.0, eye.y), Vec2::new(width, eye.y)], [Vec2::new(eye.x, 0.0), eye]],
        FAINT,
        1.0,
    );
    let seen: Vec<_> = fan::outline(camera.position, &frame.rays).map(on_map).collect();
    pen.polygon(&seen, "#5ee68a24");
    pen.line(&seen[1..], WALL, 2.0);

    let (at, foot) = (space.pixel(chosen.depth, chosen.aside), space.pixel(chosen.depth, 0.0));
    let edge = camera.plane.length();
    pen.line(&[space.pixel(1.0, -edge), space.pixel(1.0, edge)], INK, 2.0);
    pen.line(&[eye, foot], PLANE, 3.0);
    pen.dashes(&[foot, at], WALL_INK, 2.0);
    pen.line(&[eye, at], CHOSEN, 1.5);
    let radius = 0.65 * pen.label_size();
    for (order, sprite) in sprites.all.iter().enumerate() {
        let colour = match *sprite == chosen {
            true => CHOSEN,
            false if order < sprites.in_view => PLANT,
            false => "#8a7fb0",
        };
        let [left, middle, right] =
            [-0.5, 0.0, 0.5].map(|side| space.pixel(sprite.depth, sprite.aside + side));
        pen.line(&[left, right], colour, 4.0);
        pen.dot(middle, radius, colour);
        if order < sprites.in_view {
            pen.font(1.4 * radius);
            pen.glyphs(&(order + 1).to_string(), middle, NIGHT);
        }
    }
    pen.dot(eye, 6.0, PLAYER);

    let (numbers, outwards) =
        ([(chosen.depth, 2), (chosen.aside, 2)], RIGHT * 1f64.copysign(chosen.aside));
    for (phrase, point, away, colour) in [
        (Text("깊이 {0}", "depth {0}"), (eye + foot) * 0.5, outwards * -1.0, PLANE),
        (Text("옆 거리 {1}", "aside {1}"), (foot + at) * 0.5, UP * 1.5, WALL_INK),
        (Text("숫자: 그리는 순서", "numbers: painting order"), Vec2::default(), RIGHT, PLANT),
        (Text("눈 뒤", "behind the eye"), Vec2::new(0.0, height), RIGHT, INK),
    ] {
        pen.label_beside(&fill_numbers(phrase, lang, &numbers), point, away, colour);
    }
}
