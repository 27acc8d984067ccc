//! The changes that an editor makes.

use crate::{Cell, CellPos, Map, WallKind};

impl Map {
    /// Paints from one cell to another with no diagonal gap, which rays could be seen through.
    pub fn paint_line(&mut self, from: CellPos, to: CellPos, cell: Cell) {
        let (across, down) = (i64::from((to.x - from.x).abs()), i64::from((to.y - from.y).abs()));
        let (mut at, mut taken) = (from, (0, 0));
        self.set(at, cell);
        while at != to {
            if (2 * taken.0 + 1) * down < (2 * taken.1 + 1) * across {
                (at.x, taken.0) = (at.x + (to.x - from.x).signum(), taken.0 + 1);
            } else {
                (at.y, taken.1) = (at.y + (to.y - from.y).signum(), taken.1 + 1);
            }
            self.set(at, cell);
        }
        self.forget_buried_marks();
    }

    /// The map at another size, if that [`fits`](Self::fits). The east and south borders move with
    /// the edges, so that a closed map stays closed.
    pub fn resized(&self, width: usize, height: usize) -> Option<Self> {
        let mut map =
            Self::fits(width, height).then(|| self.with_size(width, height, Cell::Floor))?;
        let source = |at: i32, new: usize, old: usize| match at as usize {
            at if at == new - 1 && at > 0 => Some(old as i32 - 1),
            at if at < old - 1 || at == 0 => Some(at as i32),
            _ => None,
        };
        for at in map.positions() {
            let is_border = at.x == 0
                || at.y == 0
                || at.x as usize == map.width - 1
                || at.y as usize == map.height - 1;
            match (source(at.x, map.width, self.width), source(at.y, map.height, self.height)) {
                (Some(x), Some(y)) => map.set(at, self.cell(CellPos::new(x, y))),
                _ if is_border => map.set(at, Cell::Wall(WallKind::FIRST)),
                _ => {}
            }
        }
        if self.tour.iter().any(|corner| map.index(corner.cell()).is_none()) {
            map.tour.clear();
        }
        map.forget_buried_marks();
        Some(map)
    }

    fn forget_buried_marks(&mut self) {
        self.start = self.start.filter(|start| self.cell(start.position.cell()).is_ground());
        self.exit = self.exit.filter(|&exit| self.cell(exit).is_ground());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(map: &Map) -> Vec<String> {
        map.cells()
            .chunks(map.width())
            .map(|row| row.iter().map(|cell| cell.symbol()).collect())
            .collect()
    }

    #[test]
    fn a_slanted_line_has_no_diagonal_gap() {
        let mut map = Map::filled(4, 3, Cell::Floor);
        map.paint_line(CellPos::new(3, 2), CellPos::new(0, 0), Cell::Wall(WallKind::ALL[1]));
        assert_eq!(rows(&map), ["2200", "0220", "0022"]);
    }

    #[test]
    fn resizing_moves_the_border() {
        let mut map = Map::filled(4, 3, Cell::Wall(WallKind::ALL[2]));
        map.paint_line(CellPos::new(1, 1), CellPos::new(2, 1), Cell::Sprite);
        assert_eq!(rows(&map.resized(5, 4).unwrap()), ["33313", "3**03", "10001", "33313"]);
        assert_eq!(rows(&map.resized(3, 3).unwrap()), ["333", "3*3", "333"]);
    }
}
