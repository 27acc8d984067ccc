//! Finding a place from which a wrong picture is plainly wrong.

use std::num::NonZeroUsize;

use super::{Fault, Mistake};
use crate::textbook::{Billboard, Column};
use crate::{Cell, CellPos, Layers, Optics, Palette, Pose, Scene, View, World};

/// Pictures are compared at this many columns and rows.
const SAMPLES: (NonZeroUsize, usize) = (NonZeroUsize::new(32).unwrap(), 16);
/// Two colours differ plainly when a channel does by more than this.
const PLAIN_STEP: u8 = 24;
/// The share of differing pixels that is plain, and that beyond which more is no plainer.
const PLAIN_SHARE: f64 = 0.06;
const AMPLE_SHARE: f64 = 0.2;
/// A view that shows this many cells of wall can be made sense of.
const AMPLE_CELLS: usize = 5;
/// The search takes in this many cells of ground, from no farther than `SEARCH_RADIUS`.
const SEARCHED_CELLS: usize = 48;
const SEARCH_RADIUS: i32 = 8;

/// A scene on a preset that shows a mistake well.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Example {
    /// The preset's name.
    pub map: &'static str,
    /// The eye.
    pub pose: Pose,
    /// The field of view.
    pub fov: f64,
}

impl Example {
    /// The example of a fault.
    pub fn of(fault: Fault) -> Self {
        use Mistake::*;
        let (map, [x, y, angle, fov]) = match fault {
            Fault::Fisheye | Fault::Mistake(DoubleCorrection) => {
                ("classic", [7.0, 13.2, 90.0, 100.0])
            }
            Fault::Mistake(EqualAngles) => ("classic", [9.5, 14.0, 118.0, 110.0]),
            Fault::Mistake(FixedScale) => ("classic", [6.5, 8.5, 270.0, 40.0]),
            Fault::Mistake(FixedStep) => ("classic", [5.3, 6.7, 315.0, 84.0]),
            Fault::Mistake(NoFlip) => ("classic", [2.6, 2.6, 225.0, 66.0]),
            Fault::Mistake(AllMirrored) => ("classic", [2.6, 13.4, 135.0, 66.0]),
            Fault::Mistake(MirroredView) => ("classic", [7.5, 8.0, 285.0, 66.0]),
            Fault::Mistake(SwappedAxes) => ("classic", [7.5, 7.5, 30.0, 66.0]),
            Fault::Mistake(UnrotatedPlane) => ("classic", [5.2, 9.3, 55.0, 66.0]),
            Fault::Mistake(IntegerCamera | IntegerDistance) => {
                ("classic", [7.0, 13.6, 150.0, 66.0])
            }
            Fault::Mistake(LateDistance | WrongWallAxis) => ("classic", [7.7, 7.6, 240.0, 66.0]),
            Fault::Mistake(TextureUnclipped | TextureSqueezed) => {
                ("classic", [1.35, 4.9, 258.0, 66.0])
            }
            Fault::Mistake(SpriteLength) => ("gallery", [7.4, 9.3, 270.0, 110.0]),
            Fault::Mistake(SpriteNoDepth) => ("gallery", [7.5, 5.4, 205.0, 50.0]),
            Fault::Mistake(SlidingFloor) => ("classic", [7.5, 9.0, 130.0, 110.0]),
        };
        Self { map, pose: Pose::new(x, y, angle), fov }
    }
}

/// A world and the way in which it is drawn.
#[derive(Clone, Copy)]
pub struct Showcase<'a> {
    /// The map, with its doors and sprites.
    pub world: &'a World,
    /// The pictures.
    pub palette: &'a Palette,
    /// What is drawn.
    pub layers: Layers,
}

impl Showcase<'_> {
    /// Whether a view plainly differs from the right picture in its left half, which is the half
    /// that a comparison shows of it.
    pub fn is_plain(self, view: View) -> bool {
        self.compare(view).0 >= PLAIN_SHARE
    }

    /// A pose near the view's own from which it [is plain](Self::is_plain).
    pub fn find(self, view: View) -> Option<Pose> {
        let (mut best, mut best_score) = (None, 0.0);
        for cell in self.ground_near(view) {
            for turn in 0..8 {
                let pose = Pose { position: cell.centre(), angle: f64::from(turn) * 45.0 };
                let (share, cells) = self.compare(View { pose, ..view });
                let score =
                    (share / AMPLE_SHARE).min(1.0) * (cells as f64 / AMPLE_CELLS as f64).min(1.0);
                if share >= PLAIN_SHARE && score > best_score {
                    (best, best_score) = (Some(pose), score);
                }
            }
            if best_score == 1.0 {
                break;
            }
        }
        best
    }

    /// Nearest first. A mistake in sprites is looked for around the nearest sprite.
    fn ground_near(self, view: View) -> Vec<CellPos> {
        let (home, sprites) = (view.pose.position.cell(), self.world.sprites().iter().copied());
        let needs_sprite = view.optics.mistakes.iter().any(Mistake::is_in_sprites);
        let nearest_sprite = sprites.filter(|_| needs_sprite).min_by_key(|&it| it.steps_to(home));
        let centre = nearest_sprite.unwrap_or(home);
        let is_ground = |&at: &CellPos| self.world.map().cell(at).is_ground();
        let mut cells: Vec<_> = centre.around(SEARCH_RADIUS).filter(is_ground).collect();
        cells.sort_by_key(|&at| at.steps_to(centre));
        cells.truncate(SEARCHED_CELLS);
        cells
    }

    /// The share of the left half's pixels that differ, and how many cells of wall are in view.
    fn compare(self, view: View) -> (f64, usize) {
        let (columns, rows) = SAMPLES;
        let wrong = View { columns, divider: None, ..view };
        let (wrong, _) = self.sample(&wrong);
        let (right, mut cells) = self.sample(&View { columns, optics: Optics::default(), ..view });
        let differs =
            |(a, b): &(&[u8; 3], [u8; 3])| (0..3).any(|i| a[i].abs_diff(b[i]) > PLAIN_STEP);
        let differing = wrong.iter().zip(right).filter(differs).count();
        cells.dedup();
        (differing as f64 / (columns.get() / 2 * rows) as f64, cells.len())
    }

    /// The left half's colours, and the cell that each ray hits.
    fn sample(self, view: &View) -> (Vec<[u8; 3]>, Vec<CellPos>) {
        let (Self { world, palette, layers }, mut rays) = (self, Vec::new());
        view.cast(world, &mut rays);
        let (scene, lens) = (Scene { world, view, rays: &rays, palette, layers }, view.lens(0));
        // A sprite that is farther away is too small to count.
        let is_sprite = |&at: &CellPos| layers.sprites && world.map().cell(at) == Cell::Sprite;
        let sprites = view.pose.position.cell().around(SEARCH_RADIUS).filter(is_sprite);
        let (billboards, rows) = (Billboard::in_view(sprites, &lens), SAMPLES.1);
        let colours = rays[..rays.len() / 2].iter().zip(0..).flat_map(|(&ray, index)| {
            let column = Column::new(&scene, lens, ray, &billboards);
            // Staggered, or one level edge could fall on a whole row of samples.
            let within = (f64::from(index) * 0.618).fract();
            (0..rows).map(move |row| column.pixel((row as f64 + within) / rows as f64).channels())
        });
        (colours.collect(), rays.iter().map(|ray| ray.hit.cell).collect())
    }
}
