//! Our own format: a `.cub` with every header optional and more kinds of cell.

use super::header::is_older_format;
use super::key::Key;
use super::meaning::{START_LETTERS, VISIBLE_VOID};
use super::number::write_number;
use super::problem::{Cause, Problem};
use super::read::{Loaded, read_map};
use crate::{Cell, CellPos, Compass, Map, WallKind};

/// Text that [`read_map`] reads back as exactly `map`, provided that the map has some ground.
pub fn write_map(map: &Map) -> String {
    let text = write_with(map, ' ');
    // Spaces can pass for indentation, separators or a blank line. The reader knows when.
    if map.cells().contains(&Cell::Void) && !keeps_its_cells(&text, map) {
        return write_with(map, VISIBLE_VOID);
    }
    text
}

/// Whether `text` reads back with the cells of `map`, and with nothing guessed.
pub fn keeps_its_cells(text: &str, map: &Map) -> bool {
    let is_guess = |it: &Problem| matches!(it.cause, Cause::GuessedLegend(_) | Cause::PartedMap);
    read_map(text, None).is_ok_and(|Loaded { map: read, notices, .. }| {
        read.width() == map.width() && read.cells() == map.cells() && !notices.iter().any(is_guess)
    })
}

/// The text of `map`, with `void` for each cell outside it.
pub fn write_with(map: &Map, void: char) -> String {
    let mut text = String::new();
    write_headers(map, &mut text);
    let mut sprite = Cell::Sprite.symbol();
    if is_older_format(&map.headers) {
        if map.cells().iter().any(|cell| cell.symbol() == '2') {
            write_line(Key::Wall, "2", &mut text);
        } else {
            sprite = '2';
        }
    }
    let letter = start_letter(map);
    if let (Some(start), None) = (map.start, letter) {
        write_line(
            Key::Start,
            &list(&[start.position.x, start.position.y, start.angle]),
            &mut text,
        );
    }
    if let Some(exit) = map.exit {
        write_line(Key::Exit, &list(&[exit.x.into(), exit.y.into()]), &mut text);
    }
    if !map.tour.is_empty() {
        let corners: Vec<_> = map.tour.iter().map(|corner| list(&[corner.x, corner.y])).collect();
        write_line(Key::Tour, &corners.join(" "), &mut text);
    }
    if !text.is_empty() {
        text.push('\n');
    }
    for y in 0..map.height() as i32 {
        for x in 0..map.width() as i32 {
            let position = CellPos::new(x, y);
            text.push(match (map.cell(position), letter) {
                (_, Some((start, letter))) if start == position => letter,
                (Cell::Void, _) => void,
                (Cell::Sprite, _) => sprite,
                (cell, _) => cell.symbol(),
            });
        }
        while text.ends_with(' ') {
            text.pop();
        }
        text.push('\n');
    }
    text
}

/// The start's cell and letter, if they say all there is to say about the start and its cell.
fn start_letter(map: &Map) -> Option<(CellPos, char)> {
    let start = map.start?;
    let (cell, heading) = (start.position.cell(), Compass::nearest(start.angle));
    let is_exact = start.position == cell.centre() && start.angle == heading.degrees();
    (is_exact && map.cell(cell) == Cell::Floor).then_some((cell, START_LETTERS[heading as usize]))
}

fn write_headers(map: &Map, text: &mut String) {
    let headers = &map.headers;
    for line in &headers.others {
        text.extend([line, "\n"]);
    }
    for key in Key::REQUIRED {
        if let Some(path) = key.face().and_then(|face| headers.faces[face as usize].as_ref()) {
            write_line(key, path, text);
        }
    }
    let pair = |kind: WallKind| {
        map.wall_pictures[kind.index()].map(|it| format!("{}={}", kind.number(), it.name()))
    };
    let pairs: Vec<_> = WallKind::ALL.into_iter().filter_map(pair).collect();
    for (key, path) in [
        (Key::Sprite, &headers.sprite),
        (Key::WallTextures, &(!pairs.is_empty()).then(|| pairs.join(" "))),
        (Key::FloorTexture, &map.floor_picture),
        (Key::CeilingTexture, &map.ceiling_picture),
        (Key::DoorTexture, &map.door_picture),
    ] {
        if let Some(path) = path {
            write_line(key, path, text);
        }
    }
    for (key, colour) in
        [(Key::Floor, headers.floor_colour), (Key::Ceiling, headers.ceiling_colour)]
    {
        if let Some(colour) = colour {
            write_line(key, &list(&colour.channels().map(f64::from)), text);
        }
    }
}

fn write_line(key: Key, value: &str, text: &mut String) {
    text.push_str(&format!("{key} {value}\n"));
}

/// Numbers with commas between them.
fn list(numbers: &[f64]) -> String {
    numbers.iter().map(|&number| write_number(number)).collect::<Vec<_>>().join(",")
}
