//! Lines, shapes and labels, in CSS pixels.

use js_sys::Array;
use raycast_core::Vec2;
use web_sys::{CanvasPattern, CanvasRenderingContext2d};

use super::NIGHT;
use crate::browser::{canvas::Canvas, size::Size};

const FONT: &str =
    "system-ui, 'Apple SD Gothic Neo', 'Malgun Gothic', 'Noto Sans CJK KR', sans-serif";

pub struct Pen {
    pub canvas: Canvas,
    pub size: Size,
}

impl Pen {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, size: Size::default() }
    }

    /// Wipes the canvas, and gives it a pixel for each device pixel of `size`.
    pub fn clear(&mut self, size: Size) {
        if std::mem::replace(&mut self.size, size) != size {
            self.canvas.resize(size.device());
            _ = self.context().set_transform(size.ratio, 0.0, 0.0, size.ratio, 0.0, 0.0);
        }
        self.context().clear_rect(0.0, 0.0, size.width + 1.0, size.height + 1.0);
    }

    fn context(&self) -> &CanvasRenderingContext2d {
        &self.canvas.context
    }

    fn trace(&self, points: &[Vec2]) {
        self.context().begin_path();
        for point in points {
            self.context().line_to(point.x, point.y);
        }
    }

    fn stroke(&self, colour: &str, width: f64) {
        self.context().set_stroke_style_str(colour);
        self.context().set_line_width(width);
        self.context().stroke();
    }

    fn fill(&self, colour: &str) {
        self.context().set_fill_style_str(colour);
        self.context().fill();
    }

    pub fn line(&self, points: &[Vec2], colour: &str, width: f64) {
        self.trace(points);
        self.stroke(colour, width);
    }

    /// Many straight lines in one stroke.
    pub fn segments(&self, ends: impl IntoIterator<Item = [Vec2; 2]>, colour: &str, width: f64) {
        self.context().begin_path();
        for [from, to] in ends {
            self.context().move_to(from.x, from.y);
            self.context().line_to(to.x, to.y);
        }
        self.stroke(colour, width);
    }

    pub fn arrow(&self, from: Vec2, to: Vec2, colour: &str, width: f64) {
        let back = (from - to) * (3.5 * width / (from - to).length().max(1.0));
        self.line(&[from, to + back * 0.8], colour, width);
        self.polygon(&[to, to + back + back.right() * 0.5, to + back - back.right() * 0.5], colour);
    }

    pub fn dashes(&self, points: &[Vec2], colour: &str, width: f64) {
        _ = self.context().set_line_dash(&Array::of2(&6.into(), &4.into()));
        self.line(points, colour, width);
        _ = self.context().set_line_dash(&Array::new());
    }

    pub fn polygon(&self, points: &[Vec2], colour: &str) {
        self.trace(points);
        self.fill(colour);
    }

    /// Fills a polygon with a picture whose top left corner is at `origin`, and each of whose
    /// pixels reaches `right` and `down`.
    pub fn picture(
        &self,
        points: &[Vec2],
        picture: &CanvasPattern,
        [origin, right, down]: [Vec2; 3],
    ) {
        let (context, ratio) = (self.context(), self.size.ratio);
        self.trace(points);
        _ = context.transform(right.x, right.y, down.x, down.y, origin.x, origin.y);
        context.set_image_smoothing_enabled(false);
        context.set_fill_style_canvas_pattern(picture);
        context.fill();
        _ = context.set_transform(ratio, 0.0, 0.0, ratio, 0.0, 0.0);
    }

    /// Rubs out most of what has been drawn within polygons that all wind the same way.
    pub fn rub_out(&self, polygons: impl IntoIterator<Item = Vec<Vec2>>) {
        let context = self.context();
        context.begin_path();
        for polygon in polygons {
            polygon.first().inspect(|first| context.move_to(first.x, first.y));
            polygon.iter().skip(1).for_each(|point| context.line_to(point.x, point.y));
        }
        _ = context.set_global_composite_operation("destination-out");
        self.fill("#000000e0");
        _ = context.set_global_composite_operation("source-over");
    }

    /// Draws something that is fading in or out, with an `opacity` from 0 to 1.
    pub fn faded(&self, opacity: f64, draw: impl FnOnce()) {
        if opacity > 0.0 {
            self.context().set_global_alpha(opacity);
            draw();
            self.context().set_global_alpha(1.0);
        }
    }

    pub fn rectangle(&self, corner: Vec2, size: Vec2, colour: &str) {
        self.rectangles(&[(corner, size)], colour);
    }

    pub fn rectangles(&self, corners_and_sizes: &[(Vec2, Vec2)], colour: &str) {
        self.context().set_fill_style_str(colour);
        for (corner, size) in corners_and_sizes {
            self.context().fill_rect(corner.x, corner.y, size.x, size.y);
        }
    }

    pub fn outline(&self, corner: Vec2, side: f64, colour: &str, width: f64) {
        self.context().begin_path();
        self.context().rect(corner.x, corner.y, side, side);
        self.stroke(colour, width);
    }

    pub fn disc(&self, centre: Vec2, radius: f64, colour: &str) {
        self.context().begin_path();
        _ = self.context().arc(centre.x, centre.y, radius, 0.0, std::f64::consts::TAU);
        self.fill(colour);
    }

    /// A disc with a dark rim, which shows on any ground.
    pub fn dot(&self, centre: Vec2, radius: f64, colour: &str) {
        self.disc(centre, radius, colour);
        self.stroke(NIGHT, 1.5);
    }

    /// Sets the size of what [`Self::glyphs`] writes.
    pub fn font(&self, size: f64) {
        self.context().set_font(&format!("600 {}px {FONT}", size.round()));
        self.context().set_text_align("center");
        self.context().set_text_baseline("middle");
    }

    pub fn glyphs(&self, text: &str, centre: Vec2, colour: &str) {
        self.context().set_fill_style_str(colour);
        _ = self.context().fill_text(text, centre.x, centre.y + 0.5);
    }

    /// The size of a label: larger on a large diagram, for the back of the class.
    pub fn label_size(&self) -> f64 {
        let Size { width, height, .. } = self.size;
        ((width * height).sqrt() / 25.0).min(height / 16.0).clamp(12.0, 44.0)
    }

    /// Text on a dark plate, moved in from the edges if it would be cut off.
    pub fn label(&self, text: &str, centre: Vec2, colour: &str) {
        self.label_beside(text, centre, Vec2::default(), colour);
    }

    /// A label that clears a point, on the side of it that `away` points to.
    pub fn label_beside(&self, text: &str, point: Vec2, away: Vec2, colour: &str) {
        let size = self.label_size();
        self.font(size);
        let width = self.context().measure_text(text).map_or(0.0, |metrics| metrics.width());
        let half = Vec2::new(width / 2.0 + 4.0, size / 2.0 + 3.0);
        let centre = point + Vec2::new(away.x * (half.x + 5.0), away.y * (half.y + 5.0));
        let within =
            |value: f64, half: f64, size: f64| value.min(size - half - 2.0).max(half + 2.0);
        let centre = Vec2::new(
            within(centre.x, half.x, self.size.width),
            within(centre.y, half.y, self.size.height),
        );
        self.rectangle(centre - half, half * 2.0, "#181426d9");
        self.glyphs(text, centre, colour);
    }
}
