//! Which of the kit's colours a pixel is, however it was shaded or compressed.

use raycast_core::Compass;

use super::picture::Rgb;
use crate::kit;

/// The hue of each texture's ground, in degrees, indexed by its letter.
const GROUNDS: [f32; 4] = [135.0, 47.0, 220.0, 5.0];
const HUE_PLAY: f32 = 17.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// The band along a texture's top and left.
    Black,
    /// Its letter, and the tab at its lower right.
    White,
    /// The rest of the texture with this letter.
    Ground(Compass),
    /// No colour of any texture.
    Foreign,
}

impl Ink {
    pub fn of(colour: Rgb) -> Self {
        let Tone { hue, chroma, value } = Tone::of(colour);
        if value < 38.0 && chroma < 20.0 {
            Self::Black
        } else if chroma < 0.22 * value {
            Self::White
        } else if chroma > 0.5 * value {
            let is_near = |letter: &Compass| hue_gap(hue, GROUNDS[*letter as usize]) < HUE_PLAY;
            Compass::ALL.into_iter().find(is_near).map_or(Self::Foreign, Self::Ground)
        } else {
            Self::Foreign
        }
    }

    pub fn letter(self) -> Option<Compass> {
        if let Self::Ground(letter) = self { Some(letter) } else { None }
    }
}

/// Whether a texture's ground is darker than in the kit, if this is the colour of one.
pub fn is_shaded(colour: Rgb) -> Option<bool> {
    let ground = kit::texture(Ink::of(colour).letter()?).texel(kit::SIDE / 2, kit::SIDE - 1);
    Some(Tone::of(colour).value < 0.87 * Tone::of(ground.channels()).value)
}

/// A colour in the terms that shading leaves alone, or scales alike.
#[derive(Clone, Copy, Debug)]
pub struct Tone {
    hue: f32,
    chroma: f32,
    value: f32,
}

impl Tone {
    pub fn of(colour: Rgb) -> Self {
        let [red, green, blue] = colour.map(f32::from);
        let [least, most] =
            [u8::min, u8::max].map(|pick| pick(pick(colour[0], colour[1]), colour[2]));
        let chroma = f32::from(most - least);
        let (third, lean) = match most {
            _ if most == colour[0] => (0.0, green - blue),
            _ if most == colour[1] => (120.0, blue - red),
            _ => (240.0, red - green),
        };
        Self { hue: third + 60.0 * lean / chroma.max(1.0), chroma, value: most.into() }
    }

    /// Whether this is a lighter or darker shade of a vivid colour.
    pub fn is_shade_of(self, other: Self) -> bool {
        let is_vivid = |it: Self| it.chroma > 24.0 && it.chroma > 0.45 * it.value;
        is_vivid(self) && is_vivid(other) && hue_gap(self.hue, other.hue) < HUE_PLAY
    }
}

fn hue_gap(one: f32, other: f32) -> f32 {
    let gap = (one - other).abs();
    gap.min((360.0 - gap).abs())
}
