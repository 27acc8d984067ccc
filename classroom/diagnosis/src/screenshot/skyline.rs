//! Measuring the height of the wall in each column.

use raycast_core::Vec2;

use super::bars::Bar;
use super::ink::Ink;
use super::stage::Stage;
use crate::fit::{CENTRE, FAR_SIDE, Profile, Sample};
use crate::statistics::{median, share, spread};

const MOST_COLUMNS: usize = 1600;
/// In `north.cub`. The corner of `east.cub` is the south-west one there.
const USUAL_STARTS: [Vec2; 5] = [
    CENTRE,
    Vec2::new(0.0, 0.0),
    Vec2::new(0.0, FAR_SIDE),
    Vec2::new(0.25, 0.25),
    Vec2::new(0.25, 0.75),
];

pub struct Skyline {
    pub profile: Profile,
    /// The share of the bars whose top and foot are equally far from the horizon.
    pub symmetry: f64,
    /// The middles of all the ways in which the view may be framed.
    pub middles: Vec<f64>,
}

impl Skyline {
    pub fn measure(stage: &mut Stage) -> Option<Self> {
        let columns = stage.open.columns.clone();
        let bars: Vec<Bar> =
            spread(columns.clone(), MOST_COLUMNS).filter_map(|x| bar_at(stage, x)).collect();
        stage.horizon = median(bars.iter().map(Bar::middle))?;
        let noise = 0.8 + stage.height() as f64 / 1500.0;
        let is_even =
            |bar: &Bar| (bar.middle() - stage.horizon).abs() < 1.5 * noise + 0.004 * bar.size();
        let samples: Vec<_> = (bars.iter())
            .map(|bar| {
                // An overlay can only make a wall seem taller, and seldom does at both ends.
                let shorter_half = (stage.horizon - bar.top).min(bar.foot - stage.horizon);
                let size = if is_even(bar) { bar.size() } else { 2.0 * shorter_half };
                Sample { x: bar.x as f64 + 0.5, size, noise }
            })
            .filter(|it| it.size > 4.0)
            .collect();

        let width = columns.len() as f64;
        let (lefts, rights) = (stage.possible_ends(-1), stage.possible_ends(1));
        let mut centres: Vec<f64> = Vec::new();
        let mut middles: Vec<f64> =
            lefts.iter().flat_map(|left| rights.map(|right| (left + right) / 2.0)).collect();
        middles.push(stage.picture.width() as f64 / 2.0);
        // From a corner of the cell, a wall fills half of the view, with any colour or none.
        let halves =
            [lefts[0], rights[0]].into_iter().filter(|_| width < 1.2 * stage.height() as f64);
        for centre in middles.iter().copied().chain(halves) {
            if centres.iter().all(|known| (known - centre).abs() > 0.03 * width) {
                centres.push(centre);
            }
        }
        let widest = lefts[1] as usize..rights[1] as usize;
        let mut profile = Profile {
            samples,
            echoes: spread(widest, MOST_COLUMNS).filter_map(|x| echo(stage, x, noise)).collect(),
            span: (columns.start as f64, columns.end as f64),
            centres,
            centre_play: 0.15 * width,
            most_padding: 3.0 * noise,
            starts: USUAL_STARTS.to_vec(),
        };
        if profile.is_level() {
            // With an integer for its place on the screen, the right half is all one ray.
            profile.centres = vec![lefts[0]];
        }
        (profile.samples.len() >= 24).then(|| Self {
            profile,
            middles,
            symmetry: share(bars.iter().map(is_even)),
        })
    }
}

/// The size that a column's wall has by the lower edge of its black band.
fn echo(stage: &Stage, x: usize, noise: f64) -> Option<Sample> {
    let ink = |y: usize| Ink::of(stage.picture.at(x, y));
    let edge = (stage.open.rows.start + 2..stage.horizon as usize)
        .rev()
        .find(|&y| ink(y) == Ink::Black)?;
    let size = (stage.horizon - (edge + 1) as f64) * 8.0 / 3.0;
    let is_band = ink(edge - 2) == Ink::Black && ink(edge + 4).letter().is_some();
    is_band.then_some(Sample { x: x as f64 + 0.5, size, noise: noise * 4.0 / 3.0 })
}

fn bar_at(stage: &Stage, x: usize) -> Option<Bar> {
    if !stage.backdrops_stand_out() {
        return Bar::textured(stage.picture, x).filter(|bar| bar.straddles(stage.horizon));
    }
    let (rows, horizon) = (&stage.open.rows, stage.horizon as usize);
    let top = (horizon + 1) as f64 - reach(stage, 0, x, (rows.start..=horizon).rev())?;
    let foot = horizon as f64 + reach(stage, 1, x, horizon..rows.end)?;
    Some(Bar { x, top, foot })
}

/// How many of some rows come before a backdrop, to a fraction where the edge is blurred.
fn reach(stage: &Stage, side: usize, x: usize, rows: impl Iterator<Item = usize>) -> Option<f64> {
    let colours: Vec<_> = rows.map(|y| stage.picture.at(x, y)).collect();
    let first =
        colours.windows(4).position(|run| run.iter().all(|&it| stage.backdrops[side].has(it)))?;
    let blur = (first / 8).clamp(1, 3);
    let Some(inside) = first.checked_sub(blur + 1) else { return Some(first as f64) };

    // JPEG blurs colour more than brightness, so green, the brightest channel, counts most.
    let (wall, backdrop) = (colours[inside], colours[first + blur]);
    let along = |colour: [u8; 3]| -> f64 {
        let from_backdrop = |of: [u8; 3], i: usize| f64::from(of[i]) - f64::from(backdrop[i]);
        (0..3).map(|i| [0.3, 0.6, 0.1][i] * from_backdrop(colour, i) * from_backdrop(wall, i)).sum()
    };
    let whole = along(wall).max(1.0);
    let covered = colours[inside..first + blur]
        .iter()
        .map(|&it| (2.0 * along(it) / whole - 0.5).clamp(0.0, 1.0));
    Some(inside as f64 + covered.sum::<f64>())
}
