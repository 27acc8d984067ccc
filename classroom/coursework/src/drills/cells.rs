//! Naming the cells that a ray visits.

use raycast_core::{Cell, CellPos, Side, Text, Vec2, WallKind, dda};

use super::rooms;
use crate::{
    Wording,
    problem::{Problem, Question, Trail},
    random::Random,
    typed::write_cells,
};

const SIDE: usize = 8;
const PILLARS: usize = 4;
/// The two distances of a step differ by this much, so that rounding cannot decide it.
const MARGIN: f64 = 0.153;

const NAME_THEM: Text = Text(
    "{0} 광선이 들어가는 칸을 벽 칸까지 차례로 적으세요.",
    "{0} Name the cells that it enters, in order, up to and including the wall.",
);

fn trail(random: &mut Random) -> Option<Trail> {
    let mut map = rooms::room(SIDE);
    for _ in 0..PILLARS {
        let pillar = CellPos::new(random.among(1..=6), random.among(1..=6));
        map.set(pillar, Cell::Wall(WallKind::FIRST));
    }
    let mut coordinate = || random.steps(1..=6, 1.0) + random.steps(2..=8, 0.1);
    let eye = Vec2::new(coordinate(), coordinate());
    let ray = Vec2::from_degrees(random.steps(0..=3, 90.0) + random.steps(20..=70, 1.0));
    // The student has the direction only as it is printed.
    let ray = Vec2::new((ray.x * 100.0).round(), (ray.y * 100.0).round()) * 0.01;
    let trail = map.cell(eye.cell()).is_ground().then(|| Trail::cast(map, eye, ray))?;

    let steps = &trail.steps;
    let is_clear = steps.iter().all(|step| (step.side_dist_x - step.side_dist_y).abs() > MARGIN);
    let turns = steps.windows(2).filter(|two| two[0].side != two[1].side).count();
    // Neither a straight line nor a staircase, which could be guessed.
    let is_varied = (2..steps.len().saturating_sub(1)).contains(&turns);
    ((5..=7).contains(&steps.len()) && is_clear && is_varied).then_some(trail)
}

fn problem(trail: Trail, given: Wording, hint: Wording) -> Problem {
    let crossing = |step: &dda::Step| {
        let (line, distance) = match step.side {
            Side::X => (Text("세로선", "vertical"), step.side_dist_x),
            Side::Y => (Text("가로선", "horizontal"), step.side_dist_y),
        };
        Wording::fill(Text("{0} {1}", "{0} at {1}"), &[&line, &distance])
    };
    let crossings: Vec<_> = trail.steps.iter().map(crossing).collect();
    let crossings = Wording::each(|lang| {
        crossings.iter().map(|crossing| crossing.get(lang)).collect::<Vec<_>>().join(", ")
    });
    let worked = Text("{0}\n건너는 선과 거리: {1}", "{0}\nThe lines that it crosses: {1}");
    Problem {
        hint,
        worked: Wording::fill(worked, &[&write_cells(&trail.cells()), &crossings]),
        chapter: Some("dda"),
        ..Problem::new(Wording::fill(NAME_THEM, &[&given]), Question::Cells(trail))
    }
}

/// The four numbers that the DDA starts from.
fn distances(trail: &Trail) -> Wording {
    let (first, ray) = (trail.steps[0], trail.ray);
    let phrase = Text(
        "세로선은 {0}칸 가서 처음 만나고 그 뒤로 {1}칸마다, 가로선은 {2}칸 가서 처음 만나고 그 뒤로 {3}칸마다 만납니다.",
        "It meets a vertical line after {0} cells and then every {1}, and a horizontal line after {2} and then every {3}.",
    );
    let (delta_x, delta_y) = (dda::delta_dist(ray.x), dda::delta_dist(ray.y));
    Wording::fill(phrase, &[&first.side_dist_x, &delta_x, &first.side_dist_y, &delta_y])
}

pub fn guided(random: &mut Random) -> Option<Problem> {
    let trail = trail(random)?;
    let (eye, ray) = (trail.eye, trail.ray);
    let way = match (ray.x > 0.0, ray.y > 0.0) {
        (true, true) => Text("오른쪽 아래", "right and down"),
        (true, false) => Text("오른쪽 위", "right and up"),
        (false, true) => Text("왼쪽 아래", "left and down"),
        (false, false) => Text("왼쪽 위", "left and up"),
    };
    let given = Text(
        "광선이 점 ({0}, {1})에서 {2}로 나아갑니다. {3}",
        "A ray leaves the point ({0}, {1}), going {2}. {3}",
    );
    let hint = Text(
        "두 거리 가운데 작은 쪽의 선을 건너고, 그 거리에만 간격을 더합니다. 세로선을 건너면 x가, 가로선을 건너면 y가 바뀝니다.",
        "Cross the line whose distance is less, and add the spacing to that distance only. A vertical line changes x, and a horizontal one y.",
    );
    let given = Wording::fill(given, &[&eye.x, &eye.y, &way, &distances(&trail)]);
    Some(problem(trail, given, hint.into()))
}

pub fn unguided(random: &mut Random) -> Option<Problem> {
    let trail = trail(random)?;
    let (eye, ray, hint) = (trail.eye, trail.ray, distances(&trail));
    let given = Text(
        "광선이 점 ({0}, {1})에서 ({2}, {3}) 방향으로 나아갑니다.",
        "A ray leaves the point ({0}, {1}) in the direction ({2}, {3}).",
    );
    Some(problem(trail, Wording::fill(given, &[&eye.x, &eye.y, &ray.x, &ray.y]), hint))
}
