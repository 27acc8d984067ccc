//! Maps and poses in which the engine meets exactly the round numbers that a problem gives.

use raycast_core::{Camera, Cell, CellPos, Compass, Map, Pose, Text, Vec2, WallKind};

use crate::{
    problem::{Scene, Setup},
    random::Random,
};

const HALL: usize = 11;
/// The columns of slanting rays, a tenth of the way in from each edge.
const EDGE_COLUMNS: [usize; 2] = [Scene::WIDTH / 10, Scene::WIDTH - 1 - Scene::WIDTH / 10];

/// An empty square room, with another kind of wall on each side.
pub fn room(side: usize) -> Map {
    let (mut map, last) = (Map::filled(side, side, Cell::Floor), side as i32 - 1);
    let corners =
        [(0, 0), (last, 0), (last, last), (0, last), (0, 0)].map(|(x, y)| CellPos::new(x, y));
    for (ends, kind) in corners.windows(2).zip(WallKind::ALL) {
        map.paint_line(ends[0], ends[1], Cell::Wall(kind));
    }
    map
}

/// In a hall, squarely facing the middle of a wall that is up to 8 cells away.
pub fn facing(heading: Compass, distance: f64) -> Scene {
    let (middle, angle) = (HALL as f64 / 2.0, heading.degrees());
    let position =
        Vec2::new(middle, middle) + Vec2::from_degrees(angle) * (middle - 1.0 - distance);
    let scene = Scene::new(room(HALL), Pose { position, angle }, Setup::Illustration);
    Scene { column: Some(Scene::WIDTH / 2), ..scene }
}

/// The same, through a lens whose focal length is 115 to 435 pixels.
pub fn with_focal(random: &mut Random, focal: f64, distance: f64) -> Scene {
    let fov = 2.0 * (Scene::WIDTH as f64 / 2.0 / focal).atan().to_degrees();
    Scene { fov, ..facing(random.pick(&Compass::ALL), distance) }
}

/// A scene whose ray is 20° to 45° off the heading, and up to 6 cells long.
pub fn slanting(random: &mut Random, degrees: f64, length: f64) -> Scene {
    let (column, off_axis) = (random.pick(&EDGE_COLUMNS), degrees.to_radians());
    let plane = off_axis.tan() / Camera::screen_x(column, Scene::WIDTH).abs();
    let scene = facing(random.pick(&Compass::ALL), length * off_axis.cos());
    Scene { fov: 2.0 * plane.atan().to_degrees(), column: Some(column), ..scene }
}

pub fn name(heading: Compass) -> Text {
    match heading {
        Compass::East => Text("동쪽", "east"),
        Compass::South => Text("남쪽", "south"),
        Compass::West => Text("서쪽", "west"),
        Compass::North => Text("북쪽", "north"),
    }
}
