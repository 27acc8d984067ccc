//! The steps from a picture to its [`Examination`].

use raycast_core::{Compass, Mistake};

use super::examination::{Examination, Shape};
use super::faces::{Texturing, commonest_letter};
use super::ink::{Ink, is_shaded};
use super::picture::{Area, Picture};
use super::skyline::Skyline;
use super::stage::Stage;
use super::strip::Strip;
use crate::fit::{self, CENTRE, Fit, Model};
use crate::kit::Room;
use crate::statistics::{share, spread};

/// The share of the columns whose height a model must give.
const EXPLAINED: f64 = 0.94;
/// Below this many rows, the far walls are too small to read.
const FEWEST_ROWS: usize = 150;

/// Why a picture cannot be examined.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// It shows no walls of the kit.
    NotTheKit,
    /// It shows them too small.
    TooSmall,
}

/// Examines a screenshot. `pause` is awaited often, and told the share of the work that is done.
///
/// # Errors
/// If the picture is not a readable view of the kit.
pub async fn examine(
    picture: &Picture,
    mut pause: impl AsyncFnMut(f64),
) -> Result<Examination, Refusal> {
    let mut stage = Stage::find(picture).ok_or(Refusal::NotTheKit)?;
    if stage.height() < FEWEST_ROWS {
        return Err(Refusal::TooSmall);
    }
    pause(0.05).await;
    let skyline = Skyline::measure(&mut stage).ok_or(Refusal::NotTheKit)?;
    let mut pause_in_fit = async |done: f64| pause(0.1 + 0.85 * done).await;
    let fit = fit::search(&[Room::NORTH, Room::EAST], &skyline.profile, &mut pause_in_fit).await;
    let mut fit = fit.ok_or(Refusal::NotTheKit)?;
    pause(0.95).await;

    let reach = 1.0 + fit.column_width + fit.model.half_width / 300.0;
    let is_explained = skyline.symmetry > 0.6 && explained_share(&fit, &skyline, reach) > EXPLAINED;
    let is_framed = skyline.middles.iter().any(|it| (it - fit.model.centre).abs() < reach);
    let frame = frame(&stage, is_explained.then_some(&fit.model));
    let room = if is_explained && fit.model.makes(Mistake::SwappedAxes) {
        fit.model.room
    } else {
        room_by_colour(&stage, &frame, is_explained.then_some(&fit.model))
    };
    if room != fit.model.room {
        fit.model = fit.model.turned_east();
    }

    let strips = if is_explained { Strip::cut(&stage, &frame, &fit, reach) } else { Vec::new() };
    let mut texturing = Texturing::read(&strips);
    // A model can be bent to fit a wrong skyline, so two of these must speak for it: the textures,
    // a middle where the frame has it, and a start that programs have.
    let start = fit.model.start;
    let is_usual = !fit.model.has_no_fan() && (start - CENTRE).length() < 0.01;
    let is_likely = (start.x - start.y).abs() < 0.01;
    let is_explained = is_explained
        && if texturing.bears_out() { is_framed || is_likely } else { is_framed && is_usual };
    if !is_explained {
        texturing = Texturing::default();
    }
    let Texturing { faces, has_close_up, close_up_mistake } = texturing;
    Ok(Examination {
        room,
        is_off_centre: is_explained && is_off_centre(&stage, &frame, &fit.model),
        is_shaded: has_shading(&stage, &frame),
        frame,
        backdrops: stage.backdrops.map(|it| it.is_plain.then_some(it.colour)),
        shape: is_explained.then(|| Shape::of(&fit)),
        faces,
        has_close_up,
        close_up_mistake,
    })
}

fn explained_share(fit: &Fit, skyline: &Skyline, reach: f64) -> f64 {
    let (caster, samples) = (fit.model.caster(), &skyline.profile.samples);
    let answers: Vec<bool> = (samples.iter())
        .filter_map(|it| fit.explains(&caster, it, reach, 2.0 * it.noise + 0.004 * it.size))
        .collect();
    if 3 * answers.len() > 2 * samples.len() { share(answers) } else { 0.0 }
}

/// The view is as wide on one side of its middle as on the other.
fn frame(stage: &Stage, model: Option<&Model>) -> Area {
    let (left, right) = match model {
        Some(model) => (model.centre - model.half_width, model.centre + model.half_width),
        None => (stage.possible_ends(-1)[2], stage.possible_ends(1)[2]),
    };
    let columns = left.round() as usize..(right.round() as usize).min(stage.picture.width());
    Area { columns, rows: stage.open.rows.clone() }
}

fn is_off_centre(stage: &Stage, frame: &Area, model: &Model) -> bool {
    let above = (stage.horizon - frame.rows.start as f64) / frame.rows.len() as f64;
    let is_narrow = (frame.columns.len() as f64) < 1.9 * model.half_width;
    // A status bar may take some rows.
    !(0.46..0.6).contains(&above) || (is_narrow && !model.has_no_fan())
}

fn has_shading(stage: &Stage, frame: &Area) -> bool {
    let colours =
        spread(frame.columns.clone(), 200).map(|x| stage.picture.at(x, stage.horizon as usize));
    share(colours.filter_map(is_shaded)) > 0.15
}

/// Programs differ on whether `NO` is seen looking north or south, but it is on that axis.
fn room_by_colour(stage: &Stage, frame: &Area, model: Option<&Model>) -> Room {
    let caster = model.map(|it| it.caster());
    let (middle, eighth) =
        (frame.columns.start.midpoint(frame.columns.end), frame.columns.len() / 8);
    let is_ahead = |&x: &usize| match &caster {
        Some(caster) => caster.ray(x as f64).heading() == Compass::North,
        None => x.abs_diff(middle) < eighth,
    };
    let rows = (stage.horizon as usize).saturating_sub(4)..stage.horizon as usize + 4;
    let has_east_west_letter = |ahead: bool| {
        let columns = spread(frame.columns.clone(), 200).filter(|x| is_ahead(x) == ahead);
        let inks = columns.flat_map(|x| rows.clone().map(move |y| Ink::of(stage.picture.at(x, y))));
        commonest_letter(inks).map(|letter| matches!(letter, Compass::East | Compass::West))
    };
    let looks_east =
        has_east_west_letter(true).or_else(|| has_east_west_letter(false).map(|it| !it));
    if looks_east == Some(true) { Room::EAST } else { Room::NORTH }
}
