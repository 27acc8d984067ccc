//! The one maze of the lab, in which students walk and their functions are checked.

use std::sync::LazyLock;

use raycast_core::{BuiltIn, Cell, Palette, Pose, World, format::read_map};

/// It is wider than it is high, and two of its walls touch only at a corner. Wall 4 is lettered,
/// and can be seen on every heading.
const MAP: &str = "\
111122441111
1........*.1
4..*.......2
4.......3..4
1..2....3..4
1...2......1
1.*......*.3
1..........1
113344112211";

/// The side of every wall's texture, in pixels.
pub const TEXTURE_SIZE: usize = 32;

/// The maze.
pub fn world() -> &'static World {
    static WORLD: LazyLock<World> =
        LazyLock::new(|| World::new(read_map(MAP, None).expect("the lab's map is valid").map));
    &WORLD
}

/// Where a walk begins.
pub fn start() -> Pose {
    Pose::new(5.2, 3.6, 322.0)
}

pub(crate) fn palette() -> &'static Palette {
    static PALETTE: LazyLock<Palette> = LazyLock::new(|| {
        let mut palette = Palette::default();
        palette.walls[3] = BuiltIn::LETTERS.texture();
        palette
    });
    &PALETTE
}

/// The maze as a student's function gets it: rows of 0 for floor, and a wall's number.
pub(crate) fn grid() -> Vec<Vec<u8>> {
    let number = |cell: &Cell| if let Cell::Wall(kind) = cell { kind.number() } else { 0 };
    let map = world().map();
    map.cells().chunks(map.width()).map(|row| row.iter().map(number).collect()).collect()
}
