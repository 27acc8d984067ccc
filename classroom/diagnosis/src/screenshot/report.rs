//! From what was measured in one or more screenshots to a verdict on the program.

use raycast_core::{Compass, Mistake};

use super::{Examination, Face, Lie};
use crate::kit::Room;
use crate::statistics::median;
use crate::{Fault, Verdict};

/// How far from square a wall may be drawn.
const SQUARE_ENOUGH: f64 = 0.05;

/// A fault, and what shows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Finding {
    /// The fault.
    pub fault: Fault,
    /// The maps on which it shows.
    pub rooms: Vec<Room>,
    /// What was measured of it.
    pub evidence: Evidence,
}

/// What was measured of a fault.
#[derive(Clone, Debug, PartialEq)]
pub enum Evidence {
    /// The picture is the one that this fault draws.
    Likeness,
    /// Walls are this many times as tall as wide.
    Squareness(f64),
    /// Distances grow in steps of this many cells.
    Step(f64),
    /// The walls seen by looking these ways are mirrored.
    Mirrored(Vec<Compass>),
}

/// A reason for not calling a program right.
#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// No known program draws walls of this shape.
    Shape(Room),
    /// The view's middle is far from the picture's: it is cropped, or the rays are shifted.
    OffCentre(Room),
    /// The walls look much the same with this fault and without.
    Undecided(Fault),
    /// The texture seen by looking this way lies in no known way.
    Texture(Compass),
    /// Too little of a view's textures could be read.
    Hidden(Room),
    /// Two faces have one texture, or a texture is on the wrong axis.
    Letters,
}

/// All that some screenshots say of a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// What is certainly wrong.
    pub findings: Vec<Finding>,
    /// What could not be accounted for.
    pub doubts: Vec<Doubt>,
}

impl Report {
    /// The report on the screenshots of one program, of which there is at least one.
    pub fn of(views: &[&Examination]) -> Self {
        let mut report = Self::default();
        report.judge_shapes(views);
        report.judge_textures(views);
        report
    }

    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match (self.findings.is_empty(), self.doubts.is_empty()) {
            (false, _) => Verdict::Wrong,
            (true, false) => Verdict::Unsure,
            (true, true) => Verdict::Right,
        }
    }

    fn judge_shapes(&mut self, views: &[&Examination]) {
        let shapes = || views.iter().filter_map(|view| Some((view.room, view.shape.as_ref()?)));
        for view in views.iter().filter(|view| view.shape.is_none()) {
            self.doubt(Doubt::Shape(view.room));
        }
        for view in views.iter().filter(|view| view.is_off_centre) {
            self.doubt(Doubt::OffCentre(view.room));
        }
        let squareness = median(shapes().filter_map(|it| it.1.squareness));
        for (room, shape) in shapes() {
            if let Some(ratio) =
                shape.squareness.and(squareness).filter(|it| (it - 1.0).abs() > SQUARE_ENOUGH)
            {
                if shape.has_round_start() || (ratio - 1.0).abs() > 2.0 * SQUARE_ENOUGH {
                    self.find(Mistake::FixedScale.into(), room, Evidence::Squareness(ratio));
                } else {
                    self.doubt(Doubt::Undecided(Mistake::FixedScale.into()));
                }
            }
            for &fault in &shape.faults {
                let step = shape.step.filter(|_| fault == Mistake::FixedStep.into());
                self.find(fault, room, step.map_or(Evidence::Likeness, Evidence::Step));
            }
            // One clear view settles what the other leaves open.
            for &fault in &shape.undecided {
                if shapes().all(|it| it.1.undecided.contains(&fault)) {
                    self.doubt(Doubt::Undecided(fault));
                }
            }
        }
    }

    fn judge_textures(&mut self, views: &[&Examination]) {
        let mut read: Vec<(Room, Face)> = Vec::new();
        for view in views {
            let Some(shape) = &view.shape else { continue };
            let count = |lie| view.faces.iter().filter(|face| face.lie == lie).count();
            // A mirrored view mirrors letters that were right, and mends those that were not.
            let is_mirror_image = shape.faults.contains(&Mistake::MirroredView.into())
                && (count(Lie::Upright) == 0 || count(Lie::Mirrored) == 0);
            for &face in &view.faces {
                match face.lie {
                    Lie::Upright | Lie::Mirrored if !is_mirror_image => {
                        read.push((view.room, face))
                    }
                    Lie::Smeared if shape.fov.is_some() => {
                        self.find(Mistake::WrongWallAxis.into(), view.room, Evidence::Likeness)
                    }
                    Lie::Unexplained => self.doubt(Doubt::Texture(face.heading)),
                    _ => {}
                }
            }
            if let Some(mistake) = view.close_up_mistake {
                self.find(mistake.into(), view.room, Evidence::Likeness);
            }
            let legible = count(Lie::Upright)
                + count(Lie::Mirrored)
                + count(Lie::Smeared)
                + count(Lie::Unexplained);
            let is_left_open = |face: &Face| !views.iter().any(|view| view.has_read(face.heading));
            let mut unread =
                view.faces.iter().filter(|it| matches!(it.lie, Lie::Hidden | Lie::Unclear));
            if shape.fov.is_some() && (legible < 2 || unread.any(is_left_open)) {
                self.doubt(Doubt::Hidden(view.room));
            }
        }

        let mirrored: Vec<_> = read.iter().filter(|it| it.1.lie == Lie::Mirrored).collect();
        let is_mirrored = |way: &Compass| mirrored.iter().any(|it| it.1.heading == *way);
        let ways: Vec<_> = Compass::ALL.into_iter().filter(is_mirrored).collect();
        let mistake =
            if mirrored.len() == read.len() { Mistake::AllMirrored } else { Mistake::NoFlip };
        for (room, _) in mirrored {
            self.find(mistake.into(), *room, Evidence::Mirrored(ways.clone()));
        }
        if !letters_are_in_order(&read) {
            self.doubt(Doubt::Letters);
        }
    }

    fn find(&mut self, fault: Fault, room: Room, evidence: Evidence) {
        match self.findings.iter_mut().find(|it| it.fault == fault) {
            Some(finding) if finding.rooms.contains(&room) => {}
            Some(finding) => finding.rooms.push(room),
            None => self.findings.push(Finding { fault, rooms: vec![room], evidence }),
        }
    }

    fn doubt(&mut self, doubt: Doubt) {
        if !self.doubts.contains(&doubt) {
            self.doubts.push(doubt);
        }
    }
}

/// Whether each way has a letter of its own, and that of its axis.
fn letters_are_in_order(faces: &[(Room, Face)]) -> bool {
    let lettered = || faces.iter().filter_map(|(_, face)| Some((face.heading, face.letter?)));
    lettered().all(|(heading, letter)| {
        heading as u8 % 2 == letter as u8 % 2
            && lettered().all(|other| (other.0 == heading) == (other.1 == letter))
    })
}
