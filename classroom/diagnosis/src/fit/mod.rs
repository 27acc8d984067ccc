//! Finding the program that would draw a skyline.
//!
//! Every set of mistakes gets a rough fit. The best few are fitted closely, and the simplest that
//! does about as well as any wins.

mod model;
mod profile;
mod simplex;
mod stairs;
mod suspects;
mod tuning;

pub use model::{CENTRE, Caster, FAR_SIDE, Model};
pub use profile::{Profile, Sample};

use raycast_core::Mistake;

use crate::{Fault, kit::Room};
use stairs::Stairs;
use tuning::{Roam, Trial};

const SEMIFINALISTS: usize = 14;
const FINALISTS: usize = 5;
/// How many times better a model must fit to be worth one more mistake.
const PRICE_OF_FAULT: f64 = 1.3;
/// A trial that is this many times worse than the best is not worth a close fit.
const HOPELESS: f64 = 5.0;
/// Misfits below this are all rounding, and say nothing.
const ROUNDING: f64 = 0.06;

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub model: Model,
    /// How many pixels wide a ray's column is, if that shows.
    pub column_width: f64,
    /// The best model with other mistakes, if it is nearly as good.
    pub rival: Option<Model>,
}

impl Fit {
    /// What is wrong with the model.
    pub fn faults(&self) -> Vec<Fault> {
        let mut optics = self.model.optics;
        if self.model.makes(Mistake::UnrotatedPlane) {
            // A plane along the heading has no left and right to mix up.
            optics.mistakes -= Mistake::MirroredView;
        }
        if self.model.step > 0.0 {
            optics.mistakes |= Mistake::FixedStep;
        }
        Fault::all_of(optics).collect()
    }

    /// Whether the model gives a sample's size, give or take `slack`, within `reach` of its x.
    /// `None` where it has no size to give.
    pub fn explains(
        &self,
        caster: &Caster,
        sample: &Sample,
        reach: f64,
        slack: f64,
    ) -> Option<bool> {
        let ray = caster.ray(sample.x);
        let size = caster.size_of(&ray)?;
        // A march may be a whole step off all along a wall that it faces.
        let slack = slack + sample.size * 1.25 * self.model.step / ray.length();
        let near = [-reach, reach].map(|by| caster.size(sample.x + by));
        let [left, right] = [near[0]?, near[1]?];
        let (least, most) = (size.min(left).min(right), size.max(left).max(right));
        Some((least - slack..=most + slack).contains(&sample.size))
    }
}

/// The best fit in any of some rooms. `pause` is told the share of the work that is done.
pub async fn search(
    rooms: &[Room],
    profile: &Profile,
    pause: &mut impl AsyncFnMut(f64),
) -> Option<Fit> {
    let some = profile.thinned(96, 0.008);
    let mut field = shortlist(rooms, profile, &some, pause).await;

    let mut samples = profile.thinned(480, 0.0);
    let mut column_width = 1.0;
    let leader = field.first()?.tuned(profile, &samples, 0.01, 80).model;
    let is_smooth = !leader.has_no_fan() && !leader.makes(Mistake::IntegerDistance);
    let stairs = is_smooth.then(|| stairs::find(&leader, profile)).flatten();
    match stairs {
        Some(Stairs::March(step) | Stairs::MaybeMarch(step)) => {
            field.iter_mut().for_each(|trial| trial.model.step = step);
            // A step's share of the distance is the bar's share of the scale.
            samples
                .iter_mut()
                .for_each(|it| it.noise += 0.3 * step * it.size * it.size / leader.scale);
        }
        Some(Stairs::WideColumns(width)) => column_width = width,
        None => {}
    }

    let mut finals = Vec::new();
    for (done, &trial) in field.iter().enumerate() {
        let diagonals = [Roam::Diagonal, Roam::CrossDiagonal].into_iter().filter(|_| done < 2);
        let along = diagonals.filter_map(|roam| trial.along(roam, profile, &some));
        for trial in [trial].into_iter().chain(trial.at_usual_start(profile)).chain(along) {
            pause(0.6 + 0.4 * done as f64 / field.len() as f64).await;
            let trial = trial.tuned(profile, &some, 0.02, 70).tuned(profile, &samples, 0.006, 60);
            finals.push(trial.tuned(profile, &samples, 0.002, 50));
        }
    }
    keep_best(&mut finals, 2);
    if let Some(best) = finals.first_mut().filter(|it| it.roam != Roam::Nowhere) {
        for stride in [0.04, 0.015, 0.005] {
            pause(1.0).await;
            *best = best.tuned(profile, &samples, stride, 120);
        }
    }
    let (best, second) = (finals.first()?, finals.get(1));
    let mut rival = second.filter(|it| price(it) < 1.15 * price(best)).map(|it| it.model);
    if let Some(Stairs::MaybeMarch(_)) = stairs {
        rival = Some(Model { step: 0.0, ..rival.unwrap_or(best.model) });
    }
    Some(Fit { model: best.model, column_width, rival })
}

/// Rough fits of the few sets of mistakes that do best on `some` samples; the best first.
async fn shortlist(
    rooms: &[Room],
    profile: &Profile,
    some: &[Sample],
    pause: &mut impl AsyncFnMut(f64),
) -> Vec<Trial> {
    let few = profile.thinned(40, 0.03);
    let mut suspects: Vec<_> = (rooms.iter())
        .flat_map(|&room| suspects::in_room(room).into_iter().map(move |optics| (room, optics)))
        .collect();

    if profile.is_level() {
        // A narrow enough view of one wall would fit as well, but no room of the kit has one.
        suspects.retain(|it| it.1 == Mistake::IntegerCamera.into());
    }

    let mut field = Vec::new();
    for (done, &suspect) in suspects.iter().enumerate() {
        let guesses = Trial::guesses(suspect, &profile.starts, profile, &few).into_iter().take(2);
        field.extend(
            guesses.map(|guess| guess.roaming(Roam::Anywhere).tuned(profile, &few, 0.06, 40)),
        );
        pause(0.5 * done as f64 / suspects.len() as f64).await;
    }
    keep_best(&mut field, SEMIFINALISTS);
    for trial in &mut field {
        *trial = trial.tuned(profile, some, 0.04, 90).tuned(profile, some, 0.015, 60);
        pause(0.55).await;
    }
    keep_best(&mut field, FINALISTS);
    let bar = HOPELESS * field.first().map_or(0.0, price);
    field.retain(|trial| price(trial) < bar);
    field
}

/// A trial's misfit, made worse by all that it assumes.
fn price(trial: &Trial) -> f64 {
    let faults = Fault::all_of(trial.model.optics).count() as i32;
    let roaming = match trial.roam {
        Roam::Nowhere => 1.0,
        Roam::Diagonal | Roam::CrossDiagonal => 1.2,
        Roam::Anywhere => 2.0,
    };
    (trial.misfit + ROUNDING) * PRICE_OF_FAULT.powi(faults) * roaming
}

/// Keeps the best trial of each of the best `count` sets of mistakes, in order.
fn keep_best(trials: &mut Vec<Trial>, count: usize) {
    trials.sort_by(|a, b| price(a).total_cmp(&price(b)));
    let mut seen = Vec::new();
    trials.retain(|trial| {
        let suspect = (trial.model.room, trial.model.optics);
        let is_kept = seen.len() < count && !seen.contains(&suspect);
        seen.extend(is_kept.then_some(suspect));
        is_kept
    });
}
