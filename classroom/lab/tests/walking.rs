//! The picture and the walk that a student's numbers give.

mod common;

use std::cell::RefCell;

use common::{Calling, functions::rightly, program};
use pollster::block_on;
use raycast_core::Steering;
use raycast_lab::{Frame, Step, Trouble, Walk, maze};
use serde_json::json;

const CIRCLING: Steering = Steering { forward: 1.0, strafe: 0.0, turn: 0.97 };

fn differing(frame: &Frame) -> usize {
    frame.picture.iter().flatten().zip(&frame.right).filter(|(a, b)| a != b).count()
}

#[test]
fn right_functions_draw_the_textbooks_picture_alone_and_together() {
    for steps in Step::ALL.chunks(1).chain([Step::ALL]) {
        let mut walk = Walk::default();
        walk.moves_rightly = true;
        for _ in 0..15 {
            let frame =
                block_on(walk.advance(&Calling(rightly), Some(&program(steps)), CIRCLING, 0.1));
            assert!(frame.picture.is_some() && frame.stumble.is_none());
            // Rounding may tip a pixel on an edge.
            assert!(differing(&frame) < 16, "{steps:?}: {}", differing(&frame));
        }
    }
}

#[test]
fn each_function_changes_what_is_seen() {
    for &step in Step::ALL {
        let wrongly = |name: &str, numbers: &[f64]| match step {
            Step::Height | Step::Fisheye | Step::Texture => json!(7),
            Step::Dda => json!([0, 0, 0, 1]),
            _ => json!([rightly(name, numbers)[0], 2]),
        };
        let (sandbox, program) = (Calling(wrongly), program(&[step]));
        let frame = block_on(Walk::default().advance(&sandbox, Some(&program), CIRCLING, 0.01));
        assert!(differing(&frame) > 100, "{step:?}");
    }
}

#[test]
fn a_column_that_fails_is_left_out_and_a_stopped_loop_leaves_no_picture() {
    let failing = |kind: &'static str| {
        let sandbox = Calling(move |name: &str, numbers: &[f64]| match numbers[0] {
            159.0 => json!({ "kind": kind, "message": "no", "line": 2 }),
            _ => rightly(name, numbers),
        });
        block_on(Walk::default().advance(
            &sandbox,
            Some(&program(&[Step::Ray])),
            Steering::default(),
            0.0,
        ))
    };
    assert_eq!(differing(&failing("error")), Frame::HEIGHT);
    assert_eq!(failing("error").stumble.unwrap().1.line(), Some(2));
    assert_eq!(failing("time").picture, None);
    assert_eq!(failing("time").stumble, Some((Step::Ray, Trouble::Endless(Some(2)))));
}

#[test]
fn no_numbers_break_the_walk_or_lose_the_player() {
    let random = RefCell::new(fastrand::Rng::with_seed(1));
    let wild = |name: &str, _: &[f64]| {
        let numbers =
            [0.0, 1.0, 1.0, -1.0, 0.5, 31.0, 32.0, 1e-300, 1e-11, 9e11, -9e11, 3e9, 1e300];
        let number = || json!(random.borrow_mut().choice(numbers));
        match name {
            "cast_ray" => json!([number(), number(), 1, number()]),
            "column_ray" | "move" | "sprite_column" => json!([number(), number()]),
            _ => number(),
        }
    };
    for steps in Step::ALL.chunks(1).chain([Step::ALL]) {
        let mut walk = Walk::default();
        for _ in 0..8 {
            let frame =
                block_on(walk.advance(&Calling(wild), Some(&program(steps)), CIRCLING, 0.1));
            assert_eq!(frame.picture.unwrap().len(), Frame::WIDTH * Frame::HEIGHT);
            assert!(maze::world().map().index(walk.pose().position.cell()).is_some());
        }
    }
}
