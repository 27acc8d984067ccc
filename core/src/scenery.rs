//! The light and the floor that both renderers draw.

use crate::{Colour, Layers};

/// The brightness of side 1.
pub const SIDE_SHADE: f64 = 0.72;
/// The haze of dusk. It is darker than any wall, so that far ones are dimmer.
pub const FOG: Colour = Colour::rgb(64, 42, 66);
/// The distance at which a colour is half fog.
const FOG_HALFWAY: f64 = 8.0;
/// In cells. Half of it lies on each side of a grid line.
pub const GROUT_WIDTH: f64 = 0.05;
/// The sky of a picture with no fog.
pub const FLAT_SKY: Colour = Colour::rgb(70, 52, 92);

const LIGHT_TILE: Colour = Colour::rgb(236, 196, 150);
const DARK_TILE: Colour = Colour::rgb(214, 168, 124);
const GROUT: Colour = Colour::rgb(180, 136, 100);

/// The fog's share of a colour. It reaches 1 only at the horizon, so no wall vanishes.
pub fn fog(layers: Layers, distance: f64) -> f64 {
    if layers.fog { 1.0 - 1.0 / (1.0 + (distance / FOG_HALFWAY).powi(2)) } else { 0.0 }
}

/// The light tiles, the dark tiles and the grout of a floor, whose colour a map may have chosen.
pub fn tiles(chosen: Option<Colour>) -> [Colour; 3] {
    chosen.map_or([LIGHT_TILE, DARK_TILE, GROUT], |colour| {
        [colour, colour.scaled(0.88), colour.scaled(0.7)]
    })
}

/// The same floor without floor casting.
pub fn flat_floor(chosen: Option<Colour>) -> Colour {
    chosen.unwrap_or(DARK_TILE)
}
