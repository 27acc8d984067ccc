//! The cases of each step, from the plainest to the most revealing.

use raycast_core::{Pose, Text, Vec2, View};

use crate::{Case, Step};

const EAST: Text = Text("동쪽을 볼 때", "Looking east");
const SOUTH: Text = Text("남쪽을 볼 때", "Looking south");
const WEST: Text = Text("서쪽을 볼 때", "Looking west");
const NORTH: Text = Text("북쪽을 볼 때", "Looking north");
const SLANT: Text = Text("비스듬히 볼 때", "Looking at a slant");
const AXIS: Text = Text("광선이 축과 나란할 때", "A ray along an axis");
const NOSE: Text = Text("벽에 코를 대고 있을 때", "Nose against the wall");
const LONG_WAY: Text =
    Text("가로로 긴 지도의 먼 끝", "The far end of a map that is wider than high");
const WIDE: Text = Text("시야각이 넓을 때", "A wide field of view");
const NARROW: Text = Text("시야각이 좁을 때", "A narrow field of view");
const TALL: Text = Text("세로로 긴 화면", "A tall screen");
const ON_A_LINE: Text = Text("격자선 위에서 출발할 때", "Starting on a grid line");
const OPEN: Text = Text("빈 바닥을 걸을 때", "On open floor");
const HEAD_ON: Text = Text("벽을 향해 똑바로 걸을 때", "Straight into a wall");
pub const SLIDE: Text = Text("벽에 비스듬히 닿을 때", "Into a wall at a slant");
const CORNER: Text = Text("구석으로 걸을 때", "Into a corner");
const OUTER_CORNER: Text = Text("벽의 튀어나온 모서리로 걸을 때", "Into a wall's outer corner");
pub const GAP: Text =
    Text("모서리만 맞닿은 두 벽 사이", "Between two walls that touch at a corner");
const AWAY: Text = Text("코앞의 벽에서 물러날 때", "Backing away from a wall");
const AHEAD: Text = Text("스프라이트가 정면에 있을 때", "A sprite straight ahead");
const ASIDE: Text = Text("스프라이트가 화면 밖에 있을 때", "A sprite off the screen");
const BEHIND: Text = Text("스프라이트가 등 뒤에 있을 때", "A sprite behind you");

impl Step {
    /// What its function is checked on.
    pub fn cases(self) -> Vec<Case> {
        let case = |title, x, y, degrees, column| {
            let view = View::new(Pose::new(x, y, degrees));
            Case { step: self, title, view, column, offset: Vec2::default() }
                .on_screen(320, 200, 66.0)
        };
        // The one ray of a screen one column wide goes straight ahead, and is of length 1.
        let ray = |title, x, y, degrees| case(title, x, y, degrees, 0).on_screen(1, 1, 66.0);
        let step = |title, x, y, dx, dy| {
            let offset = Vec2::new(dx, dy);
            Case { offset, ..case(title, x, y, offset.degrees(), 0) }
        };
        let sprite = |title, x, y, degrees, sprite_x: f64, sprite_y: f64| Case {
            offset: Vec2::new(sprite_x - x, sprite_y - y),
            ..case(title, x, y, degrees, 0)
        };
        match self {
            Self::Height => vec![
                case(EAST, 5.5, 3.5, 0.0, 160),
                case(SOUTH, 6.5, 4.25, 90.0, 160),
                case(LONG_WAY, 1.4, 7.5, 0.0, 160),
                case(WIDE, 6.2, 3.5, 180.0, 160).on_screen(320, 200, 100.0),
                case(NARROW, 6.5, 5.3, 270.0, 320).on_screen(640, 480, 40.0),
                case(TALL, 5.5, 3.5, 0.0, 90).on_screen(180, 320, 66.0),
                case(NOSE, 10.8, 5.5, 0.0, 160),
            ],
            Self::Ray => vec![
                case(EAST, 5.5, 3.5, 0.0, 240),
                case(SOUTH, 6.5, 3.5, 90.0, 70),
                case(WEST, 7.5, 2.5, 180.0, 0),
                case(NORTH, 6.5, 5.5, 270.0, 319),
                case(SLANT, 5.5, 3.5, 40.0, 160),
                case(WIDE, 6.5, 6.5, 215.0, 480).on_screen(640, 400, 100.0),
                case(NARROW, 2.5, 3.5, 330.0, 30).on_screen(160, 100, 40.0),
            ],
            Self::Dda => vec![
                ray(EAST, 5.3, 3.2, 20.0),
                ray(SOUTH, 6.7, 4.4, 105.0),
                ray(WEST, 6.6, 3.3, 190.0),
                ray(NORTH, 5.4, 6.7, 283.0),
                ray(SLANT, 1.8, 6.4, 312.0),
                ray(SLANT, 6.3, 2.6, 136.0),
                ray(LONG_WAY, 1.4, 7.6, 352.0),
                ray(AXIS, 2.25, 3.5, 0.0),
                ray(AXIS, 6.5, 5.75, 270.0),
                ray(AXIS, 7.25, 5.5, 180.0),
                ray(AXIS, 3.5, 1.75, 90.0),
                ray(ON_A_LINE, 6.0, 3.4, 163.0),
                ray(NOSE, 10.95, 5.5, 10.0),
            ],
            Self::Fisheye => vec![
                case(EAST, 5.5, 3.5, 0.0, 0),
                case(SOUTH, 6.5, 4.25, 90.0, 290),
                case(WEST, 6.5, 2.5, 180.0, 260),
                case(NORTH, 6.5, 5.3, 270.0, 40),
                case(WIDE, 5.5, 5.5, 350.0, 319).on_screen(320, 200, 100.0),
                ray(AXIS, 5.5, 3.5, 0.0),
                case(NOSE, 10.8, 5.5, 0.0, 300),
            ],
            Self::Texture => vec![
                ray(EAST, 5.3, 3.2, 20.0),
                ray(NORTH, 5.4, 6.7, 283.0),
                ray(SOUTH, 6.7, 4.4, 105.0),
                ray(WEST, 6.6, 3.3, 190.0),
                ray(EAST, 9.2, 5.9, 335.0),
                ray(NORTH, 7.3, 2.9, 240.0),
                ray(SOUTH, 5.6, 6.2, 65.0),
                ray(WEST, 2.9, 2.2, 155.0),
                ray(AXIS, 2.25, 3.99, 0.0),
                ray(AXIS, 6.01, 5.75, 90.0),
                ray(NOSE, 1.05, 3.3, 180.0),
            ],
            Self::Move => vec![
                step(OPEN, 6.5, 4.5, 0.2, -0.1),
                step(HEAD_ON, 6.5, 1.3, 0.0, -0.4),
                step(HEAD_ON, 7.7, 3.5, 0.4, 0.0),
                step(HEAD_ON, 5.5, 7.7, 0.0, 0.4),
                step(HEAD_ON, 1.3, 4.5, -0.4, 0.0),
                step(SLIDE, 5.5, 1.3, 0.2, -0.4),
                step(SLIDE, 7.7, 3.8, 0.4, 0.3),
                step(CORNER, 1.3, 1.3, -0.4, -0.4),
                step(GAP, 4.3, 4.7, -0.4, 0.4),
                step(OUTER_CORNER, 7.7, 2.7, 0.4, 0.4),
                step(LONG_WAY, 9.8, 6.5, 0.3, 0.2),
                step(AWAY, 1.26, 4.5, 0.1, 0.0),
            ],
            Self::Sprite => vec![
                sprite(AHEAD, 5.5, 6.5, 0.0, 9.5, 6.5),
                sprite(EAST, 5.5, 5.5, 0.0, 9.5, 6.5),
                sprite(SOUTH, 10.4, 3.3, 90.0, 9.5, 6.5),
                sprite(WEST, 7.2, 1.4, 180.0, 3.5, 2.5),
                sprite(NORTH, 2.3, 5.6, 270.0, 3.5, 2.5),
                sprite(WIDE, 6.4, 7.3, 215.0, 2.5, 6.5).on_screen(640, 400, 100.0),
                sprite(ASIDE, 6.5, 6.1, 310.0, 9.5, 6.5),
                sprite(BEHIND, 6.2, 2.9, 10.0, 3.5, 2.5),
            ],
        }
    }
}
