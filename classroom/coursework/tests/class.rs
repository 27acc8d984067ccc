//! From a pile of hand-ins to the marks.

mod common;

use common::*;
use coursework::{
    Answer, Assignment, Drill, Work,
    class::{Class, Pile},
};
use raycast_core::Lang;

fn assignment() -> Assignment {
    of_drills(&[Drill::PerpendicularDistance, Drill::WiderView])
}

/// Work that gives the ray's length so many times, and then the right answers to so many tasks.
fn work(name: &str, slips: usize, solved: usize) -> Work {
    let mut work = Work::new(&assignment(), student(name));
    let problems = assignment().problems(&work.student);
    (0..slips).for_each(|_| work.record(0, Answer::Number(numbers(&problems[0].instruction)[1])));
    (0..solved).for_each(|task| work.record(task, problems[task].solution()));
    work
}

fn mark(works: &[Work]) -> Class {
    let codes: Vec<_> = works.iter().map(Work::code).collect();
    Class::mark(&assignment(), &Pile::of_text(&codes.join("\n")))
}

#[test]
fn a_code_is_found_however_it_was_sent() {
    let (work, code) = (work("김민준", 1, 2), work("김민준", 1, 2).code());
    let (head, tail) = code.split_at(30);
    for text in [
        format!("[김민준] [오후 3:12] 선생님 여기요{code}입니다 ^^"),
        format!("\u{feff}\"타임스탬프\",\"코드\"\r\n\"2027/03/02\",\"{code}\"\r\n"),
        format!("On Monday, raycast-maze wrote:\n> {head}\r\n> {tail}\n"),
        format!("{head}=\n{tail}"),
        format!("{head}\u{200b}{tail}"),
        format!("`{}`", code.to_lowercase()),
    ] {
        let found: Vec<_> = Pile::of_text(&text).codes.into_iter().map(|code| code.work).collect();
        assert_eq!(found, [Ok(work.clone())], "{text}");
    }
}

#[test]
fn damaged_and_foreign_codes_are_set_aside_with_their_senders() {
    let (whole, unknown) = (work("Ana", 0, 1).code(), of_drills(&[Drill::Exit]));
    let other = |assignment| Work::new(assignment, student("Cho")).code();
    let ready = Assignment::ready(1).unwrap();
    let text = format!(
        "[Bo] {}\n[Ana] {whole}\n{whole}\n{}\n{}",
        &whole[..40],
        other(&ready),
        other(&unknown)
    );
    let pile = Pile::of_text(&text);
    let known = pile.assignments(vec![ready, assignment()]);
    assert_eq!(
        known.iter().map(|(it, count)| (it.seed, *count)).collect::<Vec<_>>(),
        [(77, 2), (1, 1)]
    );
    let aside = pile.set_aside(Some(&assignment()), &known);
    let expected = [
        ("[Bo] (Pasted text, line 1)", "cut short"),
        ("Cho (Pasted text, line 4)", "Lesson 1"),
        ("line 5", "does not know"),
    ];
    assert_eq!(aside.len(), expected.len());
    for (text, (place, why)) in aside.iter().map(|it| it.get(Lang::En)).zip(expected) {
        assert!(text.contains(place) && text.contains(why), "{text}");
    }

    let with_link = Pile::of_text(&format!("{text} assignment.html#{}", unknown.fragment()));
    assert_eq!(with_link.assignments(Vec::new()), [(unknown, 1)]);
}

#[test]
fn copies_and_stages_count_once_and_a_fresh_start_is_flagged() {
    let class = mark(&[
        work("10 Ana", 0, 2),
        work("10ana", 0, 1),
        work("9 Bo", 1, 1),
        work("9 Bo", 0, 2),
        work("10 Ana", 0, 2),
    ]);
    let rows = class
        .rows
        .iter()
        .map(|it| (it.work.student.name(), it.score.points, it.copies, it.is_contested));
    assert_eq!(
        rows.collect::<Vec<_>>(),
        [("9 Bo", 2, 1, true), ("9 Bo", 6, 1, true), ("10 Ana", 6, 3, false)]
    );
}

#[test]
fn a_task_counts_each_student_once() {
    let class = mark(&[work("a", 0, 1), work("b", 2, 1), work("c", 3, 0), work("d", 0, 0)]);
    let task = &class.tasks[0];
    assert_eq!((task.tried, task.right_at_once, task.right, class.mean_points()), (3, 1, 2, 1.0));
    let slips: Vec<_> =
        task.slips.iter().map(|(name, count)| (name.get(Lang::En), *count)).collect();
    assert_eq!(slips, [("Length for distance", 2)]);
}

#[test]
fn the_csv_keeps_names_as_text() {
    let names = ["007", "3-12", "10203", "=1+1", "@a", "김 \"민\", 준"];
    let csv = mark(&names.map(|name| work(name, 1, 1))).csv(Lang::Ko);
    let heading = "\u{feff}\"학생\",\"점수\",\"만점\",\"백분율\",\"끝낸 문제\",\"1. 수직 거리\",\"2. 시야각과 벽의 크기\",\"비고\"\r\n";
    let cells = ["\"'3-12\"", "\"'007\"", "10203", "\"'=1+1\"", "\"'@a\"", "\"김 \"\"민\"\", 준\""];
    let rows = cells.map(|name| format!("{name},2,6,33,1,2,\"\",\"\"\r\n"));
    assert_eq!(String::from_utf8(csv).unwrap(), heading.to_owned() + &rows.concat());
}

#[test]
fn too_much_or_nothing_is_refused_by_name() {
    for (text, why) in
        [("RAYCAST-1-".repeat(5001), "too large"), ("a,b\n1,2".into(), "no hand-in code")]
    {
        let pile = Pile::of_file("class.csv", &text);
        let refusal = pile.refusals[0].get(Lang::En);
        assert!(pile.codes.is_empty() && refusal.starts_with("class.csv") && refusal.contains(why));
    }
}
