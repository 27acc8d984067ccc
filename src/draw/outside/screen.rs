//! The floating screen, with as much of the renderer's picture as has been drawn.

use raycast_core::{Renderer, Scene, Vec2};

use super::{
    Stage,
    sheet::{Sheet, corners},
};
use crate::{
    browser::canvas::Canvas,
    draw::{CHOSEN, NIGHT, PLANE, Pen},
};

const WHOLE: [Vec2; 2] = [Vec2::new(0.0, 0.0), Vec2::new(1.0, 1.0)];
/// A bar is drawn no narrower than this share of the screen, or one of many would not show.
const NARROWEST: f64 = 0.012;

/// The first-person picture, and the space that it is made in.
#[derive(Default)]
pub struct Picture {
    renderer: Renderer,
    pixels: Vec<u32>,
    canvas: Option<Canvas>,
}

impl Picture {
    fn render(&mut self, &Stage { world, frame, palette, layers, .. }: &Stage) -> Option<&Canvas> {
        let (view, rays) = (&frame.view, &frame.rays[..]);
        self.pixels.resize(rays.len() * view.rows(), 0);
        self.renderer.draw(&Scene { world, view, rays, palette, layers }, &mut self.pixels);
        self.canvas = self.canvas.take().or_else(Canvas::detached);
        self.canvas.as_ref().inspect(|canvas| canvas.put(&self.pixels, rays.len()))
    }
}

pub fn draw(pen: &Pen, stage: &Stage, picture: &mut Picture, leading: Option<usize>) {
    let (Stage { frame, moment, projector, .. }, screen) = (stage, stage.screen());
    let Some(canvas) = (moment.screen > 0.0).then(|| picture.render(stage)).flatten() else {
        return;
    };
    if moment.drop == 1.0 {
        return fill_canvas(pen, canvas, frame.view.aspect);
    }
    let place = |at: Vec2| screen.point(at.x, at.y);
    let outline = |[first, last]: [Vec2; 2], colour, width| {
        let polygon = projector.polygon(&corners(first, last).map(place));
        pen.line(&[&polygon[..], &polygon[..polygon.len().min(2)]].concat(), colour, width);
    };
    let show = |part| Sheet::of(canvas).inspect(|sheet| sheet.draw(pen, projector, part, &place));

    pen.faded(moment.screen, || {
        pen.polygon(&projector.polygon(&corners(WHOLE[0], WHOLE[1]).map(place)), "#181426a8");
        let columns = frame.rays.len();
        if moment.sweep > 0.0 {
            show([WHOLE[0], Vec2::new(moment.swept(columns) as f64 / columns as f64, 1.0)]);
        }
        outline(WHOLE, PLANE, 2.0 * (1.0 - moment.drop));
    });
    let Some(column) = leading else { return };
    let (ray, width) = (frame.rays[column], 1.0 / frame.rays.len() as f64);
    // The bar is left as the light from its slice of wall passes the screen.
    if 1.0 - moment.bar <= screen.distance / ray.hit.distance && moment.bar > 0.0 {
        let (bar, middle) = (frame.view.standing(ray.height), (column as f64 + 0.5) * width);
        let part = [(-0.5, bar.start), (0.5, bar.end)].map(|(side, y)| {
            Vec2::new((middle + side * width.max(NARROWEST)).clamp(0.0, 1.0), y.clamp(0.0, 1.0))
        });
        pen.faded(stage.presence(), || {
            outline(part, CHOSEN, 3.0);
            show(part);
        });
    }
}

/// As the view itself draws it, to the pixel.
fn fill_canvas(pen: &Pen, picture: &Canvas, aspect: f64) {
    let (size, (width, height)) = (pen.size, pen.size.device());
    let canvas = Vec2::new(width.into(), height.into());
    let scale = (size.width / size.height / aspect, aspect * size.height / size.width);
    let shown =
        Vec2::new((canvas.x * scale.1.min(1.0)).round(), (canvas.y * scale.0.min(1.0)).round());
    let [corner, shown] = [(canvas - shown) * 0.5, shown].map(|it| it * (1.0 / size.ratio));
    pen.rectangle(Vec2::default(), canvas * (1.0 / size.ratio), NIGHT);
    pen.canvas.stretch(&picture.element, [corner.x, corner.y, shown.x, shown.y]);
}
