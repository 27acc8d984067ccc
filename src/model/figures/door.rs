//! The half step from a door's cell to its panel.

use raycast_core::{Cell, CellPos, Lang, Panel, Text, Vec2, World, dda};

use crate::model::{formulas::Formula, inspection::Inspection};

/// A door is looked for this many cells each way around the player.
const SEARCH_RADIUS: i32 = 16;

/// The first door on a ray's way, or else the nearest to the player.
pub fn nearest(world: &World, ray: &Inspection) -> Option<CellPos> {
    let home = ray.view.pose.position.cell();
    let is_door = |&cell: &CellPos| world.map().cell(cell) == Cell::Door;
    let on_its_way = [home].into_iter().chain(ray.steps.iter().map(|step| step.cell)).find(is_door);
    on_its_way
        .or_else(|| home.around(SEARCH_RADIUS).filter(is_door).min_by_key(|it| it.steps_to(home)))
}

/// How a ray passes the middle of a door's cell. Distances are perpendicular.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Crossing {
    /// To the grid line before the panel, and from there to the panel.
    pub to_line: f64,
    pub half_step: f64,
    /// Where across the doorway it passes, from 0 to 1.
    pub along: f64,
}

impl Crossing {
    /// None for a ray that never comes to the panel's line within the cell.
    pub fn new(panel: Panel, ray: &Inspection) -> Option<Self> {
        let (eye, direction, side) = (ray.view.pose.position, ray.ray.direction, panel.side);
        let distance = side.across(panel.cell.centre() - eye) / side.across(direction);
        let along = side.along(eye + direction * distance - panel.cell.corner());
        let half_step = dda::delta_dist(side.across(direction)) / 2.0;
        let is_reached = (0.0..=ray.ray.hit.distance + 1e-9).contains(&distance);
        (is_reached && (0.0..1.0).contains(&along)).then_some(Self {
            to_line: distance - half_step,
            half_step,
            along,
        })
    }

    /// Where it crosses the grid line, and the panel's.
    pub fn points(self, ray: &Inspection) -> [Vec2; 2] {
        [self.to_line, self.to_line + self.half_step]
            .map(|distance| ray.view.pose.position + ray.ray.direction * distance)
    }
}

pub fn formulas(panel: Panel, ray: &Inspection, lang: Lang) -> Vec<Formula> {
    let words = [
        Text(
            "문까지 거리 = 격자선까지 거리 + delta ÷ 2",
            "distance = to the grid line + delta ÷ 2",
        ),
        Text("지나는 자리와 열린 정도", "where it passes, against how far the door is open"),
    ];
    let Some(Crossing { to_line, half_step, along }) = Crossing::new(panel, ray) else {
        let missed = Text("이 광선은 문에 닿지 않습니다", "this ray does not come to the door");
        return words.map(|words| Formula::new(words, missed, &[], lang)).into();
    };
    let outcome = match along < panel.open {
        true => Text("{0} < {1}: 틈으로 지나갑니다", "{0} < {1}: through the gap"),
        false => Text("{0} ≥ {1}: 문에 닿습니다. wallX = {2}", "{0} ≥ {1}: a hit, at wallX = {2}"),
    };
    let distances = [to_line, half_step, to_line + half_step].map(|number| (number, 2));
    vec![
        Formula::new(
            words[0],
            Text("= {0} + {1} = {2}칸", "= {0} + {1} = {2} cells"),
            &distances,
            lang,
        ),
        Formula::new(
            words[1],
            outcome,
            &[along, panel.open, along - panel.open].map(|it| (it, 2)),
            lang,
        ),
    ]
}
