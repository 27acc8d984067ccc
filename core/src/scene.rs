//! What a renderer is given.

use crate::{Palette, Ray, View, World};

/// The parts that a picture is built up from. With none, it has flat colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layers {
    /// Pictures on the walls and, with `floor`, on the floor and ceiling.
    pub textures: bool,
    /// Floor casting.
    pub floor: bool,
    /// Darker north and south faces.
    pub shade: bool,
    /// Distance fog, and the evening sky.
    pub fog: bool,
    /// Billboards.
    pub sprites: bool,
}

impl Layers {
    /// The finished picture.
    pub const ALL: Self =
        Self { textures: true, floor: true, shade: true, fog: true, sprites: true };
}

/// All that a picture is drawn from.
#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// The map, with its doors and sprites.
    pub world: &'a World,
    /// The eye and the lens.
    pub view: &'a View,
    /// What [`View::cast`] gave for them.
    pub rays: &'a [Ray],
    /// The pictures.
    pub palette: &'a Palette,
    /// What to draw.
    pub layers: Layers,
}
