//! The exit and the walls' pictures in map text.

use raycast_core::{
    BuiltIn, CellPos,
    format::{read_map, write_cub, write_map},
};

/// As the first release that had these headers wrote them.
const STORED: &str = "WALLTEXTURES 1=lamp 9=window\nEXIT 3,1\n\n11111\n1E009\n11111\n";

#[test]
fn the_stored_text_opens_whole_and_is_written_back_the_same() {
    let map = read_map(STORED, None).unwrap().map;
    assert_eq!(map.exit, Some(CellPos::new(3, 1)));
    assert_eq!(map.wall_pictures[8], BuiltIn::by_name("window"));
    assert_eq!(write_map(&map), STORED);
}

#[test]
fn an_exit_is_read_as_people_type_it() {
    for line in ["exit 3 1", "EXIT  3, 1\r", "Exit 3.5,1.5"] {
        let map = read_map(&format!("{line}\n11111\n1E001\n11111"), None).unwrap().map;
        assert_eq!(map.exit, Some(CellPos::new(3, 1)), "{line}");
    }
}

#[test]
fn an_exit_in_a_wall_or_a_second_one_is_refused_at_its_line() {
    for (headers, code, line) in [
        ("EXIT 4,1", "buried-exit", 1),
        ("EXIT 90,1", "buried-exit", 1),
        ("EXIT 2,1\nEXIT 3,1", "repeated-header", 2),
    ] {
        let problem = read_map(&format!("{headers}\n11111\n1E001\n11111"), None).unwrap_err();
        assert_eq!((problem.code(), problem.line), (code, line), "{headers}");
    }
}

#[test]
fn a_learners_own_exit_picture_is_no_exit_and_an_export_says_that_it_drops_ours() {
    let cub =
        "NO n.xpm\nSO n.xpm\nWE n.xpm\nEA n.xpm\nEXIT ./e.xpm\nF 0,0,0\nC 0,0,0\n\n111\n1N1\n111\n";
    assert_eq!(read_map(cub, None).unwrap().map.exit, None);
    let losses = write_cub(&read_map(STORED, None).unwrap().map).losses;
    assert!(losses.iter().any(|loss| loss.1 == "The exit is left out."));
}
