//! The settings that are numbers. Each is clamped as it is made, so it cannot be out of range.

use std::num::NonZeroUsize;

use raycast_core::{Lang, Text, format::read_number};

use super::{Plain, Value, value::is_any};

/// The limits of a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Range {
    /// The least value.
    pub min: f64,
    /// The greatest value.
    pub max: f64,
    /// A slider's step.
    pub step: f64,
}

impl Range {
    const fn clamp(self, number: f64) -> f64 {
        number.max(self.min).min(self.max)
    }

    fn describe(self, lang: Lang) -> String {
        let phrase = Text("{0}부터 {1}까지의 수", "a number from {0} to {1}");
        phrase.fill(lang, &[&self.min.to_string(), &self.max.to_string()])
    }
}

/// A number within a range, which a slider can set.
pub trait Bounded: Value + Copy + From<f64> + Into<f64> {
    /// Its limits.
    const RANGE: Range;
    /// How it reads with its unit.
    const UNIT: Text;
}

macro_rules! bounded {
    ($(#[$doc:meta])* $name:ident, $min:literal to $max:literal by $step:literal, $unit:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct $name(f64);

        impl $name {
            /// The nearest value within its range.
            pub const fn new(number: f64) -> Self {
                Self(Self::RANGE.clamp(number))
            }
        }

        impl Bounded for $name {
            const RANGE: Range = Range { min: $min, max: $max, step: $step };
            const UNIT: Text = $unit;
        }

        impl From<f64> for $name {
            fn from(number: f64) -> Self {
                Self::new(number)
            }
        }

        impl From<$name> for f64 {
            fn from(value: $name) -> Self {
                value.0
            }
        }

        impl Value for $name {
            fn read(text: &str) -> Option<Self> {
                read_number(text.trim()).map(Self::new)
            }

            fn write(&self) -> String {
                self.0.to_string()
            }

            fn expected(lang: Lang) -> String {
                Self::RANGE.describe(lang)
            }

            fn plain(&self) -> Plain {
                Plain::Number(self.0)
            }
        }
    };
}

bounded!(
    /// The horizontal field of view, in degrees.
    Fov, 40.0 to 110.0 by 1.0, Text("{0}°", "{0}°")
);
bounded!(
    /// How far the eye looks up, in degrees.
    Pitch, -30.0 to 30.0 by 1.0, Text("{0}°", "{0}°")
);
bounded!(
    /// The eye's height above the floor, in cells. A wall is one cell high.
    EyeHeight, 0.1 to 0.9 by 0.05, Text("{0}칸", "{0} cells")
);
bounded!(
    /// The walking speed, in cells a second.
    Speed, 0.5 to 8.0 by 0.1, Text("{0}칸/초", "{0} cells/s")
);
bounded!(
    /// A place across the view, from 0 at its left edge to 100 at its right.
    Percent, 0.0 to 100.0 by 1.0, Text("{0}%", "{0}%")
);

/// How many rays are cast.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rays(Option<usize>);

impl Rays {
    /// One ray for each device pixel.
    pub const NATIVE: Self = Self(None);
    const RANGE: Range = Range { min: 8.0, max: 4096.0, step: 1.0 };

    /// The nearest count from 8 to 4096.
    pub const fn new(count: usize) -> Self {
        Self(Some(Self::RANGE.clamp(count as f64) as usize))
    }

    /// The count, unless it is [`NATIVE`](Self::NATIVE).
    pub fn count(self) -> Option<usize> {
        self.0
    }

    /// The number of columns on a canvas so many device pixels wide.
    pub fn columns(self, width: usize) -> NonZeroUsize {
        self.0.or(Self::new(width).0).and_then(NonZeroUsize::new).unwrap_or(NonZeroUsize::MIN)
    }
}

impl Value for Rays {
    fn read(text: &str) -> Option<Self> {
        if is_any(text, &["native"]) {
            return Some(Self::NATIVE);
        }
        read_number(text.trim()).map(|count| Self::new(count.round() as usize))
    }

    fn write(&self) -> String {
        self.0.map_or("native".into(), |count| count.to_string())
    }

    fn expected(lang: Lang) -> String {
        Text("{0} 또는 native", "{0}, or native").fill(lang, &[&Self::RANGE.describe(lang)])
    }

    fn plain(&self) -> Plain {
        self.0.map_or_else(|| Plain::Text(self.write()), |count| Plain::Number(count as f64))
    }
}

/// Which ray is pinned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Column {
    /// The ray of this number, from 0, or the last one if there are fewer.
    Index(usize),
    /// The ray at this place across the view, which keeps its direction however many there are.
    Across(Percent),
}

impl Column {
    const RANGE: Range = Range { min: 0.0, max: Rays::RANGE.max - 1.0, step: 1.0 };

    /// The place of the middle of one column among so many.
    pub fn across(index: usize, columns: usize) -> Self {
        Self::Across(Percent::new((index as f64 + 0.5) / columns as f64 * 100.0))
    }

    /// Its number among so many columns.
    pub fn among(self, columns: NonZeroUsize) -> usize {
        let index = match self {
            Self::Index(index) => index,
            Self::Across(place) => (f64::from(place) / 100.0 * columns.get() as f64) as usize,
        };
        index.min(columns.get() - 1)
    }
}

impl Value for Column {
    fn read(text: &str) -> Option<Self> {
        match text.trim().strip_suffix('%') {
            Some(percent) => Percent::read(percent).map(Self::Across),
            None => read_number(text.trim())
                .map(|index| Self::Index(Self::RANGE.clamp(index).round() as usize)),
        }
    }

    fn write(&self) -> String {
        match self {
            Self::Index(index) => index.to_string(),
            Self::Across(place) => place.write() + "%",
        }
    }

    fn expected(lang: Lang) -> String {
        Self::RANGE.describe(lang)
    }

    fn plain(&self) -> Plain {
        match *self {
            Self::Index(index) => Plain::Number(index as f64),
            Self::Across(_) => Plain::Text(self.write()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn columns(count: usize) -> NonZeroUsize {
        NonZeroUsize::new(count).unwrap()
    }

    #[test]
    fn nonsense_cannot_be_built() {
        assert_eq!(f64::from(Fov::new(f64::NAN)), 40.0);
        assert_eq!(Rays::new(0).count(), Some(8));
        assert_eq!(Rays::NATIVE.columns(9000), columns(4096));
    }

    #[test]
    fn a_place_across_the_view_keeps_its_direction() {
        let pinned = Column::read(&Column::across(1440, 1920).write()).unwrap();
        assert_eq!([pinned.among(columns(1920)), pinned.among(columns(400))], [1440, 300]);
        assert_eq!(Column::Index(1440).among(columns(400)), 399);
    }
}
