//! What an LMS is told, in the cases that the browser's run under scorm-again does not reach.

mod common;

use std::{cell::RefCell, collections::BTreeMap};

use common::*;
use coursework::{
    Drill, Score, Standing,
    lms::{Api, Session},
};

#[derive(Default)]
struct Fake {
    values: RefCell<BTreeMap<String, String>>,
    failing: &'static str,
}

impl Fake {
    fn with(values: &[(&str, &str)]) -> Self {
        let values = values.iter().map(|&(name, value)| (format!("cmi.core.{name}"), value.into()));
        Self { values: RefCell::new(values.collect()), failing: "" }
    }

    fn get(&self, name: &str) -> String {
        Api::call(&self, "LMSGetValue", &[&format!("cmi.core.{name}")])
    }
}

impl Api for &Fake {
    fn call(&self, method: &str, arguments: &[&str]) -> String {
        let mut values = self.values.borrow_mut();
        match (method, arguments) {
            ("LMSGetValue", [name]) => return values.get(*name).cloned().unwrap_or_default(),
            ("LMSSetValue", &[name, value]) => _ = values.insert(name.into(), value.into()),
            _ => {}
        }
        (method != self.failing).to_string()
    }
}

/// Solves the first of two tasks, and leaves after 3,725 s.
fn visit(lms: &Fake) -> Option<bool> {
    let assignment = of_drills(&[Drill::BarHeight; 2]);
    let mut session = Session::start(lms)?;
    let mut work = session.resume(&assignment);
    let problems = assignment.problems(&work.student);
    work.record(0, problems[0].solution());
    let is_taken = session.report(&work, Score::of(&Standing::all(&problems, &work)));
    session.finish(3725);
    Some(is_taken)
}

#[test]
fn a_worse_visit_keeps_the_best_score_and_the_status() {
    let lms = Fake::with(&[("score.raw", "87.00"), ("lesson_status", "passed")]);
    assert_eq!(visit(&lms), Some(true));
    assert_eq!(
        ["score.raw", "lesson_status", "session_time"].map(|it| lms.get(it)),
        ["87", "passed", "0001:02:05"]
    );
}

#[test]
fn a_review_changes_nothing() {
    let lms = Fake::with(&[("lesson_mode", "review")]);
    visit(&lms);
    assert_eq!(lms.values.borrow().len(), 1);
}

#[test]
fn only_a_normal_visit_is_for_credit() {
    let counts = |value| Session::start(&Fake::with(&[value])).unwrap().is_for_credit();
    assert_eq!(
        ["normal", "", "review", "browse"].map(|it| counts(("lesson_mode", it))),
        [true, true, false, false]
    );
    assert_eq!(["credit", "no-credit"].map(|it| counts(("credit", it))), [true, false]);
}

#[test]
fn a_failure_is_passed_on() {
    let failing = |failing| visit(&Fake { failing, ..Fake::default() });
    assert_eq!(
        ["LMSInitialize", "LMSSetValue", "LMSCommit"].map(failing),
        [None, Some(false), Some(false)]
    );
}
