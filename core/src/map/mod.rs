//! The grid that rays travel through.

mod cell;
mod edit;
mod headers;
mod wall;

pub use cell::Cell;
pub use headers::Headers;
pub use wall::WallKind;

use crate::{BuiltIn, CellPos, Pose, Vec2};

/// A grid of cells, with what its author chose to go with it.
#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    width: usize,
    height: usize,
    cells: Vec<Cell>,
    /// Where the player begins, if the author said.
    pub start: Option<Pose>,
    /// The cell in which the maze is won.
    pub exit: Option<CellPos>,
    /// The corners of the tour's closed loop. With none, the tour finds its own way.
    pub tour: Vec<Vec2>,
    /// The pictures of walls 1 to 9, where they are not the usual ones.
    pub wall_pictures: [Option<BuiltIn>; 9],
    /// The floor's picture: a path, or the name of a [`BuiltIn`] one.
    pub floor_picture: Option<String>,
    /// The ceiling's picture, named in the same way.
    pub ceiling_picture: Option<String>,
    /// The doors' picture, named in the same way.
    pub door_picture: Option<String>,
    /// The pictures and colours of a cub3D file.
    pub headers: Headers,
}

impl Map {
    /// The most cells that a map may have, in any shape.
    pub const MAX_CELLS: usize = 2_000_000;

    /// Whether a map may have this size: some cells, and no more than [`MAX_CELLS`](Self::MAX_CELLS).
    pub fn fits(width: usize, height: usize) -> bool {
        (1..=Self::MAX_CELLS).contains(&width.saturating_mul(height))
    }

    /// A map of one kind of cell.
    pub fn filled(width: usize, height: usize, cell: Cell) -> Self {
        let cells = vec![cell; width * height];
        let (tour, headers) = (Vec::new(), Headers::default());
        Self {
            width,
            height,
            cells,
            start: None,
            exit: None,
            wall_pictures: [None; 9],
            tour,
            floor_picture: None,
            ceiling_picture: None,
            door_picture: None,
            headers,
        }
    }

    /// A map of one kind of cell, with everything else that this one has.
    pub(crate) fn with_size(&self, width: usize, height: usize, cell: Cell) -> Self {
        Self {
            start: self.start,
            exit: self.exit,
            wall_pictures: self.wall_pictures,
            tour: self.tour.clone(),
            floor_picture: self.floor_picture.clone(),
            ceiling_picture: self.ceiling_picture.clone(),
            door_picture: self.door_picture.clone(),
            headers: self.headers.clone(),
            ..Self::filled(width, height, cell)
        }
    }

    /// Each picture's path that the map names, once. A built-in picture's name is no path.
    pub fn picture_paths(&self) -> Vec<&str> {
        let others =
            [&self.headers.sprite, &self.floor_picture, &self.ceiling_picture, &self.door_picture];
        let mut paths = Vec::new();
        for path in self.headers.faces.iter().chain(others).flatten() {
            if BuiltIn::by_name(path).is_none() && !paths.contains(&path.as_str()) {
                paths.push(path.as_str());
            }
        }
        paths
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// A cell's place in [`cells`](Self::cells), unless it is off the grid.
    pub fn index(&self, at: CellPos) -> Option<usize> {
        // A negative coordinate wraps round to a huge one.
        let (x, y) = (at.x as usize, at.y as usize);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }

    /// The cell whose place in [`cells`](Self::cells) is `index`.
    pub fn position(&self, index: usize) -> CellPos {
        CellPos::new((index % self.width) as i32, (index / self.width) as i32)
    }

    /// Every position, row by row.
    pub fn positions(&self) -> impl Iterator<Item = CellPos> + use<> {
        let (width, height) = (self.width as i32, self.height as i32);
        (0..height).flat_map(move |y| (0..width).map(move |x| CellPos::new(x, y)))
    }

    /// The cell at a position; [`Cell::Void`] off the grid.
    pub fn cell(&self, at: CellPos) -> Cell {
        self.index(at).map_or(Cell::Void, |index| self.cells[index])
    }

    /// Replaces a cell. A position off the grid changes nothing.
    pub fn set(&mut self, at: CellPos, cell: Cell) {
        if let Some(index) = self.index(at) {
            self.cells[index] = cell;
        }
    }
}
