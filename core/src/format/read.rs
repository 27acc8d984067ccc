//! From text to a map.

use super::find::{self, Found};
use super::grid::{Grid, Shape};
use super::header::{has_extension, is_older_format};
use super::key::Key;
use super::layout;
use super::legend::{self, Context, Outline};
use super::lines::{Line, Lines};
use super::look::Look;
use super::meaning::{LegendEntry, Meaning};
use super::problem::{Cause, Fault, Problem};
use super::rules;
use super::source::Source;
use crate::{Cell, Map, Pose};

/// The most text, in bytes, that [`read_map`] reads: eight for each cell of the largest map.
pub const MAX_TEXT_BYTES: usize = 16 * 1024 * 1024;

/// A map that opened.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// The map. It has some ground.
    pub map: Map,
    /// What had to be guessed and what cub3D would reject, one notice for each kind.
    pub notices: Vec<Problem>,
    /// Each distinct symbol of the grid, in the order of first appearance.
    pub legend: Vec<LegendEntry>,
}

/// Reads map text in any of the shapes that people type and save it in.
///
/// A `file_name` that ends in `.cub`, like any cub3D header, asks for notices about cub3D's rules.
/// It never changes the map.
///
/// # Errors
///
/// Text that is ambiguous, has no map or is past a limit is refused at its first such fault.
///
/// ```
/// # use raycast_core::format::read_map;
/// let refusal = read_map("1111\n1NS1\n1111", None).unwrap_err();
/// assert_eq!((refusal.code(), refusal.line, refusal.column), ("two-starts", 2, 3));
/// ```
pub fn read_map(text: &str, file_name: Option<&str>) -> Result<Loaded, Problem> {
    read_map_with(text, file_name, &[])
}

/// The same as [`read_map`], with the meanings that the reader chose for some symbols.
///
/// # Errors
///
/// A choice may cause a refusal too, by making two starts or leaving no floor.
///
/// ```
/// # use raycast_core::{Cell, format::{Meaning, read_map_with, write_map}};
/// let chosen = [("G".to_owned(), Meaning::Cell(Cell::Sprite))];
/// let loaded = read_map_with("11111\n10G01\n11111", None, &chosen).unwrap();
/// assert_eq!(write_map(&loaded.map), "11111\n10*01\n11111\n");
/// ```
pub fn read_map_with(
    text: &str,
    file_name: Option<&str>,
    chosen: &[(String, Meaning)],
) -> Result<Loaded, Problem> {
    let whole_text = |cause| Source::new("").problem(Fault::new(0..0, cause));
    if text.len() > MAX_TEXT_BYTES {
        return Err(whole_text(Cause::TextTooLong));
    }
    if text.contains('\0') {
        return Err(whole_text(Cause::NotUtf8));
    }
    let source = Source::new(text);
    read(&source, file_name, chosen).map_err(|fault| source.problem(fault))
}

fn read(
    source: &Source,
    name: Option<&str>,
    chosen: &[(String, Meaning)],
) -> Result<Loaded, Fault> {
    let lines = Lines::read(source)?;
    // The headers come before the size is known, so an empty map holds them.
    let mut declared = Map::filled(0, 0, Cell::Void);
    let found = if find::is_web_page(&source.text) && !lines.has_cub_header() {
        // Under a map's name, it is what a server sent in place of the map.
        if name.is_some_and(|name| !has_extension(name, &["html", "htm"])) {
            return Err(Fault::new(0..0, Cause::WebPage));
        }
        find::grid_in_page(source)?
    } else {
        apply_headers(&lines, &mut declared, source)?;
        find::grid(&lines, source)?
    };
    let Found { grid, extent, .. } = &found;
    let is_note = |line: &Line| {
        let place = source.place(line.text);
        place.end <= extent.start || place.start >= extent.end
    };
    let notes: Vec<Line> = lines.body.iter().copied().filter(is_note).collect();
    if !declared.headers.is_empty() {
        // A note that is mostly digits could pass for a row once it is saved next to another.
        let kept = notes.iter().filter(|note| note.look < Look::NearlyCells);
        declared.headers.others.extend(kept.map(|it| source.original_line(it.text).into()));
    }

    let context = Context {
        is_cub3d: lines.has_cub_header(),
        may_have_bonus_digits: grid.shape == Shape::Packed
            && (declared.headers.faces.iter().any(Option::is_some)
                || is_older_format(&declared.headers)),
        two_is_sprite: is_older_format(&declared.headers) && lines.header(Key::Wall).is_none(),
        has_door_picture: declared.door_picture.is_some(),
        has_start_header: declared.start.is_some(),
        has_own_layout: layout::is_own(&lines, &found, source),
    };
    let legend = legend::read(grid, context, chosen);
    let mut map = declared.with_size(grid.width(), grid.height(), Cell::Void);
    fill(&mut map, grid, &legend).map_err(|second_start| match lines.header(Key::Start) {
        Some(header) if source.place(header.line).start > second_start.place.start => {
            source.fault(header.line, Cause::TwoStarts)
        }
        _ => second_start,
    })?;
    if !map.cells().iter().any(|cell| cell.is_ground()) {
        return Err(Fault::new(extent.clone(), Cause::NoFloor));
    }

    if let Some((exit, header)) = map.exit.zip(lines.header(Key::Exit))
        && !map.cell(exit).is_ground()
    {
        return Err(source.quoting(header.value, Cause::BuriedExit));
    }

    let mut faults = Vec::from_iter(guess_notice(grid, &legend));
    faults.extend(found.parting.clone());
    faults.extend(grid.tab.clone().map(|place| Fault::new(place, Cause::TabInMap)));
    if lines.has_cub_header() || name.is_some_and(|name| has_extension(name, &["cub"])) {
        faults.extend(rules::check_lines(&lines, &notes, &found, source));
        faults.extend(rules::check_cells(&map, &found, &legend, chosen));
    }
    let notices = faults.into_iter().map(|fault| source.problem(fault)).collect();
    Ok(Loaded { map, notices, legend })
}

/// Of several pictures or colours for one thing, the first counts. Two routes, starts or exits are refused.
fn apply_headers(lines: &Lines, map: &mut Map, source: &Source) -> Result<(), Fault> {
    let mut applied = Vec::new();
    for header in &lines.headers {
        if !applied.contains(&header.key) {
            applied.push(header.key);
            lines.header(header.key).unwrap_or(header).apply(map, source)?;
        } else if matches!(header.key, Key::Start | Key::Exit | Key::Tour) {
            return Err(source.quoting(header.word, Cause::RepeatedHeader));
        }
    }
    Ok(())
}

/// Sets the cells of `map`, and its start if a symbol marks one.
fn fill(map: &mut Map, grid: &Grid, legend: &[LegendEntry]) -> Result<(), Fault> {
    // Whatever a space means within the figure, around it there is nothing.
    let space = grid.find(" ").filter(|&space| legend[space].meaning != Meaning::Cell(Cell::Void));
    let outline = space.map(|_| Outline::of(grid));
    for (at, symbol) in grid.cells() {
        if Some(symbol) == space
            && outline.as_ref().is_some_and(|it| it.surrounds(at) == [false; 2])
        {
            continue;
        }
        map.set(at, legend[symbol].meaning.cell());
        if let Meaning::Start(heading) = legend[symbol].meaning {
            let start = Pose { position: at.centre(), angle: heading.degrees() };
            if map.start.replace(start).is_some() {
                return Err(grid.fault(at, Cause::TwoStarts));
            }
        }
    }
    Ok(())
}

/// The notice about guesses. It marks doors, sprites and the start, as walls and floor are everywhere.
fn guess_notice(grid: &Grid, legend: &[LegendEntry]) -> Option<Fault> {
    let guesses: Vec<_> = legend.iter().filter(|entry| entry.is_guess).cloned().collect();
    let guessed = || grid.cells().filter(|&(_, symbol)| legend[symbol].is_guess);
    let (first, _) = guessed().next()?;
    let is_thing = |meaning| !matches!(meaning, Meaning::Cell(Cell::Floor | Cell::Wall(_)));
    let cells =
        guessed().filter(|&(_, it)| is_thing(legend[it].meaning)).map(|(at, _)| at).collect();
    Some(Fault { cells, ..grid.fault(first, Cause::GuessedLegend(guesses)) })
}
