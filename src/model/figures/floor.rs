//! From a pixel to its spot on the floor or the ceiling.

use raycast_core::{Lang, Scene, Text, Vec2, textbook::Column};

use crate::model::{formulas::Formula, wording::code};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Spot {
    pub column: usize,
    pub row: usize,
    /// How far down the view the row's middle is, and how many rows there are to that height.
    pub y: f64,
    pub rows: f64,
    pub distance: f64,
    pub point: Vec2,
    /// Whether the pixel shows a wall, which stands before the spot.
    pub is_hidden: bool,
}

impl Spot {
    /// The spot of the pixel that lies a fraction of the way `down` a column.
    pub fn new(scene: &Scene, column: usize, down: f64) -> Self {
        let rows = scene.view.pixels(1.0);
        let row = (down * rows).min(rows - 0.5) as usize;
        let (lens, y) = (scene.view.lens(column), (row as f64 + 0.5) / rows);
        let pixels = Column::new(scene, lens, lens.ray(scene.world, column), &[]);
        let (distance, point) = pixels.spot(y);
        Self { column, row, y, rows, distance, point, is_hidden: pixels.bar().contains(&y) }
    }

    pub fn formulas(self, Scene { world, view, .. }: &Scene, lang: Lang) -> Vec<Formula> {
        let (lens, horizon) = (view.lens(self.column), view.horizon() * self.rows);
        let (below, ray) = (self.row as f64 + 0.5 - horizon, lens.ray(world, self.column));
        let (eye, reach) = (view.pose.position, ray.direction * (1.0 / ray.stretch));
        let (offset, distance, height) = match below < 0.0 {
            true => (
                Text(
                    "지평선 위로 = 지평선 − (줄 + 0.5)",
                    "above the horizon = horizon − (row + 0.5)",
                ),
                Text(
                    "거리 = 초점 거리 × (1 − 눈높이) ÷ 그 픽셀 수",
                    "distance = focal × (1 − eye height) ÷ that",
                ),
                1.0 - view.eye_height,
            ),
            false => (
                Text(
                    "지평선 아래로 = 줄 + 0.5 − 지평선",
                    "below the horizon = row + 0.5 − horizon",
                ),
                Text(
                    "거리 = 초점 거리 × 눈높이 ÷ 그 픽셀 수",
                    "distance = focal × eye height ÷ that",
                ),
                view.eye_height,
            ),
        };
        let (middle, place) = (self.row as f64 + 0.5, [eye.x, eye.y, reach.x, reach.y]);
        let place = [&place[..], &[self.distance, self.point.x, self.point.y]].concat();
        vec![
            Formula::new(
                offset,
                Text("= {0} − {1} = {2}px", "= {0} − {1} = {2} px"),
                &[(middle.max(horizon), 1), (middle.min(horizon), 1), (below.abs(), 1)],
                lang,
            ),
            Formula::new(
                distance,
                Text("= {0} × {1} ÷ {2} = {3}칸", "= {0} × {1} ÷ {2} = {3} cells"),
                &[
                    (lens.floor_scale * self.rows, 1),
                    (height, 2),
                    (below.abs(), 1),
                    (self.distance, 2),
                ],
                lang,
            ),
            Formula::new(
                match self.is_hidden {
                    true => Text(
                        "위치 = 눈 + 광선 × 거리 (벽에 가려짐)",
                        "spot = eye + ray × distance (behind the wall)",
                    ),
                    false => Text("위치 = 눈 + 광선 × 거리", "spot = eye + ray × distance"),
                },
                code("= ({0}, {1}) + ({2}, {3}) × {4} = ({5}, {6})"),
                &place.iter().map(|&number| (number, 2)).collect::<Vec<_>>(),
                lang,
            ),
        ]
    }
}
