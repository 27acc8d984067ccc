//! What is wrong with map text, and where.

use std::ops::Range;

use super::meaning::LegendEntry;
use crate::CellPos;

/// A reason to refuse map text, or a notice about a map that opened all the same.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The line of the text as given, from 1.
    pub line: usize,
    /// The character of that line or, in a sheet, its cell; from 1.
    pub column: usize,
    /// Whether `column` counts a sheet's cells.
    pub counts_cells: bool,
    /// The bytes at fault in the text as given. It is empty for a fault of the whole text.
    pub span: Range<usize>,
    /// Every cell with this fault. A refusal has no map, and so no cells.
    pub cells: Vec<CellPos>,
    /// The fault.
    pub cause: Cause,
}

/// A problem at a place in the folded text, before its line and column are counted.
#[derive(Clone)]
pub struct Fault {
    pub place: Range<usize>,
    pub cause: Cause,
    pub cells: Vec<CellPos>,
    /// What separates the cells of the sheet that it is in.
    pub separator: Option<char>,
}

impl Fault {
    pub fn new(place: Range<usize>, cause: Cause) -> Self {
        Self { place, cause, cells: Vec::new(), separator: None }
    }
}

/// A kind of fault. A `String` holds the text at fault, cut short.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Refusal: more than [`MAX_TEXT_BYTES`](super::MAX_TEXT_BYTES) of text.
    TextTooLong,
    /// Refusal: the text has NULs, as UTF-16 and binary files do.
    NotUtf8,
    /// Refusal: cells were lost in decoding the text.
    WrongEncoding,
    /// Refusal: the text is a web page, such as a server's error page.
    WebPage,
    /// Refusal: more cells than [`Map::MAX_CELLS`](crate::Map::MAX_CELLS).
    MapTooLarge,
    /// Refusal: no rows of cells.
    NoMap,
    /// Refusal: nowhere to stand.
    NoFloor,
    /// Refusal: a second run of rows.
    TwoMaps,
    /// Refusal: a second start.
    TwoStarts,
    /// Refusal: `START` or `TOUR` is given twice.
    RepeatedHeader(String),
    /// Refusal: `F` or `C` is neither three numbers from 0 to 255 nor a picture.
    BadColour(String),
    /// Refusal: `START` is not a position and an angle.
    BadStart(String),
    /// Refusal: `TOUR` is not a list of positions.
    BadTour(String),
    /// Refusal: `EXIT` names a cell that is not ground.
    BuriedExit(String),
    /// Refusal: a row of an array literal lacks a bracket.
    BrokenArray,
    /// Refusal: spaced cells whose columns cannot be told.
    UnevenSpacing,
    /// Refusal: a sheet's row or column numbers were saved with it.
    NumberedSheet,
    /// Refusal: a field or a word that cannot be one cell.
    UnknownCell(String),
    /// Notice: the symbols whose meaning was guessed.
    GuessedLegend(Vec<LegendEntry>),
    /// Notice: a blank line parts the map into islands.
    PartedMap,
    /// Notice: a blank line between rows that belong together was left out.
    SkippedBlankLine,
    /// Notice: a tab stands for cells.
    TabInMap,
    /// Notice: a cub3D header comes again, and only the first counts.
    IgnoredHeader(String),
    /// Notice: a cell that works here but not in cub3D.
    ExtraCell(String),
    /// Notice: cells are not packed together as cub3D wants them.
    SeparatedCells,
    /// Notice: open ground touches the outside.
    UnclosedWall,
    /// Notice: a lone symbol that is not `1` stands in the border.
    NotClosedByWall(String),
    /// Notice: no start.
    NoStart,
    /// Notice: the headers that are missing.
    MissingHeader(String),
    /// Notice: a line that cub3D does not know.
    UnknownHeader(String),
    /// Notice: `R` is not a width and a height.
    BadResolution(String),
    /// Notice: a texture's path does not end in `.xpm`, `.xpm42` or `.png`.
    NotAPicture(String),
    /// Notice: something follows the map.
    MapNotLast(String),
}
