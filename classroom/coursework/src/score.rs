//! From tries to points, and to what the student is told next.

use crate::{
    Answer, Work,
    problem::{Problem, Slip, Verdict},
};

/// How far a student is with one task.
#[derive(Clone, Debug, PartialEq)]
pub struct Standing {
    /// The verdict on each try that counts.
    pub verdicts: Vec<Verdict>,
    /// What each try would earn.
    worth: &'static [u32],
}

impl Standing {
    /// What a task is worth at the first try.
    pub const FULL_POINTS: u32 = 3;

    /// Marks the tries at a problem. Those after a right one, or past the last, do not count.
    pub fn of(problem: &Problem, tries: &[Answer]) -> Self {
        let worth: &[u32] = match problem.tries() {
            1 => &[Self::FULL_POINTS],
            2 => &[Self::FULL_POINTS, 1],
            _ => &[Self::FULL_POINTS, 2, 1],
        };
        let mut standing = Self { verdicts: Vec::new(), worth };
        for answer in tries {
            if !standing.is_done() {
                standing.verdicts.push(problem.mark(answer));
            }
        }
        standing
    }

    /// Each task's standing in some work.
    pub fn all(problems: &[Problem], work: &Work) -> Vec<Self> {
        let mark = |(task, problem)| Self::of(problem, work.tries(task));
        problems.iter().enumerate().map(mark).collect()
    }

    /// Whether it has been answered rightly.
    pub fn is_right(&self) -> bool {
        self.verdicts.last() == Some(&Verdict::Right)
    }

    /// How many more tries there are.
    pub fn tries_left(&self) -> usize {
        if self.is_right() { 0 } else { self.worth.len() - self.verdicts.len() }
    }

    /// Whether it is over, so that the worked answer shows.
    pub fn is_done(&self) -> bool {
        self.tries_left() == 0
    }

    /// What it has earned.
    pub fn points(&self) -> u32 {
        if self.is_right() { self.worth[self.verdicts.len() - 1] } else { 0 }
    }

    /// The same, unless it has not been tried.
    pub fn earned(&self) -> Option<u32> {
        (!self.verdicts.is_empty()).then(|| self.points())
    }

    /// What the next try would earn.
    pub fn points_at_stake(&self) -> u32 {
        if self.is_done() { 0 } else { self.worth[self.verdicts.len()] }
    }

    /// Whether it is time for the hint. Feedback on a slip comes first, if there is time for both.
    pub fn needs_hint(&self) -> bool {
        match &self.verdicts[..] {
            [] => false,
            _ if self.is_done() => false,
            [Verdict::Wrong(Some(slip))] => slip.feedback.is_empty() || self.tries_left() == 1,
            _ => true,
        }
    }

    /// The slips that were made, in order.
    pub fn slips(&self) -> impl Iterator<Item = &Slip> {
        self.verdicts.iter().filter_map(|verdict| match verdict {
            Verdict::Wrong(slip) => slip.as_ref(),
            _ => None,
        })
    }
}

/// How far a student is with an assignment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// What has been earned.
    pub points: u32,
    /// How many tasks are over.
    pub done: usize,
    /// How many there are.
    pub tasks: usize,
}

impl Score {
    /// The sum of each task's standing.
    pub fn of(standings: &[Standing]) -> Self {
        Self {
            points: standings.iter().map(Standing::points).sum(),
            done: standings.iter().filter(|standing| standing.is_done()).count(),
            tasks: standings.len(),
        }
    }

    /// The most that can be earned.
    pub fn full_points(self) -> u32 {
        self.tasks as u32 * Standing::FULL_POINTS
    }

    /// The points out of 100, to the nearest whole number.
    pub fn percent(self) -> u32 {
        (100.0 * f64::from(self.points) / f64::from(self.full_points())).round() as u32
    }

    /// Whether every task is over.
    pub fn is_complete(self) -> bool {
        self.done == self.tasks
    }
}
