//! A door from close above: the half step, and the body that it must not shut on.

use raycast_core::{BODY_RADIUS, Lang, Panel, Text};

use crate::{
    draw::{INK, PLANE, Pen, UP, Window, fan},
    model::{figures::door::Crossing, inspection::Inspection},
};

pub fn draw(pen: &Pen, window: &Window, panel: Panel, ray: &Inspection, lang: Lang) {
    let (eye, (start, end)) = (ray.view.pose.position, Panel { open: 0.0, ..panel }.ends());
    pen.dashes(&[window.pixel(start), window.pixel(end)], INK, 1.0);
    pen.disc(window.pixel(eye), BODY_RADIUS * window.cell, "#ff4f6e55");
    fan::chosen(pen, window, eye, &ray.ray);
    fan::player(pen, window, eye);
    if let Some(crossing) = Crossing::new(panel, ray) {
        let [line, middle] = crossing.points(ray).map(|point| window.pixel(point));
        pen.line(&[line, middle], PLANE, 5.0);
        pen.dot(line, 4.5, PLANE);
        pen.label_beside(Text("반 걸음", "half step").get(lang), line, UP * 1.4, PLANE);
    }
}
