//! Built-in pictures to find one's way by. Most are painted over the colour of a `wall`.

use super::noise::speckle;
use crate::Colour;

const IRON: Colour = Colour::rgb(58, 44, 50);
const GOLD: Colour = Colour::rgb(240, 192, 84);
const FLAME: Colour = Colour::rgb(255, 244, 190);
const GLOW: Colour = Colour::rgb(255, 200, 110);

/// Whole texels between column `x` and the picture's middle.
fn from_middle(x: usize) -> usize {
    x.abs_diff(16).min(x.abs_diff(15))
}

pub fn lamp(x: usize, y: usize, wall: Colour) -> Colour {
    match (from_middle(x), y) {
        (0, 3..=5 | 17..=20) | (0..=1, 6 | 16) | (0..=3, 7) | (0..=2, 15) | (3, 8..=14) => IRON,
        (0..=1, 9..=13) => FLAME,
        (0..=2, 8..=14) => GLOW,
        (off, _) => {
            let light = (1.0 - (off as f64).hypot(y as f64 - 11.0) / 15.5).max(0.0);
            wall.mix(GLOW, light.powf(1.3) * 0.95)
        }
    }
}

pub fn window(x: usize, y: usize, wall: Colour) -> Colour {
    let off = from_middle(x);
    // A half circle on a rectangle.
    let out = (off as f64).hypot(11_usize.saturating_sub(y) as f64);
    match y {
        22..=23 if off <= 8 => Colour::rgb(232, 214, 184).scaled(if y == 22 { 1.0 } else { 0.7 }),
        22.. => wall,
        _ if out > 7.4 => wall,
        _ if out > 5.6 => {
            Colour::rgb(226, 206, 176).scaled(0.85 + 0.15 * speckle(x / 2, y / 2, 12))
        }
        _ if x == 15 || y == 13 => IRON,
        _ if speckle(x, y, 13) > 0.94 && y < 13 => FLAME,
        _ => Colour::rgb(62, 52, 124).mix(GLOW, (y as f64 / 21.0).powi(3)),
    }
}

pub fn banner(x: usize, y: usize, wall: Colour) -> Colour {
    let (off, cloth) = (from_middle(x), Colour::rgb(112, 58, 132));
    let hem = 27 - off.min(6);
    match y {
        3 if off <= 8 => IRON,
        _ if off > 6 || !(4..=hem).contains(&y) => wall,
        _ if off == 6 || y == hem || matches!(off + y.abs_diff(13), 0 | 3) => GOLD,
        _ => cloth.scaled(if x % 4 == 1 { 0.84 } else { 1.0 }),
    }
}

pub fn painting(x: usize, y: usize, wall: Colour) -> Colour {
    let (off, peak) = (from_middle(x), (10 + x.abs_diff(12)).min(13 + x.abs_diff(20)));
    match (off, y) {
        (11.., _) | (_, ..5 | 24..) => wall,
        (_, 23) => wall.scaled(0.6),
        (9.., _) | (_, ..7 | 21..) => {
            GOLD.scaled(if (x + y).is_multiple_of(2) { 1.0 } else { 0.8 })
        }
        (_, 18..) => Colour::rgb(96, 156, 92),
        _ if y >= peak && y < 13 => Colour::rgb(248, 244, 240),
        _ if y >= peak => Colour::rgb(98, 104, 156),
        _ if x.abs_diff(20) + y.abs_diff(9) < 2 => FLAME,
        _ => Colour::rgb(140, 200, 226),
    }
}

pub fn flag(x: usize, y: usize) -> Colour {
    let waved = y + [0, 1, 1, 0][x.saturating_sub(10) / 4 % 4];
    match (x, y) {
        (8..=9, 2..=3) | (6..=11, 30) | (4..=13, 31) => GOLD,
        (8..=9, 4..) => Colour::rgb(236, 228, 214).scaled(if x == 8 { 1.0 } else { 0.72 }),
        (10..26, _) if (5..17).contains(&waved) => {
            let is_light = ((x - 10) / 4 + (waved - 5) / 4).is_multiple_of(2);
            if is_light { Colour::rgb(255, 252, 240) } else { Colour::rgb(36, 168, 108) }
        }
        _ => Colour::CLEAR,
    }
}
