//! A strip lifted out of its texture, and stretched onto its bar.

use raycast_core::{Lang, Text, Texture, Vec2};

use crate::{
    browser::canvas::Canvas,
    draw::{CHOSEN, DOWN, INK, PLANE, Pen, UP},
    model::{figures::texture::Strip, wording::fill_numbers},
};

/// A larger texture is shown with this many texels each way.
const MOST_TEXELS: usize = 128;
/// What lies beyond this many view heights from the screen is cut off.
const MOST_OVERHANG: f64 = 1.0;
const DIMMED: &str = "#181426b8";

/// Some columns of a texture, as a canvas.
fn columns_of(texture: &Texture, columns: &[usize]) -> Option<Canvas> {
    let rows = texture.height().min(MOST_TEXELS);
    let row = |y| columns.iter().map(move |&x| texture.texel(x, y * texture.height() / rows).0);
    let canvas = Canvas::detached()?;
    canvas.put(&(0..rows).flat_map(row).collect::<Vec<_>>(), columns.len());
    Some(canvas)
}

fn frame(pen: &Pen, [left, right]: [f64; 2], [top, foot]: [f64; 2], colour: &str) {
    let corners = [(left, top), (right, top), (right, foot), (left, foot), (left, top)];
    pen.line(&corners.map(|(x, y)| Vec2::new(x, y)), colour, 2.0);
}

pub fn draw(pen: &Pen, texture: &Texture, strip: &Strip, bar_pixels: f64, lang: Lang) {
    let count = strip.width.min(MOST_TEXELS);
    let sampled: Vec<_> = (0..count).map(|x| x * strip.width / count).collect();
    let (Some(whole), Some(lifted)) =
        (columns_of(texture, &sampled), columns_of(texture, &[strip.column]))
    else {
        return;
    };
    let (width, height, text) = (pen.size.width, pen.size.height, pen.label_size());
    let side = (0.38 * width).min(height - 5.0 * text);
    let (left, top, thick) = (0.04 * width, (height - side) / 2.0, (0.04 * width).max(10.0));
    let stretch = |canvas: &Canvas, [left, right]: [f64; 2], [top, foot]: [f64; 2]| {
        pen.canvas.stretch(&canvas.element, [left, top, right - left, foot - top])
    };
    let join = |from: f64, [a, b]: [f64; 2], to: f64, [c, d]: [f64; 2]| {
        let corners = [(from, a), (to, c), (to, d), (from, b)].map(|(x, y)| Vec2::new(x, y));
        pen.polygon(&corners, "#ffe06620");
        pen.segments([[corners[0], corners[1]], [corners[3], corners[2]]], "#ffe066a0", 1.0);
    };

    // The texture, and its strip.
    let (upright, texel) = ([top, top + side], side / strip.width as f64);
    let in_texture = [0.0, 1.0].map(|edge| left + (strip.column as f64 + edge) * texel);
    let alone = [0.0, thick].map(|edge| left + side + 0.08 * width + edge);
    stretch(&whole, [left, left + side], upright);
    join(in_texture[1], upright, alone[0], upright);
    frame(pen, [in_texture[0] - 1.0, in_texture[1] + 1.0], upright, CHOSEN);
    stretch(&lifted, alone, upright);

    // The screen, and the bar on it. Both shrink until a tall bar fits.
    let (first, last) =
        (strip.bar.start.clamp(-MOST_OVERHANG, 0.0), strip.bar.end.clamp(1.0, 1.0 + MOST_OVERHANG));
    let down = |y: f64| 2.0 * text + (height - 4.0 * text) * (y - first) / (last - first);
    let (screen, on_screen) =
        ([0.7 * width, 0.96 * width], [-0.5, 0.5].map(|edge| 0.83 * width + edge * thick));
    let shown = [strip.bar.start, strip.bar.end].map(|y| down(y.clamp(0.0, 1.0)));
    let read = [strip.rows.start, strip.rows.end].map(|row| top + side * row / strip.height as f64);
    stretch(&lifted, on_screen, [down(strip.bar.start), down(strip.bar.end)]);
    for ([left, right], [above, below]) in [(on_screen, shown), (alone, read)] {
        for (from, to) in [(0.0, above), (below, height)] {
            pen.rectangle(
                Vec2::new(left - 0.5, from),
                Vec2::new(right - left + 1.0, to - from),
                DIMMED,
            );
        }
    }
    join(alone[1], read, on_screen[0], shown);
    frame(pen, screen, [down(0.0), down(1.0)], PLANE);

    let numbers =
        [(strip.column as f64, 0), (strip.rows.start, 1), (strip.rows.end, 1), (bar_pixels, 1)];
    for (phrase, (x, y), away, colour) in [
        (Text("texX {0}", "texX {0}"), (in_texture[0], top), UP, CHOSEN),
        (Text("무늬", "texture"), (left + side / 2.0, top + side), DOWN, INK),
        (Text("texY {1}", "texY {1}"), (alone[1] + text, read[0]), UP, CHOSEN),
        (Text("texY {2}", "texY {2}"), (alone[1] + text, read[1]), DOWN, CHOSEN),
        (Text("화면", "screen"), (screen[1] - text, down(0.0)), UP, PLANE),
        (
            Text("막대 {3}px", "bar {3} px"),
            (on_screen[0], down(strip.bar.end.min(last))),
            DOWN,
            INK,
        ),
    ] {
        pen.label_beside(&fill_numbers(phrase, lang, &numbers), Vec2::new(x, y), away, colour);
    }
}
