//! Working out which column of a texture a bar shows.

use raycast_core::{Compass, Text};

use super::rooms;
use crate::{
    Wording,
    problem::{Known, Problem, Quantity, Question, Unit},
    random::Random,
};

const X_FOR_Y: Known = Known(
    Text("x와 y를 바꿈", "x for y"),
    Text(
        "벽을 가로지르는 좌표는 벽면에서 늘 정수입니다. 벽을 따라 변하는 좌표의 소수 부분을 쓰세요.",
        "The coordinate that crosses the wall is always whole there. Use the fraction of the one that runs along it.",
    ),
);
const WRONG_WAY: Known = Known(
    Text("반대쪽에서 셈", "Counted from the wrong end"),
    Text(
        "무늬가 거울처럼 뒤집힙니다. 이쪽을 볼 때 좌표는 화면의 어느 쪽으로 커질까요?",
        "That would mirror the texture. Looking this way, in which direction does the coordinate grow across the screen?",
    ),
);
const NOT_FLOORED: Known = Known(
    Text("소수점 아래를 버리지 않음", "Did not round down"),
    Text(
        "열 번호는 반올림하지 않고 소수점 아래를 버린 정수입니다.",
        "A column is a whole number. Drop the fraction; do not round it.",
    ),
);
const OFF_BY_ONE: Known = Known(
    Text("뒤집을 때 1을 빼지 않음", "Off by one in the flip"),
    Text(
        "1 차이입니다. 0번부터 세므로 마지막 열은 ‘폭 − 1’번입니다.",
        "That is off by one. Columns count from 0, so the last is width − 1.",
    ),
);

pub fn plain(random: &mut Random) -> Option<Problem> {
    texture_column(random.pick(&[Compass::North, Compass::East]), random)
}

pub fn flipped(random: &mut Random) -> Option<Problem> {
    texture_column(random.pick(&[Compass::South, Compass::West]), random)
}

fn texture_column(heading: Compass, random: &mut Random) -> Option<Problem> {
    let (width, hundredths) = (random.pick(&[32, 64, 128]), random.among(8..=92));
    // Only past a half does rounding differ from rounding down.
    if !(55..=88).contains(&(width * hundredths % 100)) {
        return None;
    }
    let (mut scene, wall_x) = (rooms::facing(heading, 1.6), f64::from(hundredths) / 100.0);
    let hit = scene.ray().hit;
    let shift = random.steps(-2..=2, 1.0) + wall_x - hit.wall_x;
    match heading {
        Compass::East | Compass::West => scene.pose.position.y += shift,
        Compass::South | Compass::North => scene.pose.position.x += shift,
    }

    let ray = scene.ray();
    let column = ray.texture_x(width as usize) as f64;
    let (exact, last) = (wall_x * f64::from(width), f64::from(width - 1));
    let counted = |column: f64| if ray.flipped { last - column } else { column };
    let mut slips = vec![
        (counted(0.0), X_FOR_Y),
        (last - column, WRONG_WAY),
        (counted(exact), NOT_FLOORED),
        (counted(exact.round()), NOT_FLOORED),
    ];
    slips.extend(ray.flipped.then_some((column + 1.0, OFF_BY_ONE)));
    let question = Question::Number(Quantity::distinct(Unit::Column, column, &slips)?);

    let asked = Text(
        "{0}으로 가던 광선이 점 ({1}, {2})에서 벽에 닿았습니다. 폭이 {3}픽셀인 무늬가 좌우로 뒤집히지 않게 하려면 몇 번 열을 써야 할까요? 열은 0번부터 셉니다.",
        "A ray going {0} hits a wall at the point ({1}, {2}). The texture is {3} pixels wide, and must not come out mirrored. Which of its columns, counted from 0, does the bar show?",
    );
    let hint = Text(
        "소수 부분에 무늬의 폭을 곱하고 소수점 아래를 버립니다. 남쪽이나 서쪽을 볼 때는 그 값을 ‘폭 − 1’에서 뺍니다.",
        "Multiply the fraction by the width, and round down. Looking south or west, take that from width − 1.",
    );
    let worked = match ray.flipped {
        false => Text("{0} × {1} = {2}이므로 {3}번 열", "{0} × {1} = {2}, so column {3}"),
        true => Text(
            "{0} × {1} = {2}이고 뒤집어야 하므로 {4} − {5} = {3}번 열",
            "{0} × {1} = {2}, and it is flipped: {4} − {5} gives column {3}",
        ),
    };
    let (point, way) = (ray.hit.point, rooms::name(heading));
    Some(Problem {
        scene: Some(scene),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&wall_x, &width, &exact, &column, &last, &exact.floor()]),
        chapter: Some("textures"),
        ..Problem::new(Wording::fill(asked, &[&way, &point.x, &point.y, &width]), question)
    })
}
