//! Drawing only what changed gives the same picture as drawing all of it.

mod common;

use common::{Picture, rays};
use raycast_core::{Layers, Palette, Renderer, Scene, Simulation, View, presets};

#[test]
fn patches_keep_a_screen_equal_to_the_whole_picture() {
    let mut left_out = 0;
    for (preset, columns, divider) in
        [("classic", 1000, None), ("room", 901, Some(333)), ("gallery", 700, None)]
    {
        let mut maze = Simulation::new(presets::by_name(preset).unwrap());
        let (palette, layers, mut renderer) =
            (&Palette::default(), Layers::ALL, Renderer::default());
        let (mut screen, mut shown, mut whole) = (Vec::new(), 0, 0);
        for frame in 0..60 {
            maze.tour(1.6, 0.4);
            let (pitch, eye_height) = [(0.0, 0.5), (20.0, 0.5), (-5.0, 0.2)][frame / 10 % 3];
            let level = View { columns: rays(columns), divider, ..View::new(maze.pose()) };
            let (world, view) = (maze.world(), &View { pitch, eye_height, ..level });
            let expected = Picture::of(world, view, palette, layers);
            screen.resize(expected.pixels.len(), 0);
            let scene = Scene { world, view, rays: &expected.rays, palette, layers };
            renderer.draw_changes(&scene, frame > 0, &mut |patch| {
                patch.copy_to(&mut screen);
                shown += patch.rows.len() * patch.columns.len();
            });
            assert!(screen == expected.pixels, "{preset}, frame {frame}");
            whole += screen.len();
        }
        left_out += whole.saturating_sub(shown);
    }
    assert!(left_out > 0);
}
