//! The floor, the walls, the doors and the sprites.

use std::sync::Arc;

use raycast_core::{Cell, Colour, Compass, Side, Texture, Vec2, flat_colour};

use super::{Sheets, Stage};
use crate::{
    draw::{Pen, cells, css, fan},
    model::outside::{Block, Blocks, Point, eased},
};

const DARK: Colour = Colour::rgb(24, 20, 38);
const LIT_FLOOR: Colour = Colour::rgb(86, 64, 68);
/// A face fewer CSS pixels wide or high than this gets only its colour.
const TEXTURED: f64 = 9.0;

pub fn draw(pen: &Pen, stage: &Stage, sheets: &mut Sheets) {
    floor(pen, stage);
    let (blocks, mut painter) = (stage.blocks(), Painter { pen, stage, sheets });
    for block in blocks.farthest_first() {
        match block.kind {
            Cell::Door => painter.door(block),
            Cell::Floor | Cell::Sprite => painter.sprite(block),
            Cell::Wall(_) | Cell::Void => painter.wall(block, &blocks),
        }
    }
}

fn floor(pen: &Pen, Stage { world, frame, moment, projector, .. }: &Stage) {
    let [first, end] = Blocks::extent(world.map(), frame.view.pose.position);
    let (at, (from, to)) =
        (|x, y| Point::new(Vec2::new(x, y), 0.0), (first.corner(), end.corner()));
    let ground = [at(from.x, from.y), at(to.x, from.y), at(to.x, to.y), at(from.x, to.y)];
    pen.polygon(&projector.polygon(&ground), &css(cells::FLOOR.mix(LIT_FLOOR, moment.rise), 1.0));
    let columns = (first.x..=end.x).map(f64::from).map(|x| (at(x, from.y), at(x, to.y)));
    let rows = (first.y..=end.y).map(f64::from).map(|y| (at(from.x, y), at(to.x, y)));
    pen.segments(columns.chain(rows).filter_map(|(a, b)| projector.line(a, b)), "#f6ecdd24", 1.0);

    let swept = &frame.rays[..moment.swept(frame.rays.len())];
    let lit: Vec<_> =
        fan::outline(frame.view.pose.position, swept).map(|it| at(it.x, it.y)).collect();
    pen.polygon(&projector.polygon(&lit), "#ffc87048");
}

struct Painter<'a> {
    pen: &'a Pen,
    stage: &'a Stage<'a>,
    sheets: &'a mut Sheets,
}

impl Painter<'_> {
    /// How much of a block is lost in the dark, so that what is near the eye stands out.
    fn gloom(&self, block: Block) -> f64 {
        let away = (block.cell.centre() - self.stage.eye().ground).length();
        self.stage.moment.rise * (0.12 + 0.6 * eased(away, 2.0, 14.0))
    }

    /// The polygon of some corners, unless none of it is on the canvas.
    fn in_sight(&self, corners: &[Point]) -> Option<Vec<Vec2>> {
        let (polygon, size) = (self.stage.projector.polygon(corners), self.pen.size);
        let spans = |part: fn(&Vec2) -> f64, size: f64| {
            polygon.iter().any(|at| part(at) > 0.0) && polygon.iter().any(|at| part(at) < size)
        };
        (spans(|at| at.x, size.width) && spans(|at| at.y, size.height)).then_some(polygon)
    }

    fn wall(&mut self, block: Block, blocks: &Blocks) {
        for heading in blocks.open_faces(block) {
            let side =
                if matches!(heading, Compass::East | Compass::West) { Side::X } else { Side::Y };
            self.face(block, block.face(heading), 1.0, side, heading);
        }
        let is_above = self.stage.projector.position.height > block.height;
        if let Some(top) = self.in_sight(&block.top()).filter(|_| is_above) {
            let colour = match block {
                Block { kind: Cell::Void, height: 0.0, .. } => DARK,
                _ => flat_colour(block.kind)
                    .mix(DARK, self.gloom(block) + 0.2 * self.stage.moment.rise),
            };
            self.pen.polygon(&top, &css(colour, 1.0));
            self.pen.line(&[&top[..], &top[..1]].concat(), &css(colour.scaled(0.8), 1.0), 1.0);
        }
    }

    fn door(&mut self, block: Block) {
        let panel = self.stage.world.panel(block.cell);
        let (edge, end) = panel.ends();
        self.face(block, [edge, end], 1.0 - panel.open, panel.side, Compass::East);
        let top = self
            .stage
            .projector
            .line(Point::new(edge, block.height), Point::new(end, block.height));
        self.pen.segments(top, &css(flat_colour(Cell::Door), 1.0), 3.0);
    }

    /// An upright face that shows `width` of its picture.
    fn face(
        &mut self,
        block: Block,
        [left, right]: [Vec2; 2],
        width: f64,
        side: Side,
        heading: Compass,
    ) {
        let Stage { layers, palette, .. } = self.stage;
        let corners = [(left, block.height), (right, block.height), (right, 0.0), (left, 0.0)];
        let Some(polygon) = self.in_sight(&corners.map(|(at, height)| Point::new(at, height)))
        else {
            return;
        };
        let lit = if layers.shade && side == Side::Y { 0.7 } else { 0.95 };
        let gloom = 1.0 - lit * (1.0 - self.gloom(block));
        let is_large = polygon.windows(2).all(|edge| (edge[1] - edge[0]).length() > TEXTURED);
        // Pieces that reach behind the camera are left out, and the plain colour shows there.
        self.pen.polygon(&polygon, &css(flat_colour(block.kind).mix(DARK, gloom), 1.0));
        if layers.textures && is_large {
            self.stand(palette.face(block.kind, heading), [left, right], width, block.height);
            self.pen.polygon(&polygon, &css(DARK, gloom));
        }
    }

    /// A sprite is as flat as a cardboard cut-out, and faces the player's camera plane.
    fn sprite(&mut self, block: Block) {
        let Stage { world, frame, palette, layers, moment, projector } = self.stage;
        let (centre, half) = (block.cell.centre(), frame.view.pose.direction().right() * 0.5);
        if let Some(foot) = projector.pixel(Point::new(centre, 0.0)) {
            self.pen.faded(1.0 - moment.rise, || self.pen.dot(foot, 5.0, "#74c468"));
        }
        if layers.sprites && moment.rise > 0.0 {
            let texture = palette.sprite_at(world.map(), block.cell);
            self.stand(texture, [centre - half, centre + half], 1.0, moment.rise);
        }
    }

    /// Stands the bottom left of a texture on a line of the floor.
    fn stand(&mut self, texture: &Arc<Texture>, [left, right]: [Vec2; 2], width: f64, height: f64) {
        let place = |at: Vec2| Point::new(left + (right - left) * (at.x / width), 1.0 - at.y);
        let part = [Vec2::new(0.0, 1.0 - height), Vec2::new(width, 1.0)];
        if let Some(sheet) = self.sheets.of(texture) {
            sheet.draw(self.pen, &self.stage.projector, part, &place);
        }
    }
}
