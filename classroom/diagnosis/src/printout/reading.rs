//! Picking the printed lines out of whatever was pasted.

use std::collections::BTreeMap;

/// More different frames than this come from a player who is moving.
const MOST_FRAMES: usize = 6;
const MOST_COLUMNS: usize = 20_000;

/// A distance as it was printed.
#[derive(Clone, Copy, Debug)]
pub struct Printed {
    pub value: f64,
    /// How much its last digit may hide.
    pub rounding: f64,
}

impl PartialEq for Printed {
    fn eq(&self, other: &Self) -> bool {
        self.value.total_cmp(&other.value).is_eq()
    }
}

/// The lines of one pass across the screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Frame {
    pub width: usize,
    pub distances: BTreeMap<usize, Printed>,
}

impl Frame {
    /// Whether all that this has is in another. A terminal cuts off the first frame and the last.
    fn is_part_of(&self, other: &Self) -> bool {
        self.width == other.width
            && self.distances.iter().all(|(x, it)| other.distances.get(x) == Some(it))
    }

    /// Whether its columns are enough, and far enough apart, to tell one lens from another.
    pub fn is_readable(&self) -> bool {
        let ends = self.distances.keys().next().zip(self.distances.keys().next_back());
        self.distances.len() >= 16
            && ends.is_some_and(|(first, last)| 10 * (last - first) >= 8 * self.width)
    }
}

/// The first few different frames in a text.
pub fn frames(text: &str) -> Vec<Frame> {
    let (mut frames, mut frame) = (Vec::new(), Frame::default());
    let mut previous: Option<(usize, isize)> = None;
    for (x, width, distance) in text.split("ray").skip(1).filter_map(line) {
        // Threads print in any order, so only a repeat or a leap from end to end begins a frame.
        let wraps = previous.is_some_and(|(last, way)| {
            (x as isize - last as isize) * -way > (width * 9 / 10) as isize
        });
        if width != frame.width || wraps || frame.distances.contains_key(&x) {
            keep(&mut frames, std::mem::replace(&mut frame, Frame { width, ..Frame::default() }));
        }
        frame.distances.insert(x, distance);
        previous = Some((
            x,
            previous.map_or(
                0,
                |(last, _)| if wraps { 0 } else { (x as isize - last as isize).signum() },
            ),
        ));
    }
    keep(&mut frames, frame);
    // The end of one frame and the beginning of the next make a whole one.
    if let [end, beginning] = &mut frames[..]
        && end.width == beginning.width
        && !(end.is_readable() || beginning.is_readable())
    {
        end.distances.append(&mut beginning.distances);
    }
    frames
}

fn keep(frames: &mut Vec<Frame>, frame: Frame) {
    if !frame.distances.is_empty() && !frames.iter().any(|known| frame.is_part_of(known)) {
        frames.retain(|known| !known.is_part_of(&frame));
        if frames.len() < MOST_FRAMES {
            frames.push(frame);
        }
    }
}

/// The column, the width and the distance in what follows the word `ray`.
fn line(rest: &str) -> Option<(usize, usize, Printed)> {
    let line = rest.split(['\n', '\r']).next()?;
    let mut words =
        line.split(|it: char| it.is_whitespace() || "=:;".contains(it)).filter(|it| !it.is_empty());
    let mut field = |name: &str| {
        words.next().filter(|it| it.eq_ignore_ascii_case(name)).and_then(|_| words.next())
    };
    let mut whole = |name| field(name)?.trim_end_matches(',').parse::<usize>().ok();
    let (x, width) = (whole("x")?, whole("w")?);
    let distance = number(field("dist")?)?;
    (x <= width && width <= MOST_COLUMNS).then_some((x, width, distance))
}

/// A number as any C library prints it. A prompt or a colour code may follow with no space.
fn number(word: &str) -> Option<Printed> {
    let word = word.get(..40).unwrap_or(word).replace(',', ".").to_ascii_lowercase();
    if word.contains("#in") {
        return Some(Printed { value: f64::NAN, rounding: 0.0 });
    }
    let mut beginnings = (1..=word.len()).rev().filter_map(|end| word.get(..end));
    let (digits, value) = beginnings.find_map(|it| Some((it, it.parse::<f64>().ok()?)))?;
    let (mantissa, exponent) = digits.split_once('e').unwrap_or((digits, "0"));
    // `%g` drops the zeros at the end, so a short number need not be a rounded one.
    let decimals = mantissa.split_once('.').map_or(0, |it| it.1.len()).max(2);
    let rounding = 0.5 * 10_f64.powf(exponent.parse().unwrap_or(0.0) - decimals as f64);
    Some(Printed { value, rounding })
}
