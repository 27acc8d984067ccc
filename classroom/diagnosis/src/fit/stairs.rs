//! Steps in the edge of a side wall, which should be a smooth slope.
//!
//! A march leaves steps that are evenly spaced in distance. Wide columns and enlarged pixels leave
//! steps that are evenly spaced across the screen, and are no mistake.

use std::f64::consts::TAU;

use raycast_core::{Compass, Ray};

use super::{Model, Profile, Sample};
use crate::statistics::median;

const FEWEST_SAMPLES: usize = 16;
const MOST_SAMPLES: usize = 240;
/// In cells.
const LONGEST_STEP: f64 = 0.28;
/// The least share of the misfit that steps must account for. A pure sawtooth has 0.61.
const CLEAR: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stairs {
    /// With a step of this many cells.
    March(f64),
    /// With this many pixels to a ray.
    WideColumns(f64),
    /// With a step of this many cells, unless they are wide columns: too little of the wall shows.
    MaybeMarch(f64),
}

/// A sample of the wall, with its ray and by what share it is further away than the model has it.
struct Tread {
    sample: Sample,
    ray: Ray,
    excess: f64,
}

/// The best attested steps on any side wall.
pub fn find(model: &Model, profile: &Profile) -> Option<Stairs> {
    let walls =
        [&profile.samples, &profile.echoes].into_iter().flat_map(|it| side_walls(model, it));
    let found = walls.filter(|it| it.len() >= FEWEST_SAMPLES).filter_map(|wall| {
        // The nearer end has the deeper steps.
        let count = wall.len().min(MOST_SAMPLES);
        let is_nearing = wall[0].sample.size < wall[wall.len() - 1].sample.size;
        let treads = if is_nearing { &wall[wall.len() - count..] } else { &wall[..count] };
        on_wall(treads, model).map(|(clarity, stairs)| (clarity * count as f64, stairs))
    });
    found.max_by(|a, b| a.0.total_cmp(&b.0)).map(|it| it.1)
}

/// The steps on one wall, after their clarity.
fn on_wall(treads: &[Tread], model: &Model) -> Option<(f64, Stairs)> {
    // A march goes along a unit ray, or along the camera's longer one.
    let march = |reach: fn(&Ray) -> f64| {
        let points = treads.iter().map(|it| (reach(&it.ray), it.excess * reach(&it.ray)));
        let wave = Wave::strongest(points.collect())?;
        let noise =
            median(treads.iter().map(|it| reach(&it.ray) * it.sample.noise / it.sample.size))?;
        // Steps that are hardly deeper than rounding have to be very regular.
        let is_plain = wave.period > noise * if wave.clarity > 0.45 { 2.2 } else { 3.5 };
        // The teeth of a march are as deep as they are long.

        ((0.55..1.6).contains(&(wave.depth() / wave.period))
            && is_plain
            && wave.period < LONGEST_STEP)
            .then_some(wave)
    };
    let marches = [march(Ray::length), march(|ray| ray.hit.distance)].into_iter().flatten();
    let march = marches.max_by(|a, b| a.clarity.total_cmp(&b.clarity));

    let pixels =
        treads.iter().map(|it| (it.sample.x, it.excess * it.sample.size / it.sample.noise));
    let across = Wave::strongest(pixels.collect()).filter(|it| it.period < model.half_width / 25.0);
    let rivals = |march: &Wave, by: f64| across.is_some_and(|it| it.clarity > by * march.clarity);
    // Heights that are whole pixels leave shallow steps of any length.
    let columns = across.filter(|it| it.depth() > 3.0);
    let is_whole = columns.is_some_and(|it| (it.period / it.period.round() - 1.0).abs() < 0.02);
    match march {
        Some(march) if !rivals(&march, 0.85) => Some((march.clarity, Stairs::March(march.period))),
        Some(march) if !rivals(&march, 1.15) && columns.is_some() && !is_whole => {
            Some((march.clarity, Stairs::MaybeMarch(march.period)))
        }
        _ => columns.map(|it| (it.clarity, Stairs::WideColumns(it.period))),
    }
}

fn side_walls(model: &Model, samples: &[Sample]) -> Vec<Vec<Tread>> {
    let caster = model.caster();
    let mut walls: Vec<((Compass, i32), Vec<Tread>)> = Vec::new();
    for &sample in samples {
        let ray = caster.ray(sample.x);
        let Some(size) = caster.size_of(&ray) else { continue };
        let tread = Tread { sample, ray, excess: size / sample.size - 1.0 };
        if ray.heading() == model.room.0 || tread.excess.abs() > 0.15 {
            continue;
        }
        let line = (ray.heading(), ray.hit.side.across(ray.hit.cell.corner()) as i32);
        match walls.iter_mut().find(|wall| wall.0 == line) {
            Some(wall) => wall.1.push(tread),
            None => walls.push((line, vec![tread])),
        }
    }
    walls.into_iter().map(|wall| wall.1).collect()
}

#[derive(Clone, Copy)]
struct Wave {
    period: f64,
    amplitude: f64,
    /// The share of the variance that it accounts for.
    clarity: f64,
}

impl Wave {
    /// The depth of the sawtooth whose first harmonic this is.
    fn depth(&self) -> f64 {
        self.amplitude * TAU / 2.0
    }

    /// The peak of the periodogram of some `(place, value)` points.
    fn strongest(mut points: Vec<(f64, f64)>) -> Option<Self> {
        level(&mut points);
        let count = points.len() as f64;
        let span = (points.last()?.0 - points.first()?.0).abs();
        let variance = points.iter().map(|it| it.1 * it.1).sum::<f64>() / count;
        // From three waves in the span, to one for every two points.
        let waves = (18..(6.0 * count / 1.9) as u32).map(|sixths| {
            let period = span * 6.0 / f64::from(sixths);
            let (sine, cosine) = points.iter().fold((0.0, 0.0), |sum, &(place, value)| {
                let (sine, cosine) = (TAU * place / period).sin_cos();
                (sum.0 + value * sine, sum.1 + value * cosine)
            });
            let amplitude = 2.0 * f64::hypot(sine, cosine) / count;
            Self { period, amplitude, clarity: amplitude * amplitude / 2.0 / variance }
        });
        // Among few points, noise alone has a clear peak.
        waves
            .filter(|it| it.clarity > CLEAR.max(11.0 / count))
            .max_by(|a, b| a.clarity.total_cmp(&b.clarity))
    }
}

/// Tames the wild points, and takes out the slow swell that a slightly wrong model leaves.
fn level(points: &mut [(f64, f64)]) {
    let middle = median(points.iter().map(|it| it.1)).unwrap_or(0.0);
    let reach = 3.0 * median(points.iter().map(|it| (it.1 - middle).abs())).unwrap_or(0.0);
    points.iter_mut().for_each(|it| it.1 = (it.1 - middle).max(-reach).min(reach));

    let (raw, window) = (points.to_vec(), points.len() / 6);
    for (i, point) in points.iter_mut().enumerate() {
        let around = &raw[i.saturating_sub(window)..raw.len().min(i + window + 1)];
        point.1 -= around.iter().map(|it| it.1).sum::<f64>() / around.len() as f64;
    }
}
