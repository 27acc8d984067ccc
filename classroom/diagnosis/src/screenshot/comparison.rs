//! The right picture to lay over a screenshot, and where the two differ.

use std::num::NonZeroUsize;

use raycast_core::{Colour, Compass, Layers, Palette, Renderer, Scene, View, World};

use super::bars::kit_colours;
use super::examination::{Examination, opposite};
use super::ink::{Ink, Tone};
use super::picture::{Picture, Rgb, difference};
use crate::fit::CENTRE;
use crate::kit;

const MOST_COLUMNS: usize = 960;
/// By how many pixels an edge may be off without being marked.
const PLAY: usize = 3;
/// A stripe has two colours, so that one of them shows on any other.
const STRIPE: [[u8; 4]; 2] = [[255, 0, 128, 255], [255, 255, 255, 255]];
const STRIPES_ACROSS: usize = 50;

/// Three pictures of one size.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    /// The program's view, cut out of the screenshot.
    pub theirs: Picture,
    /// What it should be, with the program's own field of view, start and choice of faces.
    pub right: Picture,
    /// Clear, but for stripes where they differ.
    pub marks: Picture,
}

impl Comparison {
    /// Of a screenshot, with what was measured in it.
    pub fn new(screenshot: &Picture, seen: &Examination) -> Self {
        let right = right_picture(seen);
        let (width, height, frame) = (right.width(), right.height(), &seen.frame);
        let theirs = Picture::from_fn(width, height, |x, y| {
            let x = frame.columns.start + (2 * x + 1) * frame.columns.len() / (2 * width);
            let y = frame.rows.start + (2 * y + 1) * frame.rows.len() / (2 * height);
            let [red, green, blue] = screenshot.at(x, y);
            [red, green, blue, 255]
        });
        let pitch = (width / STRIPES_ACROSS).max(6);
        let marks = Picture::from_fn(width, height, |x, y| {
            let stripe = STRIPE.get((x + y) % pitch * 6 / pitch);
            let differs = || {
                let around = |at: usize| [at, at.saturating_sub(PLAY), at + PLAY];
                let mut near = around(y).into_iter().flat_map(|y| around(x).map(|x| (x, y)));
                !near.any(|(near_x, near_y)| look_alike(theirs.at(x, y), right.at(near_x, near_y)))
            };
            stripe.copied().filter(|_| differs()).unwrap_or_default()
        });
        Self { theirs, right, marks }
    }
}

/// Whether two colours are the same but for shading.
fn look_alike(one: Rgb, other: Rgb) -> bool {
    difference(one, other) < 24
        || match Ink::of(one) {
            Ink::Foreign => Tone::of(one).is_shade_of(Tone::of(other)),
            ink => ink == Ink::of(other),
        }
}

fn right_picture(seen: &Examination) -> Picture {
    let (frame, shape) = (&seen.frame, seen.shape.as_ref());
    let usual = View::new(seen.room.pose(shape.map_or(CENTRE, |it| it.start)));
    let view = View {
        fov: shape.and_then(|it| it.fov).unwrap_or(usual.fov),
        columns: NonZeroUsize::new(frame.columns.len().min(MOST_COLUMNS)).unwrap_or(usual.columns),
        aspect: frame.columns.len() as f64 / frame.rows.len() as f64,
        ..usual
    };

    let mut map = seen.room.world().map().clone();
    [map.headers.ceiling_colour, map.headers.floor_colour] = [0, 1].map(|side| {
        let [red, green, blue] = seen.backdrops[side].unwrap_or(kit_colours()[side]);
        Some(Colour::rgb(red, green, blue))
    });
    let world = World::new(map);
    let letter = |way| if seen.has_opposite_letter(way) { opposite(way) } else { way };
    let faces = Compass::ALL.map(|way| Some(kit::texture(letter(way)).clone()));
    let palette = Palette { faces, ..Palette::default() };

    let (columns, mut rays) = (view.columns.get(), Vec::new());
    let mut pixels = vec![0; columns * view.rows()];
    view.cast(&world, &mut rays);
    let layers = Layers { textures: true, ..Layers::default() };
    let scene = Scene { world: &world, view: &view, rays: &rays, palette: &palette, layers };
    Renderer::default().draw(&scene, &mut pixels);
    Picture::from_fn(columns, view.rows(), |x, y| pixels[y * columns + x].to_le_bytes())
}
