//! Right functions pass, wrong ones do not, and nothing that comes back is trusted.

mod common;

use std::collections::BTreeSet;

use common::{
    Calling, Replying,
    functions::{is_wall, rightly},
    report,
};
use raycast_core::{Lang, Mistake, Optics};
use raycast_lab::{
    Case, Finding, Flaw, Language, MOST_CODE_BYTES, Program, Step, Trouble, check, maze,
};
use serde_json::{Value, json};

#[test]
fn independent_functions_pass_every_case() {
    for &step in Step::ALL {
        let report = report(&Calling(rightly), step);
        assert_eq!((report.failure, report.findings, report.passed), (None, vec![], report.total));
    }
}

#[test]
fn any_one_number_that_is_a_little_off_fails_and_is_given_no_name() {
    for &step in Step::ALL {
        for index in 0..step.results(Language::Python).len() {
            let off = |name: &str, numbers: &[f64]| {
                let mut answer = rightly(name, numbers);
                let number = if answer.is_array() { &mut answer[index] } else { &mut answer };
                *number = json!(number.as_f64().unwrap() * 0.98);
                answer
            };
            let report = report(&Calling(off), step);
            assert!(!report.is_pass(), "{step:?} {index}");
            assert!(report.findings.is_empty() || step == Step::Move, "{report:?}");
        }
    }
}

#[test]
fn each_of_the_textbooks_mistakes_is_told_from_the_others() {
    use Mistake::*;
    let mistakes: [(Step, &[Mistake]); 6] = [
        (Step::Height, &[FixedScale, IntegerDistance]),
        (Step::Ray, &[EqualAngles, MirroredView, UnrotatedPlane, IntegerCamera]),
        (Step::Dda, &[LateDistance, IntegerDistance, SwappedAxes, FixedStep]),
        (Step::Fisheye, &[DoubleCorrection]),
        (Step::Texture, &[NoFlip, AllMirrored, WrongWallAxis]),
        (Step::Sprite, &[MirroredView, SpriteLength]),
    ];
    for (step, mistakes) in mistakes {
        for &mistake in mistakes {
            let answer = |case: &Case| match case.answer(Optics::from(mistake))[..] {
                [number] => json!(number),
                ref numbers => json!(numbers),
            };
            let results: Vec<_> = step.cases().iter().map(answer).collect();
            let report =
                report(&Replying(json!({ "results": results, "printed": "" }).to_string()), step);
            let words: Vec<_> = report.findings.iter().map(|it| it.word()).collect();
            assert_eq!(words, [<&str>::from(mistake)], "{step:?}");
        }
    }
}

#[test]
fn a_move_may_take_either_axis_first_but_not_both_from_the_old_place() {
    let moving = |walk: fn([f64; 4]) -> [f64; 2]| {
        let function = |_: &str, numbers: &[f64]| json!(walk(numbers.try_into().unwrap()));
        report(&Calling(function), Step::Move)
    };
    fn along_x([x, y, dx, _]: [f64; 4]) -> f64 {
        if is_wall(x + dx, y) { x } else { x + dx }
    }
    fn along_y([x, y, _, dy]: [f64; 4]) -> f64 {
        if is_wall(x, y + dy) { y } else { y + dy }
    }
    assert!(
        moving(|it @ [_, y, dx, dy]| [along_x(it), along_y([along_x(it), y, dx, dy])]).is_pass()
    );
    assert!(
        moving(|it @ [x, _, dx, dy]| [along_x([x, along_y(it), dx, dy]), along_y(it)]).is_pass()
    );
    assert_eq!(moving(|it| [along_x(it), along_y(it)]).findings, [Finding::ThroughWalls]);
}

#[test]
fn every_case_has_its_player_on_the_floor_and_all_four_headings_are_hit() {
    for &step in Step::ALL {
        for case in step.cases() {
            assert!(maze::world().map().cell(case.pose().position.cell()).is_ground());
        }
    }
    for step in [Step::Dda, Step::Texture] {
        let face = |case: &Case| {
            let (mark, from) = (case.right_mark(), case.pose().position);
            let is_upright = (mark.point.x - mark.point.x.round()).abs() < 1e-9;
            (is_upright, if is_upright { mark.point.x > from.x } else { mark.point.y > from.y })
        };
        assert_eq!(step.cases().iter().map(face).collect::<BTreeSet<_>>().len(), 4);
    }
}

#[test]
fn a_value_that_is_no_answer_is_said_to_be_so() {
    let flaws: [(Step, Value, Flaw); 15] = [
        (Step::Height, json!(null), Flaw::Nothing),
        (Step::Ray, json!("undefined"), Flaw::Nothing),
        (Step::Height, json!("NaN"), Flaw::NotANumber),
        (Step::Ray, json!([1, "nan"]), Flaw::NotANumber),
        (Step::Height, json!("-Infinity"), Flaw::Huge),
        (Step::Move, json!([1e300, 1]), Flaw::Huge),
        (Step::Height, json!("40"), Flaw::Shape),
        (Step::Height, json!([40]), Flaw::Shape),
        (Step::Ray, json!(1), Flaw::Shape),
        (Step::Ray, json!([1, [2]]), Flaw::Shape),
        (Step::Dda, json!([1, 2, 0]), Flaw::Shape),
        (Step::Dda, json!([1.5, 2, 0, 1]), Flaw::Fraction),
        (Step::Texture, json!(7.5), Flaw::Fraction),
        (Step::Dda, json!([1, 2, 2, 1]), Flaw::Side),
        (Step::Ray, json!([0, 0]), Flaw::NoDirection),
    ];
    for (step, value, expected) in flaws {
        let report = report(&Calling(|_: &str, _: &[f64]| value.clone()), step);
        let trouble = report.trouble().unwrap();
        assert!(
            matches!(trouble, Trouble::Returned { flaw, .. } if *flaw == expected),
            "{value}: {trouble:?}"
        );
        assert!(!trouble.explain(step, Language::Python, Lang::Ko).contains('{'));
    }
}

#[test]
fn a_forged_reply_passes_nothing_and_its_text_is_capped() {
    let too_few = r#"{"results":[98.55135],"printed":""}"#;
    let odd_line = r#"{"failure":{"kind":"error","message":"","line":-1},"printed":""}"#;
    for reply in ["", "null", "{}", r#"{"printed":""}"#, too_few, odd_line, &"[".repeat(100_000)] {
        assert_eq!(
            report(&Replying(reply.into()), Step::Height).trouble(),
            Some(&Trouble::Garbled)
        );
    }
    let long = "가".repeat(50_000);
    let reply =
        json!({ "failure": { "kind": "error", "message": long, "line": 0 }, "printed": long });
    let report = report(&Replying(reply.to_string()), Step::Height);
    assert_eq!(report.printed.chars().count(), 4001);
    assert_eq!(report.trouble(), Some(&Trouble::Error { message: "가".repeat(300), line: None }));
}

#[test]
fn a_stopped_loop_outranks_the_wrong_numbers_before_it() {
    let reply = json!({ "results": [1, { "kind": "time", "line": 7 }], "printed": "" });
    let report = report(&Replying(reply.to_string()), Step::Height);
    assert_eq!(report.trouble(), Some(&Trouble::Endless(Some(7))));
    assert_eq!(report.failure.unwrap().case, Some(Step::Height.cases()[1]));
}

#[test]
fn code_past_the_limit_is_not_run() {
    let program = Program::of(Language::Python, Step::Height, " ".repeat(MOST_CODE_BYTES + 1));
    let report = pollster::block_on(check(&Calling(rightly), &program, Step::Height));
    assert_eq!(report.trouble(), Some(&Trouble::TooLong));
}
