//! The geometry of the picture, measured from its pixels.

mod common;

use std::sync::Arc;

use common::{Picture, grid, hall, rays, wall};
use enumset::EnumSet;
use raycast_core::{
    Cell, CellPos, Colour, Door, Layers, Map, Mistake, Optics, Palette, Pose, Texture, View, World,
    flat_colour,
};

const RED: Colour = Colour::rgb(255, 0, 0);
const BLUE: Colour = Colour::rgb(0, 0, 255);
const TEXTURES: Layers =
    Layers { textures: true, floor: false, shade: false, fog: false, sprites: true };

fn fine(x: f64, y: f64, angle: f64) -> View {
    View { columns: rays(800), ..View::new(Pose::new(x, y, angle)) }
}

fn flat(world: &World, view: &View) -> Picture {
    Picture::of(world, view, &Palette::default(), Layers::default())
}

fn wall_height(picture: &Picture, column: usize) -> usize {
    picture.count_in_column(column, flat_colour(Cell::Void))
}

fn red_then_blue() -> Arc<Texture> {
    Arc::new(Texture::from_fn(2, 1, &|x, _| [RED, BLUE][x]))
}

fn with(mistakes: EnumSet<Mistake>) -> Optics {
    Optics { mistakes, ..Optics::default() }
}

#[test]
fn twice_the_distance_is_half_the_height() {
    let height =
        |distance: f64| wall_height(&flat(&hall(40), &fine(40.0 - distance, 20.0, 0.0)), 400);
    // 400 ÷ tan 33° = 615.9
    assert_eq!([height(2.0), height(4.0), height(8.0)], [308, 154, 76]);
}

#[test]
fn far_walls_are_darker_and_side_one_is_shaded() {
    let centre = |view: View, layers| {
        Picture::of(&hall(40), &view, &Palette::default(), layers).at(400, 250)
    };
    let fog = Layers { fog: true, ..Layers::default() };
    // Half of the way from 224 to 64 at 8 cells, and a fifth at 4.
    assert_eq!(centre(fine(32.0, 20.0, 0.0), fog).channels()[0], 144);
    assert!(centre(fine(36.0, 20.0, 0.0), fog).channels()[0].abs_diff(192) <= 1);
    let shade = Layers { shade: true, ..Layers::default() };
    assert_eq!(centre(fine(35.0, 20.0, 0.0), shade).channels()[0], 224);
    assert_eq!(centre(fine(20.0, 35.0, 90.0), shade).channels()[0], 161);
}

#[test]
fn a_flat_wall_is_straight_only_with_the_fix() {
    let ends = |optics| {
        let picture = flat(&hall(40), &View { fov: 90.0, optics, ..fine(38.0, 20.0, 0.0) });
        [0, 200, 400, 799].map(|column| wall_height(&picture, column))
    };
    assert_eq!(ends(Optics::default()), [200; 4]);
    // 200 × cos 45° and 200 × cos 26.6°
    assert_eq!(ends(Optics { fish_fix: false, ..Optics::default() }), [142, 178, 200, 142]);
}

/// The width and height, in pixels, of one face seen head on.
fn face_size(view: View) -> (usize, usize) {
    let mut map = Map::filled(20, 21, Cell::Floor);
    map.set(CellPos::new(10, 10), wall(2));
    let (picture, colour) = (flat(&World::new(map), &view), flat_colour(wall(2)));
    (picture.columns_with(colour).len(), picture.count_in_column(400, colour))
}

#[test]
fn a_face_is_square_at_every_field_of_view_and_aspect() {
    for fov in [40.0, 66.0, 90.0, 110.0] {
        for aspect in [0.5, 1.0, 1.6, 2.4] {
            let (width, height) = face_size(View { fov, aspect, ..fine(6.0, 10.5, 0.0) });
            let expected = 400.0 / (fov / 2.0).to_radians().tan() / 4.0;
            assert!((width as f64 - expected).abs() <= 1.0, "{fov}° {aspect}: {width}");
            assert!(width.abs_diff(height) <= 1, "{fov}° {aspect}: {width} by {height}");
        }
    }
}

#[test]
fn a_fixed_scale_squashes_faces() {
    let optics = with(Mistake::FixedScale.into());
    for (fov, expected) in [(40.0, 0.45), (110.0, 1.79)] {
        let (width, height) = face_size(View { fov, optics, ..fine(6.0, 10.5, 0.0) });
        assert!((height as f64 / width as f64 - expected).abs() < 0.03, "{width} by {height}");
    }
}

#[test]
fn a_texture_reads_left_to_right_on_all_four_faces() {
    let mut palette = Palette::default();
    palette.walls[0] = red_then_blue();
    let left_halves = |optics| {
        [0.0, 90.0, 180.0, 270.0].map(|angle| {
            Picture::of(&hall(3), &View { optics, ..fine(1.5, 1.5, angle) }, &palette, TEXTURES)
                .at(380, 250)
        })
    };
    assert_eq!(left_halves(Optics::default()), [RED; 4]);
    assert_eq!(left_halves(with(Mistake::NoFlip.into())), [RED, BLUE, BLUE, RED]);
}

#[test]
fn the_floor_meets_the_foot_of_the_wall_under_every_lens() {
    // The floor is blue in the last tenth of each cell, so it is blue just before an east wall.
    let strip = Texture::from_fn(10, 1, &|x, _| if x == 9 { BLUE } else { RED });
    let mut palette = Palette { floor: Some(Arc::new(strip)), ..Palette::default() };
    palette.walls[0] = Arc::new(Texture::from_fn(1, 1, &|_, _| flat_colour(Cell::Void)));
    let wrong = Mistake::EqualAngles | Mistake::FixedScale;
    for optics in [Optics::default(), Optics { fish_fix: false, ..Optics::default() }, with(wrong)]
    {
        let view = View { optics, ..fine(38.3, 20.0, 10.0) };
        let picture = Picture::of(&hall(40), &view, &palette, Layers { floor: true, ..TEXTURES });
        for column in 0..800 {
            let foot = 250 + wall_height(&picture, column) / 2;
            // The very first row can be within rounding of the wall itself.
            assert_eq!(picture.at(column, foot + 1), BLUE, "{optics:?}, column {column}");
        }
    }
}

#[test]
fn a_wall_hides_half_of_a_sprite() {
    let palette = Palette { sprite: red_then_blue(), ..Palette::default() };
    let seen = |rows: &[&str]| {
        let picture =
            Picture::of(&World::new(grid(rows)), &fine(1.5, 0.5, 0.0), &palette, TEXTURES);
        [RED, BLUE].map(|colour| picture.columns_with(colour).len())
    };
    // Three cells away it is 615.9 ÷ 3 columns wide.
    assert_eq!(seen(&["000000", "0000*0", "000000"]), [102, 103]);
    // This wall's corner (3, 1) lies on the line from the eye to the sprite's middle.
    assert_eq!(seen(&["000100", "0000*0", "000000"]), [0, 103]);
}

#[test]
fn nearer_sprites_cover_farther_ones_except_where_they_are_clear() {
    let world = World::new(grid(&["0000000", "00*0*00", "0000000"]));
    let sprite = Texture::from_fn(4, 1, &|x, _| [RED, RED, Colour::CLEAR, BLUE][x]);
    let palette = Palette { sprite: Arc::new(sprite), ..Palette::default() };
    let picture = Picture::of(&world, &fine(0.5, 1.5, 0.0), &palette, TEXTURES);
    assert_eq!(picture.count_in_column(390, RED), 308);
    assert_eq!(picture.count_in_column(460, BLUE), 154);
    assert_eq!(picture.count_in_column(500, BLUE), 308);
}

#[test]
fn a_half_open_door_shows_half_its_picture_and_the_room_behind() {
    let mut world = World::new(grid(&["00102", "00D02", "00102"]));
    world.set_door(Door { cell: CellPos::new(2, 1), open: 0.5, goal: 0.5 });
    let palette = Palette { door: red_then_blue(), ..Palette::default() };
    let picture = Picture::of(&world, &fine(0.5, 1.5, 0.0), &palette, TEXTURES);
    assert_eq!(picture.columns_with(RED), (400..554).collect::<Vec<_>>());
    assert!(picture.columns_with(BLUE).is_empty());
    assert_eq!((picture.rays[399].hit.distance, picture.rays[400].hit.distance), (3.5, 2.0));
}

#[test]
fn the_buffer_keeps_fine_rows_and_a_bounded_size() {
    let rows = |columns, aspect| {
        View { columns: rays(columns), aspect, ..View::new(Pose::default()) }.rows()
    };
    assert_eq!(
        [rows(20, 1.6), rows(160, 1.6), rows(1920, 1.6), rows(4096, 1.6)],
        [100, 100, 1200, 976]
    );
    assert_eq!([rows(8, 1e9), rows(8, 1e-9)], [1, 8192]);
}

#[test]
fn the_horizon_and_a_walls_ends_follow_the_pitch_and_the_eye() {
    // With a 90° view 800 wide the focal length is 400, so a wall 4 cells away is 100 rows tall.
    // 400 times the tangents of 10°, 11° and 30° is 70.5, 77.8 and 230.9.
    for (pitch, eye_height, horizon, top, foot) in [
        (0.0, 0.5, 250, 200, 300),
        (0.0, 0.1, 250, 160, 260),
        (0.0, 0.9, 250, 240, 340),
        (11.0, 0.5, 328, 278, 378),
        (-10.0, 0.25, 179, 104, 204),
        (30.0, 0.75, 481, 456, 500),
        (-30.0, 0.5, 19, 0, 69),
    ] {
        let view = View { fov: 90.0, pitch, eye_height, ..fine(0.0, 0.0, 0.0) };
        let (world, wall) =
            (World::new(Map::filled(4000, 400, Cell::Floor)), flat_colour(Cell::Void));
        let from = |x| flat(&world, &View { pose: Pose::new(x, 200.0, 0.0), ..view });
        let (near, far) = (from(3996.0), from(1.0));
        let rows: Vec<_> = (0..500).filter(|&row| near.at(400, row) == wall).collect();
        assert_eq!(rows, (top..foot).collect::<Vec<_>>(), "{pitch}° at {eye_height}");
        let sky = (0..500).take_while(|&row| far.at(400, row) == far.at(400, 0)).count();
        assert_eq!(sky, horizon, "{pitch}° at {eye_height}");
    }
}

#[test]
fn sprites_doors_and_the_floor_keep_their_places_against_the_walls_at_any_eye() {
    // The floor is blue in the half of each cell that ends at a sprite's or a door's middle.
    let palette = Palette {
        sprite: Arc::new(Texture::from_fn(1, 1, &|_, _| Colour::rgb(0, 255, 0))),
        door: Arc::new(Texture::from_fn(1, 1, &|_, _| Colour::rgb(0, 255, 0))),
        floor: Some(Arc::new(Texture::from_fn(2, 1, &|x, _| [BLUE, RED][x]))),
        ceiling: Some(red_then_blue()),
        ..Palette::default()
    };
    for middle in ["0000*0000", "0000D0000"] {
        let world = World::new(grid(&["000010000", middle, "000010000"]));
        // Four cells away at 90° it is 100 rows tall, and the horizon is 250 − 400 × tan 5° = 215.
        let view = View { fov: 90.0, pitch: -5.0, eye_height: 0.8, ..fine(0.5, 1.5, 0.0) };
        let picture = Picture::of(&world, &view, &palette, Layers { floor: true, ..TEXTURES });
        let green = Colour::rgb(0, 255, 0);
        assert_eq!([194, 195, 294, 295].map(|row| picture.at(400, row)), [RED, green, green, BLUE]);
        // The floor's next stripe begins 3.5 cells away: 215 + 400 × 0.8 ÷ 3.5 = 306.4.
        assert_eq!([305, 306].map(|row| picture.at(400, row)), [BLUE, RED]);
    }
}

#[test]
fn the_sky_turns_with_the_player_but_does_not_move_with_them() {
    let top_rows = |x, angle| {
        let view = View { fov: 90.0, ..fine(x, 20.0, angle) };
        let picture = Picture::of(&hall(40), &view, &Palette::default(), Layers::ALL);
        move |column| (0..200).map(|row| picture.at(column, row)).collect::<Vec<_>>()
    };
    let (here, there, turned) = (top_rows(10.0, 10.3), top_rows(25.0, 10.3), top_rows(10.0, 36.8));
    assert!((0..800).all(|column| here(column) == there(column)));
    // Column 599 looks 26.5° to the right, and 399 straight ahead.
    assert!(here(599) == turned(399) && here(399) != turned(399));
}

#[test]
fn a_large_texture_is_sharp_from_near_and_calm_from_afar() {
    let stripes = Arc::new(Texture::from_fn(256, 256, &|_, y| [RED, BLUE][y % 2]));
    let mut palette = Palette { floor: Some(stripes.clone()), ..Palette::default() };
    palette.walls[0] = stripes;
    let middle_rows = |x| {
        let picture = Picture::of(
            &hall(40),
            &fine(x, 20.0, 0.0),
            &palette,
            Layers { floor: true, ..TEXTURES },
        );
        (240..300).map(|row| picture.at(400, row)).collect::<Vec<_>>()
    };
    assert!(middle_rows(39.0).iter().all(|colour| [RED, BLUE].contains(colour)));
    assert_eq!(middle_rows(20.0), [Colour::rgb(128, 0, 128); 60]);
}
