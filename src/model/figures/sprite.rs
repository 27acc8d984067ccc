//! From a sprite on the map to its place on the screen.

use raycast_core::{CellPos, Lang, MIN_DISTANCE, Mistake, Scene, Text, Vec2, textbook::Billboard};

use crate::model::{formulas::Formula, wording::code};

/// On a crowded map, the figure has this many of the nearest sprites.
const MOST_SHOWN: usize = 12;

/// The nearest sprites, in camera space.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Sprites {
    /// Those in view, farthest first as they are painted, and then the rest.
    pub all: Vec<Billboard>,
    pub in_view: usize,
}

impl Sprites {
    pub fn new(scene: &Scene) -> Self {
        let lens = scene.view.lens(0);
        let mut all: Vec<_> =
            scene.world.sprites().iter().map(|&it| Billboard::new(&lens, it)).collect();
        if all.len() > MOST_SHOWN {
            let away = |it: &Billboard| it.depth.hypot(it.aside);
            all.select_nth_unstable_by(MOST_SHOWN, |a, b| away(a).total_cmp(&away(b)));
            all.truncate(MOST_SHOWN);
        }
        let is_out = |it: &Billboard| !it.is_in_view(&lens);
        all.sort_by(|a, b| is_out(a).cmp(&is_out(b)).then(b.depth.total_cmp(&a.depth)));
        Self { in_view: all.partition_point(|it| !is_out(it)), all }
    }

    /// The one in a cell or else, for a start, the nearest that is in view.
    pub fn pick(&self, cell: Option<CellPos>) -> Option<Billboard> {
        let chosen = self.all.iter().find(|sprite| Some(sprite.cell) == cell);
        chosen.or(self.all.get(self.in_view.saturating_sub(1))).copied()
    }

    /// The cell of the one that follows, in an order that stays as the player moves.
    pub fn after(&self, cell: CellPos) -> Option<CellPos> {
        let rank = |other: &CellPos| ((other.y, other.x) <= (cell.y, cell.x), other.y, other.x);
        self.all.iter().map(|sprite| sprite.cell).min_by_key(rank)
    }
}

/// The corner and the size of a sprite's square, in fractions of the view, unless it is behind.
pub fn square(Scene { view, .. }: &Scene, sprite: Billboard) -> Option<(Vec2, Vec2)> {
    let (lens, focal) = (view.lens(0), view.camera().focal(1.0));
    let size = Vec2::new(focal, lens.scale) * (1.0 / sprite.distance(&lens));
    let left = 0.5 + focal * sprite.aside / sprite.depth - size.x / 2.0;
    (sprite.depth >= MIN_DISTANCE).then(|| (Vec2::new(left, view.standing(size.y).start), size))
}

pub fn formulas(scene: &Scene, sprite: Billboard, lang: Lang) -> Vec<Formula> {
    let (view, Billboard { cell, depth, aside }) = (scene.view, sprite);
    let (offset, ahead) = (cell.centre() - view.pose.position, view.pose.direction());
    let along = |words, axis: Vec2, length| {
        let numbers = [offset.x, offset.y, axis.x, axis.y, length].map(|number| (number, 2));
        Formula::new(words, code("= ({0}, {1}) · ({2}, {3}) = {4}"), &numbers, lang)
    };
    let (columns, lens) = (view.columns.get() as f64, view.lens(0));
    let focal = view.camera().focal(columns);
    let place = |words, sum, numbers: &[(f64, u8)]| match depth >= MIN_DISTANCE {
        true => Formula::new(words, sum, numbers, lang),
        false => Formula::new(
            words,
            Text("눈 뒤에 있어 그리지 않습니다", "behind the eye: not drawn"),
            &[],
            lang,
        ),
    };
    let mut rays = Vec::new();
    view.cast(scene.world, &mut rays);
    let crossed = rays.iter().filter(|ray| sprite.across(&lens, ray).is_some());
    let (crossed, shown) =
        (crossed.clone().count(), crossed.filter(|ray| !sprite.is_hidden(&lens, ray)).count());
    let (scale, distance) = (view.pixels(lens.scale), sprite.distance(&lens));
    vec![
        along(
            Text("깊이 = (스프라이트 − 눈) · 정면", "depth = (sprite − eye) · ahead"),
            ahead,
            depth,
        ),
        along(
            Text("옆 거리 = (스프라이트 − 눈) · 오른쪽", "aside = (sprite − eye) · right"),
            ahead.right(),
            aside,
        ),
        place(
            Text(
                "세로줄 = 화면 폭 ÷ 2 + 초점 거리 × 옆 거리 ÷ 깊이",
                "column = width ÷ 2 + focal × aside ÷ depth",
            ),
            code("= {0} + {1} × {2} ÷ {3} = {4}"),
            &[
                (columns / 2.0, 0),
                (focal, 1),
                (aside, 2),
                (depth, 2),
                (columns / 2.0 + focal * aside / depth, 1),
            ],
        ),
        place(
            match lens.makes(Mistake::SpriteLength) {
                true => Text(
                    "크기 = 초점 거리 ÷ 실제 거리(실수)",
                    "size = focal ÷ true distance (the mistake)",
                ),
                false => Text("크기 = 초점 거리 ÷ 깊이", "size = focal ÷ depth"),
            },
            Text("= {0} ÷ {1} = {2}px", "= {0} ÷ {1} = {2} px"),
            &[(scale, 1), (distance, 2), (scale / distance, 1)],
        ),
        place(
            Text("깊이가 벽보다 가까운 세로줄", "columns where it is nearer than the wall"),
            Text("화면에 걸친 {1}줄 가운데 {0}줄", "{0} of the {1} that it spans"),
            &[(shown as f64, 0), (crossed as f64, 0)],
        ),
    ]
}
