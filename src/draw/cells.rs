//! The map's cells from above: the layer that changes only with the map.

use raycast_core::{Cell, CellPos, Colour, Map, Vec2, flat_colour};

use super::{INK, NIGHT, Pen, Window};
use crate::browser::canvas::Canvas;

pub const FLOOR: Colour = Colour::rgb(46, 38, 70);
const PLANT: Colour = Colour::rgb(116, 196, 104);
const EXIT: Colour = Colour::rgb(36, 200, 124);
const MARK: Colour = Colour::rgb(240, 96, 255);
/// Cells smaller than this many CSS pixels get only their colour.
const DETAILED: f64 = 11.0;
/// And in cells smaller than this, a door is a coloured cell, not a moving panel.
pub const SHOWS_DOORS: f64 = 4.0;

/// How much to show where the cells are large enough.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Detail {
    Colours,
    Grid,
    Digits,
    Start,
}

pub fn draw(pen: &Pen, window: &Window, map: &Map, marks: &[CellPos], detail: Detail) {
    let (first, end) = window.cells(map);
    let (columns, is_detailed) =
        ((end.x - first.x) as usize, detail != Detail::Colours && window.cell >= DETAILED);
    let mut pixels = Vec::new();
    window.each_cell(map, &mut |at| {
        pixels.push(match map.cell(at) {
            _ if map.exit == Some(at) => EXIT.0,
            Cell::Void => Colour::CLEAR.0,
            Cell::Sprite if !is_detailed => FLOOR.mix(PLANT, 0.6).0,
            Cell::Door if window.cell < SHOWS_DOORS => flat_colour(Cell::Door).0,
            wall @ Cell::Wall(_) => flat_colour(wall).0,
            _ => FLOOR.0,
        });
    });
    let in_sight =
        |at: &&CellPos| (first.x..end.x).contains(&at.x) && (first.y..end.y).contains(&at.y);
    for at in marks.iter().filter(in_sight) {
        pixels[(at.y - first.y) as usize * columns + (at.x - first.x) as usize] = MARK.0;
    }
    // A pixel for each cell, stretched, costs the same however many cells there are.
    let Some(colours) = Canvas::detached().filter(|_| !pixels.is_empty()) else { return };
    colours.put(&pixels, columns);
    let (from, to) = (window.pixel(first.corner()), window.pixel(end.corner()));
    pen.canvas.stretch(&colours.element, [from.x, from.y, to.x - from.x, to.y - from.y]);
    if !is_detailed {
        return;
    }

    let hairline = 1.0 / pen.size.ratio.clamp(0.5, 1.0);
    for x in first.x..=end.x {
        let top = window.pixel(CellPos::new(x, first.y).corner());
        pen.rectangle(top, Vec2::new(hairline, to.y - from.y), "#8a7fb04d");
    }
    for y in first.y..=end.y {
        let left = window.pixel(CellPos::new(first.x, y).corner());
        pen.rectangle(left, Vec2::new(to.x - from.x, hairline), "#8a7fb04d");
    }
    // Symbols repeat what the colours say.
    pen.font((window.cell * 0.55).clamp(8.0, 40.0));
    window.each_cell(map, &mut |at| match map.cell(at) {
        wall @ Cell::Wall(_) if detail >= Detail::Digits => pen.glyphs(
            wall.symbol().encode_utf8(&mut [0; 4]),
            window.pixel(at.centre()),
            "#18142699",
        ),
        Cell::Sprite => pen.dot(window.pixel(at.centre()), window.cell * 0.26, "#74c468"),
        Cell::Void => pen.line(
            &[window.pixel(at.offset(1, 0).corner()), window.pixel(at.offset(0, 1).corner())],
            "#8a7fb080",
            1.0,
        ),
        _ => {}
    });
    for at in marks.iter().filter(in_sight) {
        pen.glyphs("!", window.pixel(at.centre()), NIGHT);
    }
    if let Some(exit) = map.exit {
        let at = |x, y| window.pixel(exit.corner() + Vec2::new(x, y));
        pen.polygon(&[at(0.3, 0.18), at(0.82, 0.38), at(0.3, 0.58)], NIGHT);
        pen.line(&[at(0.3, 0.16), at(0.3, 0.86)], NIGHT, 1.5);
    }
    if let Some(start) = map.start.filter(|_| detail == Detail::Start) {
        let (centre, ahead) =
            (window.pixel(start.position), start.direction() * (window.cell * 0.32));
        let wings = ahead.right() * 0.8;
        pen.line(
            &[centre - ahead * 0.6 + wings, centre + ahead, centre - ahead * 0.6 - wings],
            INK,
            1.5,
        );
    }
}

/// The editor's cursor.
pub fn cursor(pen: &Pen, window: &Window, cell: CellPos) {
    let corner = window.pixel(cell.corner());
    pen.outline(corner, window.cell, NIGHT, 4.5);
    pen.outline(corner, window.cell, INK, 2.0);
}
