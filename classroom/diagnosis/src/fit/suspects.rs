//! The sets of mistakes that move walls, and so can be told from a skyline.

use raycast_core::{Compass, Mistake::*, Optics};

use crate::{Fault, kit::Room};

/// Every set that is tried in a room. A march is found apart, since its step may be any length.
pub fn in_room(room: Room) -> Vec<Optics> {
    let choices: [&[Fault]; 4] = [
        &[MirroredView.into()],
        &[EqualAngles.into()],
        &[Fault::Fisheye, DoubleCorrection.into()],
        &[LateDistance.into(), IntegerDistance.into(), SwappedAxes.into()],
    ];
    let mut sets = vec![Optics::default()];
    for choice in choices {
        let grown = choice.iter().flat_map(|fault| sets.iter().map(|&set| fault.added_to(set)));
        sets.extend(grown.collect::<Vec<_>>());
    }
    // With no fan of rays, nothing else can be seen.
    let fanless = [IntegerCamera.into(), UnrotatedPlane.into()];
    sets.extend(fanless.into_iter().flat_map(|it| [it, Fault::from(MirroredView).added_to(it)]));

    // Otherwise `east.cub` has the skyline of `north.cub`.
    sets.retain(|set| room.0 != Compass::East || set.mistakes.contains(SwappedAxes));
    sets
}
