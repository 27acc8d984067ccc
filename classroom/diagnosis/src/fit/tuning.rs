//! Choosing the numbers of a model whose mistakes are given.

use raycast_core::{Optics, Vec2};

use super::model::{CENTRE, FAR_SIDE};
use super::profile::{mean_loss, misfit};
use super::{Model, Profile, Sample, simplex};
use crate::kit::Room;
use crate::statistics::median;

const FOV_GRID: [f64; 14] =
    [30.0, 38.0, 45.0, 52.0, 57.0, 61.0, 66.0, 72.0, 78.0, 84.0, 90.0, 100.0, 110.0, 122.0];

/// About how far away the kit's walls are, in cells.
const USUAL_DISTANCE: f64 = 3.5;

/// A model with its misfit.
#[derive(Clone, Copy, Debug)]
pub struct Trial {
    pub model: Model,
    pub misfit: f64,
    pub roam: Roam,
}

/// Where a trial's start may move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roam {
    /// It is one that programs usually have.
    Nowhere,
    /// Along the cell's diagonal: a program adds the same to x as to y.
    Diagonal,
    /// Along the other diagonal, which is where `north.cub` has that of `east.cub`.
    CrossDiagonal,
    Anywhere,
}

impl Roam {
    fn start(self, x: f64, y: f64) -> Vec2 {
        match self {
            Self::Diagonal => Vec2::new(x, x),
            Self::CrossDiagonal => Vec2::new(x, FAR_SIDE - x),
            Self::Nowhere | Self::Anywhere => Vec2::new(x, y),
        }
    }
}

impl Trial {
    /// For each of some starts, the best of a coarse grid of models; the best first.
    pub fn guesses(
        (room, optics): (Room, Optics),
        starts: &[Vec2],
        profile: &Profile,
        samples: &[Sample],
    ) -> Vec<Self> {
        let from = |&start: &Vec2| {
            let grid = profile.centres.iter().flat_map(|&centre| FOV_GRID.map(|fov| (centre, fov)));
            let trials = grid.filter_map(|(centre, fov)| {
                let half_width = profile.half_width(centre);
                let (scale, padding, step) = (1.0, 0.0, 0.0);
                let model =
                    Model { room, optics, start, centre, half_width, fov, scale, padding, step };
                (start == CENTRE || !model.has_no_fan()).then(|| Self::scaled(model, samples))?
            });
            trials.min_by(|a, b| a.misfit.total_cmp(&b.misfit))
        };
        let mut guesses: Vec<_> = starts.iter().filter_map(from).collect();
        guesses.sort_by(|a, b| a.misfit.total_cmp(&b.misfit));
        guesses
    }

    /// A model of scale 1, at the scale that suits most samples.
    fn scaled(model: Model, samples: &[Sample]) -> Option<Self> {
        let caster = model.caster();
        let sizes: Vec<_> = samples.iter().map(|it| (it, caster.size(it.x))).collect();
        let scale = median(sizes.iter().filter_map(|&(it, size)| Some(it.size / size?)))?;
        let model = Model { scale, ..model };
        let misfit =
            mean_loss(&model, sizes.iter().map(|&(it, size)| (it, size.map(|size| size * scale))));
        Some(Self { model, misfit, roam: Roam::Nowhere })
    }

    pub fn roaming(self, roam: Roam) -> Self {
        if self.model.has_no_fan() { self } else { Self { roam, ..self } }
    }

    /// This trial from the usual start that it is near to, if there is one.
    pub fn at_usual_start(self, profile: &Profile) -> Option<Self> {
        let start = *profile.starts.iter().find(|&&it| (it - self.model.start).length() < 0.15)?;
        let usual = Self { model: Model { start, ..self.model }, roam: Roam::Nowhere, ..self };
        (self.roam != Roam::Nowhere).then_some(usual)
    }

    /// The best fresh trial with the same mistakes, from a start on one of the cell's diagonals.
    pub fn along(self, diagonal: Roam, profile: &Profile, samples: &[Sample]) -> Option<Self> {
        let starts = [0.1, 0.2, 0.3, 0.4, 0.6, 0.8].map(|x| diagonal.start(x, x));
        let guesses =
            Self::guesses((self.model.room, self.model.optics), &starts, profile, samples);
        let trials = guesses.into_iter().take(4).map(|guess| {
            let guess = Self { model: Model { step: self.model.step, ..guess.model }, ..guess };
            guess
                .tuned(profile, samples, 0.04, 40)
                .roaming(diagonal)
                .tuned(profile, samples, 0.02, 50)
        });
        trials.min_by(|a, b| a.misfit.total_cmp(&b.misfit))
    }

    /// The best trial near this one. `stride` is about the share by which it may be off.
    pub fn tuned(self, profile: &Profile, samples: &[Sample], stride: f64, rounds: usize) -> Self {
        let Self { model, roam, .. } = self;
        let distance = |it: &&f64| (**it - model.centre).abs();
        let anchor = profile.centres.iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
        let (anchor, play) = (*anchor.unwrap_or(&model.centre), profile.centre_play);
        let most = profile.most_padding;

        let moved = |by: &[f64]| {
            let centre = model.centre + by[2] * (stride * model.half_width / 2.0).min(play);
            let centre = centre.clamp(anchor - play, anchor + play);
            let shift = |from: f64, axis: usize| {
                by.get(axis).map_or(from, |by| {
                    (from + by * stride * (0.5 - from).signum()).clamp(0.0, FAR_SIDE)
                })
            };
            let start = roam.start(shift(model.start.x, 4), shift(model.start.y, 5));
            // A step back with a longer lens looks much the same, so that is made one move.
            let back = (model.start - start).dot(Vec2::from_degrees(model.room.0.degrees()));
            let zoom = (by[0] * stride + back / USUAL_DISTANCE).exp();
            let half_width = profile.half_width(centre);
            let fov = 2.0 * (half_width / (model.focal() * zoom)).atan().to_degrees();
            Model {
                fov: fov.clamp(20.0, 150.0),
                scale: model.scale * (by[1] * stride + back / USUAL_DISTANCE).exp(),
                centre,
                half_width,
                padding: (model.padding + by[3] * most / 3.0).clamp(-most, most),
                start,
                ..model
            }
        };
        let dimensions = match roam {
            Roam::Nowhere => 4,
            Roam::Diagonal | Roam::CrossDiagonal => 5,
            Roam::Anywhere => 6,
        };
        let model = moved(&simplex::minimise(dimensions, rounds, |by| misfit(&moved(by), samples)));
        Self { model, misfit: misfit(&model, samples), roam }
    }
}
