//! Damaged states and links, made at random from the fixtures. `FUZZ_CASES` asks for a longer run.

use std::num::NonZeroUsize;

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use fastrand::Rng;
use miniz_oxide::{deflate::compress_to_vec_zlib, inflate::decompress_to_vec_zlib};
use serde_json::Value;

use super::{Carried, Scene, link};

const FIXTURES: [&str; 2] = [
    include_str!("../../../tests/embedding/fixtures/version-1.json"),
    include_str!("../../../tests/embedding/fixtures/link-2.json"),
];
const SPLICES: [&str; 10] =
    ["0", "-1", "1e308", "4294967296", "null", "[]", "{}", "\"\"", "\\n", "\u{0}\u{ff}"];

/// What a fixture's link holds, behind the checksum that would turn nearly every change away.
fn content_of(fixture: &str) -> Vec<u8> {
    let fixture: Value = serde_json::from_str(fixture).unwrap();
    let packed = fixture["link"].as_str().unwrap().rsplit("scene=").next().unwrap();
    decompress_to_vec_zlib(&BASE64_URL_SAFE_NO_PAD.decode(packed).unwrap()).unwrap()
}

fn mutated(mut bytes: Vec<u8>, rng: &mut Rng) -> Vec<u8> {
    for _ in 0..rng.usize(1..4) {
        let start = rng.usize(..bytes.len());
        let place = start..(start + rng.usize(..6)).min(bytes.len());
        let splice = match rng.u8(..3) {
            0 => vec![rng.u8(..)],
            1 => vec![rng.digit(10) as u8],
            _ => SPLICES[rng.usize(..SPLICES.len())].into(),
        };
        bytes.splice(place, splice);
    }
    bytes
}

#[test]
fn a_damaged_scene_is_refused_or_else_opens_and_can_be_saved_again() {
    let cases = std::env::var("FUZZ_CASES").map_or(3000, |cases| cases.parse().unwrap());
    let (mut rng, contents, mut opened) = (Rng::with_seed(1), FIXTURES.map(content_of), 0);
    let save = |scene: &Scene| scene.to_json(Carried::WithoutUrl, NonZeroUsize::MIN);
    for case in 0..cases {
        let content = mutated(contents[case % 2].clone(), &mut rng);
        if let Ok(scene) = link::read(&link::write(&compress_to_vec_zlib(&content, 0))) {
            let saved = save(&scene);
            assert_eq!(
                Scene::from_json(&saved).map(|again| save(&again)),
                Ok(saved),
                "case {case}"
            );
            opened += 1;
        }
    }
    assert!((cases / 100..cases / 2).contains(&opened), "{opened} of {cases} opened");
}
