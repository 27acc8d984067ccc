//! The bugs that learners write. [`textbook`](crate::textbook) carries each of them out.

mod advice;
mod fault;
mod showcase;

pub use advice::Advice;
use enumset::EnumSetType;
pub use fault::Fault;
pub use showcase::{Example, Showcase};
use strum::{EnumIter, EnumString, IntoStaticStr};

/// A bug that learners write, carried out as they would write it.
///
/// ```
/// # use raycast_core::Mistake;
/// assert_eq!("No-Flip".parse(), Ok(Mistake::NoFlip));
/// assert_eq!(<&str>::from(Mistake::EqualAngles), "equal-angles");
/// ```
#[derive(Debug, Hash, EnumSetType, EnumString, IntoStaticStr, EnumIter)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Mistake {
    /// Rays are spaced evenly by angle.
    EqualAngles,
    /// A wall's height is the screen's height ÷ distance, whatever the field of view.
    FixedScale,
    /// Walls are found by [`march::cast`](crate::march::cast).
    FixedStep,
    /// The texture column is never flipped.
    NoFlip,
    /// The distance of a camera-plane ray, which is perpendicular already, is multiplied by a cosine.
    DoubleCorrection,
    /// The camera plane points to the left.
    MirroredView,
    /// The texture column is flipped on the two faces that need no flip, and not on the others.
    AllMirrored,
    /// The map is read as `map[x][y]`.
    SwappedAxes,
    /// The camera plane stays as it is for a player who faces east.
    UnrotatedPlane,
    /// `2 * x / width` is an integer division.
    IntegerCamera,
    /// The distance loses its fraction.
    IntegerDistance,
    /// The side distance is read after it was stepped.
    LateDistance,
    /// `wallX` comes from the coordinate that crosses the face.
    WrongWallAxis,
    /// A bar that is cut off by the screen still starts at texture row 0.
    TextureUnclipped,
    /// The texture is fitted to what the screen leaves of a bar.
    TextureSqueezed,
    /// A sprite is sized by its true distance.
    SpriteLength,
    /// Sprites are drawn through walls.
    SpriteNoDepth,
    /// The floor is scaled by the screen's height and the walls by the focal length, or the reverse.
    SlidingFloor,
}

impl Mistake {
    /// Whether it shows only in the walls' textures.
    pub fn is_in_textures(self) -> bool {
        use Mistake::*;
        matches!(self, NoFlip | AllMirrored | WrongWallAxis | TextureUnclipped | TextureSqueezed)
    }

    /// Whether it shows only in sprites.
    pub fn is_in_sprites(self) -> bool {
        matches!(self, Self::SpriteLength | Self::SpriteNoDepth)
    }

    /// Whether it takes lettering to show it, since bricks look the same in a mirror.
    pub fn mirrors(self) -> bool {
        matches!(self, Self::NoFlip | Self::AllMirrored | Self::MirroredView)
    }
}
