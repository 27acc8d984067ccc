//! The stored formats. The fixtures were written by the release that began each, and never change.

mod common;

use common::*;
use coursework::{
    Answer, Assignment, CodeError, Drill, Score, Standing, Student, Task, Work,
    class::Pile,
    problem::{Question, Trail},
};
use raycast_core::Lang;

const ASSIGNMENT: &str = include_str!("fixtures/assignment-1.json");
const LINK: &str = include_str!("fixtures/link-1.txt");
const HAND_IN: &str = include_str!("fixtures/hand-in-1.txt");
const NUMBERS: &str = include_str!("fixtures/numbers-1.txt");

fn only(text: &str) -> Result<Assignment, String> {
    let mut found: Vec<_> = Assignment::find_in(text).collect();
    assert_eq!(found.len(), 1);
    found.remove(0).map_err(|why| why.get(Lang::En).into())
}

#[test]
fn version_1_opens_and_is_marked_as_it_was() {
    let assignment = Assignment::from_json(ASSIGNMENT).unwrap();
    assert_eq!(only(LINK).as_ref(), Ok(&assignment));
    let work = Work::from_code(HAND_IN).unwrap();
    assert_eq!((work.assignment, work.student.name()), (assignment.id(), "12 김민준"));
    let standings = Standing::all(&assignment.problems(&work.student), &work);
    assert_eq!(standings.iter().map(Standing::points).collect::<Vec<_>>(), [2, 3, 3, 1, 0]);
    assert_eq!(Score::of(&standings).percent(), 60);
}

/// Each line has a drill, a student, and their right answer.
#[test]
fn every_student_keeps_the_numbers_that_they_had() {
    for line in NUMBERS.lines() {
        let (drill, name, answer): (Drill, String, Answer) = serde_json::from_str(line).unwrap();
        let problem = of_drills(&[drill]).problems(&student(&name)).remove(0);
        assert_eq!(name_of(problem.mark(&answer)), "right", "{line}");
    }
    let ready = Assignment::LESSONS.map(|lesson| Assignment::ready(lesson).unwrap().id());
    assert_eq!(ready, [3_821_209_594, 3_939_478_958, 2_902_228_932]);
}

#[test]
fn mending_the_wording_keeps_hand_ins_and_changing_the_marking_does_not() {
    let original = Assignment::from_json(ASSIGNMENT).unwrap();
    let changed = |from, to| Assignment::from_json(&ASSIGNMENT.replacen(from, to, 1)).unwrap();
    assert_eq!(changed("복습", "Revision").id(), original.id());
    assert_ne!(changed("\"right\": 1", "\"right\": 0").id(), original.id());
    assert_ne!(changed("2718281828", "7").id(), original.id());
    assert_ne!(changed("focal-length", "bar-height").id(), original.id());
}

#[test]
fn a_link_survives_its_surroundings_and_says_when_it_is_damaged() {
    let assignment = Assignment::ready(3).unwrap();
    let fragment = assignment.fragment();
    for text in [
        format!("see <https://a.example/#{fragment}>."),
        format!("#{}", fragment.replace('=', "%3D")),
        "#assignment=3".into(),
    ] {
        assert_eq!(only(&text).as_ref(), Ok(&assignment));
    }
    for end in "assignment=".len()..fragment.len() {
        assert!(only(&format!("#{}", &fragment[..end])).unwrap_err().contains("damaged"), "{end}");
    }
    let too_long = Assignment { tasks: vec![Task::from(Drill::Exit); 21], ..assignment };
    assert!(only(&format!("#{}", too_long.fragment())).unwrap_err().contains("1 to 20"));
}

#[test]
fn what_a_later_release_wrote_is_refused_as_such() {
    let refusal =
        Assignment::from_json(r#"{"version": 2, "tasks": [{"kind": "essay"}]}"#).unwrap_err();
    assert!(refusal.get(Lang::En).contains("newer"));
    assert_eq!(Work::from_code(&HAND_IN.replace("-1-", "-2-")), Err(CodeError::Newer));
}

#[test]
fn the_longest_hand_in_fits_a_message() {
    let assignment = of_drills(&[Drill::RayCells; Assignment::MAX_TASKS]);
    let mut work = Work::new(&assignment, student(&"😀".repeat(2 * Student::MAX_LENGTH)));
    for (task, problem) in assignment.problems(&work.student).iter().enumerate() {
        let Question::Cells(trail) = &problem.question else { panic!() };
        assert!(trail.read(&"7,7 ".repeat(Trail::MAX_CELLS + 1)).is_err());
        (0..problem.tries())
            .for_each(|_| work.record(task, trail.read(&"7,7 ".repeat(Trail::MAX_CELLS)).unwrap()));
    }
    assert!(work.code().len() <= 2000, "{}", work.code().len());
    assert_eq!(Work::from_code(&work.code()), Ok(work));
}

#[test]
fn a_changed_code_is_never_read_as_other_work() {
    let (original, mut random) = (Work::from_code(HAND_IN).unwrap(), fastrand::Rng::with_seed(1));
    for _ in 0..2000 {
        let mut text: Vec<char> = [HAND_IN, LINK].concat().chars().collect();
        for _ in 0..random.usize(1..4) {
            let (place, new) = (
                random.usize(..text.len()),
                random.choice(['A', '7', '-', '#', 'é', '한', ' ', '\n']).unwrap(),
            );
            match random.u8(..3) {
                0 => text[place] = new,
                1 => text.insert(place, new),
                _ => _ = text.remove(place),
            }
        }
        for code in Pile::of_text(&String::from_iter(text)).codes {
            assert!(code.work.ok().is_none_or(|work| work == original));
        }
    }
}
