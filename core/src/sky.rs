//! The evening sky: a panorama that is too far away to move, and so only turns.

use std::{f64::consts::TAU, sync::LazyLock};

use crate::texture::noise::{patches, speckle};
use crate::{Colour, Vec2};

/// Texels round the horizon.
const BEARINGS: usize = 768;
/// Texels up from the horizon. Above them the sky stays as the last ring is.
const LEVELS: usize = 96;
/// The bearing and the level of each.
const SUN: (usize, usize) = (BEARINGS * 7 / 12, 24);
const MOON: (usize, usize) = (BEARINGS / 30, 38);

const ZENITH: Colour = Colour::rgb(40, 30, 70);
const TWILIGHT: Colour = Colour::rgb(196, 112, 116);
const SUNSET: Colour = Colour::rgb(255, 176, 104);
const SUNLIGHT: Colour = Colour::rgb(255, 236, 186);
const CLOUD: Colour = Colour::rgb(255, 178, 160);
const HILL: Colour = Colour::rgb(92, 58, 92);

/// Rings of colours, from the horizon up.
pub struct Sky(Vec<u32>);

impl Sky {
    /// It is painted once and then shared.
    pub fn get() -> &'static Self {
        static SKY: LazyLock<Sky> = LazyLock::new(|| {
            let texels = 0..BEARINGS * LEVELS;
            Sky(texels.map(|index| paint(index % BEARINGS, index / BEARINGS).0).collect())
        });
        &SKY
    }

    /// Where in a ring a direction on the map looks.
    pub fn bearing(direction: Vec2) -> usize {
        (direction.degrees() / 360.0 * BEARINGS as f64) as usize % BEARINGS
    }

    /// The ring that is seen by rising this much for each cell ahead.
    pub fn level(slope: f64) -> usize {
        ((slope * BEARINGS as f64 / TAU) as usize).min(LEVELS - 1)
    }

    pub fn ring(&self, level: usize) -> &[u32] {
        &self.0[level * BEARINGS..][..BEARINGS]
    }
}

/// Texels from a place in the sky, the shorter way round.
fn offset(bearing: usize, level: usize, from: (usize, usize)) -> Vec2 {
    let round = (bearing + BEARINGS * 3 / 2 - from.0) % BEARINGS;
    Vec2::new(round as f64 - BEARINGS as f64 / 2.0, level as f64 - from.1 as f64)
}

fn paint(bearing: usize, level: usize) -> Colour {
    let (from_sun, low) = (offset(bearing, level, SUN), 1.0 - level as f64 / (LEVELS - 1) as f64);
    let sunward = 1.0 - from_sun.x.abs() / (BEARINGS / 2) as f64;
    let air = ZENITH.mix(TWILIGHT.mix(SUNSET, sunward * sunward), low * low);

    let ridge = |width, rise: f64| {
        let rolling = patches(bearing, width, (width, 1), BEARINGS);
        rise * (0.35 + rolling + 0.2 * patches(bearing, 0, (width / 4, 1), BEARINGS))
    };
    if level < 28 {
        if (level as f64) < ridge(32, 10.0) {
            return air.mix(HILL, 0.9);
        } else if (level as f64) < ridge(48, 15.0) {
            return air.mix(HILL, 0.5);
        }
    }

    let from_moon = offset(bearing, level, MOON);
    let is_moon = from_moon.length() < 4.6 && (from_moon - Vec2::new(2.5, 1.0)).length() > 4.0;
    let is_star = (36..LEVELS - 8).contains(&level) && speckle(bearing, level, 11) > 0.996;
    let light = match from_sun.length() {
        ..7.0 => 1.0,
        _ if is_moon => 0.9,
        _ if is_star => (1.0 - low) * (1.0 - 0.7 * sunward),
        away => 0.6 * (1.0 - away / 48.0).max(0.0).powi(2),
    };
    air.mix(SUNLIGHT, light).mix(CLOUD.mix(SUNLIGHT, sunward * 0.6), cloud(bearing, level) * low)
}

/// How much cloud there is, in two flat tones.
fn cloud(bearing: usize, level: usize) -> f64 {
    if !(14..62).contains(&level) {
        return 0.0;
    }
    let streaks = 0.7 * patches(bearing, level, (48, 6), BEARINGS)
        + 0.3 * patches(bearing, level, (12, 3), BEARINGS);
    match streaks - (level.abs_diff(34) as f64 / 48.0).powi(2) {
        0.72.. => 0.6,
        0.64.. => 0.28,
        _ => 0.0,
    }
}
