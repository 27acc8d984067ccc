//! Each drill over 1,000 seeds, solved from nothing but what the student reads.

mod common;

use std::collections::HashSet;

use common::*;
use coursework::{
    Answer, Drill,
    problem::{Goal, Problem, Question, Scene, Trail},
};
use raycast_core::{CellPos, Compass, Lang, Layers, Optics, Palette, Pose, Vec2, World, textbook};
use strum::VariantArray;

/// Checks what each way of working is marked as, given the instruction's numbers and text.
fn check_numbers<const N: usize>(
    drill: Drill,
    ways: impl Fn(&[f64], &str) -> [(f64, &'static str); N],
) {
    for problem in thousand(drill) {
        let text = problem.instruction.get(Lang::En);
        let mark = |number: f64| name_of(problem.mark(&Answer::Number(number)));
        for (number, name) in ways(&numbers(&problem.instruction), text) {
            assert_eq!(mark((number * 100.0).round() / 100.0), name, "{number} for {text}");
        }
        let worked = *numbers(&problem.worked).last().unwrap();
        assert_eq!(mark(worked), "right", "{text}");
        assert_eq!(mark(f64::NAN), "wrong");
    }
}

fn cos(degrees: f64) -> f64 {
    degrees.to_radians().cos()
}

fn tan(degrees: f64) -> f64 {
    degrees.to_radians().tan()
}

#[test]
fn every_drill_is_solvable_and_reads_alike_in_both_languages() {
    for &drill in Drill::VARIANTS {
        for problem in thousand(drill) {
            assert_eq!(name_of(problem.mark(&problem.solution())), "right", "{drill:?}");
            for wording in [&problem.instruction, &problem.hint, &problem.worked] {
                assert!(!wording.get(Lang::En).contains(|it| matches!(it, '{' | '가'..='힣')));
                assert!(!wording.get(Lang::Ko).is_empty() && !wording.get(Lang::Ko).contains('{'));
            }
            let given = |lang| {
                let mut given = numbers_in(problem.instruction.get(lang));
                given.retain(|&number| number != 1.0);
                given.sort_by(f64::total_cmp);
                given
            };
            assert_eq!(given(Lang::Ko), given(Lang::En), "{drill:?}");
            // The widget would quietly mend any other scene.
            if let Some(Scene { map, pose, fov, .. }) = problem.scene {
                assert!(
                    (40.0..=110.0).contains(&fov) && map.cell(pose.position.cell()).is_ground()
                );
            }
        }
    }
}

#[test]
fn neighbours_get_different_numbers() {
    use Drill::*;
    for drill in
        [FocalLength, BarHeight, PerpendicularDistance, TextureColumn, RayCells, LineSpacing]
    {
        let class: HashSet<_> =
            thousand(drill).take(28).map(|it| format!("{:?}", it.instruction)).collect();
        assert!(class.len() >= 24, "{drill:?}: {}", class.len());
    }
}

#[test]
fn focal_length() {
    check_numbers(Drill::FocalLength, |given, _| {
        let (width, fov) = (given[0], given[1]);
        [
            (width / 2.0 / tan(fov / 2.0), "right"),
            ((width / 2.0 / tan(fov / 2.0)).round(), "right"),
            (width / 2.0 / tan(fov), "The whole angle for its half"),
            (width / 2.0 / (fov / 2.0).tan(), "Degrees taken for radians"),
            (width / tan(fov / 2.0), "The whole width for its half"),
        ]
    });
}

#[test]
fn heights() {
    check_numbers(Drill::BarHeight, |given, _| {
        let (focal, distance) = (given[0], given[2]);
        [
            (focal / distance, "right"),
            (focal / distance * 1.05, "wrong"),
            (focal / distance / 2.0, "Half the bar"),
            (focal * distance, "Multiplied by the distance"),
        ]
    });
    check_numbers(Drill::SlantedBarHeight, |given, _| {
        let (focal, angle, length) = (given[0], given[1], given[2]);
        [
            (focal / (length * cos(angle)), "right"),
            (focal / length, "Length for distance"),
            (focal / (length * angle.cos()), "Degrees taken for radians"),
        ]
    });
    check_numbers(Drill::SpriteHeight, |given, _| {
        [(given[0] / given[2], "right"), (given[0] / given[4], "Length for distance")]
    });
}

#[test]
fn distances() {
    check_numbers(Drill::PerpendicularDistance, |given, _| {
        let (angle, length) = (given[0], given[1]);
        [
            (length * cos(angle), "right"),
            (length * (cos(angle) * 100.0).round() / 100.0, "right"),
            (length, "Length for distance"),
            (length * cos(90.0 - angle), "Sine for cosine"),
            (length * angle.cos(), "Degrees taken for radians"),
        ]
    });
    check_numbers(Drill::LineSpacing, |given, text| {
        let (own, other) =
            if text.contains("vertical") { (given[0], given[1]) } else { (given[1], given[0]) };
        [
            (1.0 / own.abs(), "right"),
            (1.0 / other.abs(), "x for y"),
            (-1.0 / own.abs(), "No absolute value"),
        ]
    });
    check_numbers(Drill::FloorDistance, |given, _| {
        [
            (0.5 * given[0] / given[2], "right"),
            (given[0] / given[2], "The wall's height for the eye's"),
        ]
    });
}

#[test]
fn texture_columns() {
    for drill in [Drill::TextureColumn, Drill::FlippedTextureColumn] {
        check_numbers(drill, |given, text| {
            let going = |way: &str| text.contains(&format!("going {way}"));
            let along = if going("east") || going("west") { given[1] } else { given[0] }.fract();
            // A viewer's right hand points south when they face east, and east when they face north.
            let from_left =
                |share: f64| if going("east") || going("north") { share } else { 1.0 - share };
            let column = |share: f64| (from_left(share) * given[2]).floor().min(given[2] - 1.0);
            [
                (column(along), "right"),
                (column(1.0 - along), "Counted from the wrong end"),
                (column(0.0), "x for y"),
            ]
        });
    }
}

/// The cells along a ray, found by tiny steps.
fn creep(trail: &Trail, eye: Vec2, ray: Vec2) -> Vec<CellPos> {
    let mut cells: Vec<_> =
        (0..5000).map(|step| (eye + ray * (f64::from(step) / 500.0)).cell()).collect();
    cells.dedup();
    let wall = cells.iter().position(|&cell| trail.map.cell(cell).is_solid()).unwrap();
    cells[1..=wall].to_vec()
}

#[test]
fn the_cells_of_a_ray() {
    for problem in thousand(Drill::RayCells) {
        let (Question::Cells(trail), given) = (&problem.question, numbers(&problem.instruction))
        else {
            panic!()
        };
        let (eye, ray) = (Vec2::new(given[0], given[1]), Vec2::new(given[2], given[3]));
        let mark = |cells: &[CellPos]| {
            let typed: String =
                cells.iter().map(|cell| format!("{},{} → ", cell.x, cell.y)).collect();
            name_of(problem.mark(&trail.read(&typed).unwrap()))
        };
        let right = creep(trail, eye, ray);
        assert_eq!(mark(&right), "right");
        assert_eq!(mark(&[&[eye.cell()], &right[..]].concat()), "right");
        assert_eq!(mark(&right[..right.len() - 1]), "Left out the wall");
        assert_eq!(mark(&[&right[..1], &right[2..]].concat()), "Cut a corner");
        assert_eq!(
            mark(&right.iter().map(|it| CellPos::new(it.y, it.x)).collect::<Vec<_>>()),
            "x for y"
        );
        let worked = problem.worked.get(Lang::Ko).lines().next().unwrap();
        assert_eq!(name_of(problem.mark(&trail.read(worked).unwrap())), "right");
        let upwards = creep(trail, eye, Vec2::new(ray.x, -ray.y));
        if upwards.len() <= Trail::MAX_CELLS && upwards.iter().any(|cell| cell.y != eye.cell().y) {
            assert_eq!(mark(&upwards), "Counted y upwards");
        }
    }
}

#[test]
fn the_printed_distances_of_a_guided_ray_lead_to_its_cells() {
    for problem in thousand(Drill::GuidedCells) {
        let (Question::Cells(trail), text) = (&problem.question, problem.instruction.get(Lang::En))
        else {
            panic!()
        };
        let [x, y, mut next_x, gap_x, mut next_y, gap_y] = numbers(&problem.instruction)[..] else {
            panic!()
        };
        let sign = |word| if text.contains(word) { 1 } else { -1 };
        let (mut cell, mut typed) = (Vec2::new(x, y).cell(), String::new());
        while trail.map.cell(cell).is_ground() {
            match next_x < next_y {
                true => (cell.x, next_x) = (cell.x + sign("going right"), next_x + gap_x),
                false => (cell.y, next_y) = (cell.y + sign("and down"), next_y + gap_y),
            }
            typed += &format!("({}, {})", cell.x, cell.y);
        }
        assert_eq!(name_of(problem.mark(&trail.read(&typed).unwrap())), "right", "{text}");
    }
}

fn mark_pose(problem: &Problem, pose: Pose) -> String {
    name_of(problem.mark(&pose.into()))
}

#[test]
fn walking_to_a_bars_height() {
    for problem in thousand(Drill::BarGoal) {
        let (start, given) = (problem.scene.as_ref().unwrap().pose, numbers(&problem.instruction));
        // The start is 7 cells from the wall.
        let at = |distance: f64| Pose {
            position: start.position + start.direction() * (7.0 - distance),
            ..start
        };
        let marks = [1.0, 1.03, 0.5, 0.85, 1.15]
            .map(|times| mark_pose(&problem, at(times * given[0] / given[1])));
        assert_eq!(marks, ["right", "right", "Half the bar", "Too near", "Too far"]);
        assert_ne!(mark_pose(&problem, start), "right");
        assert_eq!(mark_pose(&problem, Pose::new(1e30, f64::NAN, 0.0)), "wrong");
    }
}

#[test]
fn standing_where_a_picture_was_taken() {
    for problem in thousand(Drill::Viewpoint) {
        let [x, y, angle] = numbers(&problem.worked)[..] else { panic!() };
        let poses = [(x + 0.3, angle - 8.0), (x, angle + 40.0), (x + 1.0, angle)];
        let marks = poses.map(|(x, angle)| mark_pose(&problem, Pose::new(x, y, angle)));
        assert_eq!(marks, ["right", "Right place, wrong heading", "Right heading, wrong place"]);
        assert_eq!(mark_pose(&problem, problem.scene.as_ref().unwrap().pose), "wrong");
    }
}

#[test]
fn the_hints_left_hand_finds_the_exit() {
    for problem in thousand(Drill::Exit) {
        let Question::Place(Goal::Exit(exit)) = problem.question else { panic!() };
        let Scene { map, pose, .. } = problem.scene.as_ref().unwrap();
        assert_eq!((map.exit, mark_pose(&problem, *pose).as_str()), (Some(exit), "wrong"));
        let (mut cell, mut heading) = (pose.position.cell(), pose.angle);
        let arrives = (0..1000).any(|_| {
            let mut ways =
                [-90.0, 0.0, 90.0, 180.0].into_iter().map(|turn| Compass::nearest(heading + turn));
            let way = ways.find(|&way| map.cell(cell.towards(way)).is_ground()).unwrap();
            (cell, heading) = (cell.towards(way), way.degrees());
            cell == exit
        });
        assert!(arrives);
    }
}

#[test]
fn no_wall_is_green_as_the_exit_is() {
    for problem in thousand(Drill::Exit).take(20) {
        for &cell in problem.scene.unwrap().map.cells().iter().filter(|it| it.is_solid()) {
            let [red, green, blue, _] = raycast_core::flat_colour(cell).0.to_le_bytes();
            assert!(green < red.max(blue), "{cell:?}");
        }
    }
}

#[test]
fn the_cell_underfoot() {
    for problem in thousand(Drill::MapLookup) {
        let (Question::Choice(offered), given) = (&problem.question, numbers(&problem.instruction))
        else {
            panic!()
        };
        let underfoot = format!("map[{}][{}]", given[1].floor(), given[0].floor());
        for (index, text) in offered.shown() {
            let is_right = name_of(problem.mark(&Answer::Choice(index))) == "right";
            assert_eq!(is_right, text.get(Lang::En) == underfoot);
        }
    }
}

#[test]
fn each_bug_shows_in_its_picture() {
    let draw = |scene: &Scene| {
        let (world, view, mut rays) = (&World::new(scene.map.clone()), &scene.view(), Vec::new());
        view.cast(world, &mut rays);
        let mut pixels = vec![0; Scene::WIDTH * view.rows()];
        let (palette, layers) = (&Palette::default(), Layers::ALL);
        textbook::draw(
            &raycast_core::Scene { world, view, rays: &rays, palette, layers },
            &mut pixels,
        );
        pixels
    };
    let mut seen = HashSet::new();
    for problem in
        [Drill::ShapeBug, Drill::TextureBug, Drill::SceneBug].into_iter().flat_map(thousand)
    {
        let scene = problem.scene.unwrap();
        if seen.insert(format!("{:?}", scene.optics)) {
            let right = draw(&Scene { optics: Optics::default(), ..scene.clone() });
            let differing = draw(&scene).iter().zip(&right).filter(|(a, b)| a != b).count();
            assert!(differing > right.len() / 100, "{:?}", scene.optics);
        }
    }
    assert_eq!(seen.len(), 12);
}
