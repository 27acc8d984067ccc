//! Walking somewhere.

use raycast_core::{Cell, CellPos, Compass, Pose, Text, Vec2, WallKind, maze};

use super::rooms;
use crate::{
    Wording,
    problem::{Goal, Problem, Question, Scene, Setup},
    random::Random,
};

const ROOM: usize = 9;
const GREEN_WALL: Cell = Cell::Wall(WallKind::ALL[3]);
const VIOLET_WALL: Cell = Cell::Wall(WallKind::ALL[5]);
/// The corners of a maze but the one where it starts.
const EXITS: [(CellPos, Text); 3] = [
    (CellPos::new(15, 1), Text("오른쪽 위", "top right")),
    (CellPos::new(1, 15), Text("왼쪽 아래", "bottom left")),
    (CellPos::new(15, 15), Text("오른쪽 아래", "bottom right")),
];

pub fn bar_goal(random: &mut Random) -> Option<Problem> {
    let (focal, pixels) = (random.steps(8..=16, 20.0), random.steps(8..=16, 5.0));
    let distance = Some(focal / pixels).filter(|distance| (2.45..5.05).contains(distance))?;
    let solved = Scene { setup: Setup::Creep, ..rooms::with_focal(random, focal, distance) };
    let start = rooms::facing(Compass::nearest(solved.pose.angle), 7.0).pose;
    let asked = Text(
        "초점 거리가 {0}픽셀입니다. 가운데 막대의 높이가 {1}픽셀이 되는 자리까지 걸어가세요.",
        "The focal length is {0} pixels. Walk to where the middle bar is {1} pixels tall.",
    );
    let in_words = Text(
        "초점 거리가 {0}픽셀입니다. 막대 높이가 {1}픽셀이 되려면 벽에서 몇 칸 떨어져야 할까요?",
        "The focal length is {0} pixels. How far from a wall must you stand for its bar to be {1} pixels tall?",
    );
    let hint = Text(
        "막대 높이 = 초점 거리 ÷ 거리입니다. 이 식을 거리에 대해 푸세요.",
        "bar height = focal length ÷ distance. Solve that for the distance.",
    );
    let worked = Text("{0} ÷ {1} ≈ {2}칸", "{0} ÷ {1} ≈ {2} cells");
    Some(Problem {
        scene: Some(Scene { pose: start, ..solved.clone() }),
        in_words: Some(Wording::fill(in_words, &[&focal, &pixels])),
        hint: hint.into(),
        worked: Wording::fill(worked, &[&focal, &pixels, &distance]),
        chapter: Some("height"),
        ..Problem::new(
            Wording::fill(asked, &[&focal, &pixels]),
            Question::Place(Goal::Bar { solved, pixels }),
        )
    })
}

/// The picture looks into a corner. Its two walls tell which, and their heights how far each is.
pub fn viewpoint(random: &mut Random) -> Option<Problem> {
    let left = random.pick(&Compass::ALL);
    let right = Compass::nearest(left.degrees() + 90.0);
    let (to_left, to_right) = (random.steps(1..=5, 1.0) + 0.5, random.steps(1..=5, 1.0) + 0.5);
    let middle = ROOM as f64 / 2.0;
    let towards =
        |wall: Compass, gap: f64| Vec2::from_degrees(wall.degrees()) * (middle - 1.0 - gap);
    let centre = Vec2::new(middle, middle);
    let position = centre + towards(left, to_left) + towards(right, to_right);
    if (position - centre).length() < 1.2 || to_left + to_right < 4.5 {
        return None;
    }
    let angle = (left.degrees() + to_right.atan2(to_left).to_degrees()).round();
    let pose = Pose::new(position.x, position.y, angle);
    let start = Pose { position: centre, angle: left.degrees() }.turned(180.0);
    let scene = Scene { fov: 80.0, ..Scene::new(rooms::room(ROOM), start, Setup::Walk) };

    let (left, right) = (rooms::name(left), rooms::name(right));
    let description = Text(
        "방의 구석이 한가운데 보입니다. {0} 벽에서 {2}칸, {1} 벽에서 {3}칸 떨어진 곳에서 찍었습니다.",
        "A corner of the room is dead ahead, seen {2} cells from the {0} wall and {3} from the {1} wall.",
    );
    let goal = Goal::Viewpoint {
        picture: Scene { pose, setup: Setup::Picture, ..scene.clone() },
        description: Wording::fill(description, &[&left, &right, &to_left, &to_right]),
    };
    let asked = Text(
        "사진과 같은 장면이 보이도록, 사진을 찍은 자리에 가서 같은 쪽을 보고 서세요.",
        "Stand where the picture was taken, and look the same way.",
    );
    let hint = Text(
        "{0} 벽과 {1} 벽이 만나는 구석입니다. 그 구석을 한가운데 두고, 바닥의 타일 수와 벽의 높이를 사진과 맞추세요.",
        "It is the corner of the {0} and {1} walls. Keep that in the middle, and match the floor tiles and the walls' heights.",
    );
    let worked = Text(
        "점 ({0}, {1})에서 {2}° 방향을 보고 찍었습니다.",
        "It was taken at ({0}, {1}), facing {2}°.",
    );
    Some(Problem {
        scene: Some(scene),
        hint: Wording::fill(hint, &[&left, &right]),
        worked: Wording::fill(worked, &[&position.x, &position.y, &pose.angle]),
        chapter: Some("grid"),
        ..Problem::new(asked.into(), Question::Place(goal))
    })
}

pub fn exit(random: &mut Random) -> Option<Problem> {
    let mut map = maze::generate(random.below(1 << 30) as u32);
    let (exit, corner) = random.pick(&EXITS);
    map.exit = Some(exit);
    // The exit is then the only green on the minimap.
    for at in map.positions() {
        if map.cell(at) == GREEN_WALL {
            map.set(at, VIOLET_WALL);
        }
    }
    let start = map.start?;
    let asked = Text(
        "초록 깃발이 있는 출구까지 걸어가세요. 가는 동안 미니 지도의 광선 부채꼴과 화면을 견주어 보세요.",
        "Walk to the green flag at the exit. On the way, compare the minimap's fan of rays with the view.",
    );
    let hint = Text(
        "출구는 지도의 {0} 구석에 있습니다. 왼손을 벽에서 떼지 않고 걸으면 반드시 닿습니다.",
        "The exit is at the {0} of the map. Keep your left hand on the wall, and you cannot miss it.",
    );
    let worked = Text("출구는 ({0}, {1}) 칸입니다.", "The exit is the cell ({0}, {1}).");
    Some(Problem {
        scene: Some(Scene::new(map, start, Setup::Race)),
        hint: Wording::fill(hint, &[&corner]),
        worked: Wording::fill(worked, &[&exit.x, &exit.y]),
        chapter: Some("grid"),
        ..Problem::new(asked.into(), Question::Place(Goal::Exit(exit)))
    })
}
