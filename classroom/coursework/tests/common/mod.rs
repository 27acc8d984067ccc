#![allow(dead_code, reason = "each test file uses some of it")]

use coursework::{
    Assignment, Drill, Student, Wording,
    problem::{Problem, Verdict},
};
use raycast_core::Lang;

pub fn student(name: &str) -> Student {
    Student::new(name).unwrap()
}

pub fn of_drills(drills: &[Drill]) -> Assignment {
    Assignment {
        seed: 77,
        title: "Test".into(),
        tasks: drills.iter().map(|&it| it.into()).collect(),
    }
}

/// A drill as a thousand students get it.
pub fn thousand(drill: Drill) -> impl Iterator<Item = Problem> {
    let assignment = of_drills(&[drill]);
    (0..1000).map(move |number| assignment.problems(&student(&number.to_string())).remove(0))
}

/// The numbers that a student reads in some text.
pub fn numbers_in(text: &str) -> Vec<f64> {
    let words = text.split(|it: char| !it.is_ascii_digit() && !".−".contains(it));
    words.filter_map(|word| word.trim_end_matches('.').replace('−', "-").parse().ok()).collect()
}

pub fn numbers(wording: &Wording) -> Vec<f64> {
    numbers_in(wording.get(Lang::En))
}

/// `right`, `wrong`, or the name of the slip.
pub fn name_of(verdict: Verdict) -> String {
    match verdict {
        Verdict::Right => "right".into(),
        Verdict::Wrong(Some(slip)) => slip.name.get(Lang::En).into(),
        _ => "wrong".into(),
    }
}
