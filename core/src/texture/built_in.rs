//! The pictures made in code. Each is 32 by 32, and lit from the top left.

use std::sync::{Arc, OnceLock};

use super::landmarks;
use super::noise::{patches, speckle};
use crate::{Colour, Texture, WallKind};

const SIDE: usize = 32;
const BRICK: Colour = Colour::rgb(214, 104, 76);
const WOOD: Colour = Colour::rgb(208, 150, 92);

/// A picture that needs no file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BuiltIn(usize);

type Painter = fn(usize, usize) -> Colour;

/// The first nine are the walls 1 to 9.
const PICTURES: [(&str, Painter); 18] = [
    ("brick", |x, y| bricks(x, y, BRICK)),
    ("stone", mossy_stone),
    ("planks", |x, y| planks(x, y, WOOD)),
    ("flowers", |x, y| flower_tile(x, y, Colour::rgb(140, 212, 178))),
    ("sandstone", |x, y| bricks(x, y, Colour::rgb(232, 196, 110))),
    ("slate", |x, y| blocks(x, y, Colour::rgb(160, 128, 196))),
    ("beams", |x, y| planks(y, x, Colour::rgb(150, 96, 62))),
    ("blue-flowers", |x, y| flower_tile(x, y, Colour::rgb(84, 164, 204))),
    ("marble", |x, y| blocks(x, y, Colour::rgb(226, 218, 206))),
    ("door", door),
    ("plant", plant),
    ("letters", letters),
    ("cobbles", |x, y| blocks(x * 2 % SIDE, y * 2 % SIDE, Colour::rgb(214, 176, 134))),
    ("flag", landmarks::flag),
    ("lamp", |x, y| landmarks::lamp(x, y, bricks(x, y, BRICK))),
    ("window", |x, y| landmarks::window(x, y, bricks(x, y, BRICK))),
    ("banner", |x, y| landmarks::banner(x, y, planks(x, y, WOOD))),
    ("painting", |x, y| landmarks::painting(x, y, planks(x, y, WOOD))),
];

impl BuiltIn {
    /// The panel of a door.
    pub const DOOR: Self = Self(9);
    /// A potted tree on a clear ground.
    pub const PLANT: Self = Self(10);
    /// A sign that shows at once when it is mirrored.
    pub const LETTERS: Self = Self(11);
    /// A chequered flag on a clear ground.
    pub const EXIT: Self = Self(13);

    /// The picture of a kind of wall.
    pub fn wall(kind: WallKind) -> Self {
        Self(kind.index())
    }

    /// Every picture's name.
    pub fn names() -> impl Iterator<Item = &'static str> {
        PICTURES.iter().map(|(name, _)| *name)
    }

    /// The picture of a name such as `brick`, in any case.
    pub fn by_name(name: &str) -> Option<Self> {
        Self::names().position(|known| known.eq_ignore_ascii_case(name)).map(Self)
    }

    /// Its name.
    pub fn name(self) -> &'static str {
        PICTURES[self.0].0
    }

    /// The pixels. They are painted once and then shared.
    pub fn texture(self) -> Arc<Texture> {
        static PAINTED: [OnceLock<Arc<Texture>>; PICTURES.len()] = [const { OnceLock::new() }; _];
        let paint = || Arc::new(Texture::from_fn(SIDE, SIDE, &PICTURES[self.0].1));
        PAINTED[self.0].get_or_init(paint).clone()
    }
}

/// The light on texel (x, y) of a raised block whose last texel is `last`.
fn bevel(x: usize, y: usize, last: (usize, usize)) -> f64 {
    if x == 0 || y == 0 {
        1.12
    } else if x == last.0 || y == last.1 {
        0.84
    } else {
        1.0
    }
}

fn grain(x: usize, y: usize) -> f64 {
    0.96 + 0.08 * speckle(x, y, 1)
}

fn bricks(x: usize, y: usize, clay: Colour) -> Colour {
    let shifted = (x + y / 8 % 2 * 8) % SIDE;
    if y % 8 == 7 || shifted % 16 == 15 {
        return Colour::rgb(228, 202, 176).scaled(grain(x, y) * 0.92);
    }
    let firing = 0.86 + 0.22 * speckle(shifted / 16, y / 8, 2);
    clay.scaled(firing * grain(x, y) * bevel(shifted % 16, y % 8, (14, 6)))
}

fn blocks(x: usize, y: usize, stone: Colour) -> Colour {
    if x % 16 >= 15 || y % 16 >= 15 || (x.is_multiple_of(16) && y.is_multiple_of(16)) {
        return stone.scaled(0.52);
    }
    let wear = 0.82 + 0.14 * speckle(x / 16, y / 16, 3) + 0.14 * patches(x, y, (4, 4), SIDE);
    stone.scaled(wear * grain(x, y) * bevel(x % 16, y % 16, (14, 14)))
}

fn mossy_stone(x: usize, y: usize) -> Colour {
    let stone = blocks(x, y, Colour::rgb(164, 176, 204));
    let damp = patches(x, y, (4, 8), SIDE) * 0.6 + y as f64 / 64.0 + speckle(x, y, 4) * 0.12;
    let moss = Colour::rgb(108, 158, 84).scaled(0.8 + 0.35 * speckle(x, y, 5));
    if damp > 0.76 { stone.mix(moss, 0.85) } else { stone }
}

fn planks(x: usize, y: usize, wood: Colour) -> Colour {
    if x % 8 == 7 {
        return wood.scaled(0.52);
    }
    if x % 8 == 3 && (y == 4 || y == 27) {
        return Colour::rgb(84, 60, 48);
    }
    let fibre = 0.8 + 0.16 * speckle(x / 8, 0, 6) + 0.2 * patches(x, y, (1, 16), SIDE);
    wood.scaled(fibre * bevel(x % 8, 1, (6, 0)))
}

fn flower_tile(x: usize, y: usize, glaze: Colour) -> Colour {
    let (across, down) = ((x % 16).abs_diff(7), (y % 16).abs_diff(7));
    let (far, near) = (across.max(down), across.min(down));
    if far == 8 {
        Colour::rgb(240, 228, 204)
    } else if far + near <= 2 && far < 2 {
        Colour::rgb(255, 214, 92)
    } else if far.abs_diff(3).pow(2) + near.pow(2) <= 5 && far != near {
        Colour::rgb(255, 140, 172).scaled(0.84 + 0.05 * far as f64)
    } else {
        glaze.scaled(if far == near && far < 6 { 0.72 } else { bevel(x % 16, y % 16, (14, 14)) })
    }
}

fn door(x: usize, y: usize) -> Colour {
    let iron = Colour::rgb(78, 70, 78);
    if (3..6).contains(&x) && (14..19).contains(&y) {
        Colour::rgb(250, 204, 96).scaled(bevel(x - 3, y - 14, (2, 4)))
    } else if x.min(y) == 0 || x.max(y) == SIDE - 1 {
        iron
    } else if matches!(y, 5..8 | 24..27) {
        iron.scaled(if x % 4 == 2 && matches!(y, 6 | 25) { 2.2 } else { grain(x, y) })
    } else {
        planks(x * 2 % SIDE + 1, y, Colour::rgb(70, 148, 140))
    }
}

fn plant(x: usize, y: usize) -> Colour {
    // In half texels from the middle, so that the outline is symmetric.
    let off = (2 * x + 1).abs_diff(SIDE);
    let light = 1.35 - x as f64 / 40.0;
    if off.pow(2) + (2 * y).abs_diff(26).pow(2) < 170 + (speckle(x, y, 8) * 70.0) as usize {
        let leaves = Colour::rgb(84, 156, 76).scaled((0.75 + 0.4 * speckle(x, y, 9)) * light);
        if speckle(x / 2, y / 2, 10) > 0.88 { Colour::rgb(255, 168, 60) } else { leaves }
    } else if y >= 25 && off <= 10 - (y - 24) / 2 {
        Colour::rgb(206, 108, 68).scaled(light * if y == 27 { 0.75 } else { 1.0 })
    } else if y > 13 && off == 1 {
        Colour::rgb(116, 78, 50).scaled(light)
    } else {
        Colour::CLEAR
    }
}

fn letters(x: usize, y: usize) -> Colour {
    /// "RAY", a bit for each texel.
    const WORD: [u32; 7] = [
        0b1_1110_0011_1001_0001,
        0b1_0001_0100_0101_0001,
        0b1_0001_0100_0100_1010,
        0b1_1110_0111_1100_0100,
        0b1_0100_0100_0100_0100,
        0b1_0010_0100_0100_0100,
        0b1_0001_0100_0100_0100,
    ];
    if !(3..29).contains(&x) || !(6..26).contains(&y) {
        return bricks(x, y, BRICK);
    }
    let in_word = (7..24).contains(&x) && (9..16).contains(&y) && WORD[y - 9] >> (23 - x) & 1 == 1;
    let in_arrow = (y == 20 && (7..25).contains(&x)) || (x > 20 && x + y.abs_diff(20) < 25);
    if in_word || in_arrow { Colour::rgb(52, 32, 44) } else { Colour::rgb(252, 240, 212) }
}
