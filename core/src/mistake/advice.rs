//! What each mistake looks like, why it happens and how to mend it.

use super::{Fault, Mistake};
use crate::Text;

/// What a learner is told of a mistake.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    /// Its name.
    pub label: Text,
    /// What is seen.
    pub symptom: Text,
    /// Why.
    pub cause: Text,
    /// What to do.
    pub fix: Text,
    /// The right line, as C would have it.
    pub code: &'static str,
    /// The anchor of the lesson's chapter.
    pub chapter: &'static str,
}

const FLIP: &str = "if (side == 0 ? rayX < 0 : rayY > 0) texX = texWidth - 1 - texX;";
const DISTANCE: &str = "distance = side == 0 ? sideDistX - deltaX : sideDistY - deltaY;";
const PLANE: &str = "planeX = -dirY * tan(fov / 2); planeY = dirX * tan(fov / 2);";
const TEXTURE_ROW: &str = "texY = (y + 0.5 - barTop) / barHeight * texHeight;";

impl Fault {
    /// What a learner is told of it.
    pub fn advice(self) -> Advice {
        match self {
            Self::Fisheye => Advice::FISHEYE,
            Self::Mistake(mistake) => mistake.advice(),
        }
    }
}

impl Advice {
    const FISHEYE: Self = Self {
        label: Text("어안 효과", "Fisheye"),
        symptom: Text("평평한 벽의 가운데가 불룩합니다.", "A flat wall bulges in the middle."),
        cause: Text(
            "광선의 길이로 높이를 구했습니다. 가장자리 광선은 비스듬히 가서 더 깁니다.",
            "Heights come from the ray’s length, and rays at the edges go at a slant, so they are longer.",
        ),
        fix: Text(
            "정면 방향으로 잰 수직 거리를 씁니다.",
            "Use the perpendicular distance, measured straight ahead.",
        ),
        code: "distance = length * cos(rayAngle - playerAngle);",
        chapter: "fisheye",
    };
}

impl Mistake {
    /// What a learner is told of it.
    pub fn advice(self) -> Advice {
        match self {
            Self::EqualAngles => Advice {
                label: Text("같은 각도 간격", "Equal angles"),
                symptom: Text(
                    "코사인으로 보정했는데도 비스듬한 벽과 바닥 줄이 휩니다.",
                    "Slanting walls and floor lines still curve after the cosine fix.",
                ),
                cause: Text(
                    "광선을 같은 각도 간격으로 쏘았지만, 화면은 평평합니다.",
                    "The rays are evenly spaced by angle, but the screen is flat.",
                ),
                fix: Text(
                    "카메라 평면을 같은 간격으로 나눈 점을 향해 쏩니다.",
                    "Aim them at evenly spaced points of the camera plane.",
                ),
                code: "rayX = dirX + planeX * s; rayY = dirY + planeY * s;",
                chapter: "fisheye",
            },
            Self::FixedScale => Advice {
                label: Text("고정 배율", "Fixed scale"),
                symptom: Text(
                    "시야각을 바꾸면 정사각형 벽이 납작해지거나 홀쭉해집니다.",
                    "Square walls squash or stretch as the field of view changes.",
                ),
                cause: Text(
                    "‘화면 높이 ÷ 거리’에는 시야각이 들어 있지 않습니다.",
                    "“Screen height ÷ distance” takes no account of the field of view.",
                ),
                fix: Text(
                    "화면 높이 대신 (화면 폭 ÷ 2) ÷ tan(시야각 ÷ 2)를 씁니다.",
                    "Use (width ÷ 2) ÷ tan(fov ÷ 2) in place of the screen height.",
                ),
                code: "barHeight = (width / 2.0) / tan(fov / 2) / distance;",
                chapter: "height",
            },
            Self::FixedStep => Advice {
                label: Text("고정 보폭", "Fixed step"),
                symptom: Text(
                    "벽 윗선이 계단처럼 깨지고, 모서리에서 광선이 샙니다.",
                    "Walls have stair-stepped edges, and rays leak at corners.",
                ),
                cause: Text(
                    "조금씩 나아가는 광선은 벽 안에 들어가서야 멈추고, 얇은 모서리는 건너뜁니다.",
                    "A ray that creeps in small steps stops inside the wall, and jumps over thin corners.",
                ),
                fix: Text(
                    "격자선에서 격자선으로 건너뛰는 DDA를 씁니다.",
                    "Hop from grid line to grid line with the DDA.",
                ),
                code: "if (sideDistX < sideDistY) mapX += stepX; else mapY += stepY;",
                chapter: "dda",
            },
            Self::NoFlip => Advice {
                label: Text("무늬 안 뒤집기", "No flip"),
                symptom: Text(
                    "네 면 가운데 두 면에서 글자가 거울처럼 뒤집힙니다.",
                    "Lettering is mirrored on two of the four faces.",
                ),
                cause: Text(
                    "남쪽이나 서쪽을 볼 때는 wallX가 화면의 오른쪽에서 왼쪽으로 커집니다.",
                    "Looking south or west, wallX grows from right to left across the screen.",
                ),
                fix: Text(
                    "그 두 면에서는 무늬 열을 ‘폭 − 1 − 열’로 뒤집습니다.",
                    "On those two faces, use width − 1 − column.",
                ),
                code: FLIP,
                chapter: "textures",
            },
            Self::DoubleCorrection => Advice {
                label: Text("이중 보정", "Double correction"),
                symptom: Text(
                    "평평한 벽이 어안과 반대로 휘어, 가장자리가 가운데보다 높습니다.",
                    "A flat wall bends the other way from the fisheye: its edges are taller than its middle.",
                ),
                cause: Text(
                    "카메라 평면 광선의 거리는 이미 수직 거리인데, 코사인을 또 곱했습니다.",
                    "A camera-plane ray gives the perpendicular distance already, and it is multiplied by a cosine again.",
                ),
                fix: Text(
                    "코사인을 빼고, DDA가 구한 거리를 그대로 씁니다.",
                    "Drop the cosine, and use the DDA’s distance as it is.",
                ),
                code: DISTANCE,
                chapter: "fisheye",
            },
            Self::MirroredView => Advice {
                label: Text("좌우가 바뀐 화면", "Mirrored view"),
                symptom: Text(
                    "지도에서 오른쪽에 있는 것이 화면 왼쪽에 보입니다.",
                    "What lies to the right on the map shows on the left.",
                ),
                cause: Text(
                    "카메라 평면이 왼쪽을 가리킵니다. y가 아래로 커지는 지도에서는 부호가 수학 시간과 반대입니다.",
                    "The camera plane points left. Where y grows downwards, its signs are the reverse of those in maths class.",
                ),
                fix: Text(
                    "평면의 부호를 바꿔 오른쪽을 가리키게 합니다.",
                    "Change the plane’s signs, so that it points right.",
                ),
                code: PLANE,
                chapter: "fisheye",
            },
            Self::AllMirrored => Advice {
                label: Text("모두 뒤집힌 무늬", "All mirrored"),
                symptom: Text(
                    "네 면 모두에서 글자가 거울처럼 뒤집힙니다.",
                    "Lettering is mirrored on all four faces.",
                ),
                cause: Text(
                    "좌우가 반대인 좌표계의 뒤집기 조건을 가져와서, 북쪽과 동쪽을 볼 때 뒤집습니다.",
                    "The flip rule comes from a map of the other handedness, so it flips looking north and east.",
                ),
                fix: Text(
                    "남쪽이나 서쪽을 볼 때만 뒤집습니다.",
                    "Flip only when looking south or west.",
                ),
                code: FLIP,
                chapter: "textures",
            },
            Self::SwappedAxes => Advice {
                label: Text("뒤바뀐 x와 y", "Swapped axes"),
                symptom: Text(
                    "벽이 지도와 다른 곳에 서 있습니다. 미로가 대각선을 따라 뒤집혔습니다.",
                    "Walls stand where the map has none: the maze is flipped along its diagonal.",
                ),
                cause: Text(
                    "지도는 줄(y)이 먼저인데 map[x][y]로 읽었습니다.",
                    "The map holds rows (y) first, but it is read as map[x][y].",
                ),
                fix: Text("줄 번호를 먼저 씁니다.", "Put the row first."),
                code: "cell = map[mapY][mapX];",
                chapter: "grid",
            },
            Self::UnrotatedPlane => Advice {
                label: Text("돌지 않는 평면", "Unrotated plane"),
                symptom: Text(
                    "한 방향은 멀쩡하지만, 몸을 돌리면 화면이 늘어나고 일그러집니다.",
                    "One heading looks right, but the view stretches and skews as you turn.",
                ),
                cause: Text(
                    "방향 벡터만 돌리고 카메라 평면은 그대로 두었습니다.",
                    "The direction turns, but the camera plane stays where it was.",
                ),
                fix: Text(
                    "방향이 바뀔 때마다 평면을 방향에서 다시 구합니다.",
                    "Work the plane out from the direction whenever that changes.",
                ),
                code: PLANE,
                chapter: "fisheye",
            },
            Self::IntegerCamera => Advice {
                label: Text("정수 나눗셈", "Integer division"),
                symptom: Text(
                    "화면이 커다란 덩어리 두 개뿐입니다.",
                    "The whole view is just two big slabs.",
                ),
                cause: Text(
                    "C에서 2 * x / width는 정수 나눗셈이라 0 아니면 1입니다. 광선이 두 가지뿐입니다.",
                    "In C, 2 * x / width is an integer division, so it is 0 or 1. There are only two rays.",
                ),
                fix: Text("2.0을 써서 실수(double) 나눗셈을 합니다.", "Divide in floating point."),
                code: "s = 2.0 * (x + 0.5) / width - 1;",
                chapter: "fisheye",
            },
            Self::IntegerDistance => Advice {
                label: Text("정수 거리", "Integer distance"),
                symptom: Text(
                    "벽 높이가 큰 계단처럼 뚝뚝 끊깁니다.",
                    "Wall heights jump in large steps.",
                ),
                cause: Text(
                    "거리를 정수 변수에 담아서 소수 부분이 사라졌습니다.",
                    "The distance is kept in an integer, and loses its fraction.",
                ),
                fix: Text("거리를 실수(double) 변수에 담습니다.", "Keep it in floating point."),
                code: "double distance;",
                chapter: "height",
            },
            Self::LateDistance => Advice {
                label: Text("한 칸 늦은 거리", "Late distance"),
                symptom: Text(
                    "벽이 너무 작고, 모서리에서 두 면의 높이가 맞지 않습니다.",
                    "Walls are too small, and two faces do not meet at their corner.",
                ),
                cause: Text(
                    "벽에 닿았을 때 sideDist에는 이미 간격이 한 번 더 더해져 있습니다.",
                    "By the time the wall is found, sideDist has had one more interval added.",
                ),
                fix: Text("그 간격을 도로 뺍니다.", "Take that interval off again."),
                code: DISTANCE,
                chapter: "dda",
            },
            Self::WrongWallAxis => Advice {
                label: Text("엉뚱한 축의 wallX", "Wrong wall axis"),
                symptom: Text(
                    "무늬가 사라지고 가로 줄무늬만 남습니다.",
                    "Textures smear into level streaks.",
                ),
                cause: Text(
                    "벽을 가로지르는 좌표는 벽면에서 늘 정수라서, 언제나 가장자리 열만 읽습니다.",
                    "The coordinate that crosses the wall is always whole there, so only an edge column is ever read.",
                ),
                fix: Text(
                    "세로선(side 0)에서는 y를, 가로선(side 1)에서는 x를 씁니다.",
                    "Use y on a vertical line (side 0), and x on a horizontal one (side 1).",
                ),
                code: "wallX = side == 0 ? posY + distance * rayY : posX + distance * rayX;",
                chapter: "textures",
            },
            Self::TextureUnclipped => Advice {
                label: Text("밀려 내려간 무늬", "Texture unclipped"),
                symptom: Text(
                    "벽에 바짝 다가가면 무늬가 아래로 밀리며 꺾입니다.",
                    "Close to a wall, its texture slips downwards and kinks.",
                ),
                cause: Text(
                    "막대 위쪽이 화면 밖으로 잘렸는데도 무늬를 0번째 줄부터 읽습니다.",
                    "The top of the bar is off the screen, but the texture still starts at row 0.",
                ),
                fix: Text(
                    "잘리기 전의 막대 꼭대기부터 줄을 셉니다.",
                    "Count rows from the bar’s top before it was clipped.",
                ),
                code: TEXTURE_ROW,
                chapter: "textures",
            },
            Self::TextureSqueezed => Advice {
                label: Text("눌린 무늬", "Texture squeezed"),
                symptom: Text(
                    "벽에 바짝 다가가면 무늬가 더 커지지 않고 납작하게 꺾입니다.",
                    "Close to a wall, its texture stops growing, and flattens with a kink.",
                ),
                cause: Text(
                    "화면에 맞춰 자른 막대에 무늬 전체를 끼워 넣었습니다.",
                    "The whole texture is fitted to what the screen leaves of the bar.",
                ),
                fix: Text(
                    "자르기 전의 막대 높이로 나눕니다.",
                    "Divide by the bar’s height before it was clipped.",
                ),
                code: TEXTURE_ROW,
                chapter: "textures",
            },
            Self::SpriteLength => Advice {
                label: Text("실제 거리로 잰 스프라이트", "Sprite by length"),
                symptom: Text(
                    "스프라이트가 화면 가장자리에서 작아지며 바닥에서 떠오릅니다.",
                    "Sprites shrink and lift off the floor at the edges of the view.",
                ),
                cause: Text(
                    "크기를 실제 거리로 구했습니다. 스프라이트에 생긴 어안 효과입니다.",
                    "Their size comes from the true distance. It is the fisheye again, on sprites.",
                ),
                fix: Text(
                    "벽처럼 수직 거리(깊이)로 나눕니다.",
                    "Divide by the perpendicular distance, the depth, as for walls.",
                ),
                code: "size = focal / (dx * dirX + dy * dirY);",
                chapter: "sprite-projection",
            },
            Self::SpriteNoDepth => Advice {
                label: Text("벽을 뚫는 스프라이트", "No depth test"),
                symptom: Text(
                    "벽 뒤의 스프라이트가 벽을 뚫고 보입니다.",
                    "Sprites show through walls.",
                ),
                cause: Text(
                    "스프라이트를 그릴 때 그 세로줄의 벽이 더 가까운지 보지 않습니다.",
                    "Nothing asks whether the wall in that column is nearer.",
                ),
                fix: Text(
                    "세로줄마다 벽까지의 거리를 적어 두고, 그보다 가까울 때만 그립니다.",
                    "Keep each column’s wall distance, and draw a sprite only where it is nearer.",
                ),
                code: "if (depth < wallDistance[x]) drawSpriteColumn(x);",
                chapter: "sprite-projection",
            },
            Self::SlidingFloor => Advice {
                label: Text("미끄러지는 바닥", "Sliding floor"),
                symptom: Text(
                    "바닥 줄이 벽 모서리와 어긋나고, 걸으면 바닥이 미끄러집니다.",
                    "Floor lines miss the walls’ corners, and the floor slides as you walk.",
                ),
                cause: Text(
                    "벽과 바닥의 배율이 다릅니다. 한쪽은 초점 거리를, 다른 쪽은 화면 높이를 씁니다.",
                    "The floor’s scale is not the walls’: one uses the focal length, the other the screen’s height.",
                ),
                fix: Text(
                    "바닥에도 벽과 같은 초점 거리를 씁니다.",
                    "Give the floor the same focal length as the walls.",
                ),
                code: "rowDistance = focal * eyeHeight / (y + 0.5 - horizon);",
                chapter: "floor",
            },
        }
    }
}
