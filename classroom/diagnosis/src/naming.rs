//! From numbers to the mistake that gives them.

use raycast_core::Optics;

use crate::Fault;

/// What some numbers say of the code that gave them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Naming {
    /// They are the right ones.
    Right,
    /// They are not.
    Wrong {
        /// The index of the first that is wrong or missing, or of the first that is too many.
        first: usize,
        /// The fewest faults that give all of the numbers. Empty if no one or two of them do.
        faults: Vec<Fault>,
    },
}

/// Compares `given` with what `expected` works out under the right rules, then under each of the
/// `suspects`, then under each pair of them. Two numbers agree if they are within `tolerance`,
/// which is a share of the expected one where that is above 1. NaN agrees with nothing.
///
/// ```
/// use raycast_core::{Mistake, Optics};
/// use raycast_diagnosis::naming::{Naming, name};
///
/// let heights = |optics: Optics| {
///     let scale = if optics.mistakes.contains(Mistake::FixedScale) { 200.0 } else { 246.4 };
///     vec![scale / 1.0, scale / 4.0]
/// };
/// let suspects = [Mistake::NoFlip.into(), Mistake::FixedScale.into()];
/// let faults = vec![Mistake::FixedScale.into()];
/// assert_eq!(name(&[200.0, 50.0], 1e-6, &suspects, heights), Naming::Wrong { first: 0, faults });
/// assert_eq!(name(&[246.4, 61.6], 1e-6, &suspects, heights), Naming::Right);
/// ```
pub fn name(
    given: &[f64],
    tolerance: f64,
    suspects: &[Fault],
    expected: impl Fn(Optics) -> Vec<f64>,
) -> Naming {
    let first_wrong = |faults: &[Fault]| {
        let wanted = expected(faults.iter().fold(Optics::default(), |all, it| it.added_to(all)));
        (0..given.len().max(wanted.len())).find(|&i| match (given.get(i), wanted.get(i)) {
            (Some(&given), Some(&wanted)) => !agree(given, wanted, tolerance),
            _ => true,
        })
    };
    let Some(first) = first_wrong(&[]) else { return Naming::Right };

    let singles = suspects.iter().map(|&fault| vec![fault]);
    let pairs = (suspects.iter().enumerate())
        .flat_map(|(i, &one)| suspects[i + 1..].iter().map(move |&other| vec![one, other]));
    let faults = singles.chain(pairs).find(|faults| first_wrong(faults).is_none());
    Naming::Wrong { first, faults: faults.unwrap_or_default() }
}

fn agree(given: f64, wanted: f64, tolerance: f64) -> bool {
    if wanted.is_finite() {
        (given - wanted).abs() <= tolerance * wanted.abs().max(1.0)
    } else {
        given == wanted
    }
}
