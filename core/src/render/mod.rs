//! From rays to pixels, quickly. [`textbook`](crate::textbook) says what must come out.
//!
//! The textbook draws one column at a time, but memory runs along rows. So the picture is built
//! in a `sweep` of rows, outwards from the horizon, and each pixel is written once: `walls` knows
//! which columns still show a wall and in what colour, and `planes` fills the rest. It is built
//! a `band` at a time, small enough to stay in the processor's cache until it is shown.

mod band;
mod light;
mod part;
mod planes;
mod skyline;
mod sprites;
mod sweep;
mod walls;

pub use band::Patch;

use self::{band::Band, part::Part, skyline::Skyline, sweep::Sweep};
use crate::{Scene, textbook};

/// Scratch space that is kept between frames, so that drawing allocates nothing.
#[derive(Default)]
pub struct Renderer {
    /// One for each side of the divider.
    painters: [Painter; 2],
    band: Vec<u32>,
    skyline: Skyline,
}

impl Renderer {
    /// Draws a whole picture, as rows of [`Colour`](crate::Colour) values.
    ///
    /// # Panics
    /// If `pixels` is shorter than `view.columns.get() * view.rows()`.
    pub fn draw(&mut self, scene: &Scene, pixels: &mut [u32]) {
        self.draw_changes(scene, false, &mut |patch| patch.copy_to(pixels));
    }

    /// Draws a picture a patch at a time, for a caller that passes each on to a screen.
    ///
    /// `only_moved` promises that the screen still holds the last picture, and that only the eye
    /// and the doors have moved since. Sky that is still the same sky is then left out.
    pub fn draw_changes(&mut self, scene: &Scene, only_moved: bool, show: &mut dyn FnMut(&Patch)) {
        if !scene.view.optics.is_all_in_the_rays() {
            return self.leave_to_textbook(scene, show);
        }
        for sweep in Sweep::all(scene.view) {
            let parts = scene.view.parts().map(|part| Part::new(scene, part, sweep));
            let mut has_bare_sky = planes::picture(scene, &scene.palette.ceiling).is_none();
            for (painter, part) in self.painters.iter_mut().zip(parts.iter().flatten()) {
                painter.begin(part);
                has_bare_sky &= painter.sprites.is_empty();
            }
            if sweep.up_from.is_some() {
                self.skyline.update(scene, sweep, has_bare_sky, only_moved);
            }

            let mut band = Band::first(&mut self.band, scene.view, sweep);
            while !band.pairs.is_empty() {
                for (painter, part) in self.painters.iter_mut().zip(parts.iter().flatten()) {
                    painter.paint(part, &mut band);
                }
                band.show(&self.skyline, show);
                band.advance();
            }
        }
    }

    fn leave_to_textbook(&mut self, scene: &Scene, show: &mut dyn FnMut(&Patch)) {
        let (width, rows) = (scene.view.columns.get(), scene.view.rows());
        self.band.resize(width * rows, 0);
        textbook::draw(scene, &mut self.band);
        show(&Patch { pixels: &self.band, width, rows: 0..rows, columns: 0..width, top: 0 });
    }
}

#[derive(Default)]
struct Painter {
    walls: walls::Walls,
    planes: planes::Planes,
    sprites: sprites::Sprites,
}

// Inlined into `draw_changes`, these two make a frame in wasm about a fifth slower.
impl Painter {
    #[inline(never)]
    fn begin(&mut self, part: &Part) {
        self.walls.begin(part);
        self.planes.begin(part);
        self.sprites.begin(part);
    }

    #[inline(never)]
    fn paint(&mut self, part: &Part, band: &mut Band) {
        let Self { walls, planes, sprites } = self;
        for pair in band.pairs.clone() {
            walls.advance(pair);
            let (upper, lower) = band.starts_of(pair);
            let ceiling = part.sweep.up_from.map(|_| planes.ceiling(part, pair));
            let floor = part.sweep.down_from.map(|_| planes::floor(part, pair));
            for (start, paint, wall_colours) in
                [(upper, ceiling, &walls.upper), (lower, floor, &walls.lower)]
            {
                let Some(paint) = paint else { continue };
                let row = &mut band.pixels[start..][part.columns.clone()];
                for (span, is_wall) in walls.spans() {
                    if is_wall {
                        row[span.clone()].copy_from_slice(&wall_colours[span]);
                    } else {
                        planes.fill(&paint, span.start, &mut row[span]);
                    }
                }
            }
        }
        sprites.paint(part, band);
    }
}
