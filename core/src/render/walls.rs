//! The walls' colours, one pair of rows at a time.
//!
//! A near wall shows the same texel for many rows, so a row is mostly a copy of the one before.
//! Each column waits in the queue of the pair at which its texel next changes, and only then is
//! looked up and lit. One queue serves both rows of a pair.

use std::ops::Range;

use super::{light::Light, part::Part};
use crate::{Scene, Side, flat_colour, scenery::SIDE_SHADE};

/// Positions are fixed-point numbers with 32 bits after the point.
const ONE: f64 = (1u64 << 32) as f64;
const END_OF_QUEUE: u32 = u32::MAX;

/// One column's wall.
#[derive(Clone, Copy)]
struct Bar {
    /// The texture row at the first pair, and what each pair adds to it.
    first_texel: u64,
    texels_per_pair: u64,
    /// The pair at which texture row 0 would end, rounded up, and what each row adds to it.
    first_edge: i64,
    pairs_per_texel: i64,
    /// Where its texture column begins in `Walls::texels`, and that column's last row.
    texels: u32,
    last_texel: u32,
    /// The number of pairs that it covers.
    pairs: u32,
    light: Light,
    next_in_queue: u32,
}

#[derive(Default)]
pub struct Walls {
    /// Each column's colour in the upper row of the current pair.
    pub upper: Vec<u32>,
    /// The same in the lower row.
    pub lower: Vec<u32>,
    bars: Vec<Bar>,
    /// The texture columns in view, side by side.
    texels: Vec<u32>,
    /// For each pair, the first column that changes there.
    queues: Vec<u32>,
    /// A bit for each column whose wall has not ended.
    standing: Vec<u64>,
    /// The columns at which wall and no wall swap, starting with a wall.
    edges: Vec<usize>,
}

impl Walls {
    pub fn begin(&mut self, part: &Part) {
        let (Scene { layers, palette, .. }, columns) = (part.scene, part.rays.len());
        self.upper.resize(columns, 0);
        self.lower.resize(columns, 0);
        self.bars.clear();
        self.texels.clear();
        // Room for the most that the built-in textures and a row's spans can need.
        self.texels.reserve(columns * 32);
        self.edges.clear();
        self.edges.reserve(columns + 3);
        self.queues.clear();
        self.queues.resize(part.sweep.pairs + 1, END_OF_QUEUE);
        self.queues[0] = 0;
        self.standing.clear();
        self.standing.resize(columns.div_ceil(64), u64::MAX);
        self.find_edges();

        let mut previous: &[u32] = &[];
        for (column, ray) in part.rays.iter().enumerate() {
            let (height, mut size) = (ray.height * part.rows as f64, 1);
            if layers.textures {
                let texture = palette.texture_of(ray).reduced(height);
                size = texture.height();
                let texels = &texture.texels()[ray.texture_x(texture.width()) * size..][..size];
                if !std::ptr::eq(texels, previous) {
                    self.texels.extend_from_slice(texels);
                    previous = texels;
                }
            } else {
                self.texels.push(flat_colour(ray.hit.kind).0);
            }
            let (texels_per_pair, pairs_per_texel) = (size as f64 / height, height / size as f64);
            let first_texel = part.sweep.texture_row(0, size, height);
            let is_shaded = layers.shade && ray.hit.side == Side::Y;
            self.bars.push(Bar {
                first_texel: (first_texel * ONE) as u64,
                texels_per_pair: (texels_per_pair * ONE) as u64,
                first_edge: (((1.0 - first_texel) * pairs_per_texel + 1.0) * ONE) as i64
                    - (1 << 16),
                pairs_per_texel: (pairs_per_texel * ONE) as i64,
                texels: (self.texels.len() - size) as u32,
                last_texel: size as u32 - 1,
                pairs: part.sweep.pairs_within(height) as u32,
                light: part.light(if is_shaded { SIDE_SHADE } else { 1.0 }, ray.drawn_distance()),
                next_in_queue: column as u32 + 1,
            });
        }
    }

    /// Brings the colours and the spans up to date for the next pair.
    pub fn advance(&mut self, pair: usize) {
        let Self { upper, lower, bars, texels, queues, standing, .. } = self;
        let (upper, lower) = (&mut upper[..bars.len()], &mut lower[..bars.len()]);
        let (bars, texels, queues) = (&mut bars[..], &texels[..], &mut queues[..]);
        let (mut waiting, mut some_ended) = (queues[pair] as usize, false);
        while let Some(bar) = bars.get_mut(waiting) {
            let column = std::mem::replace(&mut waiting, bar.next_in_queue as usize);
            if pair as u32 >= bar.pairs {
                standing[column / 64] &= !(1 << (column % 64));
                some_ended = true;
                continue;
            }
            let row = ((bar.first_texel + bar.texels_per_pair * pair as u64) >> 32) as u32;
            let row = row.min(bar.last_texel);
            let above = texels[(bar.texels + bar.last_texel - row) as usize];
            let below = texels[(bar.texels + row) as usize];
            (upper[column], lower[column]) = bar.light.on_pair(above, below);

            let change = (bar.first_edge + bar.pairs_per_texel * i64::from(row)) >> 32;
            let due = (change as i32).max(pair as i32 + 1).min(bar.pairs as i32);
            bar.next_in_queue = std::mem::replace(&mut queues[due as usize], column as u32);
        }
        if some_ended {
            self.find_edges();
        }
    }

    fn find_edges(&mut self) {
        let columns = self.upper.len();
        self.edges.clear();
        self.edges.push(0);
        let mut before = 1;
        for (index, &word) in self.standing.iter().enumerate() {
            let mut swaps = word ^ (word << 1 | before);
            while swaps != 0 {
                self.edges.push((index * 64 + swaps.trailing_zeros() as usize).min(columns));
                swaps &= swaps - 1;
            }
            before = word >> 63;
        }
        self.edges.push(columns);
    }

    /// The current pair's runs of columns, each with whether it shows a wall.
    pub fn spans(&self) -> impl Iterator<Item = (Range<usize>, bool)> {
        let spans = self.edges.windows(2).enumerate();
        spans
            .map(|(index, ends)| (ends[0]..ends[1], index % 2 == 0))
            .filter(|(span, _)| !span.is_empty())
    }
}
