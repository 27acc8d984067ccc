//! Where in a screenshot the program's view is, and what it has behind its walls.

use super::bars::{self, Bar};
use super::ink::{Ink, Tone};
use super::picture::{Area, Picture, Rgb, difference};
use crate::statistics::{median, quantile, share, spread};

/// The ceiling or the floor.
#[derive(Clone, Copy, Debug)]
pub struct Backdrop {
    pub colour: Rgb,
    tone: Tone,
    /// Whether it is one colour, or shades of one.
    pub is_plain: bool,
}

impl Backdrop {
    fn of(colours: &[Rgb]) -> Option<Self> {
        let channel = |i: usize| median(colours.iter().map(|it| f64::from(it[i])));
        let colour = [channel(0)? as u8, channel(1)? as u8, channel(2)? as u8];
        let backdrop = Self { colour, tone: Tone::of(colour), is_plain: true };
        Some(Self {
            is_plain: share(colours.iter().map(|&it| backdrop.has(it))) > 0.55,
            ..backdrop
        })
    }

    pub fn has(&self, colour: Rgb) -> bool {
        difference(colour, self.colour) < 16
            || (Tone::of(colour).is_shade_of(self.tone) && Ink::of(colour) == Ink::Foreign)
    }

    /// Whether a wall can be told from it by colour alone.
    fn stands_out(&self) -> bool {
        self.is_plain && Ink::of(self.colour) != Ink::Black
    }
}

pub struct Stage<'a> {
    pub picture: &'a Picture,
    /// The ceiling and the floor.
    pub backdrops: [Backdrop; 2],
    pub horizon: f64,
    /// All of the view's rows, and its columns up to any wall that fills them.
    pub open: Area,
}

impl<'a> Stage<'a> {
    pub fn find(picture: &'a Picture) -> Option<Self> {
        let bars = bars::find(picture, Bar::between_kit_colours).or_else(|| {
            bars::find(picture, Bar::textured).filter(|it| show_letters(picture, it))
        })?;
        let horizon = median(bars.iter().map(Bar::middle))?;
        let beyond = |bar: &Bar| {
            let gap = 5.0 + 0.04 * bar.size();
            [bar.top - gap, bar.foot + gap].map(|y| y as usize)
        };
        let backdrop = |side: usize| {
            Backdrop::of(
                &bars.iter().map(|it| picture.at(it.x, beyond(it)[side])).collect::<Vec<_>>(),
            )
        };
        let backdrops = [backdrop(0)?, backdrop(1)?];

        // An overlay cuts a column short, and a desktop of the same colour prolongs few.
        let reach = |side: usize| {
            let ends = bars
                .iter()
                .map(|it| end_of(picture, backdrops[side], it.x, beyond(it)[side], side));
            let reach = quantile(ends.map(|y| (y as f64 - horizon).abs()), 0.8);
            reach.filter(|_| backdrops[side].stands_out())
        };
        let room = horizon.min(picture.height() as f64 - horizon);
        let (up, down) =
            (reach(0).or(reach(1)).unwrap_or(room), reach(1).or(reach(0)).unwrap_or(room));
        let rows = (horizon - up).round() as usize
            ..((horizon + down).round() as usize).min(picture.height());

        let seed = bars[bars.len() / 2].x;
        let mut stage =
            Self { picture, backdrops, horizon, open: Area { columns: seed..seed, rows } };
        let [left, right] = [-1, 1]
            .map(|way| stage.last_where(seed, way, stage.height() / 6, |x| stage.is_open(x)));
        stage.open.columns = left..right + 1;
        (stage.height() >= 40 && right - left >= 30).then_some(stage)
    }

    pub fn height(&self) -> usize {
        self.open.rows.len()
    }

    pub fn backdrops_stand_out(&self) -> bool {
        self.backdrops.iter().all(Backdrop::stands_out)
    }

    /// The places where the view may end to the left (`way` −1) or the right (1). A wall that fills
    /// a column may be black, white or blue, and so may a window's border or the desktop.
    pub fn possible_ends(&self, way: isize) -> [f64; 3] {
        let from = if way < 0 { self.open.columns.start } else { self.open.columns.end - 1 };
        let share_of = |x, is: fn(Ink) -> bool| {
            share(spread(self.open.rows.clone(), 32).map(|y| is(Ink::of(self.picture.at(x, y)))))
        };
        let wall = self.last_where(from, way, 4, |x| share_of(x, |ink| ink != Ink::Foreign) > 0.5);
        let framed = self.last_where(from, way, self.height() / 2, |x| self.fills_rows(x));
        [from, wall, framed].map(|x| (x + usize::from(way > 0)) as f64)
    }

    /// Whether a column is a textured wall that begins and ends with the view's rows.
    fn fills_rows(&self, x: usize) -> bool {
        let rows = &self.open.rows;
        let is_ground = |y| Ink::of(self.picture.at(x, y)).letter().is_some();
        let differs = |inside, outside| {
            difference(self.picture.at(x, inside), self.picture.at(x, outside)) > 30
        };
        share(spread(rows.clone(), 32).map(is_ground)) > 0.15
            && (rows.end + 3 > self.picture.height() || differs(rows.end - 3, rows.end + 2))
    }

    /// Whether a column shows both the ceiling and the floor.
    fn is_open(&self, x: usize) -> bool {
        if !self.backdrops_stand_out() {
            return Bar::textured(self.picture, x).is_some_and(|bar| bar.straddles(self.horizon));
        }
        let (rows, horizon) = (&self.open.rows, self.horizon as usize);
        [rows.start..horizon, horizon..rows.end].into_iter().zip(self.backdrops).all(
            |(rows, it)| {
                spread(rows, 120).filter(|&y| it.has(self.picture.at(x, y))).nth(1).is_some()
            },
        )
    }

    /// The last column that passes a test, going one way and over gaps of up to `gap` columns.
    fn last_where(
        &self,
        from: usize,
        way: isize,
        gap: usize,
        test: impl Fn(usize) -> bool,
    ) -> usize {
        let (mut last, mut x) = (from, from);
        while let Some(next) = x
            .checked_add_signed(way)
            .filter(|&it| it < self.picture.width() && it.abs_diff(last) <= gap)
        {
            x = next;
            if test(x) {
                last = x;
            }
        }
        last
    }
}

/// Stripes of colour under black are common in pictures. Those with white in their middle are not.
fn show_letters(picture: &Picture, bars: &[Bar]) -> bool {
    let is_white = |bar: &Bar, y| Ink::of(picture.at(bar.x, y)) == Ink::White;
    let within = |bar: &Bar| {
        spread((bar.top + 0.2 * bar.size()) as usize..(bar.foot - 0.1 * bar.size()) as usize, 16)
    };
    (0.25..0.95).contains(&share(bars.iter().map(|bar| within(bar).any(|y| is_white(bar, y)))))
}

/// Where a backdrop ends, going up (`side` 0) or down (1) from a row. Shading changes it slowly.
fn end_of(picture: &Picture, backdrop: Backdrop, x: usize, from: usize, side: usize) -> usize {
    let goes_on = |y: usize, before: usize| {
        backdrop.has(picture.at(x, y)) && difference(picture.at(x, y), picture.at(x, before)) < 45
    };
    if side == 0 {
        (0..from).rev().find(|&y| !goes_on(y, y + 3)).map_or(0, |y| y + 1)
    } else {
        (from..picture.height())
            .find(|&y| !goes_on(y, y.saturating_sub(3)))
            .unwrap_or(picture.height())
    }
}
