//! The rules by which rays become a picture, right or wrong.

use enumset::{EnumSet, enum_set};

use crate::Mistake;

/// The rules by which rays become a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Optics {
    /// Whether heights come from the perpendicular distance rather than the ray's length.
    pub fish_fix: bool,
    /// What else is done wrong.
    pub mistakes: EnumSet<Mistake>,
}

impl Default for Optics {
    /// The right picture.
    fn default() -> Self {
        Self { fish_fix: true, mistakes: EnumSet::empty() }
    }
}

impl From<Mistake> for Optics {
    /// That one mistake, and nothing else wrong.
    fn from(mistake: Mistake) -> Self {
        Self { mistakes: mistake.into(), ..Self::default() }
    }
}

impl Optics {
    /// Whether all that is wrong is in the rays, so that a right renderer draws the wrong picture
    /// from them.
    pub(crate) fn is_all_in_the_rays(self) -> bool {
        use Mistake::*;
        self.mistakes.is_disjoint(enum_set!(
            DoubleCorrection
                | MirroredView
                | UnrotatedPlane
                | TextureUnclipped
                | TextureSqueezed
                | SpriteLength
                | SpriteNoDepth
                | SlidingFloor
        ))
    }
}
