//! One answer out of a few.

use raycast_core::Text;

use super::{Slip, Verdict};
use crate::Wording;

/// The answers on offer.
#[derive(Clone, Debug)]
pub struct Alternatives {
    /// Each one's text, and the feedback for picking it wrongly.
    offered: Vec<(Wording, Wording)>,
    pub(crate) right: usize,
    /// The order in which this student sees them.
    pub(crate) order: Vec<usize>,
}

impl Alternatives {
    pub(crate) fn new(offered: impl Iterator<Item = (Wording, Wording)>, right: usize) -> Self {
        let offered: Vec<_> = offered.collect();
        Self { order: (0..offered.len()).collect(), offered, right }
    }

    /// Each one as it is shown, with what an [`Answer::Choice`](crate::Answer::Choice) holds for it.
    pub fn shown(&self) -> impl Iterator<Item = (usize, &Wording)> {
        self.order.iter().map(|&index| (index, &self.offered[index].0))
    }

    /// Where among them the right one is shown, from 0.
    pub fn right_place(&self) -> usize {
        self.order.iter().take_while(|&&index| index != self.right).count()
    }

    /// The right one, and then why.
    pub(crate) fn announce(&self, why: Wording) -> Wording {
        let right = self.offered.get(self.right).map(|(text, _)| text.clone()).unwrap_or_default();
        Wording::fill(Text("정답: {0}\n{1}", "Answer: {0}\n{1}"), &[&right, &why])
    }

    pub(super) fn mark(&self, index: usize) -> Verdict {
        if index == self.right {
            return Verdict::Right;
        }
        Verdict::Wrong(self.offered.get(index).map(|(text, feedback)| Slip {
            name: Wording::fill(Text("‘{0}’ 선택", "Chose “{0}”"), &[text]),
            feedback: feedback.clone(),
        }))
    }
}
