//! A pixel's spot on the map, with the spots of its whole row.

use raycast_core::{Lang, Vec2};

use crate::{
    draw::{CHOSEN, FAINT, PLANE, Pen, UP, Window, fan},
    model::{
        figures::floor::Spot,
        inspection::Frame,
        wording::{code, fill_numbers},
    },
};

const ROW_POINTS: usize = 17;

pub fn draw(pen: &Pen, window: &Window, frame: &Frame, spot: Spot, lang: Lang) {
    let eye = frame.view.pose.position;
    fan::area(pen, window, frame, "#5ee68a30");
    let row =
        frame.spread(ROW_POINTS).map(|(_, ray)| ray.direction * (spot.distance / ray.stretch));
    pen.line(&row.map(|reach: Vec2| window.pixel(eye + reach)).collect::<Vec<_>>(), PLANE, 2.0);
    let (at, colour) = (window.pixel(spot.point), if spot.is_hidden { FAINT } else { CHOSEN });
    pen.outline(window.pixel(spot.point.cell().corner()), window.cell, colour, 1.5);
    pen.line(&[window.pixel(eye), at], colour, 2.0);
    fan::player(pen, window, eye);
    pen.dot(at, 6.0, colour);
    let place = fill_numbers(code("({0}, {1})"), lang, &[(spot.point.x, 2), (spot.point.y, 2)]);
    // On the side of the spot that is away from the eye.
    pen.label_beside(&place, at, UP * 1.4f64.copysign(eye.y - spot.point.y), CHOSEN);
}
