//! Finding bars of wall in a picture whose frame is not known yet.

use super::ink::Ink;
use super::picture::{Picture, Rgb, difference};
use crate::kit::Room;
use crate::statistics::spread;

pub const COLUMNS: usize = 160;

/// One column's wall, from the row `top` up to the row `foot`.
#[derive(Clone, Copy, Debug)]
pub struct Bar {
    pub x: usize,
    pub top: f64,
    pub foot: f64,
}

impl Bar {
    pub fn middle(&self) -> f64 {
        (self.top + self.foot) / 2.0
    }

    pub fn size(&self) -> f64 {
        self.foot - self.top
    }

    /// Whether the eye is at half its height.
    pub fn straddles(&self, horizon: f64) -> bool {
        (self.middle() - horizon).abs() < 2.0 + 0.03 * self.size()
    }

    /// Whatever lies between the kit's ceiling and its floor, in either order.
    pub fn between_kit_colours(picture: &Picture, x: usize) -> Option<Self> {
        let colours = kit_colours();
        let kind = |y| colours.iter().position(|&it| difference(it, picture.at(x, y)) < 40);
        let mut last: Option<(usize, usize)> = None;
        for y in 0..picture.height() {
            let Some(now) = kind(y).filter(|&it| kind(y + 2) == Some(it)) else { continue };
            if let Some((_, end)) = last.filter(|&(before, end)| before != now && y > end + 6) {
                return Some(Self { x, top: (end + 3) as f64, foot: y as f64 });
            }
            last = Some((now, y));
        }
        None
    }

    /// The longest run of one texture's colours under a black band, whatever lies around it.
    pub fn textured(picture: &Picture, x: usize) -> Option<Self> {
        let inks: Vec<Ink> = (0..picture.height()).map(|y| Ink::of(picture.at(x, y))).collect();
        // Where two colours meet, a few pixels may be any colour.
        let blur = 3 + picture.height() / 400;
        let (mut longest, mut y) = (0..0, blur);
        while y + 1 < inks.len() {
            let (ground, start) = (inks[y], y);
            y += 1;
            if ground.letter().is_none()
                || inks[y] != ground
                || !inks[start - blur..start].contains(&Ink::Black)
            {
                continue;
            }
            let (mut end, mut last_known) = (y, y);
            while y < inks.len() && y <= last_known + blur + 1 {
                if inks[y] == ground {
                    end = y + 1;
                }
                if inks[y] == ground || inks[y] == Ink::White {
                    last_known = y;
                }
                y += 1;
            }
            if end - start > longest.len() {
                longest = start..end;
            }
        }
        // The band is an eighth of the wall.
        let top = longest.start as f64 - longest.len() as f64 / 7.0;
        (longest.len() >= 14 && top > 0.0).then_some(Self { x, top, foot: longest.end as f64 })
    }
}

/// The kit's ceiling and floor.
pub fn kit_colours() -> [Rgb; 2] {
    let headers = &Room::NORTH.world().map().headers;
    [headers.ceiling_colour, headers.floor_colour].map(|it| it.unwrap_or_default().channels())
}

/// The most bars of one kind that share a horizon, if they are enough to be a view.
pub fn find(picture: &Picture, bar_at: fn(&Picture, usize) -> Option<Bar>) -> Option<Vec<Bar>> {
    let mut bars: Vec<_> =
        spread(0..picture.width(), COLUMNS).filter_map(|x| bar_at(picture, x)).collect();
    let support = |it: &&Bar| bars.iter().filter(|bar| bar.straddles(it.middle())).count();
    let horizon = bars.iter().max_by_key(support)?.middle();
    bars.retain(|bar| bar.straddles(horizon));
    (bars.len() >= COLUMNS / 20).then_some(bars)
}
