//! The sums behind a bar's height.

use raycast_core::{Lang, Mistake, Text};

use super::{
    inspection::Inspection,
    wording::{code, fill_numbers},
};

/// A formula in words, and then with one ray's numbers.
#[derive(Clone, Debug, PartialEq)]
pub struct Formula {
    pub words: &'static str,
    pub numbers: String,
}

impl Formula {
    /// `sum` has a place for each of the numbers, which come with their counts of decimals.
    pub fn new(words: Text, sum: Text, numbers: &[(f64, u8)], lang: Lang) -> Self {
        Self { words: words.get(lang), numbers: fill_numbers(sum, lang, numbers) }
    }
}

pub fn perpendicular(ray: &Inspection, lang: Lang) -> Formula {
    Formula::new(
        Text("수직 거리 = 광선 길이 × cos θ", "perpendicular = length × cos θ"),
        code("= {0} × cos {1}° = {2}"),
        &[(ray.ray.length(), 2), (ray.off_axis().abs(), 1), (ray.ray.hit.distance, 2)],
        lang,
    )
}

/// Where the eye's pitch and height put the bar.
pub fn placing(Inspection { view, ray, .. }: &Inspection, lang: Lang) -> [Formula; 2] {
    let [half, horizon, foot, bar] =
        [0.5, view.horizon(), view.standing(ray.height).end, ray.height].map(|it| view.pixels(it));
    let focal = view.camera().focal(view.columns.get() as f64);
    let horizon_row = Formula::new(
        Text(
            "지평선 = 화면 높이 ÷ 2 + 초점 거리 × tan(올려다본 각)",
            "horizon = height ÷ 2 + focal × tan(pitch)",
        ),
        Text("= {0} + {1} × tan {2}° = {3}px", "= {0} + {1} × tan {2}° = {3} px"),
        &[(half, 1), (focal, 1), (view.pitch, 1), (horizon, 1)],
        lang,
    );
    let foot_row = Formula::new(
        Text("벽 밑동 = 지평선 + 막대 높이 × 눈높이", "foot = horizon + bar × eye height"),
        Text("= {0} + {1} × {2} = {3}px", "= {0} + {1} × {2} = {3} px"),
        &[(horizon, 1), (bar, 1), (view.eye_height, 2), (foot, 1)],
        lang,
    );
    [horizon_row, foot_row]
}

/// Until the perpendicular distance has been taught, it is simply the distance.
pub fn formulas(ray: &Inspection, knows_perpendicular: bool, lang: Lang) -> Vec<Formula> {
    let (optics, half_fov) = (ray.view.optics_at(ray.column), ray.view.fov / 2.0);
    let formula = |words, sum, numbers: &[(f64, u8)]| Formula::new(words, sum, numbers, lang);
    let focal = match optics.mistakes.contains(Mistake::FixedScale) {
        true => formula(
            Text("초점 거리 대신 화면 높이(실수)", "screen height in place of focal (the mistake)"),
            code("= {0}"),
            &[(ray.focal(), 1)],
        ),
        false => formula(
            Text(
                "초점 거리 = (화면 폭 ÷ 2) ÷ tan(시야각 ÷ 2)",
                "focal = (width ÷ 2) ÷ tan(fov ÷ 2)",
            ),
            code("= ({0} ÷ 2) ÷ tan {1}° = {2}"),
            &[
                (ray.view.columns.get() as f64, 0),
                (half_fov, u8::from(half_fov.fract() != 0.0)),
                (ray.focal(), 1),
            ],
        ),
    };
    let bar = formula(
        match optics.fish_fix {
            _ if !knows_perpendicular => {
                Text("막대 높이 = 초점 거리 ÷ 거리", "bar = focal ÷ distance")
            }
            true if optics.mistakes.contains(Mistake::DoubleCorrection) => Text(
                "막대 높이 = 초점 거리 ÷ (수직 거리 × cos θ)(실수)",
                "bar = focal ÷ (perpendicular × cos θ) (the mistake)",
            ),
            true => Text("막대 높이 = 초점 거리 ÷ 수직 거리", "bar = focal ÷ perpendicular"),
            false => Text(
                "막대 높이 = 초점 거리 ÷ 광선 길이(보정 끔)",
                "bar = focal ÷ length (no correction)",
            ),
        },
        Text("= {0} ÷ {1} = {2}px (화면 높이의 {3}%)", "= {0} ÷ {1} = {2} px ({3}% of the view)"),
        &[
            (ray.focal(), 1),
            (ray.ray.drawn_distance(), 2),
            (ray.bar_height(), 1),
            (ray.ray.height * 100.0, 1),
        ],
    );
    let cosine = knows_perpendicular.then(|| perpendicular(ray, lang));
    cosine.into_iter().chain([focal, bar]).collect()
}
