//! Typed answers, names, and the way from a wrong answer to the worked one.

mod common;

use common::*;
use coursework::{Answer, Choice, Drill, Standing, Student, typed};
use raycast_core::CellPos;

#[test]
fn numbers_as_students_type_them() {
    for text in [
        "0.5",
        "0,5",
        ".5",
        " ０．５ ",
        "０，５칸",
        "0.5 cells",
        "약 0.5칸입니다.",
        "≈0.50 PX",
        "+0.5\u{200b}",
    ] {
        assert_eq!(typed::number(text), Ok(0.5), "{text}");
    }
    assert_eq!(["−25", "1,234.5", "8번 열"].map(typed::number), [Ok(-25.0), Ok(1234.5), Ok(8.0)]);
    for text in [
        "",
        "칸",
        "160/4",
        "2√3",
        "2²",
        "½",
        "1 2",
        "1,2,3",
        "1e3",
        "NaN",
        "inf",
        "2π",
        "3cm",
        &"9".repeat(400),
    ] {
        assert!(typed::number(text).is_err(), "{text}");
    }
}

#[test]
fn cells_as_students_type_them() {
    for text in ["(3, 4) (4, 4)", "3,4 4,4", "（３，４）→（４，４）", "3 4, 4 4.", "3-4 -> 4-4"]
    {
        assert_eq!(typed::cells(text), Ok(vec![CellPos::new(3, 4), CellPos::new(4, 4)]), "{text}");
    }
    for text in ["", "(3, 4) 4", "3.5, 4", "99999999999, 1"] {
        assert!(typed::cells(text).is_err(), "{text}");
    }
}

#[test]
fn a_name_is_the_same_however_it_is_typed() {
    let decomposed = "12 \u{1100}\u{1175}\u{11b7}민준";
    for name in ["12김민준", " 12  김 민준\n", "１２　김민준", decomposed, "\u{feff}12 김민준"]
    {
        assert_eq!(student(name).key(), "12김민준", "{name}");
    }
    assert_eq!(student(decomposed).name(), "12 김민준");
    assert_eq!(student("Alex KIM").key(), student("alexkim").key());
    assert_ne!(student("1 23").key(), student("12 3").key());
    assert_eq!(Student::new(" \u{3164}\u{200b}"), None);
}

#[test]
fn a_slip_gets_feedback_then_a_hint_then_the_worked_answer() {
    let problem = thousand(Drill::PerpendicularDistance).next().unwrap();
    let (slip, right) = (Answer::Number(numbers(&problem.instruction)[1]), problem.solution());
    let (wild, pass) = (Answer::Number(1e6), Answer::Pass);
    let state = |tries: &[&Answer]| {
        let standing = Standing::of(&problem, &tries.iter().copied().cloned().collect::<Vec<_>>());
        (standing.needs_hint(), standing.is_done(), standing.points())
    };
    assert_eq!(state(&[]), (false, false, 0));
    assert_eq!(state(&[&slip]), (false, false, 0));
    assert_eq!(state(&[&slip, &slip]), (true, false, 0));
    assert_eq!(state(&[&wild]), (true, false, 0));
    assert_eq!(state(&[&right, &wild]), (false, true, 3));
    assert_eq!(state(&[&pass, &right]), (false, true, 2));
    assert_eq!(state(&[&slip, &wild, &right]), (false, true, 1));
    assert_eq!(state(&[&slip, &wild, &pass, &right]), (false, true, 0));
}

#[test]
fn removing_an_alternative_keeps_the_right_one_or_none() {
    let right_after = |removals: &[usize]| {
        let mut choice = Choice { right: 1, ..Choice::default() };
        removals.iter().for_each(|&index| choice.remove(index));
        (choice.right < choice.alternatives.len()).then_some(choice.right)
    };
    assert_eq!([&[0][..], &[2], &[1], &[1, 0]].map(right_after), [Some(0), Some(1), None, None]);
}
