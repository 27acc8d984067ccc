//! Each figure against sums done by hand: a 90° view of 160 rays has a focal length of 80.

use raycast_core::{CellPos, Door, Lang, Layers, Palette, Pose, Scene, View, World};

use super::{door, floor::Spot, plane, sprite, texture};
use crate::model::{formulas::Formula, inspection::Inspection, samples::document};

const ROOM: &str = "1111111\n1*00D01\n100*101\n1111111";

fn with_scene<T>(pose: Pose, read: impl FnOnce(&Scene) -> T) -> T {
    let mut world = World::new((*document(ROOM).map).clone());
    world.set_door(Door { cell: CellPos::new(4, 1), open: 0.25, goal: 0.25 });
    let (view, mut rays) = (&View { fov: 90.0, ..View::new(pose) }, Vec::new());
    view.cast(&world, &mut rays);
    read(&Scene {
        world: &world,
        view,
        rays: &rays,
        palette: &Palette::default(),
        layers: Layers::ALL,
    })
}

fn sums(formulas: Vec<Formula>) -> Vec<String> {
    formulas.into_iter().map(|formula| formula.numbers).collect()
}

fn inspect(scene: &Scene, column: usize) -> Inspection {
    Inspection::new(scene.world, *scene.view, scene.palette, column)
}

#[test]
fn a_bar_taller_than_the_screen_starts_inside_its_texture() {
    // 0.4 cells from the south wall, the bar is 200 pixels on a screen of 100.
    with_scene(Pose::new(2.3, 2.6, 90.0), |scene| {
        let strip = texture::Strip::new(scene, 80);
        assert_eq!(
            (strip.column, strip.rows.start.round(), strip.rows.end.round()),
            (22, 8.0, 24.0)
        );
        let told = sums(texture::formulas(scene, 80, Lang::En));
        assert_eq!(told[0], "seen looking south: flipped");
        assert_eq!(told[2..], ["= 32 ÷ 200.0 = 0.160 rows a pixel", "= 50.0 × 0.160 = 8.0"]);
    });
}

#[test]
fn a_pixel_has_its_spot_on_the_floor_or_the_ceiling_unless_a_wall_is_there() {
    with_scene(Pose::new(1.5, 2.5, 0.0), |scene| {
        let told = sums(Spot::new(scene, 40, 0.9).formulas(scene, Lang::En));
        assert_eq!(told[..2], ["= 90.5 − 50.0 = 40.5 px", "= 80.0 × 0.50 ÷ 40.5 = 0.99 cells"]);
        assert!(told[2].ends_with("= (2.49, 2.01)"), "{told:?}");
        assert_eq!(Spot::new(scene, 40, 0.095).distance, Spot::new(scene, 40, 0.9).distance);
        assert!(Spot::new(scene, 40, 0.55).is_hidden && !Spot::new(scene, 40, 0.9).is_hidden);
    });
}

#[test]
fn a_sprite_lands_in_its_column_unless_it_is_behind() {
    with_scene(Pose::new(2.0, 2.0, 0.0), |scene| {
        let sprites = sprite::Sprites::new(scene);
        let (ahead, behind) = (sprites.pick(None).unwrap(), sprites.all[1]);
        assert_eq!((sprites.in_view, sprites.after(ahead.cell)), (1, Some(behind.cell)));
        let told = sums(sprite::formulas(scene, ahead, Lang::En));
        assert_eq!(told[2..4], ["= 80 + 80.0 × 0.50 ÷ 1.50 = 106.7", "= 80.0 ÷ 1.50 = 53.3 px"]);
        assert_eq!(told[4], "53 of the 53 that it spans");
        assert_eq!(sums(sprite::formulas(scene, behind, Lang::En))[2], "behind the eye: not drawn");
        assert_eq!(sprite::square(scene, behind), None);
    });
}

#[test]
fn a_ray_takes_half_a_step_to_a_door_and_hits_it_or_passes_its_gap() {
    with_scene(Pose::new(2.5, 1.5, 0.0), |scene| {
        let told = |column| {
            let ray = inspect(scene, column);
            let panel = scene.world.panel(door::nearest(scene.world, &ray).unwrap());
            sums(door::formulas(panel, &ray, Lang::En))
        };
        assert_eq!(told(84), ["= 1.50 + 0.50 = 2.00 cells", "0.61 ≥ 0.25: a hit, at wallX = 0.36"]);
        assert_eq!(told(64)[1], "0.11 < 0.25: through the gap");
        assert_eq!(told(0)[0], "this ray does not come to the door");
    });
}

#[test]
fn a_column_gives_its_ray() {
    let told =
        with_scene(Pose::new(2.5, 1.5, 90.0), |it| plane::formulas(&inspect(it, 139), Lang::En));
    assert_eq!(sums(told)[2], "= (0.00, 1.00) + (-1.00, 0.00) × 0.74 = (-0.74, 1.00)");
}
