//! Diagnosis from the distances that a program prints, before it draws anything.

mod reading;

use raycast_core::{Compass, Mistake, Optics, Vec2};

use crate::fit::{self, CENTRE, FAR_SIDE, Fit, Model, Profile, Sample};
use crate::kit::Room;
use crate::{Fault, Verdict};
use reading::{Frame, Printed};

/// The line that a learner puts in the loop over the columns.
pub const LINE: &str = r#"printf("ray x=%d w=%d dist=%f\n", x, WIDTH, perp_wall_dist);"#;
/// Past this, a text is refused unread.
pub const MAX_TEXT_BYTES: usize = 20_000_000;
/// The share by which the sums of a `float`, and the fit, may be off.
const PRECISION: f64 = 0.001;
/// With fewer of its columns explained than this, a frame may be of any place.
const RECOGNISED: f64 = 0.9;

/// Why a text cannot be checked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It is longer than [`MAX_TEXT_BYTES`].
    TooLong,
    /// Nothing in it was printed by [`LINE`].
    NoLines,
    /// It has no frame from one side of the screen to the other.
    TooFewColumns,
}

/// A column whose distance is not the right one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WrongColumn {
    /// Its x.
    pub x: usize,
    /// What was printed.
    pub given: f64,
    /// What should have been, in the same unit.
    pub right: f64,
}

/// What one frame of a printout says.
#[derive(Clone, Debug, PartialEq)]
pub struct Check {
    /// The verdict. It is unsure if the numbers are of no known pose or program.
    pub verdict: Verdict,
    /// The map that the numbers are nearest to.
    pub room: Room,
    /// The number of columns that were printed.
    pub columns: usize,
    /// The field of view in degrees, if it can be told.
    pub fov: Option<f64>,
    /// How many of the program's units a cell is.
    pub unit: f64,
    /// The faults that give these numbers.
    pub faults: Vec<Fault>,
    /// How many columns are wrong.
    pub wrong_columns: usize,
    /// The first of them.
    pub first_wrong: Option<WrongColumn>,
}

impl Check {
    /// Whether `east.cub` gives the same numbers as [`room`](Self::room).
    pub fn could_be_east(&self) -> bool {
        self.room == Room::NORTH && !self.faults.contains(&Mistake::SwappedAxes.into())
    }
}

/// Checks each different frame in a pasted text. `pause` is told the share of the work that is done.
///
/// # Errors
/// If the text has no frame to check.
pub async fn check(text: &str, mut pause: impl AsyncFnMut(f64)) -> Result<Vec<Check>, Refusal> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Refusal::TooLong);
    }
    let mut frames = reading::frames(text);
    if frames.is_empty() {
        return Err(Refusal::NoLines);
    }
    frames.retain(Frame::is_readable);
    let mut checks = Vec::new();
    for (before, frame) in frames.iter().enumerate() {
        let mut pause = async |done: f64| pause((before as f64 + done) / frames.len() as f64).await;
        let fit = fit::search(&Compass::ALL.map(Room), &profile(frame), &mut pause).await;
        checks.push(judge(frame, fit.map(in_likeliest_room)));
    }
    if checks.is_empty() { Err(Refusal::TooFewColumns) } else { Ok(checks) }
}

/// A distance as the bar that it would draw at a scale of 1, so that a model's scale is 1 ÷ its unit.
fn sample(x: usize, Printed { value, rounding }: Printed) -> Option<Sample> {
    let (size, noise) = (1.0 / value, (PRECISION + rounding / value) / value);
    (value.is_finite() && value > 0.0).then_some(Sample { x: x as f64 + 0.5, size, noise })
}

fn profile(frame: &Frame) -> Profile {
    let width = frame.width as f64;
    Profile {
        samples: frame.distances.iter().filter_map(|(&x, &it)| sample(x, it)).collect(),
        echoes: Vec::new(),
        span: (0.0, width),
        // Rays go through the middle of each column, or through its left edge.
        centres: vec![width / 2.0 + 0.25],
        centre_play: 1.3 + 0.002 * width,
        most_padding: 0.0,
        starts: vec![CENTRE, Vec2::new(0.0, 0.0), Vec2::new(0.0, FAR_SIDE), Vec2::new(0.25, 0.25)],
    }
}

/// With no fan of rays, the rooms differ only in how far the wall ahead is. The one is taken
/// that makes the unit nearest to a cell, or to a usual tile.
fn in_likeliest_room(fit: Fit) -> Fit {
    let ahead = |model: Model| model.caster().size(model.centre + 0.01).unwrap_or(1.0);
    let moved = |room| {
        let model = Model { room, ..fit.model };
        Model { scale: model.scale * ahead(fit.model) / ahead(model), ..model }
    };
    let oddness = |it: &Model| (it.scale.log2() - it.scale.log2().round()).abs();
    let models = [Compass::North, Compass::South, Compass::West].map(|it| moved(Room(it)));
    let model = models.into_iter().min_by(|a, b| oddness(a).total_cmp(&oddness(b)));
    Fit { model: model.filter(|it| it.has_no_fan()).unwrap_or(fit.model), ..fit }
}

/// The columns that a fit does not give.
fn wrong_columns(frame: &Frame, fit: &Fit) -> Vec<WrongColumn> {
    let caster = fit.model.caster();
    let reach = 0.1 + fit.model.half_width / 2000.0;
    let wrong = frame.distances.iter().filter_map(|(&x, &printed)| {
        let place = x as f64 + 0.5;
        let is_right = match sample(x, printed) {
            Some(it) => fit.explains(&caster, &it, reach, 2.0 * it.noise),
            None => [-1.0, 1.0].iter().all(|by| caster.size(place + by).is_some()).then_some(false),
        };
        let right = caster.size(place).map_or(0.0, f64::recip);
        // Against a wall, any distance near 0 is as good as another.
        let is_right =
            is_right.unwrap_or(right > 0.0 || (printed.value * fit.model.scale).abs() < 0.06);
        (!is_right).then_some(WrongColumn { x, given: printed.value, right })
    });
    wrong.collect()
}

/// Programs count in cells, or in the pixels of a tile.
fn has_likely_unit(model: &Model) -> bool {
    let unit = model.scale.recip();
    (unit - 1.0).abs() < 0.02 + model.step || unit > 7.9
}

fn judge(frame: &Frame, fit: Option<Fit>) -> Check {
    let columns = frame.distances.len();
    let recognised = fit.filter(|fit| {
        (has_likely_unit(&fit.model) || fit.model.makes(Mistake::IntegerCamera))
            && wrong_columns(frame, fit).len() as f64 <= (1.0 - RECOGNISED) * columns as f64
    });
    let faults = recognised.map(|it| it.faults()).unwrap_or_default();

    let half_width = frame.width as f64 / 2.0;
    let room = fit.map_or(Room::NORTH, |it| it.model.room);
    let (optics, fov, scale, padding, step) = (Optics::default(), 66.0, 1.0, 0.0, 0.0);
    let usual = Model {
        room,
        optics,
        start: CENTRE,
        centre: half_width,
        half_width,
        fov,
        scale,
        padding,
        step,
    };
    let model = match recognised.map(|it| it.model) {
        Some(model) if !has_likely_unit(&model) => usual,
        Some(model) if model.makes(Mistake::IntegerCamera) => Model { scale: model.scale, ..usual },
        Some(model) => Model { optics, step, ..model },
        None => usual,
    };
    let wrong = wrong_columns(frame, &Fit { model, column_width: 1.0, rival: None });
    let verdict = match recognised {
        None => Verdict::Unsure,
        Some(_) if wrong.is_empty() && faults.is_empty() => Verdict::Right,
        Some(_) => Verdict::Wrong,
    };
    Check {
        verdict,
        room,
        columns,
        fov: recognised.filter(|it| !it.model.has_no_fan()).map(|it| it.model.fov),
        unit: model.scale.recip(),
        faults,
        wrong_columns: wrong.len(),
        first_wrong: wrong.first().copied(),
    }
}
