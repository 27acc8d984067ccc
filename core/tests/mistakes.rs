//! Each mistake against sums done by hand. A 90° view 800 wide has a focal length of 400.

mod common;

use std::sync::Arc;

use common::{Picture, grid, hall, random_scene, rays, wall};
use enumset::EnumSet;
use fastrand::Rng;
use raycast_core::{
    BuiltIn, Cell, CellPos, Colour, Example, Layers, Mistake, Mistake::*, Optics, Palette, Pose,
    Showcase, Texture, Vec2, View, World, presets,
};

const UNLIT: Layers = Layers { shade: false, fog: false, ..Layers::ALL };

fn view(mistake: Mistake, x: f64, y: f64, angle: f64) -> View {
    View {
        fov: 90.0,
        columns: rays(800),
        optics: mistake.into(),
        ..View::new(Pose::new(x, y, angle))
    }
}

fn bar(world: &World, view: View, column: usize) -> f64 {
    view.pixels(view.ray(world, column).height).round()
}

/// A texture whose red is its column and whose green is its row.
fn ruler() -> Arc<Texture> {
    Arc::new(Texture::from_fn(100, 100, &|x, y| Colour::rgb(x as u8, y as u8, 255)))
}

fn ruled(world: &World, view: View) -> Picture {
    let mut palette = Palette { sprite: ruler(), floor: Some(ruler()), ..Palette::default() };
    palette.walls[0] = ruler();
    Picture::of(world, &view, &palette, UNLIT)
}

#[test]
fn a_second_cosine_raises_the_edges() {
    let ends =
        [0, 400].map(|column| bar(&hall(40), view(DoubleCorrection, 38.0, 20.0, 0.0), column));
    // 200 ÷ cos 45°
    assert_eq!(ends, [283.0, 200.0]);
}

#[test]
fn a_wrong_plane_or_screen_coordinate_sends_the_rays_elsewhere() {
    let directions = |mistake, angle| {
        let ray = |column| view(mistake, 20.0, 20.0, angle).ray(&hall(40), column).direction * 10.0;
        [0, 399, 400, 799].map(ray).map(|Vec2 { x, y }| (x.round() as i32, y.round() as i32))
    };
    assert_eq!(directions(MirroredView, 0.0), [(10, 10), (10, 0), (10, 0), (10, -10)]);
    assert_eq!(directions(UnrotatedPlane, 0.0), [(10, -10), (10, 0), (10, 0), (10, 10)]);
    assert_eq!(directions(UnrotatedPlane, 30.0), [(9, -5), (9, 5), (9, 5), (9, 15)]);
    assert_eq!(directions(IntegerCamera, 0.0), [(10, -10), (10, -10), (10, 0), (10, 0)]);
}

#[test]
fn swapped_axes_find_the_walls_across_the_diagonal() {
    let world = World::new(grid(&["00000", "00000", "00000", "02000"]));
    let hit = view(SwappedAxes, 0.5, 1.5, 0.0).ray(&world, 400).hit;
    assert_eq!((hit.cell, hit.kind, hit.distance), (CellPos::new(3, 1), wall(2), 2.5));
}

#[test]
fn a_distance_is_truncated_or_one_interval_late() {
    assert_eq!(bar(&hall(40), view(IntegerDistance, 37.1, 20.0, 0.0), 400), 200.0);
    assert_eq!(bar(&hall(40), view(LateDistance, 37.0, 20.0, 0.0), 400), 100.0);
    // This ray goes half a cell south for each cell ahead, so south walls come two cells late.
    let late = view(LateDistance, 20.0, 39.0, 0.0).ray(&hall(40), 600).hit.distance;
    assert!((late - 4.0).abs() < 0.02, "{late}");
}

#[test]
fn a_texture_is_mirrored_on_every_face_or_read_at_its_edge() {
    for angle in [0.0, 90.0, 180.0, 270.0] {
        // Column 300 hits 0.373 cells left of the middle of a face.
        let column =
            |mistake| ruled(&hall(3), view(mistake, 1.5, 1.5, angle)).at(300, 250).channels()[0];
        assert_eq!(column(AllMirrored), 87);
        assert!(matches!(column(WrongWallAxis), 0 | 99));
    }
}

#[test]
fn a_clipped_bar_starts_at_row_zero_or_squeezes_the_texture() {
    // The bar is 1,000 rows tall on a screen of 500, so it should show rows 25 to 74.
    let rows = |mistake| {
        let picture = ruled(&hall(3), view(mistake, 2.6, 1.5, 0.0));
        [0, 499].map(|row| picture.at(400, row).channels()[1])
    };
    assert_eq!(
        [SlidingFloor, TextureUnclipped, TextureSqueezed].map(rows),
        [[25, 74], [0, 49], [0, 99]]
    );
}

#[test]
fn a_sprite_shrinks_by_its_length_or_shows_through_a_wall() {
    let palette = Palette {
        sprite: Arc::new(Texture::from_fn(1, 1, &|_, _| Colour::rgb(1, 2, 3))),
        ..Palette::default()
    };
    let width = |rows: &[&str], mistake| {
        let picture =
            Picture::of(&World::new(grid(rows)), &view(mistake, 0.5, 0.5, 0.0), &palette, UNLIT);
        picture.columns_with(Colour::rgb(1, 2, 3)).len()
    };
    // Four ahead and three aside is five away.
    let aside = ["000000", "000000", "000000", "0000*0", "000000"];
    assert_eq!([SpriteNoDepth, SpriteLength].map(|mistake| width(&aside, mistake)), [100, 80]);
    assert_eq!([SpriteNoDepth, SpriteLength].map(|mistake| width(&["0010*0"], mistake)), [100, 0]);
}

#[test]
fn a_sliding_floor_is_scaled_by_the_screens_height() {
    // Row 412 is 162.5 below the horizon: 200 ÷ 162.5 = 1.23 cells away, or 250 ÷ 162.5 = 1.54.
    let column =
        |mistake| ruled(&hall(40), view(mistake, 20.0, 20.5, 0.0)).at(400, 412).channels()[0];
    assert_eq!([SpriteLength, SlidingFloor].map(column), [23, 53]);
}

fn palette_for(mistake: Mistake) -> Palette {
    let lettered =
        Palette { walls: [(); 9].map(|()| BuiltIn::LETTERS.texture()), ..Palette::default() };
    if mistake.mirrors() { lettered } else { Palette::default() }
}

#[test]
fn every_example_is_plain_and_the_right_picture_is_not() {
    for mistake in EnumSet::<Mistake>::all() {
        let Example { map, pose, fov } = Example::of(mistake.into());
        let (world, palette) = (&World::new(presets::by_name(map).unwrap()), &palette_for(mistake));
        let (showcase, right) =
            (Showcase { world, palette, layers: Layers::ALL }, View { fov, ..View::new(pose) });
        assert!(showcase.is_plain(View { optics: mistake.into(), ..right }), "{mistake:?}");
        assert!(!showcase.is_plain(right), "{mistake:?}");
    }
}

#[test]
fn a_place_that_is_found_shows_its_mistake_in_the_whole_picture() {
    let (mut rng, mut found, mut tried) = (Rng::with_seed(5), 0, 0);
    for _ in 0..12 {
        let (map, pose) = random_scene(&mut rng, &[wall(1), wall(2), wall(3), Cell::Sprite]);
        let world = &World::new(map);
        for mistake in EnumSet::<Mistake>::all() {
            let (palette, fov) = (&palette_for(mistake), Example::of(mistake.into()).fov);
            let wrong = View { fov, optics: mistake.into(), ..View::new(pose) };
            tried += 1;
            let Some(pose) = Showcase { world, palette, layers: Layers::ALL }.find(wrong) else {
                continue;
            };
            let [a, b] = [wrong.optics, Optics::default()].map(|optics| {
                Picture::of(world, &View { pose, optics, ..wrong }, palette, Layers::ALL)
            });
            let differs = |index: &usize| {
                let [a, b] = [&a, &b].map(|it| it.at(index % 80, index / 80).channels());
                (0..3).any(|i| a[i].abs_diff(b[i]) > 24)
            };
            assert!((0..8000).filter(differs).count() > 240, "{mistake:?} at {pose:?}");
            found += 1;
        }
    }
    assert!(found * 10 > tried * 9, "{found} of {tried}");
}

#[test]
fn no_mixture_of_mistakes_fails_to_draw() {
    let mut rng = Rng::with_seed(6);
    for _ in 0..300 {
        let (map, pose) = random_scene(&mut rng, &[wall(1), Cell::Door, Cell::Sprite]);
        // Along an axis, a plane that does not turn gives rays of no length.
        let pose = Pose { angle: f64::from(rng.u8(..8)) * 45.0, ..pose };
        let mistakes = EnumSet::<Mistake>::all().iter().filter(|_| rng.u8(..3) == 0).collect();
        let optics = Optics { fish_fix: rng.bool(), mistakes };
        let view = View { fov: 90.0, columns: rays(rng.usize(8..24)), optics, ..View::new(pose) };
        let picture = Picture::of(&World::new(map), &view, &Palette::default(), Layers::ALL);
        assert!(picture.pixels.iter().all(|pixel| pixel >> 24 == 255), "{view:?}");
    }
}
