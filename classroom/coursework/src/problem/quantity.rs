//! A number to work out.

use raycast_core::Text;

use super::{Known, Verdict};

/// What a number counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    /// Pixels on the screen.
    Pixels,
    /// Cells on the map.
    Cells,
    /// The columns of a texture.
    Column,
}

impl Unit {
    /// The name of a field that takes such a number.
    pub fn label(self) -> Text {
        match self {
            Self::Pixels => {
                Text("답 (픽셀, 소수 첫째 자리까지)", "Answer (pixels, to one decimal)")
            }
            Self::Cells => Text("답 (칸, 소수 둘째 자리까지)", "Answer (cells, to two decimals)"),
            Self::Column => Text("답 (열 번호)", "Answer (column number)"),
        }
    }

    /// How far from a value still counts as it. A textbook's table of cosines is close enough.
    fn tolerance(self, value: f64) -> f64 {
        match self {
            Self::Pixels => (value.abs() * 0.0123).max(0.507),
            Self::Cells => (value.abs() * 0.0123).max(0.0207),
            Self::Column => 0.0507,
        }
    }
}

/// The engine's number, and those that slips lead to.
#[derive(Clone, Debug)]
pub struct Quantity {
    /// What it counts.
    pub unit: Unit,
    pub(crate) value: f64,
    slips: Vec<(f64, Known)>,
}

impl Quantity {
    /// The quantity, unless some typed number could be taken for two of its values.
    pub(crate) fn distinct(unit: Unit, value: f64, slips: &[(f64, Known)]) -> Option<Self> {
        let values: Vec<_> = slips.iter().map(|(value, _)| *value).chain([value]).collect();
        let are_apart = |a: f64, b: f64| (a - b).abs() > unit.tolerance(a) + unit.tolerance(b);
        (0..values.len())
            .all(|index| values[..index].iter().all(|&other| are_apart(values[index], other)))
            .then(|| Self { unit, value, slips: slips.into() })
    }

    pub(super) fn mark(&self, number: f64) -> Verdict {
        let is_near = |value: f64| (number - value).abs() <= self.unit.tolerance(value);
        if is_near(self.value) {
            return Verdict::Right;
        }
        let slip = self.slips.iter().find(|(value, _)| is_near(*value));
        Verdict::Wrong(slip.map(|&(_, slip)| slip.into()))
    }
}
