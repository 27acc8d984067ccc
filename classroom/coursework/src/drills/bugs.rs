//! Naming the bug in a picture.

use raycast_core::{Advice, Example, Fault, Mistake, Text, presets};

use crate::{
    Wording,
    problem::{Alternatives, Problem, Question, Scene, Setup},
    random::Random,
};

/// Bugs that can be told apart by eye.
type Family = [Fault; 4];

pub const SHAPES: Family = [
    Fault::Fisheye,
    Fault::Mistake(Mistake::DoubleCorrection),
    Fault::Mistake(Mistake::FixedScale),
    Fault::Mistake(Mistake::IntegerDistance),
];
pub const TEXTURES: Family = [
    Fault::Mistake(Mistake::NoFlip),
    Fault::Mistake(Mistake::WrongWallAxis),
    Fault::Mistake(Mistake::TextureUnclipped),
    Fault::Mistake(Mistake::TextureSqueezed),
];
pub const SCENES: Family = [
    Fault::Mistake(Mistake::SpriteLength),
    Fault::Mistake(Mistake::SpriteNoDepth),
    Fault::Mistake(Mistake::SlidingFloor),
    Fault::Mistake(Mistake::FixedStep),
];

pub fn set(family: Family, random: &mut Random) -> Option<Problem> {
    let right = random.below(family.len());
    let (bug, advice) = (family[right], family.map(Fault::advice));
    let offer = |advice: Advice| {
        let unlike = Text("그 버그의 증상은 다릅니다. {0}", "That bug looks different. {0}");
        (advice.label.into(), Wording::fill(unlike, &[&advice.symptom]))
    };
    let mut alternatives = Alternatives::new(advice.into_iter().map(offer), right);
    random.shuffle(&mut alternatives.order);

    let Example { map, pose, fov } = Example::of(bug);
    let optics = bug.optics();
    let scene = Scene { fov, optics, ..Scene::new(presets::by_name(map)?, pose, Setup::Hunt) };
    let Advice { symptom, cause, fix, chapter, .. } = advice[right];
    let asked = Text(
        "이 화면에는 버그가 하나 있습니다. 바른 그림과 나란히 비교해 보고, 어느 버그인지 고르세요.",
        "This picture has one bug. Compare it with the right one, and name the bug.",
    );
    let in_words = Text("“{0}” 어느 버그일까요?", "“{0}” Which bug is it?");
    let why = Wording::fill(Text("{0} {1}", "{0} {1}"), &[&cause, &fix]);
    Some(Problem {
        scene: Some(scene),
        in_words: Some(Wording::fill(in_words, &[&symptom])),
        hint: symptom.into(),
        worked: alternatives.announce(why),
        chapter: Some(chapter),
        ..Problem::new(asked.into(), Question::Choice(alternatives))
    })
}
