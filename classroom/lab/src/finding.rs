//! Naming the mistake behind wrong numbers.

use raycast_core::{Mistake, Optics, Text, Vec2, View};
use raycast_diagnosis::{
    Fault,
    naming::{self, Naming},
};

use crate::{Case, Step, cases, maze};

/// A known mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finding {
    /// One that the checker knows too.
    Fault(Fault),
    /// The tangent of the whole field of view, for that of its half.
    WholeAngle,
    /// Radians that are turned into radians again.
    RadiansTwice,
    /// A bar cut down to the screen's height.
    ClippedBar,
    /// A step that ends in a wall.
    ThroughWalls,
    /// A step that is refused whole, though half of it is free.
    Sticking,
    /// A step between two walls that touch at a corner.
    DiagonalGap,
}

impl Finding {
    /// Its word in `data-mistake`.
    pub fn word(self) -> &'static str {
        match self {
            Self::Fault(fault) => fault.word(),
            Self::WholeAngle => "whole-angle",
            Self::RadiansTwice => "radians-twice",
            Self::ClippedBar => "clipped-bar",
            Self::ThroughWalls => "through-walls",
            Self::Sticking => "sticking",
            Self::DiagonalGap => "diagonal-gap",
        }
    }

    /// The finding of a [`word`](Self::word).
    pub fn by_word(word: &str) -> Option<Self> {
        use Finding::*;
        let own = [WholeAngle, RadiansTwice, ClippedBar, ThroughWalls, Sticking, DiagonalGap];
        let faults = Step::ALL.iter().flat_map(|&step| suspects(step)).map(Self::Fault);
        faults.chain(own).find(|finding| finding.word() == word)
    }

    /// Its name, and why it is wrong.
    pub fn advice(self) -> (Text, Text) {
        match self {
            // The gallery's cause is about rays that need no cosine, and this step's need one.
            Self::Fault(Fault::Mistake(mistake @ Mistake::DoubleCorrection)) => (
                mistake.advice().label,
                Text(
                    "코사인을 두 번 곱했습니다. 한 번이면 됩니다.",
                    "The cosine is applied twice. Once is enough.",
                ),
            ),
            Self::Fault(fault) => (fault.advice().label, fault.advice().cause),
            Self::WholeAngle => (
                Text("시야각 전체", "The whole angle"),
                Text(
                    "화면의 절반에는 시야각의 절반이 대응하는데, 시야각 전체를 썼습니다.",
                    "Half of the screen goes with half of the field of view, but all of it is used.",
                ),
            ),
            Self::RadiansTwice => (
                Text("라디안 두 번", "Radians twice"),
                Text(
                    "시야각은 이미 라디안인데 한 번 더 라디안으로 바꿨습니다.",
                    "The field of view is in radians already, and is converted again.",
                ),
            ),
            Self::ClippedBar => (
                Text("잘린 막대", "Clipped bar"),
                Text(
                    "막대를 화면 높이에 맞춰 자르면 가까운 벽의 무늬가 눌립니다.",
                    "A bar that is cut down to the screen squeezes the texture of a near wall.",
                ),
            ),
            Self::ThroughWalls => (
                Text("벽 통과", "Through walls"),
                Text(
                    "도착할 칸이 벽인데도 그대로 옮깁니다.",
                    "The step is taken although it ends in a wall.",
                ),
            ),
            Self::Sticking => (
                Text("벽에 달라붙기", "Sticking to walls"),
                Text(
                    "x와 y를 한꺼번에 검사해서, 한쪽만 막혀도 둘 다 멈춥니다.",
                    "x and y are tested together, so both stop when only one is blocked.",
                ),
            ),
            Self::DiagonalGap => (
                Text("대각선 틈", "Diagonal gap"),
                Text(
                    "도착할 칸만 검사해서, 모서리만 맞닿은 두 벽 사이로 빠져나갑니다.",
                    "Only the cell where the step ends is tested, so it slips between two walls that touch at a corner.",
                ),
            ),
        }
    }
}

/// The faults that a step's function can have.
fn suspects(step: Step) -> Vec<Fault> {
    use Mistake::*;
    let mistakes: &[Mistake] = match step {
        Step::Height => &[FixedScale, IntegerDistance],
        Step::Ray => &[EqualAngles, MirroredView, UnrotatedPlane, IntegerCamera],
        Step::Dda => &[LateDistance, IntegerDistance, SwappedAxes, FixedStep],
        Step::Fisheye => return vec![Fault::Fisheye, DoubleCorrection.into()],
        Step::Texture => &[NoFlip, AllMirrored, WrongWallAxis],
        Step::Move => &[SwappedAxes],
        Step::Sprite => &[MirroredView, SpriteLength],
    };
    mistakes.iter().map(|&mistake| mistake.into()).collect()
}

/// What explains the numbers that a function returned in each of some cases.
pub(crate) fn explain(step: Step, given: &[(Case, &[f64])]) -> Vec<Finding> {
    // Many answers are right, so what is compared is whether each case is missed.
    let misses =
        |optics| given.iter().map(|(case, it)| f64::from(!case.allows(it, optics))).collect();
    match naming::name(&vec![0.0; given.len()], 0.0, &suspects(step), misses) {
        Naming::Right => Vec::new(),
        Naming::Wrong { faults, .. } if faults.is_empty() => {
            slip(step, given).into_iter().collect()
        }
        Naming::Wrong { faults, .. } => faults.into_iter().map(Finding::Fault).collect(),
    }
}

/// The mistakes that the textbook renderer does not make.
fn slip(step: Step, given: &[(Case, &[f64])]) -> Option<Finding> {
    let is_right = |case: &Case, numbers| case.allows(numbers, Optics::default());
    let is_right_with = |misread: fn(View) -> View| {
        // No camera is twice as wide as a wide one.
        let mut narrow = given.iter().filter(|(case, _)| case.view.fov < 90.0);
        matches!(step, Step::Height | Step::Ray | Step::Sprite)
            && narrow.all(|(case, it)| is_right(&Case { view: misread(case.view), ..*case }, it))
    };
    if is_right_with(|view| View { fov: view.fov * 2.0, ..view }) {
        return Some(Finding::WholeAngle);
    }
    if is_right_with(|view| View { fov: view.fov.to_radians(), ..view }) {
        return Some(Finding::RadiansTwice);
    }
    let (case, numbers) = given.iter().find(|(case, numbers)| !is_right(case, numbers))?;
    let (start, wanted) = (case.pose().position, case.pose().position + case.offset);
    match (step, *numbers) {
        (Step::Height, &[pixels]) => {
            let screen = case.view.pixels(1.0).round();
            (pixels == screen && case.answer(Optics::default())[0] > screen)
                .then_some(Finding::ClippedBar)
        }
        (Step::Move, &[x, y]) => match Vec2::new(x, y) {
            end if maze::world().map().cell(end.cell()).is_solid() => Some(Finding::ThroughWalls),
            end if case.title == cases::GAP && end.cell() == wanted.cell() => {
                Some(Finding::DiagonalGap)
            }
            end if case.title == cases::SLIDE && end == start => Some(Finding::Sticking),
            _ => None,
        },
        _ => None,
    }
}
