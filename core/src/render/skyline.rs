//! Which parts of the sky may differ from the frame before.

use std::ops::Range;

use super::sweep::Sweep;
use crate::Scene;

/// Columns are looked at in groups of this many, so that changes come in few pieces.
const GROUP: usize = 64;

/// How many row pairs from the horizon each group of columns reaches.
#[derive(Default)]
pub struct Skyline {
    now: Vec<usize>,
    before: Vec<usize>,
    /// The heading, the pitch and the eye's height. With any of them, the whole sky moves.
    outlook: [f64; 3],
}

impl Skyline {
    pub fn update(&mut self, scene: &Scene, sweep: Sweep, has_bare_sky: bool, only_moved: bool) {
        std::mem::swap(&mut self.now, &mut self.before);
        let rows = scene.view.rows() as f64;
        self.now.clear();
        for group in scene.rays.chunks(GROUP) {
            let tallest = group
                .iter()
                .fold(0.0, |most, ray| if ray.height > most { ray.height } else { most });
            self.now.push(if has_bare_sky {
                sweep.pairs_within(tallest * rows)
            } else {
                usize::MAX
            });
        }
        let outlook = [scene.view.pose.angle, scene.view.pitch, scene.view.eye_height];
        if std::mem::replace(&mut self.outlook, outlook) != outlook || !only_moved {
            self.before.clear();
        }
        self.before.resize(self.now.len(), usize::MAX);
    }

    /// Visits each run of columns in which something reaches `pair`, or did so a frame ago.
    pub fn each_change(&self, pair: usize, width: usize, visit: &mut dyn FnMut(Range<usize>)) {
        let mut start = None;
        for group in 0..=self.now.len() {
            if group < self.now.len() && self.now[group].max(self.before[group]) > pair {
                start.get_or_insert(group * GROUP);
            } else if let Some(start) = start.take() {
                visit(start..(group * GROUP).min(width));
            }
        }
    }
}
