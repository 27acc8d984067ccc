//! What an independent C program prints, as people paste it.

mod learner;

use learner::printout;
use raycast_diagnosis::Verdict;
use raycast_diagnosis::printout::{Check, Refusal, check};

fn checked(text: &str) -> Result<Vec<Check>, Refusal> {
    pollster::block_on(check(text, async |_| {}))
}

fn only(text: &str) -> Check {
    let [check] = checked(text).unwrap().try_into().unwrap();
    check
}

fn words(check: &Check) -> String {
    let faults = check.faults.iter().map(|it| it.word());
    [check.verdict.word()].into_iter().chain(faults).collect::<Vec<_>>().join(" ")
}

#[test]
fn any_right_program_is_right() {
    let habits = [
        "width=320",
        "width=320 sample=0.5",
        "width=1920 fov=90 float",
        "width=641 fov=50 by-angle",
        "width=40",
        "tile=64 fov=60",
        "digits=2",
        "start=0",
        "start=0.3",
        "width=800 sample=1 fov=110",
    ];
    for (habit, map) in
        habits.into_iter().zip(["north", "east", "south", "west"].into_iter().cycle())
    {
        let check = only(&printout(map, habit));
        assert_eq!((words(&check).as_str(), check.first_wrong), ("right", None), "{map} {habit}");
    }
}

#[test]
fn each_bug_is_named() {
    let bugs = "fisheye equal-angles fixed-step double-correction mirrored-view swapped-axes integer-camera \
        integer-distance late-distance";
    for (bug, map) in bugs.split(' ').flat_map(|it| ["north", "west"].map(|map| (it, map))) {
        let check = only(&printout(map, bug));
        assert_eq!(words(&check), format!("wrong {bug}"), "{map}");
        assert!(check.first_wrong.is_some(), "{map} {bug}");
    }
    assert_eq!(words(&only(&printout("south", "unrotated-plane"))), "wrong unrotated-plane");
    assert_eq!(
        words(&only(&printout("west", "equal-angles fisheye tile=32"))),
        "wrong fisheye equal-angles"
    );
    let one_ray: String = (0..100).map(|x| format!("ray x={x} w=100 dist=0.757576\n")).collect();
    assert_eq!(words(&only(&one_ray)), "wrong integer-camera");
    assert_eq!(words(&only(&printout("west", "lopsided=0.2"))), "unsure");
}

#[test]
fn the_first_wrong_column_comes_with_its_right_distance() {
    // The ray at the left edge meets a wall half a cell to the side, at 0.5 ÷ tan(33°).
    let first = only(&printout("north", "fisheye")).first_wrong.unwrap();
    assert_eq!(first.x, 0);
    assert!(
        (first.right - 0.770).abs() < 0.003 && (first.given - 0.918).abs() < 0.001,
        "{first:?}"
    );

    for odd in ["nan", "-nan(ind)", "inf", "0.000000", "-3.5", "1.#INF00", "3.6"] {
        let check = only(
            &printout("north", "")
                .replace("x=320 w=640 dist=3.500000", &format!("x=320 w=640 dist={odd}")),
        );
        assert_eq!((check.verdict, check.wrong_columns), (Verdict::Wrong, 1), "{odd}");
        assert_eq!(check.first_wrong.unwrap().x, 320);
    }
}

#[test]
fn any_way_of_pasting_gives_the_same() {
    let clean = printout("west", "width=200 double-correction");
    let (half, lines) = (clean.find("ray x=100").unwrap(), || clean.lines());
    let pasted = [
        format!("\u{feff}$ make && ./cub3D west.cub\nLoading array of rays\n{clean}^C\n$ "),
        clean.replace('\n', "\r\n"),
        clean.replace('\n', " "),
        clean.replace('\n', ""),
        clean.replace('.', ","),
        lines().map(|it| format!("[12:00:01] \x1b[32m{it}\x1b[0m\nside 1, map 3 4\n")).collect(),
        lines().rev().map(|it| format!("{it}\n")).collect::<String>().repeat(2),
        format!("{}{}{}", &clean[half + 7..], clean.repeat(30), &clean[..half - 5]),
        format!("{}{}", &clean[half..], &clean[..half]),
    ];
    let wanted = only(&clean);
    for (i, text) in pasted.iter().enumerate() {
        assert_eq!(checked(text), Ok(vec![wanted.clone()]), "{i}");
    }
}

#[test]
fn each_map_in_a_paste_is_checked() {
    let text = ["west", "south"].map(|map| printout(map, "unrotated-plane mirrored-view")).concat();
    let checks: Vec<_> =
        checked(&text).unwrap().iter().map(|it| (it.room.name(), it.verdict)).collect();
    assert_eq!(checks, [("west.cub", Verdict::Right), ("south.cub", Verdict::Wrong)]);
}

#[test]
fn other_text_is_refused() {
    assert_eq!(checked("Segmentation fault\nray x=1\n"), Err(Refusal::NoLines));
    assert_eq!(checked(&printout("north", "")[..3000]), Err(Refusal::TooFewColumns));
    assert_eq!(checked(&" ".repeat(20_000_001)), Err(Refusal::TooLong));
    let zeros: String = (0..100).map(|x| format!("ray x={x} w=100 dist=0.0\n")).collect();
    assert_eq!(only(&zeros).verdict, Verdict::Unsure);
}
