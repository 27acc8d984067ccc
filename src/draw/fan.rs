//! The player and the rays from above: the layer that changes with every frame.

use raycast_core::{Cell, Ray, Vec2, World};

use super::{CHOSEN, INK, NIGHT, PLANE, PLAYER, Pen, Window, cells::SHOWS_DOORS};
use crate::model::inspection::Frame;

/// With more rays than this, only some are drawn as lines.
const MOST_LINES: usize = 64;
const SAMPLED_LINES: usize = 12;
const MINIMAP_LINES: usize = 9;
const TAGS: [&str; 5] = ["#ffffff", "#ffd25e", "#ff9ab0", "#8fdcff", "#c9b0ff"];

/// The eye and the hit points, without those that lie on a straight wall between two others.
pub fn outline(eye: Vec2, rays: &[Ray]) -> impl Iterator<Item = Vec2> {
    let same_wall = |a: &Ray, b: &Ray| {
        let side = a.hit.side;
        side == b.hit.side && side.across(a.hit.point - b.hit.point).abs() < 1e-6
    };
    let corners = rays.iter().enumerate().filter(move |&(index, ray)| {
        let joins = |other: usize| rays.get(other).is_some_and(|other| same_wall(ray, other));
        !(joins(index.wrapping_sub(1)) && joins(index + 1))
    });
    [eye].into_iter().chain(corners.map(|(_, ray)| ray.hit.point))
}

/// All that the rays pass over.
pub fn area(pen: &Pen, window: &Window, Frame { view, rays }: &Frame, colour: &str) {
    let points: Vec<_> = outline(view.pose.position, rays).map(|at| window.pixel(at)).collect();
    pen.polygon(&points, colour);
}

pub fn doors(pen: &Pen, window: &Window, world: &World) {
    if window.cell < SHOWS_DOORS || !world.has_doors() {
        return;
    }
    window.each_cell(world.map(), &mut |at| {
        if world.map().cell(at) == Cell::Door {
            let (edge, end) = world.panel(at).ends();
            pen.line(
                &[window.pixel(edge), window.pixel(end)],
                "#46d4c4",
                (window.cell * 0.2).max(2.0),
            );
        }
    });
}

pub fn minimap(pen: &Pen, window: &Window, frame: &Frame, selected: Option<usize>) {
    let eye = window.pixel(frame.view.pose.position);
    area(pen, window, frame, "#fff07826");
    let spokes = frame.spread(MINIMAP_LINES).map(|(_, ray)| [eye, window.pixel(ray.hit.point)]);
    pen.segments(spokes, "#fff078c0", 0.75);
    pen.disc(eye, (window.cell * 0.45).clamp(3.0, 8.0), PLAYER);
    if let Some(ray) = selected.and_then(|column| frame.rays.get(column)) {
        pen.line(&[eye, window.pixel(ray.hit.point)], INK, 1.5);
    }
}

pub fn top(pen: &Pen, window: &Window, frame: &Frame, selected: Option<usize>, is_numbered: bool) {
    let (camera, eye) = (frame.view.camera(), window.pixel(frame.view.pose.position));
    area(pen, window, frame, "#5ee68a30");
    let every = if frame.rays.len() <= MOST_LINES { 1 } else { frame.rays.len() / SAMPLED_LINES };
    let spokes: Vec<_> =
        frame.rays.iter().step_by(every).map(|ray| window.pixel(ray.hit.point)).collect();
    for &end in &spokes {
        pen.line(&[eye, end], if every == 1 { "#5ee68ad9" } else { "#5ee68a59" }, 1.0);
    }
    if let Some(ray) = selected.and_then(|column| frame.rays.get(column)) {
        chosen(pen, window, camera.position, ray);
    }
    if is_numbered && every == 1 {
        number_ends(pen, frame, &spokes, selected);
    }
    let on_plane = |screen_x| window.pixel(camera.position + camera.ray(screen_x));
    pen.line(&[on_plane(-1.0), on_plane(1.0)], PLANE, 2.5);
    pen.line(&[eye, on_plane(0.0)], INK, 2.0);
    player(pen, window, camera.position);
}

pub fn player(pen: &Pen, window: &Window, position: Vec2) {
    pen.dot(window.pixel(position), (window.cell * 0.2).clamp(4.5, 14.0), PLAYER);
}

pub fn chosen(pen: &Pen, window: &Window, eye: Vec2, ray: &Ray) {
    let ends = [window.pixel(eye), window.pixel(ray.hit.point)];
    pen.outline(window.pixel(ray.hit.cell.corner()), window.cell, INK, 2.0);
    pen.line(&ends, NIGHT, 5.5);
    pen.line(&ends, CHOSEN, 3.0);
    pen.dot(ends[1], 4.5, CHOSEN);
}

/// Numbers the rays' ends, as many as have room. The selected one comes first, so that it ends at
/// its own number and no other.
fn number_ends(pen: &Pen, frame: &Frame, ends: &[Vec2], selected: Option<usize>) {
    let (radius, mut taken) = (0.72 * pen.label_size(), Vec::new());
    let selected = selected.filter(|&column| column < ends.len());
    pen.font(1.3 * radius);
    for (column, &end) in ends.iter().enumerate().filter(|&(column, _)| Some(column) != selected) {
        pen.dot(end, 0.35 * radius, TAGS[column % TAGS.len()]);
    }
    for column in selected.into_iter().chain(0..ends.len()) {
        let direction = frame.rays[column].direction;
        let centre = ends[column] + direction * (1.5 * radius / direction.length());
        if taken.iter().all(|&other: &Vec2| (other - centre).length() >= 2.0 * radius) {
            if Some(column) == selected {
                pen.dot(centre, 1.25 * radius, CHOSEN);
                taken.push(ends[column] - direction * (0.5 * radius / direction.length()));
            }
            tag(pen, column, centre, radius);
            taken.push(centre);
        }
    }
}

pub fn tag(pen: &Pen, column: usize, centre: Vec2, radius: f64) {
    pen.disc(centre, radius, TAGS[column % TAGS.len()]);
    pen.glyphs(&column.to_string(), centre, NIGHT);
}
