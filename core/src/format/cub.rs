//! Export as a `.cub` that the mandatory part of cub3D accepts.

use super::header::is_cub3d_picture;
use super::rules::leaks;
use super::write::{keeps_its_cells, write_with};
use crate::{Cell, CellPos, Colour, Compass, Map, Pose, Text, WallKind};

/// A map as a valid `.cub` file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cub {
    /// The file: six headers, closed walls and one start letter.
    pub text: String,
    /// What the file drops or changes, one phrase each.
    pub losses: Vec<Text>,
}

const WALL_KINDS: Text = Text("벽 종류 2~9는 모두 1이 됩니다.", "Walls 2 to 9 become wall 1.");
const DOORS: Text = Text("문은 바닥이 됩니다.", "Doors become floor.");
const SPRITES: Text = Text("스프라이트는 바닥이 됩니다.", "Sprites become floor.");
const WALLS_ADDED: Text = Text("지도를 닫는 벽이 추가됩니다.", "Walls are added to close the map.");
const CROPPED: Text = Text(
    "크기 제한을 넘는 끝부분은 잘립니다.",
    "The far end is cut off, to stay within the size limit.",
);
const START_ADDED: Text = Text("시작 위치가 추가됩니다.", "A start is added.");
const START_MOVED: Text = Text(
    "시작 위치는 칸 가운데로, 방향은 동서남북 중 하나로 맞춥니다.",
    "The start moves to the middle of a cell and faces north, south, east or west.",
);
const EXIT: Text = Text("출구는 빠집니다.", "The exit is left out.");
const TOUR: Text = Text("자동 걷기 경로는 빠집니다.", "The tour's route is left out.");
const HEADERS_ADDED: Text = Text(
    "없거나 쓸 수 없는 무늬 경로와 색은 기본값으로 채웁니다.",
    "Texture paths and colours that are missing or unusable get default values.",
);
const HEADERS_DROPPED: Text = Text(
    "NO, SO, WE, EA, F, C가 아닌 헤더는 빠집니다.",
    "Headers other than NO, SO, WE, EA, F and C are left out.",
);

const DEFAULT_FACES: [&str; 4] =
    ["./textures/east.xpm", "./textures/south.xpm", "./textures/west.xpm", "./textures/north.xpm"];
const DEFAULT_FLOOR: Colour = Colour::rgb(120, 90, 60);
const DEFAULT_CEILING: Colour = Colour::rgb(150, 190, 230);
const WALL: Cell = Cell::Wall(WallKind::FIRST);

/// The nearest thing to `map` that cub3D's current format can hold.
pub fn write_cub(map: &Map) -> Cub {
    let start = start_cell(map);
    let (mut cub, new_start) = framed(map, start);
    let heading = map.start.map_or(Compass::North, |start| Compass::nearest(start.angle)).degrees();
    cub.start = Some(Pose { position: new_start.centre(), angle: heading });
    let headers_added = copy_headers(map, &mut cub);

    let mut text = write_with(&cub, ' ');
    // Nobody sees the outside of a closed map, so filling all of it is as good as any repair.
    let needs_filling =
        is_open(&cub) || (cub.cells().contains(&Cell::Void) && !keeps_its_cells(&text, &cub));
    if needs_filling {
        text = write_with(&cub, '1');
    }

    let exact_start = Pose { position: start.centre(), angle: heading };
    let has_other_headers = !map.headers.others.is_empty()
        || map.wall_pictures.iter().any(Option::is_some)
        || [&map.headers.sprite, &map.floor_picture, &map.ceiling_picture, &map.door_picture]
            .iter()
            .any(|path| path.is_some());
    let changes = [
        (
            map.cells().iter().any(|cell| matches!(cell, Cell::Wall(_)) && *cell != WALL),
            &WALL_KINDS,
        ),
        (map.cells().contains(&Cell::Door), &DOORS),
        (map.cells().contains(&Cell::Sprite), &SPRITES),
        (is_open(map) || needs_filling, &WALLS_ADDED),
        (cub.width() < map.width() || cub.height() < map.height(), &CROPPED),
        (map.start.is_none(), &START_ADDED),
        (map.start.is_some_and(|start| start != exact_start), &START_MOVED),
        (map.exit.is_some(), &EXIT),
        (!map.tour.is_empty(), &TOUR),
        (headers_added, &HEADERS_ADDED),
        (has_other_headers, &HEADERS_DROPPED),
    ];
    let losses = changes.iter().filter(|change| change.0).map(|change| *change.1).collect();
    Cub { text, losses }
}

/// The cell of the map's start if one can stand there, and otherwise its first ground.
fn start_cell(map: &Map) -> CellPos {
    let first_ground = map.cells().iter().position(|cell| cell.is_ground());
    let given = map.start.map(|start| start.position.cell());
    given
        .filter(|&cell| !map.cell(cell).is_solid())
        .unwrap_or_else(|| first_ground.map_or(CellPos::default(), |index| map.position(index)))
}

/// The map in walls and floor only, with no floor on its edge, and the start's cell in it.
///
/// An open side gets one more row or column. Where the size limit leaves no room for that,
/// the edge itself becomes wall.
fn framed(map: &Map, start: CellPos) -> (Map, CellPos) {
    let (width, height) = (map.width().max(1) as i32, map.height().max(1) as i32);
    let (mut west, mut north, mut east, mut south) = (start.x, start.y, start.x, start.y);
    for (index, _) in map.cells().iter().enumerate().filter(|(_, cell)| !cell.is_solid()) {
        let CellPos { x, y } = map.position(index);
        (west, north, east, south) = (west.min(x), north.min(y), east.max(x), south.max(y));
    }
    let (mut left, mut top) = (i32::from(west == 0), i32::from(north == 0));
    let grown = (
        left + width + i32::from(east == width - 1),
        top + height + i32::from(south == height - 1),
    );
    let (width, height) = if Map::fits(grown.0 as usize, grown.1 as usize) {
        grown
    } else {
        (left, top) = (0, 0);
        // A row or a column of floor needs a wall on each side.
        let longest = Map::MAX_CELLS as i32 / 3;
        (width.clamp(3, longest), height.clamp(3, longest))
    };
    let mut cub = Map::filled(width as usize, height as usize, WALL);
    for index in 0..cub.cells().len() {
        let cell = cub.position(index);
        let is_inner = (1..width - 1).contains(&cell.x) && (1..height - 1).contains(&cell.y);
        match map.cell(cell.offset(-left, -top)) {
            Cell::Void => cub.set(cell, Cell::Void),
            old if is_inner && !old.is_solid() => cub.set(cell, Cell::Floor),
            _ => {}
        }
    }
    let x = (start.x + left).min(width - 2).max(1);
    let start = CellPos::new(x, (start.y + top).min(height - 2).max(1));
    cub.set(start, Cell::Floor);
    (cub, start)
}

/// Gives `cub` all six headers, and tells whether any had to be made up.
fn copy_headers(map: &Map, cub: &mut Map) -> bool {
    let (given, headers) = (&map.headers, &mut cub.headers);
    let mut made_up = given.floor_colour.is_none() || given.ceiling_colour.is_none();
    headers.floor_colour = given.floor_colour.or(Some(DEFAULT_FLOOR));
    headers.ceiling_colour = given.ceiling_colour.or(Some(DEFAULT_CEILING));
    for (face, default) in DEFAULT_FACES.into_iter().enumerate() {
        let path = given.faces[face].as_deref().filter(|path| is_cub3d_picture(path));
        made_up |= path.is_none();
        headers.faces[face] = Some(path.unwrap_or(default).into());
    }
    made_up
}

fn is_open(map: &Map) -> bool {
    // Only the edge can leak where no cell is outside, and that is far less to look at.
    let (has_void, east, south) =
        (map.cells().contains(&Cell::Void), map.width() as i32 - 1, map.height() as i32 - 1);
    let may_leak =
        |cell: CellPos| has_void || cell.x == 0 || cell.y == 0 || cell.x == east || cell.y == south;
    map.positions().any(|cell| may_leak(cell) && leaks(map, cell))
}
