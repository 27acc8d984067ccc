//! Somewhere to walk to.

use raycast_core::{CellPos, Pose, Text};

use super::{Known, Scene, Verdict, slips::HALF_BAR};
use crate::Wording;

/// A bar may be this share too tall or too short, which is a short step's worth.
const BAR_TOLERANCE: f64 = 0.05;
const CELLS_TOLERANCE: f64 = 0.7;
const DEGREES_TOLERANCE: f64 = 15.0;

const TOO_NEAR: Known = Known(
    Text("너무 가까움", "Too near"),
    Text(
        "막대가 목표보다 높습니다. 너무 가까이 섰습니다.",
        "The bar is too tall, so you are too near.",
    ),
);
const TOO_FAR: Known = Known(
    Text("너무 멂", "Too far"),
    Text(
        "막대가 목표보다 낮습니다. 너무 멀리 섰습니다.",
        "The bar is too short, so you are too far.",
    ),
);
const WRONG_HEADING: Known = Known(
    Text("자리는 맞고 방향이 다름", "Right place, wrong heading"),
    Text(
        "자리는 맞습니다. 제자리에서 몸을 돌려 보세요.",
        "That is the place. Now turn on the spot.",
    ),
);
const WRONG_PLACE: Known = Known(
    Text("방향은 맞고 자리가 다름", "Right heading, wrong place"),
    Text(
        "방향은 맞습니다. 벽이 사진보다 크면 그 벽에서 물러나고, 작으면 다가가세요.",
        "That is the heading. Back away from a wall that is larger than in the picture, and approach one that is smaller.",
    ),
);

/// What a pose has to achieve.
#[derive(Clone, Debug)]
pub enum Goal {
    /// The middle bar has some height.
    Bar {
        /// The scene, from a pose that achieves it.
        solved: Scene,
        /// The height.
        pixels: f64,
    },
    /// The view is that of a picture.
    Viewpoint {
        /// The picture.
        picture: Scene,
        /// What it shows, for whoever cannot see it.
        description: Wording,
    },
    /// The player is at the exit.
    Exit(CellPos),
}

impl Goal {
    /// A pose that achieves it.
    pub fn solution(&self) -> Pose {
        match self {
            Self::Bar { solved: scene, .. } | Self::Viewpoint { picture: scene, .. } => scene.pose,
            Self::Exit(cell) => Pose { position: cell.centre(), angle: 0.0 },
        }
    }

    pub(super) fn mark(&self, pose: Pose) -> Verdict {
        let wanted = self.solution();
        let away = (pose.position - wanted.position).length();
        match self {
            Self::Bar { solved, .. } if !solved.map.cell(pose.position.cell()).is_ground() => {
                Verdict::Wrong(None)
            }
            Self::Bar { solved, pixels } => {
                let share = Scene { pose, ..solved.clone() }.bar_height() / pixels;
                let is_near = |times: f64| (share / times - 1.0).abs() <= BAR_TOLERANCE;
                match share {
                    _ if is_near(1.0) => Verdict::Right,
                    _ if is_near(2.0) || is_near(0.5) => HALF_BAR.into(),
                    1.0.. => TOO_NEAR.into(),
                    _ => TOO_FAR.into(),
                }
            }
            Self::Viewpoint { .. } => {
                let is_facing = pose.turn_to(wanted.angle).abs() <= DEGREES_TOLERANCE;
                match (away <= CELLS_TOLERANCE, is_facing) {
                    (true, true) => Verdict::Right,
                    (true, false) => WRONG_HEADING.into(),
                    (false, true) => WRONG_PLACE.into(),
                    (false, false) => Verdict::Wrong(None),
                }
            }
            // A player who brushes the cell may have left it again by the time that they are asked.
            Self::Exit(_) if away < 1.2 => Verdict::Right,
            Self::Exit(_) => Verdict::Wrong(None),
        }
    }
}
