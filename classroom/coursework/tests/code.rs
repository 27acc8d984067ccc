//! A step of the code lab as a task.

use std::{cell::RefCell, collections::HashMap};

use coursework::{
    Answer, Assignment, Outcome, Score, Script, Standing, Student, Work,
    class::{Class, Pile},
    lms::{Api, Session},
};
use raycast_lab::{Language, MOST_CODE_BYTES, Step};

/// Every step, each tried once with its solution.
fn solved() -> (Assignment, Work) {
    let tasks = Step::ALL.iter().map(|&step| step.into()).collect();
    let assignment = Assignment { seed: 9, title: String::new(), tasks };
    let mut work = Work::new(&assignment, Student::new("7 김").unwrap());
    for (task, problem) in assignment.problems(&work.student).iter().enumerate() {
        work.record(task, problem.solution());
    }
    (assignment, work)
}

fn score(assignment: &Assignment, work: &Work) -> Score {
    Score::of(&Standing::all(&assignment.problems(&work.student), work))
}

#[test]
fn an_assignment_and_a_hand_in_of_version_1_open() {
    let json = r#"{"version":1,"seed":9,"tasks":[{"kind":"code","step":"height"}]}"#;
    let assignment = Assignment::from_json(json).unwrap();
    let mut pile = Pile::of_text(include_str!("fixtures/hand-in-with-code-1.txt"));
    let row = &Class::mark(&assignment, &pile).rows[0];
    assert_eq!(row.score.points, 2);
    assert_eq!(row.standings[0].slips().count(), 1);

    let mut scripts = pile.scripts_mut(&assignment);
    let texts: Vec<_> = scripts.iter().map(|(step, it)| (*step, it.language, it.code())).collect();
    assert_eq!(texts[0], (Step::Height, Language::JavaScript, "// 하나".into()));
    assert_eq!(texts[1], (Step::Height, Language::Python, "# two".into()));
    scripts[1].1.outcome = Outcome::default();
    assert_eq!(Class::mark(&assignment, &pile).rows[0].score.points, 0);
}

#[test]
fn a_function_that_inflates_past_the_limit_is_cut_there() {
    let script = Script::new(Language::Python, &" ".repeat(1 << 20), Outcome::default());
    assert_eq!(script.code().len(), MOST_CODE_BYTES + 1);
}

struct Lms<'a>(&'a RefCell<HashMap<String, String>>);

impl Api for Lms<'_> {
    fn call(&self, method: &str, arguments: &[&str]) -> String {
        match (method, arguments) {
            ("LMSGetValue", [name]) => {
                return self.0.borrow().get(*name).cloned().unwrap_or_default();
            }
            (_, [name, value]) => {
                _ = self.0.borrow_mut().insert(name.to_string(), value.to_string())
            }
            _ => {}
        }
        "true".into()
    }
}

#[test]
fn work_too_long_for_an_lms_resumes_with_its_points_and_its_latest_functions() {
    let (assignment, solved) = solved();
    let (mut work, mut random) =
        (Work::new(&assignment, solved.student.clone()), fastrand::Rng::with_seed(1));
    for task in 0..Step::ALL.len() {
        let noise: String = (0..2000).map(|_| random.alphanumeric()).collect();
        work.record(task, Answer::Code(Script::new(Language::Python, &noise, Outcome::default())));
        work.record(task, solved.tries(task)[0].clone());
    }
    let values = RefCell::default();
    let mut session = Session::start(Lms(&values)).unwrap();
    assert!(session.report(&work, score(&assignment, &work)));
    assert!(values.borrow()["cmi.suspend_data"].len() <= 4096);
    let resumed = session.resume(&assignment);
    assert_eq!(score(&assignment, &resumed).points, 14);
    assert_eq!(resumed.tries(2)[1], solved.tries(2)[0]);
}
