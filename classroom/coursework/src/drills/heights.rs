//! Working out lengths on the screen.

use raycast_core::{Cell, Compass, Text};

use super::rooms;
use crate::{
    Wording,
    problem::{Known, Problem, Quantity, Question, Scene, Unit, slips::*},
    random::Random,
};

const WHOLE_ANGLE: Known = Known(
    Text("시야각을 반으로 나누지 않음", "The whole angle for its half"),
    Text(
        "시야각 전체를 tan에 넣었습니다. 직각삼각형에 들어가는 것은 시야각의 절반입니다.",
        "You took the tangent of the whole angle. The right triangle holds only half of it.",
    ),
);
const WHOLE_WIDTH: Known = Known(
    Text("화면 폭을 반으로 나누지 않음", "The whole width for its half"),
    Text(
        "화면 폭 전체를 썼습니다. 직각삼각형의 변은 화면 가운데에서 가장자리까지입니다.",
        "You used the whole width. The triangle's side runs from the middle of the screen to its edge.",
    ),
);
const TIMES_TANGENT: Known = Known(
    Text("tan을 곱함", "Multiplied by the tangent"),
    Text(
        "tan을 곱했습니다. 시야각이 넓을수록 초점 거리는 짧아져야 합니다.",
        "You multiplied by the tangent. A wider view should have a shorter focal length.",
    ),
);

/// To one decimal, as the answer is asked for.
fn tenths(pixels: f64) -> f64 {
    (pixels * 10.0).round() / 10.0
}

pub fn focal_length(random: &mut Random) -> Option<Problem> {
    let (width, fov) = (random.steps(6..=20, 40.0), random.steps(25..=55, 2.0));
    let scene = Scene { fov, column: None, ..rooms::facing(random.pick(&Compass::ALL), 4.0) };
    let focal = scene.view().camera().focal(width);
    let (half, plane) = (width / 2.0, (fov / 2.0).to_radians().tan());
    // A right angle has no tangent.
    let whole_angle = (fov != 90.0).then(|| half / fov.to_radians().tan())?;
    let slips = [
        (whole_angle, WHOLE_ANGLE),
        (half / (fov / 2.0).tan(), RADIANS),
        (width / plane, WHOLE_WIDTH),
        (half * plane, TIMES_TANGENT),
    ];
    let question = Question::Number(Quantity::distinct(Unit::Pixels, focal, &slips)?);
    let asked = Text(
        "화면 폭이 {0}픽셀이고 시야각이 {1}°입니다. 초점 거리는 몇 픽셀일까요?",
        "A screen is {0} pixels wide, and the field of view is {1}°. What is the focal length?",
    );
    let hint = Text(
        "초점 거리 = (화면 폭 ÷ 2) ÷ tan(시야각 ÷ 2)",
        "focal length = (width ÷ 2) ÷ tan(field of view ÷ 2)",
    );
    let worked = Text("{0} ÷ tan {1}° ≈ {2}픽셀", "{0} ÷ tan {1}° ≈ {2} pixels");
    Some(Problem {
        scene: Some(scene),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&half, &(fov / 2.0), &tenths(focal)]),
        chapter: Some("height"),
        ..Problem::new(Wording::fill(asked, &[&width, &fov]), question)
    })
}

pub fn bar(random: &mut Random) -> Option<Problem> {
    let (focal, distance) = (random.steps(12..=40, 10.0), random.steps(20..=70, 0.1));
    let scene = rooms::with_focal(random, focal, distance);
    let height = scene.bar_height();
    let slips =
        [(distance / focal, UPSIDE_DOWN), (focal * distance, MULTIPLIED), (height / 2.0, HALF_BAR)];
    let question = Question::Number(Quantity::distinct(Unit::Pixels, height, &slips)?);
    let asked = Text(
        "초점 거리가 {0}픽셀입니다. 높이가 1칸인 벽이 정면으로 {1}칸 앞에 있습니다. 막대 높이는 몇 픽셀일까요?",
        "The focal length is {0} pixels. A wall 1 cell high stands {1} cells straight ahead. How tall is its bar?",
    );
    let hint = Text(
        "닮은 삼각형입니다. 막대 높이 : 초점 거리 = 벽 높이 : 거리",
        "The triangles are similar. bar : focal length = wall : distance",
    );
    let worked = Text("{0} ÷ {1} ≈ {2}픽셀", "{0} ÷ {1} ≈ {2} pixels");
    Some(Problem {
        scene: Some(scene),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&focal, &distance, &tenths(height)]),
        chapter: Some("height"),
        ..Problem::new(Wording::fill(asked, &[&focal, &distance]), question)
    })
}

pub fn slanted_bar(random: &mut Random) -> Option<Problem> {
    let focal = random.steps(12..=40, 10.0);
    let (degrees, length) = (random.steps(20..=42, 1.0), random.steps(20..=60, 0.1));
    let scene = rooms::slanting(random, degrees, length);
    let (height, off_axis) = (focal / scene.ray().hit.distance, degrees.to_radians());
    let slips = [
        (focal / length, LENGTH_FOR_DISTANCE),
        (focal / (length * off_axis.sin()), SINE_FOR_COSINE),
        (focal / (length * degrees.cos()), RADIANS),
        (focal / (length / off_axis.cos()), DIVIDED_BY_COSINE),
    ];
    let question = Question::Number(Quantity::distinct(Unit::Pixels, height, &slips)?);
    let asked = Text(
        "초점 거리가 {0}픽셀입니다. 정면에서 {1}° 벗어난 광선이 {2}칸을 가서 벽에 닿았습니다. 어안 왜곡이 없는 막대 높이는 몇 픽셀일까요?",
        "The focal length is {0} pixels. A ray {1}° off the heading travels {2} cells to a wall. How tall is its bar, with no fisheye?",
    );
    let hint = Text(
        "먼저 수직 거리(광선 길이 × cos θ)를 구하고, 초점 거리를 그것으로 나눕니다.",
        "First find the perpendicular distance, length × cos θ. Then divide the focal length by it.",
    );
    let worked = Text("{0} ÷ ({2} × cos {1}°) ≈ {3}픽셀", "{0} ÷ ({2} × cos {1}°) ≈ {3} pixels");
    Some(Problem {
        scene: Some(scene),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&focal, &degrees, &length, &tenths(height)]),
        chapter: Some("fisheye"),
        ..Problem::new(Wording::fill(asked, &[&focal, &degrees, &length]), question)
    })
}

pub fn sprite(random: &mut Random) -> Option<Problem> {
    let focal = random.steps(24..=50, 5.0);
    let (ahead, aside) = (random.steps(2..=4, 1.0), random.steps(1..=2, 1.0));
    // This puts the eye in the middle of a cell, where sprites stand too.
    let mut scene = Scene { column: None, ..rooms::with_focal(random, focal, 5.5) };
    let (eye, heading) = (scene.pose.position, scene.pose.direction());
    let cell = (eye + heading * ahead + heading.right() * aside).cell();
    scene.map.set(cell, Cell::Sprite);
    let offset = cell.centre() - eye;
    let height = scene.view().camera().focal(Scene::WIDTH as f64) / offset.dot(heading);
    let slips = [
        (focal / offset.length(), LENGTH_FOR_DISTANCE),
        (focal * ahead, MULTIPLIED),
        (height / 2.0, HALF_BAR),
    ];
    let is_in_view = focal * (aside + 0.5) < ahead * Scene::WIDTH as f64 / 2.0;
    let quantity = Quantity::distinct(Unit::Pixels, height, &slips).filter(|_| is_in_view)?;
    let asked = Text(
        "초점 거리가 {0}픽셀입니다. 높이가 1칸인 스프라이트가 앞으로 {1}칸, 오른쪽으로 {2}칸 떨어져 있습니다(곧게 재면 {3}칸). 화면에서의 높이는 몇 픽셀일까요?",
        "The focal length is {0} pixels. A sprite 1 cell high is {1} cells ahead and {2} to the right ({3} in a straight line). How tall is it on the screen?",
    );
    let hint = Text(
        "벽과 똑같습니다. 초점 거리를 정면 방향으로 잰 거리로 나눕니다.",
        "It is as for a wall: divide the focal length by the distance measured straight ahead.",
    );
    let worked = Text("{0} ÷ {1} ≈ {2}픽셀", "{0} ÷ {1} ≈ {2} pixels");
    let instruction = Wording::fill(asked, &[&focal, &ahead, &aside, &offset.length()]);
    Some(Problem {
        scene: Some(scene),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&focal, &ahead, &tenths(height)]),
        chapter: Some("sprite-projection"),
        ..Problem::new(instruction, Question::Number(quantity))
    })
}
