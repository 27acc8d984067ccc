//! All that one screenshot shows.

use raycast_core::{Compass, Mistake, Vec2};

use super::bars::kit_colours;
use super::faces::{Face, Lie};
use super::ink::Tone;
use super::picture::{Area, Rgb};
use crate::Fault;
use crate::fit::Fit;
use crate::kit::Room;

/// What was measured in one screenshot.
#[derive(Clone, Debug, PartialEq)]
pub struct Examination {
    /// The map that it shows.
    pub room: Room,
    /// Where the program's view is in it.
    pub frame: Area,
    /// Whether some walls are darker than their textures.
    pub is_shaded: bool,
    /// Whether much more of the view shows on one side of its middle than on the other.
    pub is_off_centre: bool,
    /// The colours above and below the walls, where they are plain.
    pub backdrops: [Option<Rgb>; 2],
    /// The program that draws walls of this shape. `None` if no known one does.
    pub shape: Option<Shape>,
    /// The textures on each face that shows. They are read only where the shape is known.
    pub faces: Vec<Face>,
    /// Whether a wall was near enough to show the close-up mistakes.
    pub has_close_up: bool,
    /// The one that it showed.
    pub close_up_mistake: Option<Mistake>,
}

/// What the shape of the walls says of a program.
#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    /// The faults that move walls, but for the scale.
    pub faults: Vec<Fault>,
    /// Faults that may be there or not: the walls look much the same either way.
    pub undecided: Vec<Fault>,
    /// The field of view in degrees, unless the rays do not fan out.
    pub fov: Option<f64>,
    /// How tall a square wall is drawn for its width. It is known when `fov` is.
    pub squareness: Option<f64>,
    /// Where the player stands, from the north-west corner of the starting cell.
    pub start: Vec2,
    /// The length of a step in cells, if the program marches.
    pub step: Option<f64>,
    /// How many pixels wide each ray's column is.
    pub column_width: f64,
}

impl Examination {
    /// Whether the walls on the axis of `way` have the letter of the way that they point, rather
    /// than of the way in which they are seen.
    pub fn has_opposite_letter(&self, way: Compass) -> bool {
        let is_on_axis = |face: &&Face| [way, opposite(way)].contains(&face.heading);
        self.faces.iter().filter(is_on_axis).any(|face| face.letter == Some(opposite(face.heading)))
    }

    /// Whether it shows which way round the texture is that is seen by looking one way.
    pub fn has_read(&self, heading: Compass) -> bool {
        self.faces
            .iter()
            .any(|it| it.heading == heading && matches!(it.lie, Lie::Upright | Lie::Mirrored))
    }

    /// Whether the ceiling and the floor have the colours that the map asks for.
    pub fn has_kit_colours(&self) -> bool {
        let is_like = |(seen, kit): (Option<_>, _)| {
            seen.is_some_and(|it| Tone::of(it).is_shade_of(Tone::of(kit)))
        };
        self.backdrops.into_iter().zip(kit_colours()).all(is_like)
    }
}

impl Shape {
    /// Whether the start is one that programs usually have. Any other is less certain, and so is
    /// the scale that goes with it.
    pub(super) fn has_round_start(&self) -> bool {
        [self.start.x, self.start.y].iter().all(|it| (it * 4.0 - (it * 4.0).round()).abs() < 0.04)
    }

    pub(super) fn of(fit: &Fit) -> Self {
        let model = fit.model;
        let mut faults = fit.faults();
        let rivals =
            fit.rival.map_or_else(|| faults.clone(), |model| Fit { model, ..*fit }.faults());
        let is_shared = |fault: &Fault| faults.contains(fault) && rivals.contains(fault);
        let undecided: Vec<_> =
            faults.iter().chain(&rivals).copied().filter(|it| !is_shared(it)).collect();
        faults.retain(|fault| !undecided.contains(fault));
        let has_fan = !model.has_no_fan();
        Self {
            faults,
            undecided,
            fov: has_fan.then_some(model.fov),
            squareness: has_fan.then(|| model.scale / model.focal()),
            start: model.start,
            step: (model.step > 0.0).then_some(model.step),
            column_width: fit.column_width,
        }
    }
}

pub fn opposite(way: Compass) -> Compass {
    Compass::nearest(way.degrees() + 180.0)
}
