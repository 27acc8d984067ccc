//! One column of wall in a screenshot, and whether some way of texturing gives its pixels.

use std::ops::Range;

use raycast_core::{Compass, Mistake, Ray};

use super::ink::Ink;
use super::pasting::{Across, Pasting, Tally};
use super::picture::Area;
use super::stage::Stage;
use super::stencil::Stencil;
use crate::fit::{Fit, Model};
use crate::kit::SIDE;
use crate::statistics::spread;

const STRIPS: usize = 400;
const DOTS_PER_HALF: usize = 48;
/// How far a crosshair reaches, as a share of the view's height.
const CROSSHAIR: f64 = 0.03;

/// The part of a strip above or below the horizon.
struct Half {
    /// Each sampled row, counted from the horizon, and its ink.
    dots: Vec<(f64, Ink)>,
    /// Whether an overlay may reach it. Those come in from the top and the bottom of the view.
    is_exposed: bool,
}

pub struct Strip {
    /// The way in which its ray looks at the wall.
    pub heading: Compass,
    size: f64,
    /// The view's first row and its end, counted from the horizon.
    view: (f64, f64),
    /// By how many pixels a row may be off.
    play: f64,
    /// The least and the greatest texture column, as [`Across::Hit`] and as [`Across::DrawnDistance`].
    columns: [(f64, f64); 2],
    halves: [Half; 2],
}

impl Strip {
    /// Strips across the view, away from corners. `reach` is how far an edge may be off.
    pub fn cut(stage: &Stage, frame: &Area, fit: &Fit, reach: f64) -> Vec<Self> {
        let model = fit.model;
        let mut optics = model.optics;
        optics.mistakes -= Mistake::LateDistance | Mistake::IntegerDistance;
        let (drawn, exact) = (model.caster(), Model { optics, ..model }.caster());
        let eye = model.room.pose(model.start).position;
        let handedness = if model.makes(Mistake::MirroredView) { -1.0 } else { 1.0 };

        let strip = |column: usize| {
            let xs = [-reach, 0.0, reach].map(|by| column as f64 + 0.5 + by);
            let (hits, rays) = (xs.map(|x| exact.ray(x)), xs.map(|x| drawn.ray(x)));
            let (ray, size) = (hits[1], drawn.size_of(&rays[1])?);
            let is_one_wall = hits.iter().all(|it| {
                it.heading() == ray.heading() && (it.hit.point - ray.hit.point).length() < 0.4
            });
            // Along a wall that the eye all but touches, the slightest error in the start is a great one.
            let is_grazed = ray.hit.side.across(ray.hit.point - eye).abs() < 0.15;
            // The one slanting ray of an integer camera could be at any angle.
            let is_unknown = model.makes(Mistake::IntegerCamera) && ray.direction.length() > 1.001;
            if !is_one_wall || is_grazed || is_unknown {
                return None;
            }
            // A march goes on past the face, and so along it.
            let slide = model.step * ray.hit.side.along(ray.direction).abs();
            let range = |rays: [Ray; 3], stretch: fn(&Ray) -> f64| {
                let sign = handedness * if ray.flipped { -1.0 } else { 1.0 };
                let places = rays.map(|it| {
                    sign * ray.hit.side.along(eye + it.direction * (it.hit.distance * stretch(&it)))
                });
                let texels = |pick: fn(f64, f64) -> f64, by: f64| {
                    (pick(pick(places[0], places[1]), places[2]) + by) * SIDE as f64
                };
                (texels(f64::min, -slide) - 1.2, texels(f64::max, slide) + 1.2)
            };
            let slope = (drawn.size_of(&rays[0])? - drawn.size_of(&rays[2])?).abs();
            let play = 2.0 + slope / 4.0 + size * (0.004 + 0.35 * model.step / ray.length());
            // A crosshair is left out.
            let crosshair = CROSSHAIR * stage.height() as f64;
            let aim = if (xs[1] - model.centre).abs() < crosshair { crosshair } else { 0.0 };
            (size > 3.0 * aim).then(|| Self {
                heading: ray.heading(),
                size,
                view: (
                    frame.rows.start as f64 - stage.horizon,
                    frame.rows.end as f64 - stage.horizon,
                ),
                play,
                columns: [range(hits, |_| 1.0), range(rays, |it| it.stretch)],
                halves: [0, 1].map(|side| Half::read(stage, column, side, aim..size / 2.0, play)),
            })
        };
        // A window's border may be taken for a column or two of the view.
        let margin = 3 + frame.columns.len() / 200;
        spread(frame.columns.start + margin..frame.columns.end.saturating_sub(margin), STRIPS)
            .filter_map(strip)
            .collect()
    }

    /// Whether so much of the wall is out of view that a close-up mistake would show.
    pub fn is_close_up(&self) -> bool {
        self.size / 2.0 + self.view.0 > self.play + 2.5 * self.size / SIDE as f64
    }

    pub fn inks(&self) -> impl Iterator<Item = Ink> {
        self.halves.iter().flat_map(|half| half.dots.iter().map(|dot| dot.1))
    }

    pub fn tally(&self, pasting: Pasting) -> Tally {
        let (first, last) = match pasting.across {
            Across::Hit => self.columns[0],
            Across::DrawnDistance => self.columns[1],
            Across::WrongAxis => (-1.0, 0.0),
        };
        let is_reversed = pasting.mirrored && pasting.across != Across::WrongAxis;
        let (first, last) = if is_reversed { (-last, -first) } else { (first, last) };
        let stencil = Stencil::of(pasting.letter, first.floor() as i32..=last.floor() as i32);

        let (top, foot) = ((-self.size / 2.0).max(self.view.0), (self.size / 2.0).min(self.view.1));
        let (origin, height) = match pasting.close_up {
            Some(Mistake::TextureUnclipped) => (top, self.size),
            Some(_) => (top, foot - top),
            None => (-self.size / 2.0, self.size),
        };
        let texel = height / SIDE as f64;
        let fits = |&(y, ink): &(f64, Ink), play: f64| {
            ink.letter().is_none_or(|it| it == pasting.letter)
                && stencil.allows(ink, (y - origin) / texel, 0.6 + play / texel)
        };

        let mut tally = Tally::default();
        for (side, half) in self.halves.iter().enumerate() {
            let known = half.dots.iter().filter(|dot| dot.1 != Ink::Foreign);
            let seen = known.clone().count();
            let strays = known.filter(|dot| !fits(dot, 0.0));
            tally.strays[side] = strays.clone().count();
            if 4 * seen < 3 * half.dots.len() || seen == 0 {
                tally.differs |= !half.is_exposed && 3 * seen < half.dots.len();
            } else if strays.filter(|dot| !fits(dot, self.play)).count() > 1 {
                tally.spoilt += 1;
                tally.differs |= !half.is_exposed;
            } else {
                tally.fits[side] = true;
            }
        }
        tally.differs |= tally.spoilt == 2;
        Tally { agrees: tally.fits.contains(&true) && !tally.differs, ..tally }
    }
}

impl Half {
    /// The upper (`side` 0) or the lower (1) half of a wall between two distances from the horizon.
    fn read(stage: &Stage, x: usize, side: usize, wall: Range<f64>, play: f64) -> Self {
        let reach = wall.end;
        let (rows, height) = (&stage.open.rows, stage.height() as f64);
        let (sign, edge) = if side == 0 {
            (-1.0, stage.horizon - rows.start as f64)
        } else {
            (1.0, rows.end as f64 - stage.horizon)
        };
        let colour_at = |away: usize| {
            stage.picture.at(x, (stage.horizon + sign * (away as f64 + 0.5)) as usize)
        };

        let wall = wall.start as usize..(reach - play).min(edge - 3.0) as usize;
        let dots = spread(wall, DOTS_PER_HALF)
            .map(|away| (sign * (away as f64 + 0.5), Ink::of(colour_at(away))));
        let behind = spread((reach + play + 3.0) as usize..(edge - 3.0) as usize, 60);
        let is_covered = behind
            .take(20)
            .filter(|&away| !stage.backdrops[side].has(colour_at(away)))
            .nth(1)
            .is_some();
        Self { dots: dots.collect(), is_exposed: is_covered || edge - reach < 0.15 * height }
    }
}
