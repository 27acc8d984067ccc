//! The rays of a frame, and one ray with everything that `ray()` and the panels tell of it.

use enumset::EnumSet;
use raycast_core::{
    Cell, CellPos, Hit, Lang, Palette, Pose, Ray, Side, Text, Vec2, View, World, dda, march,
};

use super::{
    narration::name_position,
    settings::{Readout, Word},
    wording::{CELLS, PIXELS, fill_numbers, fixed},
};

const TABLE_HEADING: &str = "column\tangle (deg)\tcellX\tcellY\tpointX\tpointY\tside\tdistance (cells)\tlength (cells)\twallX\ttextureX\theight (px)\n";

/// The rays of the latest frame, which every map and graph draws from.
pub struct Frame {
    pub view: View,
    pub rays: Vec<Ray>,
}

impl Default for Frame {
    fn default() -> Self {
        Self { view: View::new(Pose::default()), rays: Vec::new() }
    }
}

impl Frame {
    /// No more than `most` of the rays, evenly spread from the first to the last, with their columns.
    pub fn spread(&self, most: usize) -> impl Iterator<Item = (usize, &Ray)> {
        let (count, last) = (most.min(self.rays.len()), self.rays.len().saturating_sub(1));
        let column = move |index: usize| index * last / (count - 1).max(1);
        (0..count).map(column).map(|column| (column, &self.rays[column]))
    }

    /// The ray that passes nearest to a point of the fan, or of the wall that ends it.
    pub fn column_towards(&self, point: Vec2) -> Option<usize> {
        let (pose, rays) = (self.view.pose, &self.rays);
        let offset = point - pose.position;
        let miss = |column: usize| {
            rays.get(column).map_or(f64::MAX, |ray| {
                (ray.direction * offset.dot(pose.direction()) - offset).length()
            })
        };
        let after = rays.partition_point(|ray| ray.direction.right().dot(offset) > 0.0);
        let column = if miss(after.wrapping_sub(1)) < miss(after) { after - 1 } else { after };
        let in_view = pose.turn_to(offset.degrees()).abs() <= self.view.fov / 2.0;
        (in_view && offset.length() <= rays.get(column)?.length() + 1.5).then_some(column)
    }
}

/// One column's ray, and how it was found.
#[derive(Clone, Debug, PartialEq)]
pub struct Inspection {
    /// The view that it is part of.
    pub view: View,
    /// Its column, from 0.
    pub column: usize,
    /// The ray as it is drawn, mistakes and all.
    pub ray: Ray,
    /// The column of the wall's picture that its bar shows.
    pub texture_x: usize,
    /// The DDA along that ray.
    pub steps: Vec<dda::Step>,
    /// What the cell of each step holds.
    pub(crate) visited: Vec<Cell>,
    /// Where the DDA ends.
    pub(crate) dda_hit: Hit,
    /// How many fixed steps the same ray takes.
    pub(crate) marched: usize,
}

fn texture_x(palette: &Palette, ray: &Ray) -> usize {
    ray.texture_x(palette.texture_of(ray).width())
}

impl Inspection {
    pub(crate) fn new(world: &World, view: View, palette: &Palette, column: usize) -> Self {
        let (eye, column) = (view.pose.position, column.min(view.columns.get() - 1));
        let lens = view.lens(column);
        let (ray, mut steps) = (lens.ray(world, column), Vec::new());
        let dda_hit = lens.trace(world, ray.direction, |step| steps.push(step));
        let visited = steps.iter().map(|step| lens.cell(world, step.cell)).collect();
        let (texture_x, (_, marched)) =
            (texture_x(palette, &ray), march::cast(world, eye, ray.direction));
        Self { view, column, ray, texture_x, steps, visited, dda_hit, marched }
    }

    /// The ray's angle to the right of the heading, in degrees.
    pub fn off_axis(&self) -> f64 {
        self.view.pose.turn_to(self.ray.direction.degrees())
    }

    /// The focal length, in square pixels one column wide.
    pub fn focal(&self) -> f64 {
        self.view.pixels(self.view.lens(self.column).scale)
    }

    /// The bar's height, in the same pixels.
    pub fn bar_height(&self) -> f64 {
        self.view.pixels(self.ray.height)
    }

    /// The cell that the DDA is in after so many steps.
    pub(crate) fn cell_after(&self, steps: usize) -> CellPos {
        let taken = &self.steps[..steps.min(self.steps.len())];
        taken.last().map_or(self.view.pose.position.cell(), |step| step.cell)
    }

    /// The cell that the next step would enter if it crossed a line of this kind.
    pub(crate) fn candidate(&self, steps: usize, side: Side) -> CellPos {
        self.cell_after(steps).towards(side.heading(self.ray.direction))
    }

    /// Those of its numbers that are wanted, each with its name.
    pub(crate) fn figures(
        &self,
        wanted: EnumSet<Readout>,
        lang: Lang,
    ) -> Vec<(&'static str, String)> {
        let (hit, cells) = (self.ray.hit, |length| fill_numbers(CELLS, lang, &[(length, 2)]));
        let value = |readout| match readout {
            Readout::Length => Some(cells(self.ray.length())),
            Readout::Perpendicular => Some(cells(hit.distance)),
            Readout::Side if hit.side == Side::X => {
                Some(Text("0 (세로선)", "0 (x step)").get(lang).into())
            }
            Readout::Side => Some(Text("1 (가로선)", "1 (y step)").get(lang).into()),
            Readout::Cell => Some(name_position(hit.cell)),
            Readout::TextureColumn => Some(self.texture_x.to_string()),
            Readout::Height => Some(fill_numbers(PIXELS, lang, &[(self.bar_height(), 1)])),
            Readout::Table | Readout::Notes => None,
        };
        wanted
            .iter()
            .filter_map(|readout| Some((readout.label().get(lang), value(readout)?)))
            .collect()
    }

    /// The same in a line, which breaks only between them.
    pub(crate) fn summary(&self, wanted: EnumSet<Readout>, lang: Lang) -> String {
        let title = Text("{0}번 광선", "Ray {0}").fill(lang, &[&self.column.to_string()]);
        let unbroken = |(name, value)| format!("{name} {value}").replace(' ', "\u{a0}");
        let figures = self.figures(wanted, lang).into_iter().map(unbroken);
        [title].into_iter().chain(figures).collect::<Vec<_>>().join(" · ")
    }
}

/// Every ray's numbers, separated by tabs as a spreadsheet pastes them.
pub fn ray_table(world: &World, view: View, palette: &Palette) -> String {
    let mut rays = Vec::new();
    view.cast(world, &mut rays);
    let row = |(column, ray): (usize, &Ray)| {
        let hit = ray.hit;
        let cells = [
            column.to_string(),
            fixed(ray.direction.degrees(), 6),
            hit.cell.x.to_string(),
            hit.cell.y.to_string(),
            fixed(hit.point.x, 6),
            fixed(hit.point.y, 6),
            (hit.side as u8).to_string(),
            fixed(hit.distance, 6),
            fixed(ray.length(), 6),
            fixed(hit.wall_x, 6),
            texture_x(palette, ray).to_string(),
            fixed(view.pixels(ray.height), 6),
        ];
        cells.join("\t") + "\n"
    };
    rays.iter().enumerate().map(row).fold(TABLE_HEADING.into(), |table, row| table + &row)
}
