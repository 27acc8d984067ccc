//! One situation in the maze: what a function is given there, and what the textbook answers.

use std::num::NonZeroUsize;

use raycast_core::textbook::{Billboard, Lens};
use raycast_core::{CellPos, Mistake, Optics, Pose, Ray, Text, Vec2, View, march};

use crate::{Step, maze};

/// Enough for single precision, and for a π of five places.
const CLOSE: f64 = 1e-4;

/// A question for a step's function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    /// Whose question it is.
    pub step: Step,
    /// What makes it revealing.
    pub title: Text,
    pub(crate) view: View,
    pub(crate) column: usize,
    /// From the player to the sprite, or to the end of the step that they want to take.
    pub(crate) offset: Vec2,
}

/// What an answer means on the map.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    /// The end of a line from the player.
    pub point: Vec2,
    /// The cell that it names.
    pub cell: Option<CellPos>,
}

impl Case {
    /// Where the player stands and looks.
    pub fn pose(&self) -> Pose {
        self.view.pose
    }

    /// The numbers that the function is given.
    pub fn inputs(&self) -> Vec<f64> {
        let (View { pose, aspect, .. }, ray) = (self.view, self.ray(Optics::default()));
        let (at, unit, hit) = (pose.position, unit(ray.direction), ray.hit);
        let (width, angle, fov) =
            (self.width(), pose.angle.to_radians(), self.view.fov.to_radians());
        match self.step {
            Step::Height => vec![hit.distance, width, (width / aspect).round(), fov],
            Step::Ray => vec![self.column as f64, width, angle, fov],
            Step::Dda => vec![at.x, at.y, unit.x, unit.y],
            Step::Fisheye => vec![ray.length(), unit.y.atan2(unit.x), angle],
            Step::Texture => {
                let (side, size) = (f64::from(hit.side as u8), maze::TEXTURE_SIZE as f64);
                vec![hit.point.x, hit.point.y, side, unit.x, unit.y, size]
            }
            Step::Move => vec![at.x, at.y, self.offset.x, self.offset.y],
            Step::Sprite => vec![self.offset.x, self.offset.y, angle, width, fov],
        }
    }

    /// What a function returns that follows `optics`.
    pub fn answer(&self, optics: Optics) -> Vec<f64> {
        let (lens, ray, at) = (self.lens(optics), self.ray(optics), self.view.pose.position);
        match self.step {
            Step::Height => vec![self.view.pixels(ray.height)],
            Step::Ray => vec![ray.direction.x, ray.direction.y],
            Step::Dda => {
                let (cell, side) = (ray.hit.cell, ray.hit.side as u8);
                vec![cell.x.into(), cell.y.into(), side.into(), ray.length()]
            }
            Step::Fisheye => vec![ray.drawn_distance()],
            Step::Texture => vec![ray.texture_x(maze::TEXTURE_SIZE) as f64],
            Step::Move => {
                let wanted = at + self.offset;
                let is_free = |x, y| self.is_free(x, y, optics);
                let x = if is_free(wanted.x, at.y) { wanted.x } else { at.x };
                vec![x, if is_free(x, wanted.y) { wanted.y } else { at.y }]
            }
            Step::Sprite => {
                let sprite = Billboard::new(&lens, (at + self.offset).cell());
                let column = self.width() / 2.0 + self.focal() * sprite.aside / sprite.depth;
                vec![column, if sprite.depth > 0.0 { sprite.distance(&lens) } else { sprite.depth }]
            }
        }
    }

    /// Whether some way of writing the function that follows `optics` returns `given`.
    pub(crate) fn allows(&self, given: &[f64], optics: Optics) -> bool {
        let makes = |mistake| optics.mistakes.contains(mistake);
        match (self.step, given, self.answer(optics).as_slice()) {
            // Whole pixels are as good, however they are rounded.
            (Step::Height, &[given], &[wanted]) => {
                is_close(given, wanted)
                    || given.fract() == 0.0 && (given - wanted).abs() < 1.0 + CLOSE
            }
            // Any point of the column will do, and any length.
            (Step::Ray, &[x, y], &[wanted_x, wanted_y]) => {
                let miss = unit(Vec2::new(x, y)) - unit(Vec2::new(wanted_x, wanted_y));
                miss.length() * self.focal() < 0.51
            }
            // Students pick their own step, so this is any that overshoots by no more than ours.
            (Step::Dda, &[x, y, _, length], _) if makes(Mistake::FixedStep) => {
                let exact =
                    self.ray(Optics { mistakes: optics.mistakes - Mistake::FixedStep, ..optics });
                let overshoot = length - exact.length();
                Vec2::new(x, y).cell() == exact.hit.cell
                    && (-CLOSE..march::STEP + CLOSE).contains(&overshoot)
            }
            // Against a wall, anywhere from the start up to the wall is right. At an outer corner
            // either axis may be the one that is stopped.
            (Step::Move, &[x, y], &[wanted_x, wanted_y]) => {
                let (at, is_free) = (self.view.pose.position, |x, y| self.is_free(x, y, optics));
                let end = at + self.offset;
                let is_at_corner =
                    is_free(end.x, at.y) && is_free(at.x, end.y) && !is_free(end.x, end.y);
                let axis = |given: f64, wanted: f64, start: f64, step: f64| {
                    let is_blocked = is_at_corner || wanted == start && step != 0.0;
                    let is_short = given.floor() == start.floor() && (given - start) * step >= 0.0;
                    is_blocked && is_short
                        || is_close(given, if is_at_corner { start + step } else { wanted })
                };
                axis(x, wanted_x, at.x, self.offset.x)
                    && axis(y, wanted_y, at.y, self.offset.y)
                    && (!is_at_corner || is_free(x, y))
            }
            (Step::Sprite, &[_, depth], &[_, wanted]) if wanted <= 0.0 => {
                depth <= 0.0 || makes(Mistake::SpriteLength)
            }
            // Whoever takes the length for the depth may well divide by it too.
            (Step::Sprite, &[column, depth], &[wanted_column, wanted]) => {
                let is_placed = (column - wanted_column).abs() < 1.0 + CLOSE;
                is_close(depth, wanted) && (is_placed || makes(Mistake::SpriteLength))
            }
            (_, given, wanted) => given.iter().zip(wanted).all(|(&a, &b)| is_close(a, b)),
        }
    }

    /// Where the right answer lies on the map.
    pub fn right_mark(&self) -> Mark {
        let hit = self.ray(Optics::default()).hit;
        let is_off_the_ray = matches!(self.step, Step::Move | Step::Sprite);
        let own = self.mark(&self.answer(Optics::default())).filter(|_| is_off_the_ray);
        own.unwrap_or(Mark { point: hit.point, cell: Some(hit.cell) })
    }

    /// Where an answer lies on the map, if it is of a kind that lies anywhere.
    pub fn mark(&self, answer: &[f64]) -> Option<Mark> {
        let (camera, ray) = (self.view.camera(), self.ray(Optics::default()));
        let (offset, cell) = match (self.step, answer) {
            (Step::Height, &[pixels]) if pixels > 0.0 => {
                (ray.direction * (self.focal() / pixels), None)
            }
            (Step::Ray, &[x, y]) => (unit(Vec2::new(x, y)) * ray.length(), None),
            (Step::Dda, &[x, y, _, length]) => {
                (unit(ray.direction) * length, Some(Vec2::new(x, y).cell()))
            }
            (Step::Fisheye, &[distance]) => (ray.direction * distance, None),
            (Step::Move, &[x, y]) => (Vec2::new(x, y) - camera.position, None),
            (Step::Sprite, &[column, depth]) => {
                (camera.ray(2.0 * column / self.width() - 1.0) * depth, None)
            }
            _ => return None,
        };
        Some(Mark { point: camera.position + offset, cell })
    }

    pub(crate) fn on_screen(self, width: usize, height: usize, fov: f64) -> Self {
        let columns = NonZeroUsize::new(width).unwrap_or(NonZeroUsize::MIN);
        Self {
            view: View { columns, aspect: width as f64 / height as f64, fov, ..self.view },
            ..self
        }
    }

    fn width(&self) -> f64 {
        self.view.columns.get() as f64
    }

    fn focal(&self) -> f64 {
        self.view.camera().focal(self.width())
    }

    fn lens(&self, optics: Optics) -> Lens {
        Lens::new(&self.view, optics)
    }

    fn is_free(&self, x: f64, y: f64, optics: Optics) -> bool {
        !self.lens(optics).cell(maze::world(), Vec2::new(x, y).cell()).is_solid()
    }

    fn ray(&self, optics: Optics) -> Ray {
        self.lens(optics).ray(maze::world(), self.column)
    }
}

pub(crate) fn unit(vector: Vec2) -> Vec2 {
    vector * (1.0 / vector.length())
}

fn is_close(given: f64, wanted: f64) -> bool {
    (given - wanted).abs() <= CLOSE * wanted.abs().max(1.0)
}
