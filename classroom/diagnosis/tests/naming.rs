//! Naming the faults that give some numbers.

use std::num::NonZeroUsize;

use raycast_core::{Mistake, Optics, Vec2, View};
use raycast_diagnosis::Fault;
use raycast_diagnosis::kit::Room;
use raycast_diagnosis::naming::{Naming, name};

const SUSPECTS: [Fault; 3] =
    [Fault::Mistake(Mistake::LateDistance), Fault::Fisheye, Fault::Mistake(Mistake::MirroredView)];

/// Two rays at 45° to the left and the right, from the start of `north.cub`.
fn named(given: &[f64]) -> Naming {
    name(given, 1e-3, &SUSPECTS, |optics: Optics| {
        let (fov, columns) = (2.0 * 2_f64.atan().to_degrees(), NonZeroUsize::new(2).unwrap());
        let view =
            View { fov, columns, optics, ..View::new(Room::NORTH.pose(Vec2::new(0.5, 0.75))) };
        (0..2).map(|column| view.ray(Room::NORTH.world(), column).drawn_distance()).collect()
    })
}

#[test]
fn the_fewest_faults_are_named() {
    assert_eq!(named(&[0.5, 4.5]), Naming::Right);
    assert_eq!(named(&[0.707, 6.364]), Naming::Wrong { first: 0, faults: vec![Fault::Fisheye] });
    assert_eq!(named(&[6.364, 0.707]), Naming::Wrong { first: 0, faults: SUSPECTS[1..].to_vec() });
}

#[test]
fn numbers_that_no_fault_gives_are_only_wrong() {
    for (given, first) in
        [(&[0.5, 9.0][..], 1), (&[f64::NAN, 4.5], 0), (&[0.5], 1), (&[0.5, 4.5, 1.0], 2)]
    {
        assert_eq!(named(given), Naming::Wrong { first, faults: vec![] });
    }
}
