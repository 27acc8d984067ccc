//! The rays, on each side of the screen.

use raycast_core::{Ray, Vec2};

use super::Stage;
use crate::{
    draw::{CHOSEN, Pen},
    model::outside::{Block, Point},
};

/// With more rays than this, only some are drawn.
const MOST_LINES: usize = 41;
const RAY: &str = "#ffe9a0b8";
const NEAR_RAY: &str = "#ffe9a070";
/// The light between a slice of wall and the eye.
const BEAM: &str = "#ffe06638";

/// Where a ray passes the screen, and where it ends. A wall may be the nearer of them.
fn course(stage: &Stage, ray: &Ray) -> (f64, Point) {
    let share = (stage.screen().distance / ray.hit.distance).min(1.0);
    (share, Point { ground: ray.hit.point, ..stage.eye() })
}

/// The part of each swept ray between two shares of its length, given the screen's share.
fn swept(stage: &Stage, part: impl Fn(f64) -> [f64; 2]) -> impl Iterator<Item = [Vec2; 2]> {
    let swept = stage.moment.swept(stage.frame.rays.len());
    stage.frame.spread(MOST_LINES).filter(move |&(column, _)| column < swept).filter_map(
        move |(_, ray)| {
            let (screen, end) = course(stage, ray);
            let [from, to] = part(screen).map(|share| stage.eye().towards(end, share));
            stage.projector.line(from, to)
        },
    )
}

/// The leading ray between two shares of its length, with the light that comes back along it.
fn lead(pen: &Pen, stage: &Stage, ray: &Ray, [near, far]: [f64; 2]) {
    let (eye, (_, end), moment) = (stage.eye(), course(stage, ray), stage.moment);
    let at = |height: f64, share: f64| eye.towards(Point { height, ..end }, share);
    let front = (1.0 - moment.bar).max(near);
    if front < far && moment.bar > 0.0 {
        let beam = [at(1.0, front), at(1.0, far), at(0.0, far), at(0.0, front)];
        pen.polygon(&stage.projector.polygon(&beam), BEAM);
        let edges = [(beam[0], beam[1]), (beam[3], beam[2])];
        pen.segments(edges.into_iter().filter_map(|(a, b)| stage.projector.line(a, b)), RAY, 1.0);
    }
    if near < moment.ray {
        let line = stage.projector.line(at(eye.height, near), at(eye.height, far.min(moment.ray)));
        pen.segments(line, CHOSEN, 2.5);
    }
}

pub fn before_screen(pen: &Pen, stage: &Stage, leading: Option<usize>) {
    let (screen, eye) = (stage.screen(), stage.eye());
    if stage.moment.screen == 1.0 {
        let corners = [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)];
        let edges = corners.map(|(x, y)| stage.projector.line(eye, screen.point(x, y)));
        pen.segments(edges.into_iter().flatten(), "#7fd4ff70", 1.0);
    }
    pen.segments(swept(stage, |screen| [0.0, screen]), NEAR_RAY, 0.75);
    if let Some(ray) = leading.map(|column| &stage.frame.rays[column]) {
        lead(pen, stage, ray, [0.0, course(stage, ray).0]);
    }
}

pub fn beyond_screen(pen: &Pen, stage: &Stage, leading: Option<usize>) {
    if stage.moment.sweep > 0.0 {
        pen.segments(swept(stage, |screen| [screen, 1.0]), RAY, 1.0);
        hide_behind_walls(pen, stage);
    }
    let Some(ray) = leading.map(|column| &stage.frame.rays[column]) else { return };
    let (screen, end) = course(stage, ray);
    lead(pen, stage, ray, [screen, 1.0]);
    if stage.moment.ray == 1.0 {
        let slice =
            stage.projector.line(Point { height: 0.0, ..end }, Point { height: 1.0, ..end });
        pen.segments(slice, CHOSEN, 4.0);
    }
}

/// The rays lie level with the eye, and the camera is above them. So whatever is higher than the
/// eye, and shows in the same place as a ray, is in front of it.
fn hide_behind_walls(pen: &Pen, stage: &Stage) {
    let (blocks, level) = (stage.blocks(), stage.eye().height);
    let is_high = |block: &Block| block.kind.is_solid() && block.height > level;
    let outlines = blocks.farthest_first().into_iter().filter(is_high).flat_map(|block| {
        let faces = blocks.open_faces(block).map(move |heading| {
            let [left, right] = block.face(heading);
            let corners =
                [(left, block.height), (right, block.height), (right, level), (left, level)];
            corners.map(|(at, height)| Point::new(at, height))
        });
        faces.chain((stage.projector.position.height > block.height).then(|| block.top()))
    });
    pen.rub_out(outlines.map(|corners| stage.projector.polygon(&corners)));
}
