//! Working out lengths on the map.

use raycast_core::{Compass, Pose, Side, Text, dda};

use super::rooms;
use crate::{
    Wording,
    problem::{Known, Problem, Quantity, Question, Scene, Unit, slips::*},
    random::Random,
};

const X_FOR_Y: Known = Known(
    Text("x와 y를 바꿈", "x for y"),
    Text(
        "다른 쪽 격자선의 간격입니다. 세로선은 x가, 가로선은 y가 1 변할 때마다 만납니다.",
        "That is the spacing of the other lines. A vertical one comes each time x changes by 1, and a horizontal one each time y does.",
    ),
);
const NEGATIVE: Known = Known(
    Text("절댓값을 빠뜨림", "No absolute value"),
    Text(
        "거리는 음수가 될 수 없습니다. 절댓값을 취하세요.",
        "A distance is never negative. Take the absolute value.",
    ),
);
const WHOLE_WALL: Known = Known(
    Text("눈높이 대신 벽 높이", "The wall's height for the eye's"),
    Text(
        "벽 높이 1칸으로 계산했습니다. 바닥은 눈보다 눈높이만큼만 아래에 있습니다.",
        "You used the wall's height of 1. The floor lies only the eye's height below the eye.",
    ),
);

pub fn perpendicular(random: &mut Random) -> Option<Problem> {
    let (degrees, length) = (random.steps(20..=42, 1.0), random.steps(20..=60, 0.1));
    let scene = rooms::slanting(random, degrees, length);
    let (distance, off_axis) = (scene.ray().hit.distance, degrees.to_radians());
    let slips = [
        (length, LENGTH_FOR_DISTANCE),
        (length * off_axis.sin(), SINE_FOR_COSINE),
        (length * degrees.cos(), RADIANS),
        (length / off_axis.cos(), DIVIDED_BY_COSINE),
    ];
    let question = Question::Number(Quantity::distinct(Unit::Cells, distance, &slips)?);
    let asked = Text(
        "정면에서 {0}° 벗어난 광선이 {1}칸을 가서 벽에 닿았습니다. 수직 거리는 몇 칸일까요?",
        "A ray {0}° off the heading travels {1} cells to a wall. What is the perpendicular distance?",
    );
    let hint =
        Text("수직 거리 = 광선 길이 × cos θ", "perpendicular distance = the ray's length × cos θ");
    let worked = Text("{1} × cos {0}° ≈ {2}칸", "{1} × cos {0}° ≈ {2} cells");
    Some(Problem {
        scene: Some(scene),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&degrees, &length, &distance]),
        chapter: Some("fisheye"),
        ..Problem::new(Wording::fill(asked, &[&degrees, &length]), question)
    })
}

pub fn line_spacing(random: &mut Random) -> Option<Problem> {
    let degrees = random.steps(0..=3, 90.0) + random.steps(15..=75, 1.0);
    let side = random.pick(&[Side::X, Side::Y]);
    let scene = rooms::facing(Compass::East, 4.5);
    let scene = Scene { pose: Pose { angle: degrees, ..scene.pose }, ..scene };
    // The student has the direction only as it is printed.
    let printed = |part: f64| (part * 100.0).round() / 100.0;
    let ray = scene.pose.direction();
    let (across, along) = (printed(side.across(ray)), printed(side.along(ray)));
    let spacing = dda::delta_dist(across);
    let slips =
        [(dda::delta_dist(along), X_FOR_Y), (across.abs(), UPSIDE_DOWN), (-spacing, NEGATIVE)];
    let question = Question::Number(Quantity::distinct(Unit::Cells, spacing, &slips)?);
    let (lines, axis) = match side {
        Side::X => (Text("세로선", "vertical lines"), Text("x", "x")),
        Side::Y => (Text("가로선", "horizontal lines"), Text("y", "y")),
    };
    let asked = Text(
        "광선이 1칸 나아갈 때마다 x는 {0}만큼, y는 {1}만큼 변합니다. 이 광선은 몇 칸 갈 때마다 {2}을 만날까요?",
        "For each cell that a ray travels, x changes by {0} and y by {1}. How far does it travel between two {2}?",
    );
    let hint = Text(
        "{0}은 {1}가 1 변할 때마다 만납니다. 간격 = |1 ÷ {1}의 변화량|",
        "It meets {0} each time {1} changes by 1. spacing = |1 ÷ the change in {1}|",
    );
    let worked = Text("|1 ÷ {0}| ≈ {1}칸", "|1 ÷ {0}| ≈ {1} cells");
    Some(Problem {
        scene: Some(scene),
        hint: Wording::fill(hint, &[&lines, &axis]),
        worked: Wording::fill(worked, &[&across, &spacing]),
        chapter: Some("dda"),
        ..Problem::new(Wording::fill(asked, &[&ray.x, &ray.y, &lines]), question)
    })
}

pub fn floor(random: &mut Random) -> Option<Problem> {
    let (focal, below) = (random.steps(12..=40, 10.0), random.steps(25..=90, 1.0));
    let scene = Scene { column: None, ..rooms::with_focal(random, focal, 8.0) };
    // A wall at this distance has its foot in that row.
    let distance = scene.view().scale(scene.optics) * scene.height() / (2.0 * below);
    let slips = [(focal / below, WHOLE_WALL), (1.0 / distance, UPSIDE_DOWN)];
    let question = Question::Number(Quantity::distinct(Unit::Cells, distance, &slips)?);
    let asked = Text(
        "초점 거리가 {0}픽셀이고 눈높이가 0.5칸입니다. 지평선보다 {1}픽셀 아래에 보이는 바닥까지의 수직 거리는 몇 칸일까요?",
        "The focal length is {0} pixels, and the eye is 0.5 cells high. What is the perpendicular distance to the floor that shows {1} pixels below the horizon?",
    );
    let hint = Text(
        "닮은 삼각형입니다. 거리 = 눈높이 × 초점 거리 ÷ 지평선에서 내려온 픽셀 수",
        "The triangles are similar. distance = eye height × focal length ÷ pixels below the horizon",
    );
    let worked = Text("0.5 × {0} ÷ {1} ≈ {2}칸", "0.5 × {0} ÷ {1} ≈ {2} cells");
    Some(Problem {
        scene: Some(scene),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&focal, &below, &distance]),
        chapter: Some("floor"),
        ..Problem::new(Wording::fill(asked, &[&focal, &below]), question)
    })
}
