//! The built-in tasks.
//!
//! What a drill draws from its `Random`, and in which order, is part of the stored formats: old
//! hand-ins are marked against it. Its wording may change. To change its numbers, add a new drill.

mod bank;
mod bugs;
mod cells;
mod concepts;
mod distances;
mod heights;
mod places;
mod rooms;
mod textures;

use raycast_core::Text;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, VariantArray};

use crate::{problem::Problem, random::Random};

/// Declares each drill with its title, and a function that may set it from some random numbers.
macro_rules! drills {
    ($($drill:ident: $ko:literal, $en:literal, $set:expr;)*) => {
        /// A built-in task.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, AsRefStr, VariantArray)]
        #[serde(rename_all = "kebab-case")]
        #[strum(serialize_all = "kebab-case")]
        pub enum Drill {
            $(#[doc = $en] $drill,)*
        }

        impl Drill {
            /// A few words for a list or a table.
            pub fn title(self) -> Text {
                match self { $(Self::$drill => Text($ko, $en),)* }
            }

            fn setter(self) -> fn(&mut Random) -> Option<Problem> {
                match self { $(Self::$drill => $set,)* }
            }
        }
    };
}

drills! {
    RayCount: "광선 수", "The number of rays", |random| bank::RAY_COUNT.set(random);
    MapLookup: "지도에서 칸 찾기", "Look up a cell", concepts::map_lookup;
    Viewpoint: "사진 찍은 자리 찾기", "Stand where the picture was taken", places::viewpoint;
    WhyGridLines: "격자선만 보는 까닭", "Why only grid lines", |random| bank::WHY_GRID_LINES.set(random);
    LineSpacing: "격자선을 만나는 간격", "The spacing of grid lines", distances::line_spacing;
    GuidedCells: "광선이 지나는 칸 (거리가 주어짐)", "A ray's cells, from its distances", cells::guided;
    RayCells: "광선이 지나는 칸 (방향만 주어짐)", "A ray's cells, from its direction", cells::unguided;
    Exit: "출구 찾기", "Find the exit", places::exit;
    FocalLength: "초점 거리", "Focal length", heights::focal_length;
    BarHeight: "막대 높이", "Bar height", heights::bar;
    BarGoal: "막대 높이 맞추기", "Reach a bar's height", places::bar_goal;
    WiderView: "시야각과 벽의 크기", "Field of view and size", |random| bank::WIDER_VIEW.set(random);
    WhyFisheye: "벽이 휘는 까닭", "Why walls bulge", |random| bank::WHY_FISHEYE.set(random);
    PerpendicularDistance: "수직 거리", "Perpendicular distance", distances::perpendicular;
    SlantedBarHeight: "비스듬한 광선의 막대 높이", "The bar of a slanting ray", heights::slanted_bar;
    ShapeBug: "버그 찾기: 벽의 모양", "Name the bug: wall shapes", |random| bugs::set(bugs::SHAPES, random);
    SideShade: "모서리가 보이는 까닭", "What shows a corner", |random| bank::SIDE_SHADE.set(random);
    TextureColumn: "무늬 열 (북쪽, 동쪽)", "Texture column, looking north or east", textures::plain;
    FlippedTextureColumn: "무늬 열 (남쪽, 서쪽)", "Texture column, looking south or west", textures::flipped;
    TextureBug: "버그 찾기: 무늬", "Name the bug: textures", |random| bugs::set(bugs::TEXTURES, random);
    FloorDistance: "바닥까지의 거리", "Distance to the floor", distances::floor;
    SpriteHeight: "스프라이트의 크기", "A sprite's size", heights::sprite;
    DepthBuffer: "스프라이트 가리기", "Hiding a sprite", |random| bank::DEPTH_BUFFER.set(random);
    SceneBug: "버그 찾기: 바닥과 스프라이트", "Name the bug: floor and sprites", |random| bugs::set(bugs::SCENES, random);
}

impl Drill {
    /// Draws numbers until they make a fair problem, in which no slip gives the right answer.
    pub(crate) fn problem(self, random: &mut Random) -> Problem {
        loop {
            if let Some(problem) = self.setter()(random) {
                return problem;
            }
        }
    }
}
