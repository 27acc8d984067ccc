//! Painting and resizing a map.

use std::sync::Arc;

use raycast_core::{Cell, CellPos, Map, Pose, Text};

use super::{message::Message, wording::grouped};

const NO_GROUND: Text =
    Text("바닥이 적어도 한 칸은 있어야 합니다.", "The map needs at least one floor cell.");
const BAD_SIZE: Text = Text(
    "가로와 세로는 1 이상이고, 칸 수는 모두 {0}개까지입니다.",
    "A map is at least 1 cell each way, and has at most {0} cells.",
);

/// What the editor paints.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Brush {
    Cell(Cell),
    Start,
    Exit,
}

/// One press of a brush, until it is let go.
#[derive(Clone, Debug, PartialEq)]
pub struct Stroke {
    pub brush: Brush,
    /// The map with all that has been painted so far.
    pub map: Arc<Map>,
    at: CellPos,
    /// The heading that a start gets.
    angle: f64,
    /// Painting the exit where it was takes it away.
    old_exit: Option<CellPos>,
}

impl Stroke {
    /// Paints one cell. `heading` is the player's, which a new start takes.
    pub fn begin(map: Arc<Map>, brush: Brush, at: CellPos, heading: f64) -> Result<Self, Message> {
        // Painting the start where it already is turns it.
        let is_again = map.start.is_some_and(|start| start.position.cell() == at);
        let angle = ((heading / 90.0).round() + f64::from(is_again)) * 90.0;
        Self { brush, old_exit: map.exit, map, at, angle }.extend(at)
    }

    /// Paints on as far as another cell.
    pub fn extend(&self, to: CellPos) -> Result<Self, Message> {
        let mut map = Map::clone(&self.map);
        match self.brush {
            Brush::Cell(cell) => map.paint_line(self.at, to, cell),
            // The start and the exit are carried rather than painted, so they change no cell on their way.
            Brush::Start if map.cell(to).is_ground() => {
                map.start = Some(Pose::new(to.centre().x, to.centre().y, self.angle));
            }
            Brush::Exit if map.cell(to).is_ground() => {
                map.exit = Some(to).filter(|&to| Some(to) != self.old_exit);
            }
            Brush::Start | Brush::Exit => {}
        }
        Ok(Self { map: Arc::new(with_ground(map)?), at: to, ..*self })
    }

    pub fn at(&self) -> CellPos {
        self.at
    }
}

pub fn resized(map: &Map, width: usize, height: usize) -> Result<Map, Message> {
    let refusal = || Message::new("bad-size", BAD_SIZE, &[&grouped(Map::MAX_CELLS)]);
    with_ground(map.resized(width, height).ok_or_else(refusal)?)
}

fn with_ground(map: Map) -> Result<Map, Message> {
    match map.cells().iter().any(|cell| cell.is_ground()) {
        true => Ok(map),
        false => Err(Message::new("no-floor", NO_GROUND, &[])),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::samples::{document, wall};

    #[test]
    fn a_start_that_is_dragged_across_walls_leaves_them_standing() {
        let before = document("1111111\n1E12301\n1111111").map;
        let mut stroke = Stroke::begin(before.clone(), Brush::Start, CellPos::new(2, 1), 0.0);
        for x in 3..=6 {
            stroke = stroke.unwrap().extend(CellPos::new(x, 1));
        }
        let after = stroke.unwrap().map;
        assert_eq!((after.cells(), after.start), (before.cells(), Some(Pose::new(5.5, 1.5, 0.0))));
    }

    #[test]
    fn an_exit_is_put_on_ground_and_goes_when_painted_again_or_walled_up() {
        let paint = |map, brush, x| Stroke::begin(map, brush, CellPos::new(x, 1), 0.0).unwrap().map;
        let bare = document("11111\n1E001\n11111").map;
        let marked = paint(bare.clone(), Brush::Exit, 3);
        assert_eq!(marked.exit, Some(CellPos::new(3, 1)));
        assert_eq!(paint(marked.clone(), Brush::Exit, 4), marked);
        assert_eq!(paint(marked.clone(), Brush::Exit, 3), bare);
        assert_eq!(paint(marked, Brush::Cell(Cell::Wall(wall(1))), 3).exit, None);
    }

    #[test]
    fn the_last_floor_cannot_be_painted_over() {
        let (map, brush) = (document("111\n101\n111").map, Brush::Cell(Cell::Wall(wall(1))));
        let refusal = Stroke::begin(map, brush, CellPos::new(1, 1), 0.0).unwrap_err();
        assert_eq!(refusal.code(), "no-floor");
    }
}
