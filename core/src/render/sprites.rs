//! Billboards: pictures one cell square that always face the camera plane.

use std::collections::BinaryHeap;

use super::{band::Band, part::Part};
use crate::{Colour, MIN_DISTANCE, textbook::Billboard};

/// Texture rows are counted in fixed point, with this many bits after the point.
const FRACTION_BITS: u32 = 20;

#[derive(Default)]
pub struct Sprites {
    /// For each column, how far its ray goes to the right for each cell ahead.
    slopes: Vec<f64>,
    /// The bits of each sprite's depth, which order as the depth does, and its index.
    sorting: BinaryHeap<(u64, usize)>,
    /// Those in view, in the order of painting.
    farthest_first: Vec<Billboard>,
}

impl Sprites {
    pub fn is_empty(&self) -> bool {
        self.farthest_first.is_empty()
    }

    pub fn begin(&mut self, part: &Part) {
        self.farthest_first.clear();
        let cells = part.scene.world.sprites();
        if cells.is_empty() || !part.scene.layers.sprites {
            return;
        }
        let (eye, ahead) = (part.scene.view.pose.position, part.scene.view.pose.direction());
        let place = |index: usize| {
            let offset = cells[index].centre() - eye;
            Billboard {
                cell: cells[index],
                depth: offset.dot(ahead),
                aside: offset.dot(ahead.right()),
            }
        };
        self.slopes.clear();
        self.slopes.extend(part.rays.iter().map(|ray| ray.direction.dot(ahead.right())));
        let (leftmost, rightmost) = (self.slopes[0], self.slopes[self.slopes.len() - 1]);
        let farthest_wall = part.rays.iter().map(|ray| ray.hit.distance).fold(0.0, f64::max);

        for index in 0..cells.len() {
            let Billboard { depth, aside, .. } = place(index);
            let in_view = aside + 0.5 > leftmost * depth && aside - 0.5 <= rightmost * depth;
            if in_view && (MIN_DISTANCE..farthest_wall).contains(&depth) {
                self.sorting.push((depth.to_bits(), index));
            }
        }
        while let Some((_, index)) = self.sorting.pop() {
            self.farthest_first.push(place(index));
        }
    }

    pub fn paint(&self, part: &Part, band: &mut Band) {
        // Far sprites are too short to reach a band that is away from the horizon.
        let is_short = |sprite: &Billboard| {
            part.sweep.pairs_within(part.focal / sprite.depth) <= band.pairs.start
        };
        for &sprite in &self.farthest_first[self.farthest_first.partition_point(is_short)..] {
            self.paint_one(part, sprite, band);
        }
    }

    fn paint_one(&self, part: &Part, sprite: Billboard, band: &mut Band) {
        let Billboard { cell, depth, aside } = sprite;
        let texture = part.scene.palette.sprite_at(part.scene.world.map(), cell);
        let (width, size) = (texture.width(), texture.height());
        let across = |slope: f64| slope * depth - aside + 0.5;
        let first = self.slopes.partition_point(|&slope| across(slope) < 0.0);
        let (upper, lower) = band.starts_of(band.pairs.start);
        for (column, (&slope, ray)) in self.slopes.iter().zip(part.rays).enumerate().skip(first) {
            if across(slope) >= 1.0 {
                break;
            }
            // The walls' distances are the depth buffer.
            if depth >= ray.hit.distance {
                continue;
            }
            let distance = depth * ray.stretch;
            let light = part.light(1.0, distance);
            let texels =
                &texture.texels()[(across(slope) * width as f64) as usize * size..][..size];
            let (height, one) = (part.focal / distance, f64::from(1 << FRACTION_BITS));
            let step = size as f64 / height;
            let start = part.sweep.texture_row(band.pairs.start, size, height);
            let (mut position, step) = ((start * one) as u32, (step * one) as u32);
            let (column, pairs) =
                (part.columns.start + column, part.sweep.pairs_within(height).min(band.pairs.end));
            let (mut row, mut texel_pair, mut lit) = (usize::MAX, (0, 0), (0, 0));
            for away in (0..pairs.saturating_sub(band.pairs.start)).map(|pair| pair * band.width) {
                if row != (position >> FRACTION_BITS) as usize {
                    row = (position >> FRACTION_BITS) as usize;
                    texel_pair =
                        (texels[(size - 1).saturating_sub(row)], texels[row.min(size - 1)]);
                    lit = light.on_pair(texel_pair.0, texel_pair.1);
                }
                if Colour(texel_pair.0).is_solid() {
                    band.pixels[upper + column - away] = lit.0;
                }
                if Colour(texel_pair.1).is_solid() {
                    band.pixels[lower + column + away] = lit.1;
                }
                position = position.wrapping_add(step);
            }
        }
    }
}
