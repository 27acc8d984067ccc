//! The scene from outside, in two layers: the maze, and over it the eye with its rays and screen.

mod maze;
mod rays;
mod screen;
mod sheet;

pub use maze::draw as maze;
use raycast_core::{Lang, Layers, Palette, Text, Vec2, World};
pub use screen::Picture;
pub use sheet::Sheets;

use super::{CHOSEN, DOWN, INK, PLANE, PLAYER, Pen, UP};
use crate::model::{
    inspection::Frame,
    outside::{Blocks, FloatingScreen, Moment, Orbit, Point, Projector},
};

/// All that both layers are drawn from.
pub struct Stage<'a> {
    pub world: &'a World,
    pub frame: &'a Frame,
    pub palette: &'a Palette,
    pub layers: Layers,
    pub moment: Moment,
    pub projector: Projector,
}

/// The camera for a canvas of a size.
pub fn projector(
    world: &World,
    frame: &Frame,
    orbit: Orbit,
    moment: Moment,
    canvas: Vec2,
) -> Projector {
    let extent = Blocks::extent(world.map(), frame.view.pose.position);
    Projector::new(&frame.view, extent.map(|cell| cell.corner()), orbit, moment, canvas)
}

impl Stage<'_> {
    fn blocks(&self) -> Blocks<'_> {
        let eye = self.frame.view.pose.position;
        Blocks::new(self.world.map(), eye, self.projector, self.moment.rise)
    }

    fn screen(&self) -> FloatingScreen {
        FloatingScreen::of(&self.frame.view)
    }

    /// The eye rises with the walls.
    fn eye(&self) -> Point {
        Point::new(self.frame.view.pose.position, self.frame.view.eye_height * self.moment.rise)
    }

    /// Lines and labels fade as the camera enters the eye.
    fn presence(&self) -> f64 {
        (1.0 - 1.6 * self.moment.drop).max(0.0)
    }

    /// The one ray that is followed: the sweep's latest, or else the selected one.
    fn leading(&self, selected: Option<usize>) -> Option<usize> {
        let columns = self.frame.rays.len();
        match self.moment {
            Moment { ray: 0.0, .. } => None,
            Moment { sweep: 0.0, .. } => selected.or(Some(columns / 2)),
            Moment { sweep: 1.0, .. } => selected,
            moment => Some(moment.swept(columns) - 1),
        }
        .filter(|&column| column < columns)
    }
}

/// The upper layer.
pub fn eye_and_screen(
    pen: &Pen,
    stage: &Stage,
    picture: &mut Picture,
    selected: Option<usize>,
    lang: Lang,
) {
    let (leading, presence) = (stage.leading(selected), stage.presence());
    let is_from_behind = stage.screen().faces(stage.projector.position);
    let near_side = || {
        rays::before_screen(pen, stage, leading);
        eye(pen, stage);
    };
    pen.faded(presence, || rays::beyond_screen(pen, stage, leading));
    // The screen hides whichever side of it the onlooker is not on.
    pen.faded(if is_from_behind { 0.0 } else { presence }, near_side);
    screen::draw(pen, stage, picture, leading);
    pen.faded(if is_from_behind { presence } else { 0.0 }, near_side);
    pen.faded(presence * presence, || labels(pen, stage, leading, lang));
}

fn eye(pen: &Pen, stage: &Stage) {
    let (eye, projector) = (stage.eye(), stage.projector);
    let Some(centre) = projector.pixel(eye) else { return };
    pen.segments(projector.line(eye, Point { height: 0.0, ..eye }), "#ff4f6e99", 2.0);
    let ahead = Point { ground: eye.ground + stage.frame.view.pose.direction() * 1.2, ..eye };
    if let Some([from, to]) = projector.line(eye, ahead).filter(|_| stage.moment.screen == 0.0) {
        pen.arrow(from, to, PLAYER, 2.5);
    }
    pen.dot(centre, (0.07 * pen.size.height / projector.depth(eye)).clamp(5.0, 16.0), PLAYER);
}

fn labels(pen: &Pen, stage: &Stage, leading: Option<usize>, lang: Lang) {
    let label = |words: Text, point, away, colour| {
        if let Some(pixel) = stage.projector.pixel(point) {
            pen.label_beside(words.get(lang), pixel, away, colour);
        }
    };
    label(Text("눈", "eye"), stage.eye(), DOWN * 1.5, INK);
    if stage.moment.screen == 1.0 {
        label(Text("화면", "screen"), stage.screen().point(0.88, 1.0), DOWN, PLANE);
    }
    if let Some(column) = leading.filter(|_| stage.moment.ray == 1.0 && stage.moment.sweep == 0.0) {
        let top = Point::new(stage.frame.rays[column].hit.point, 1.0);
        label(Text("벽 조각", "slice of wall"), top, UP, CHOSEN);
    }
}
