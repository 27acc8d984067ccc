//! The tuned renderer against the textbook's, which works out every pixel on its own.

mod common;

use std::sync::Arc;

use common::{Picture, hall, random_scene, rays, wall};
use enumset::EnumSet;
use fastrand::Rng;
use raycast_core::{
    Cell, Colour, Layers, Mistake, Optics, Palette, Pose, Scene, Texture, View, World, textbook,
};

fn random_texture(rng: &mut Rng, longest: usize) -> Arc<Texture> {
    let (width, height) = (rng.usize(1..longest), rng.usize(1..longest));
    let rgba: Vec<u8> = (0..width * height * 4).map(|_| rng.u8(..)).collect();
    Arc::new(Texture::from_rgba(width, height, &rgba))
}

#[test]
fn draws_what_the_textbook_draws() {
    let mut rng = Rng::with_seed(2);
    for case in 0..400 {
        let extras = [wall(1), wall(2), wall(3), wall(2), Cell::Door, Cell::Sprite];
        let (mut map, pose) = random_scene(&mut rng, &extras);
        let mut colour = || rng.bool().then(|| Colour::rgb(rng.u8(..), rng.u8(..), rng.u8(..)));
        (map.headers.floor_colour, map.headers.ceiling_colour) = (colour(), colour());
        let mut palette = Palette {
            ceiling: rng.bool().then(|| random_texture(&mut rng, 12)),
            ..Palette::default()
        };
        palette.walls[1] = random_texture(&mut rng, 300);
        palette.floor = rng.bool().then(|| random_texture(&mut rng, 12));
        let mut mistakes: EnumSet<Mistake> =
            EnumSet::<Mistake>::all().iter().filter(|_| rng.u8(..10) == 0).collect();
        // Together these give round heights, which put whole rows exactly between two texels.
        if !mistakes.is_disjoint(Mistake::FixedStep | Mistake::IntegerDistance) {
            mistakes.remove(Mistake::FixedScale);
        }
        let view = View {
            pose,
            pitch: if rng.bool() { 0.0 } else { 60.0 * rng.f64() - 30.0 },
            eye_height: if rng.bool() { 0.5 } else { 0.1 + 0.8 * rng.f64() },
            fov: 40.0 + 70.0 * rng.f64(),
            // Some are wide enough to be drawn in several bands.
            columns: rays(rng.usize(if case % 20 == 0 { 600..800 } else { 8..200 })),
            aspect: 0.8 + 2.0 * rng.f64(),
            optics: Optics { fish_fix: rng.bool(), mistakes },
            divider: rng.bool().then(|| rng.usize(..200)),
        };
        let world = World::new(map);
        let [textures, floor, shade, fog, sprites] = [(); 5].map(|()| rng.u8(..4) > 0);
        let layers = Layers { textures, floor, shade, fog, sprites };
        let picture = Picture::of(&world, &view, &palette, layers);
        let scene =
            Scene { world: &world, view: &view, rays: &picture.rays, palette: &palette, layers };
        let mut specified = vec![0; picture.pixels.len()];
        textbook::draw(&scene, &mut specified);

        let mut different = 0;
        for column in 0..picture.columns {
            for row in 0..picture.rows {
                let expected = Colour(specified[row * picture.columns + column]).channels();
                let drawn = picture.at(column, row);
                assert_eq!(drawn.0 >> 24, 255, "case {case}: a pixel was not drawn");
                // With an odd number of rows, the middle one can lie exactly between two texels.
                let is_tie = 2 * row + 1 == picture.rows;
                different += usize::from(
                    !is_tie && (0..3).any(|i| drawn.channels()[i].abs_diff(expected[i]) > 3),
                );
            }
        }
        // Fixed point may round a pixel on the edge of a texel to the other side.
        assert!(
            different * 200 <= picture.pixels.len(),
            "case {case}: {different} pixels differ in {view:?}"
        );
    }
}

/// Both renderers share their constants, so these are worked out from the documented numbers.
#[test]
fn the_textbook_draws_the_documented_picture() {
    let (world, palette) = (&hall(40), &Palette::default());
    let view = &View { fov: 90.0, ..View::new(Pose::new(20.5, 38.0, 90.0)) };
    let (mut rays, mut pixels) = (Vec::new(), vec![0; 160 * 100]);
    view.cast(world, &mut rays);
    let layers = Layers { textures: false, ..Layers::ALL };
    textbook::draw(&Scene { world, view, rays: &rays, palette, layers }, &mut pixels);
    let middle: Vec<_> = pixels.chunks(160).map(|row| Colour(row[80]).channels()).collect();

    // The focal length is 80, so a wall 2 cells away is 40 rows tall. It is (224, 122, 95) × 0.72,
    // and 2² ÷ (2² + 8²) of the way to (64, 42, 66).
    assert_eq!(middle[30..70], [[155, 85, 68]; 40]);
    // Row 76 shows the floor 80 ÷ 53 cells away: a light tile, (236, 196, 150), in 3.4% of fog.
    assert_eq!(middle[76], [230, 191, 147]);
    assert!(middle[29] != middle[30] && middle[69] != middle[70]);
}
