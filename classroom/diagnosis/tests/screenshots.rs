//! Screenshots of an independent C program, with one thing changed at a time.

mod learner;

use image::{Rgb, RgbImage, imageops};
use learner::{diagnosis, examined, picture, screenshot};
use raycast_diagnosis::kit::Room;
use raycast_diagnosis::screenshot::{Comparison, Refusal};

const BOTH: &[&str] = &["north", "east"];

/// Fails with every program whose diagnosis is not the one beside it.
#[track_caller]
fn assert_diagnoses(
    maps: &[&str],
    cases: impl IntoIterator<Item = (impl AsRef<str>, impl AsRef<str>)>,
) {
    let misses = cases.into_iter().filter_map(|(switches, wanted)| {
        let (switches, given) = (switches.as_ref(), diagnosis(maps, switches.as_ref()));
        (given != wanted.as_ref()).then(|| format!("{switches}: {given}"))
    });
    assert_eq!(misses.collect::<Vec<_>>(), [""; 0]);
}

fn assert_each_bug_is_named(habits: &str) {
    let bugs = "fisheye equal-angles fixed-scale fixed-step no-flip double-correction mirrored-view \
        all-mirrored swapped-axes unrotated-plane integer-camera integer-distance late-distance \
        wrong-wall-axis texture-unclipped texture-squeezed";
    assert_diagnoses(
        BOTH,
        bugs.split(' ').map(|bug| (format!("{habits} {bug}"), format!("wrong {bug}"))),
    );
}

#[test]
fn each_bug_alone_is_named() {
    assert_each_bug_is_named("width=960 height=540");
}

#[test]
fn each_bug_is_named_in_a_small_window_with_a_minimap() {
    assert_each_bug_is_named("width=480 height=300 fov=70 minimap=2 window");
}

#[test]
fn bugs_are_named_in_the_other_forms_that_they_take() {
    let cases = [
        ("unrotated-plane=2", "wrong unrotated-plane"),
        ("width=1280 height=720 fixed-step step=0.01 by-angle", "wrong fixed-step"),
        (
            "width=1920 height=1080 fov=60 fixed-step step=0.015625 equal-angles",
            "wrong equal-angles fixed-step",
        ),
        ("fixed-step step=0.2", "wrong fixed-step"),
        ("fixed-scale=2", "wrong fixed-scale"),
        ("fixed-scale=0.5", "wrong fixed-scale"),
        ("mirrored-view all-mirrored", "wrong mirrored-view"),
        ("equal-angles fisheye no-flip", "wrong equal-angles fisheye no-flip"),
    ];
    assert_diagnoses(BOTH, cases);
}

#[test]
fn a_scale_is_wrong_from_five_percent() {
    // At 640×480 and 66°, the focal length is 1.0266 heights.
    let cases = [
        (0.96, "wrong fixed-scale"),
        (0.99, "right"),
        (1.065, "right"),
        (1.095, "wrong fixed-scale"),
    ];
    assert_diagnoses(
        &["north"],
        cases.map(|(scale, wanted)| (format!("fixed-scale={scale}"), wanted)),
    );
}

#[test]
fn habits_are_no_bugs() {
    let habits = [
        "fov=45",
        "fov=110",
        "start=0",
        "start=0.01",
        "start=0.33",
        "sample=0.5 exact-heights",
        "by-angle",
        "turn-ns turn-we",
        "turn-ns",
        "side-shade=0.5",
        "lamp=2 dusk=0.7",
        "column=4",
        "width=1280 height=720 column=8",
        "ceiling=0x00c8c8 floor=0xa03cc8",
        "ceiling=0x87ceeb floor=0x654321",
        "ceiling=0 floor=0x505050",
        "width=320 height=200",
        "width=500 height=800",
        "minimap=1 crosshair weapon=0.5",
        "status-bar",
        "window=dark retina",
        "window desktop=0xa03cc0 zoom=1.25",
        "jpeg=60",
    ];
    assert_diagnoses(BOTH, habits.map(|it| (it, "right")));
}

#[test]
fn unknown_bugs_are_not_called_right() {
    let bugs = [
        "upside-down",
        "half-texture",
        "tex-step=1.2",
        "flat",
        "two-textures",
        "lopsided=0.1",
        "horizon=-60",
        "sample=160",
    ];
    assert_diagnoses(BOTH, bugs.map(|it| (it, "unsure")));
    assert_diagnoses(BOTH, [("flat fisheye", "wrong fisheye")]);
}

#[test]
fn one_screenshot_says_what_it_shows() {
    assert_diagnoses(
        &["east"],
        [("", "right"), ("no-flip", "wrong no-flip"), ("unrotated-plane", "right")],
    );
    assert_diagnoses(
        &["north"],
        [("all-mirrored", "wrong all-mirrored"), ("unrotated-plane", "wrong unrotated-plane")],
    );
}

#[test]
fn the_map_the_frame_and_the_habits_are_measured() {
    let seen =
        examined(&screenshot("east", "fov=80 start=0.3 turn-we window desktop=0x2050c0")).unwrap();
    let shape = seen.shape.unwrap();
    assert_eq!((seen.room, seen.frame.rows), (Room::EAST, 88..568));
    assert!(seen.frame.columns.start.abs_diff(232) < 6 && seen.frame.columns.end == 872);
    assert!(
        (shape.fov.unwrap() - 80.0).abs() < 1.0 && (shape.squareness.unwrap() - 1.0).abs() < 0.02
    );
    assert!((shape.start.x - 0.3).abs() < 0.03 && (shape.start.y - 0.3).abs() < 0.03);
}

#[test]
fn only_a_wrong_picture_is_marked() {
    let marked = |switches| {
        let image = screenshot("east", switches);
        let marks = Comparison::new(&picture(&image), &examined(&image).unwrap()).marks;
        let (pixels, _) = marks.rgba().as_chunks::<4>();
        pixels.iter().filter(|it| it[3] > 0).count() as f64 / pixels.len() as f64
    };
    assert!(marked("turn-ns side-shade=0.5 fov=75 window") < 0.00025);
    assert!(marked("no-flip") > 0.0015);
    assert!(marked("fixed-scale=0.7") > 0.025);
}

#[test]
fn other_pictures_are_refused() {
    let mut rng = fastrand::Rng::with_seed(1);
    let pictures = [
        RgbImage::new(1, 1),
        RgbImage::new(4000, 2),
        RgbImage::from_pixel(640, 480, Rgb([160, 60, 200])),
        RgbImage::from_fn(640, 480, |_, _| Rgb([rng.u8(..), rng.u8(..), rng.u8(..)])),
        RgbImage::from_fn(640, 480, |x, y| Rgb([(x / 3) as u8, (y / 2) as u8, (x ^ y) as u8])),
        imageops::rotate90(&screenshot("north", "")),
    ];
    for image in pictures {
        assert_eq!(examined(&image), Err(Refusal::NotTheKit));
    }
    assert_eq!(examined(&screenshot("north", "width=160 height=100")), Err(Refusal::TooSmall));
}

#[test]
fn a_part_of_a_view_is_not_called_right() {
    let whole = screenshot("north", "");
    for (x, y, width, height) in
        [(200, 0, 440, 480), (0, 150, 640, 330), (0, 0, 330, 480), (250, 200, 60, 200)]
    {
        let seen = examined(&imageops::crop_imm(&whole, x, y, width, height).to_image());
        let verdict =
            seen.map(|it| raycast_diagnosis::screenshot::Report::of(&[&it]).verdict().word());
        assert!(matches!(verdict, Ok("unsure") | Err(_)), "{x} {y}: {verdict:?}");
    }
}
