//! Seeded programs with any habits and up to three bugs, photographed in any way.
//!
//! `SEEDS=5000..5300 cargo test -p raycast-diagnosis --test survey -- --nocapture` scores others.

mod learner;

use fastrand::Rng;

const SIZES: [(u32, u32); 8] = [
    (640, 480),
    (800, 600),
    (1024, 768),
    (1280, 720),
    (960, 540),
    (1000, 1000),
    (1200, 800),
    (1920, 1080),
];
/// A program has at most one bug of each kind.
const BUGS: [&[&str]; 6] = [
    &["equal-angles"],
    &["mirrored-view"],
    &["fisheye", "double-correction"],
    &["fixed-step", "fixed-step", "late-distance", "integer-distance", "swapped-axes"],
    &["no-flip", "no-flip", "all-mirrored", "wrong-wall-axis"],
    &["texture-unclipped", "texture-squeezed"],
];
/// Each with the chance, in ten, that a program or its screenshot has one of them.
const HABITS: [(u8, &[&str]); 18] = [
    (5, &["sample=0.5"]),
    (2, &["by-angle"]),
    (3, &["exact-heights", "inclusive"]),
    (3, &["turn-ns turn-we", "turn-ns", "turn-we"]),
    (3, &["side-shade=0.5", "side-shade=0.75"]),
    (1, &["lamp=2.5", "lamp=3 dusk=0.6"]),
    (1, &["column=2", "column=4"]),
    (
        1,
        &[
            "ceiling=0xc83ca0 floor=0xc8c800",
            "ceiling=0x87ceeb floor=0x654321",
            "ceiling=0x383838 floor=0x707070",
        ],
    ),
    (3, &["minimap=1", "minimap=1", "minimap=2", "minimap=3", "minimap=4"]),
    (7, &["style=1", "style=2", "style=3"]),
    (2, &["crosshair", "crosshair=2"]),
    (2, &["weapon=0.5", "weapon=0.7"]),
    (4, &["window", "window=dark"]),
    (2, &["desktop=0x2050c0", "desktop=0x5e2750", "desktop=0x101010", "desktop=0xd0d0d0"]),
    (1, &["retina"]),
    (2, &["zoom=0.75", "zoom=1.25", "zoom=1.5"]),
    (2, &["jpeg=70", "jpeg=90"]),
    (10, &["step=0.1", "step=0.05", "step=0.02"]),
];

/// A program's switches, and its diagnosis.
fn program(seed: u64) -> (String, String) {
    let mut rng = Rng::with_seed(seed);
    let (width, height) = rng.choice(SIZES).unwrap();
    let fov: f64 = rng.choice([60.0, 60.0, 66.0, 66.85, 66.85, 70.0, 75.0, 80.0, 90.0]).unwrap();
    let start = rng.choice([0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.5, 0.0, 0.25, 0.4]).unwrap();
    let mut switches = format!("width={width} height={height} fov={fov} start={start}");
    for (chance, choices) in HABITS {
        if rng.u8(..10) < chance {
            switches = format!("{switches} {}", rng.choice(choices).unwrap());
        }
    }

    let mut kinds = BUGS;
    rng.shuffle(&mut kinds);
    let count = rng.choice([0, 0, 1, 1, 2, 3]).unwrap();
    let mut bugs: Vec<_> = kinds[..count].iter().map(|it| *rng.choice(*it).unwrap()).collect();
    // Some bugs leave nothing of others to see.
    let has = |bugs: &[&str], some: &[&str]| some.iter().any(|it| bugs.contains(it));
    let moves_near_wall = ["late-distance", "integer-distance", "swapped-axes", "fisheye"];
    let focal = f64::from(width) / 2.0 / (fov / 2.0).to_radians().tan();
    let is_fixed = rng.u8(..10) < 3 && !(0.93..1.07).contains(&(f64::from(height) / focal));
    // The nearest wall is half a cell to the side, at the edge of the view.
    let fits_in_view = f64::from(width) < 1.2 * f64::from(height);
    if start != 0.5
        || is_fixed
        || fits_in_view
        || has(&bugs, &moves_near_wall)
        || has(&bugs, &["wrong-wall-axis"])
    {
        bugs.retain(|it| !it.starts_with("texture-"));
    }
    if has(&bugs, &["mirrored-view"]) {
        bugs.retain(|&it| it != "all-mirrored");
    }
    bugs.extend(is_fixed.then_some("fixed-scale"));
    bugs.sort_unstable();
    let diagnosis =
        if bugs.is_empty() { "right".to_owned() } else { format!("wrong {}", bugs.join(" ")) };
    (format!("{switches} {}", bugs.join(" ")), diagnosis)
}

#[test]
fn nearly_all_get_exactly_their_findings_and_none_the_opposite_verdict() {
    let seeds = std::env::var("SEEDS").unwrap_or_else(|_| "40..54".to_owned());
    let (first, end) = seeds.split_once("..").unwrap();
    let seeds = first.parse::<u64>().unwrap()..end.parse().unwrap();

    let (mut exact, mut unsure, mut partly, mut opposite) = (0, 0, 0, 0);
    for seed in seeds.clone() {
        let (switches, wanted) = program(seed);
        let given = learner::diagnosis(&["north", "east"], &switches);
        *match given.as_str() {
            _ if given == wanted => &mut exact,
            "unsure" | "refused" => &mut unsure,
            _ if given[..5] == wanted[..5] => &mut partly,
            _ => &mut opposite,
        } += 1;
        if given != wanted {
            println!("{seed}: {switches}\n    is called: {given}");
        }
    }
    println!(
        "{exact} exact, {partly} wrong with other findings, {unsure} unsure, {opposite} opposite"
    );
    assert_eq!(opposite, 0);
    assert!(10 * exact >= 8 * seeds.count());
}
