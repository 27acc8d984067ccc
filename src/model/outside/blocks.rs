//! The walls as boxes, in the order in which to paint them.

use raycast_core::{Cell, CellPos, Compass, Map, Vec2};

use super::{Point, Projector, eased};

/// On a larger map, this many cells each way around the eye are shown.
const MOST_CELLS: i32 = 25;
/// What is left of a wall that would stand between the onlooker and the eye.
const STUMP: f64 = 0.14;

/// A cell with something in it.
#[derive(Clone, Copy, Debug)]
pub struct Block {
    pub cell: CellPos,
    pub kind: Cell,
    pub height: f64,
}

impl Block {
    /// Clockwise from the north-west.
    pub fn top(self) -> [Point; 4] {
        let corner = |(dx, dy)| Point::new(self.cell.offset(dx, dy).corner(), self.height);
        [(0, 0), (1, 0), (1, 1), (0, 1)].map(corner)
    }

    /// The left and right ends of the face that shows to one who looks in a direction.
    pub fn face(self, heading: Compass) -> [Vec2; 2] {
        let half = Vec2::from_degrees(heading.degrees()) * 0.5;
        [-1.0, 1.0].map(|side| self.cell.centre() - half + half.right() * side)
    }
}

pub struct Blocks<'a> {
    map: &'a Map,
    eye: Vec2,
    projector: Projector,
    rise: f64,
}

impl<'a> Blocks<'a> {
    pub fn new(map: &'a Map, eye: Vec2, projector: Projector, rise: f64) -> Self {
        Self { map, eye, projector, rise }
    }

    /// The first cell that is shown, and the one past the last.
    pub fn extent(map: &Map, eye: Vec2) -> [CellPos; 2] {
        let range = |eye: i32, cells: usize| {
            let first = (eye - MOST_CELLS / 2).min(cells as i32 - MOST_CELLS).max(0);
            (first, (first + MOST_CELLS).min(cells as i32))
        };
        let (x, y) = (range(eye.cell().x, map.width()), range(eye.cell().y, map.height()));
        [CellPos::new(x.0, y.0), CellPos::new(x.1, y.1)]
    }

    /// How high a cell's contents stand. The outside of the map is a wall where a ray can meet it.
    fn height(&self, cell: CellPos) -> f64 {
        let is_open = |way| !self.map.cell(cell.towards(way)).is_solid();
        if self.map.cell(cell) == Cell::Void && !Compass::ALL.into_iter().any(is_open) {
            return 0.0;
        }
        let (offset, ahead) = (self.eye - cell.centre(), self.projector.ahead);
        let in_the_way =
            eased(offset.dot(ahead), -0.1, 0.8) * eased(offset.dot(ahead.right()).abs(), 3.6, 2.2);
        self.rise * (1.0 - (1.0 - STUMP) * in_the_way)
    }

    /// On a grid, a cell can hide only those that are more steps from the camera.
    pub fn farthest_first(&self) -> Vec<Block> {
        let [first, end] = Self::extent(self.map, self.eye);
        let cells = (first.y - 1..=end.y)
            .flat_map(|y| (first.x - 1..=end.x).map(move |x| CellPos::new(x, y)));
        let is_shown = |cell: CellPos| match self.map.index(cell) {
            Some(_) => (first.x..end.x).contains(&cell.x) && (first.y..end.y).contains(&cell.y),
            None => self.height(cell) > 0.0,
        };
        let is_filled =
            |&cell: &CellPos| self.map.cell(cell) != Cell::Floor || self.map.exit == Some(cell);
        let block = |cell| Block { cell, kind: self.map.cell(cell), height: self.height(cell) };
        let mut blocks: Vec<_> =
            cells.filter(is_filled).filter(|&it| is_shown(it)).map(block).collect();
        let camera = self.projector.position.ground.cell();
        blocks.sort_by_key(|block| -block.cell.steps_to(camera));
        blocks
    }

    /// The directions in which the camera looks at a wall's faces that no neighbour covers.
    pub fn open_faces(&self, block: Block) -> impl Iterator<Item = Compass> {
        Compass::ALL.into_iter().filter(move |heading| {
            let way = Vec2::from_degrees(heading.degrees());
            let before = (block.cell.centre() - way).cell();
            let covered = if self.map.cell(before).is_solid() { self.height(before) } else { 0.0 };
            let is_seen = (block.cell.centre() - self.projector.position.ground).dot(way) > 0.5;
            is_seen && covered < block.height
        })
    }
}
