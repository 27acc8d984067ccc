//! A step of the code lab as a task.

use std::{cell::RefCell, collections::HashMap};

use coursework::{
    Answer, Assignment, Outcome, Score, Script, Standing, Student, Work,
    class::{Class, Pile},
    lms::{Api, Session},
};
use raycast_core::Lang;
use raycast_lab::{Language, MOST_CODE_BYTES, Report, Step, Trouble};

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
    scripts[1].1.settle(&Report::not_run(Step::Height, Trouble::Garbled));
    assert_eq!(Class::mark(&assignment, &pile).rows[0].score.points, 0);
}

/// The CSV, once the first function has had some trouble in being run again.
fn csv_after(trouble: Trouble, assignment: &Assignment, work: &Work) -> String {
    let mut pile = Pile::of_text(&work.code());
    pile.scripts_mut(assignment)[0].1.settle(&Report::not_run(Step::Height, trouble));
    String::from_utf8(Class::mark(assignment, &pile).csv(Lang::En)).unwrap()
}

#[test]
fn a_pass_that_is_not_borne_out_gets_no_points_and_a_remark() {
    let (assignment, work) = solved();
    for (trouble, why) in [(Trouble::Garbled, "failed"), (Trouble::Endless(None), "ran too long")] {
        let row = format!(",0,3,3,3,3,3,3,\"Task 1 is said to pass, but {why}");
        assert!(csv_after(trouble, &assignment, &work).contains(&row));
    }
}

#[test]
fn a_hint_is_spelt_in_the_chosen_language() {
    let (assignment, work) = solved();
    let problem = &assignment.problems(&work.student)[5];
    assert!(problem.hint_in(Language::Python).get(Lang::En).contains("math.floor(y)"));
    assert!(problem.hint_in(Language::JavaScript).get(Lang::En).contains("Math.floor(y)"));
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

#[test]
fn a_function_that_an_lms_had_no_room_for_comes_back_from_its_draft_or_is_remarked_on() {
    let (assignment, mut work) = solved();
    let mut random = fastrand::Rng::with_seed(1);
    let long: String = (0..5000).map(|_| random.alphanumeric()).collect();
    let pass = Report { failure: None, ..Report::not_run(Step::Height, Trouble::Garbled) };
    *work.scripts_mut(&assignment)[0].1 = Script::new(Language::Python, &long, (&pass).into());
    let values = RefCell::default();
    let mut session = Session::start(Lms(&values)).unwrap();
    assert!(session.report(&work, score(&assignment, &work)));

    let mut resumed = session.resume(&assignment);
    assert!(csv_after(Trouble::Garbled, &assignment, &resumed).contains("function is missing"));
    resumed.refill(&assignment, |step, language| {
        Some(if step == Step::Height { long.clone() } else { step.solution(language, Lang::En) })
    });
    assert_eq!(resumed, work);
}
