//! The numbers of one student's task.
//!
//! A hand-in is marked by drawing them again, so they are the same on every platform and in every
//! release. FNV-1a and PCG32 are both fixed by their definitions.

use std::{hash::Hasher, ops::RangeInclusive};

use fnv::FnvHasher;
use rand_pcg::{Pcg32, rand_core::Rng};

use crate::Student;

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32, task: usize, student: &Student) -> Self {
        let mut hash = FnvHasher::default();
        hash.write(format!("{seed} {task} {}", student.key()).as_bytes());
        Self(Pcg32::new(hash.finish(), 0))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    pub fn among(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + self.below((range.end() - range.start() + 1) as usize) as i32
    }

    /// A whole number of a range, times a step.
    pub fn steps(&mut self, range: RangeInclusive<i32>, step: f64) -> f64 {
        f64::from(self.among(range)) * step
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}
