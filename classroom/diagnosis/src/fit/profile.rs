//! The heights of the walls across a screen, and how far a model is from them.

use raycast_core::{Mistake, Vec2};

use super::Model;
use crate::statistics::{median, share, spread};

/// A sample that is this many times its noise off is simply wrong, and counts no more for it.
const OUTLIER: f64 = 5.0;

/// One column's bar, in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Sample {
    pub x: f64,
    pub size: f64,
    /// How far off rounding alone may leave `size`.
    pub noise: f64,
}

#[derive(Clone, Debug)]
pub struct Profile {
    /// From left to right.
    pub samples: Vec<Sample>,
    /// Sizes worked out from the textures. They reach into walls that are taller than the view,
    /// but only their ups and downs can be trusted.
    pub echoes: Vec<Sample>,
    /// The view reaches at least from the one x to the other.
    pub span: (f64, f64),
    /// Where its middle may be.
    pub centres: Vec<f64>,
    /// How far from one of those the middle may turn out to be.
    pub centre_play: f64,
    /// The most that rounding may add to, or take from, every bar.
    pub most_padding: f64,
    /// The starts to try first. Any other in the cell is tried from them.
    pub starts: Vec<Vec2>,
}

impl Profile {
    pub fn half_width(&self, centre: f64) -> f64 {
        (centre - self.span.0).max(self.span.1 - centre)
    }

    /// Whether nearly every bar is as tall as the next.
    pub fn is_level(&self) -> bool {
        let usual = median(self.samples.iter().map(|it| it.size)).unwrap_or(0.0);
        share(self.samples.iter().map(|it| (it.size - usual).abs() < 3.0 * it.noise)) > 0.9
    }

    /// At most `count` samples, whose noise is greater by a share `blur` of their size.
    pub fn thinned(&self, count: usize, blur: f64) -> Vec<Sample> {
        let blurred = |it: Sample| Sample { noise: it.noise + blur * it.size, ..it };
        spread(0..self.samples.len(), count).map(|i| blurred(self.samples[i])).collect()
    }
}

/// The mean loss of a model: 0 for a perfect fit, and about 1 where it is off by the noise.
pub fn misfit(model: &Model, samples: &[Sample]) -> f64 {
    let caster = model.caster();
    mean_loss(model, samples.iter().map(|it| (it, caster.size(it.x))))
}

/// The same, of samples with the sizes that the model gives for them.
pub fn mean_loss<'a>(
    model: &Model,
    sizes: impl ExactSizeIterator<Item = (&'a Sample, Option<f64>)>,
) -> f64 {
    // A wall less than a cell away has the distance 0 as an integer, and may then have any great height.
    let is_truncated = model.makes(Mistake::IntegerDistance);
    let blind =
        |it: &Sample| if is_truncated && it.size > 0.9 * model.scale { 1.0 } else { OUTLIER };
    let count = sizes.len() as f64;
    let errors =
        sizes.map(|(it, size)| size.map_or(blind(it), |size| (size - it.size).abs() / it.noise));
    // Huber's loss, with a ceiling.
    let loss =
        |error: f64| if error < 1.0 { error * error } else { 2.0 * error.min(OUTLIER) - 1.0 };
    errors.map(loss).sum::<f64>() / count
}
