//! Floor casting, for the floor and the ceiling, four pixels at a time.
//!
//! A row `offset` rows below the horizon shows the floor at distance focal × eye height ÷ offset:
//! where the foot of a wall would be drawn in that row.

use std::sync::Arc;

use bytemuck::cast;
use wide::{f32x4, i32x4, u32x4};

use super::{light::Light, part::Part};
use crate::scenery::{self, FLAT_SKY, GROUT_WIDTH};
use crate::{Scene, Texture, sky::Sky};

/// Between 2048 and 4096, the low 12 bits of an `f32` are its fraction. Adding this to a
/// coordinate therefore turns it into fixed point, with no conversion.
const FIXED_POINT_BIAS: f64 = 3072.0;
const FRACTION_BITS: u32 = 12;
const CELL: i32 = 1 << FRACTION_BITS;
const HALF_GROUT: i32 = (CELL as f64 * GROUT_WIDTH / 2.0) as i32;

/// Extra entries that let the last columns be read as a group of four.
const SPARE: usize = 3;
const BLOCK: usize = 32;

/// How to colour one row.
pub enum Paint<'a> {
    Flat(u32),
    /// As `Planes::sky` has it.
    Sky,
    Tiles {
        distance: f32,
        colours: [u32; 3],
    },
    Picture {
        distance: f32,
        light: Light,
        texture: &'a Texture,
    },
}

impl<'a> Paint<'a> {
    fn picture(part: &Part, distance: f32, light: Light, texture: &'a Texture) -> Self {
        Self::Picture {
            distance,
            light,
            texture: texture.reduced(part.focal / f64::from(distance)),
        }
    }
}

fn distance_and_light(part: &Part, pair: usize) -> (f32, Light) {
    let distance = part.focal * part.sweep.reach / part.sweep.offset(pair);
    (distance as f32, part.light(1.0, distance))
}

/// The picture of the floor or the ceiling, if the layers show it.
pub fn picture<'a>(scene: &Scene, texture: &'a Option<Arc<Texture>>) -> Option<&'a Texture> {
    texture.as_deref().filter(|_| scene.layers.floor && scene.layers.textures)
}

pub fn floor<'a>(part: &Part<'a>, pair: usize) -> Paint<'a> {
    let (distance, light) = distance_and_light(part, pair);
    let chosen = part.scene.world.map().headers.floor_colour;
    if let Some(texture) = picture(part.scene, &part.scene.palette.floor) {
        Paint::picture(part, distance, light, texture)
    } else if part.scene.layers.floor {
        Paint::Tiles { distance, colours: scenery::tiles(chosen).map(|colour| light.on(colour.0)) }
    } else {
        Paint::Flat(light.on(scenery::flat_floor(chosen).0))
    }
}

#[derive(Default)]
pub struct Planes {
    /// The eye, biased. Only its place within a pair of tiles matters.
    eye: (f32, f32),
    /// For each column, how far the floor point moves for each cell of drawn distance.
    reach_x: Vec<f32>,
    reach_y: Vec<f32>,
    /// Whether a row shows a straight line of the floor, as it does without the fisheye.
    is_straight: bool,
    /// Each column's place in the sky's rings. It is filled when the sky first shows.
    bearings: Vec<usize>,
    /// Each column's colour in one ring, which serves for many rows.
    sky: Vec<u32>,
    sky_level: Option<usize>,
}

impl Planes {
    pub fn begin(&mut self, part: &Part) {
        let biased = |value: f64| (value - (value / 2.0).floor() * 2.0 + FIXED_POINT_BIAS) as f32;
        let eye = part.scene.view.pose.position;
        self.eye = (biased(eye.x), biased(eye.y));
        self.sky_level = None;
        self.is_straight = part.optics.fish_fix;
        self.reach_x.resize(part.rays.len() + SPARE, 0.0);
        self.reach_y.resize(part.rays.len() + SPARE, 0.0);
        for ((ray, x), y) in part.rays.iter().zip(&mut self.reach_x).zip(&mut self.reach_y) {
            let reach = ray.direction * (1.0 / ray.stretch);
            (*x, *y) = (reach.x as f32, reach.y as f32);
        }
    }

    pub fn ceiling<'a>(&mut self, part: &Part<'a>, pair: usize) -> Paint<'a> {
        let scene = part.scene;
        if let Some(texture) = picture(scene, &scene.palette.ceiling) {
            let (distance, light) = distance_and_light(part, pair);
            Paint::picture(part, distance, light, texture)
        } else if let Some(chosen) = scene.world.map().headers.ceiling_colour {
            Paint::Flat(distance_and_light(part, pair).1.on(chosen.0))
        } else if scene.layers.fog {
            self.look_at_sky(part, Sky::level(part.sweep.offset(pair) / part.focal));
            Paint::Sky
        } else {
            Paint::Flat(FLAT_SKY.0)
        }
    }

    fn look_at_sky(&mut self, part: &Part, level: usize) {
        if self.sky_level.is_none() {
            self.bearings.clear();
            self.bearings.extend(part.rays.iter().map(|ray| Sky::bearing(ray.direction)));
        }
        if self.sky_level.replace(level) != Some(level) {
            let ring = Sky::get().ring(level);
            self.sky.clear();
            self.sky.extend(self.bearings.iter().map(|&bearing| ring[bearing]));
        }
    }

    /// Colours `pixels`, which begin at column `first`.
    pub fn fill(&self, paint: &Paint, first: usize, pixels: &mut [u32]) {
        let fraction = i32x4::splat(CELL - 1);
        match *paint {
            Paint::Flat(colour) => fill_flat(pixels, colour),
            Paint::Sky => pixels.copy_from_slice(&self.sky[first..][..pixels.len()]),
            Paint::Tiles { distance, colours } => self.fill_tiles(distance, colours, first, pixels),
            Paint::Picture { distance, light, texture } => {
                let (width, height) = (texture.width() as i32, texture.height() as i32);
                let texels = texture.texels();
                self.sample(distance, first, pixels, |x, y| {
                    let texel = |value: i32x4, size| {
                        ((value & fraction) * i32x4::splat(size)) >> FRACTION_BITS
                    };
                    let places = texel(x, width) * i32x4::splat(height) + texel(y, height);
                    let [a, b, c, d] = places.to_array();
                    let at = |place: i32| texels[place as usize];
                    light.on_four(u32x4::new([at(a), at(b), at(c), at(d)]))
                });
            }
        }
    }

    /// A fine picture has long runs of one colour. Where a row is a straight line on the floor, a
    /// block whose two ends lie in the same tile, or the same strip of grout, is such a run.
    fn fill_tiles(&self, distance: f32, colours: [u32; 3], first: usize, pixels: &mut [u32]) {
        let [light, dark, grout] = [
            i32x4::splat(colours[0] as i32),
            i32x4::splat(colours[1] as i32),
            i32x4::splat(colours[2] as i32),
        ];
        let margins = i32x4::new([HALF_GROUT, -HALF_GROUT, HALF_GROUT, -HALF_GROUT]);
        // The cells of the points half a grout's width to each side of a column's point.
        let patch = |column: usize| {
            let x = (self.eye.0 + self.reach_x[column] * distance).to_bits() as i32;
            let y = (self.eye.1 + self.reach_y[column] * distance).to_bits() as i32;
            (i32x4::new([x, x, y, y]) + margins) >> FRACTION_BITS
        };
        let (mut column, mut start) = (first, patch(first));
        for block in pixels.chunks_mut(BLOCK) {
            let end = patch((column + block.len()).min(self.reach_x.len() - SPARE - 1));
            if self.is_straight && start == end {
                let [x, other_x, y, other_y] = start.to_array();
                fill_flat(
                    block,
                    colours[if x != other_x || y != other_y { 2 } else { (!(x ^ y) & 1) as usize }],
                );
            } else {
                self.sample(distance, column, block, |x, y| {
                    let past_line =
                        |value| (value + i32x4::splat(HALF_GROUT)) & i32x4::splat(CELL - 1);
                    let is_grout =
                        past_line(x).min(past_line(y)).simd_lt(i32x4::splat(2 * HALF_GROUT));
                    let is_odd: i32x4 = ((x ^ y) << (31 - FRACTION_BITS)) >> 31;
                    cast(is_grout.bitselect(grout, dark ^ (is_odd & (light ^ dark))))
                });
            }
            (column, start) = (column + BLOCK, end);
        }
    }

    /// Colours pixels from the fixed-point floor coordinates that they show.
    fn sample(
        &self,
        distance: f32,
        first: usize,
        pixels: &mut [u32],
        colour_at: impl Fn(i32x4, i32x4) -> u32x4,
    ) {
        let (eye_x, eye_y) = (f32x4::splat(self.eye.0), f32x4::splat(self.eye.1));
        let distance = f32x4::splat(distance);
        let place = |eye: f32x4, reach: &[f32; 4]| cast(eye + f32x4::new(*reach) * distance);
        let (xs, ys) = (self.reach_x[first..].as_chunks().0, self.reach_y[first..].as_chunks().0);
        let (groups, rest) = pixels.as_chunks_mut();
        for ((group, x), y) in groups.iter_mut().zip(xs).zip(ys) {
            *group = colour_at(place(eye_x, x), place(eye_y, y)).to_array();
        }
        if !rest.is_empty() {
            let last = colour_at(place(eye_x, &xs[groups.len()]), place(eye_y, &ys[groups.len()]));
            rest.iter_mut().zip(last.to_array()).for_each(|(pixel, colour)| *pixel = colour);
        }
    }
}

fn fill_flat(pixels: &mut [u32], colour: u32) {
    let (blocks, rest) = pixels.as_chunks_mut::<BLOCK>();
    for block in blocks {
        *block = cast([u32x4::splat(colour); BLOCK / 4]);
    }
    rest.fill(colour);
}
