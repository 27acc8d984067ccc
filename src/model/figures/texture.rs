//! From a ray to a strip of its texture, and from that to its bar.

use std::ops::Range;

use raycast_core::{Lang, Mistake, Scene, Text, textbook::Column};

use crate::model::{formulas::Formula, narration::name_heading, wording::code};

#[derive(Clone, Debug, PartialEq)]
pub struct Strip {
    /// The texture's size, and the column of it that is shown.
    pub width: usize,
    pub height: usize,
    pub column: usize,
    /// The bar's top and foot, in view heights.
    pub bar: Range<f64>,
    /// The texture's rows, with their fractions, at the top and the foot of what shows of the bar.
    pub rows: Range<f64>,
}

impl Strip {
    pub fn new(scene: &Scene, column: usize) -> Self {
        let (ray, lens) = (scene.view.ray(scene.world, column), scene.view.lens(column));
        let (texture, pixels) =
            (scene.palette.texture_of(&ray), Column::new(scene, lens, ray, &[]));
        let (width, height, bar) = (texture.width(), texture.height(), pixels.bar());
        let row = |y: f64| pixels.texture_y(y.clamp(0.0, 1.0)).clamp(0.0, 1.0) * height as f64;
        Self {
            width,
            height,
            column: ray.texture_x(width),
            rows: row(bar.start)..row(bar.end),
            bar,
        }
    }
}

pub fn formulas(scene: &Scene, column: usize, lang: Lang) -> Vec<Formula> {
    let (strip, ray) = (Strip::new(scene, column), scene.view.ray(scene.world, column));
    // Under a mistake these are the wrong numbers, from which the picture is drawn.
    let shown = scene.view.pixels(strip.bar.end.min(1.0) - strip.bar.start.max(0.0));
    let is_squeezed = scene.view.lens(column).makes(Mistake::TextureSqueezed);
    let bar = if is_squeezed { shown } else { scene.view.pixels(ray.height) };
    let (width, height) = (strip.width as f64, strip.height as f64);
    let cut = strip.rows.start * bar / height;
    let looking = name_heading(ray.heading().degrees()).get(lang);
    let face = match ray.flipped {
        true => Text("{0}쪽을 볼 때: 뒤집음", "seen looking {0}: flipped"),
        false => Text("{0}쪽을 볼 때: 그대로", "seen looking {0}: not flipped"),
    };
    let (column_words, column_sum) = match ray.flipped {
        true => (
            Text("texX = 폭 − 1 − ⌊wallX × 폭⌋", "texX = width − 1 − ⌊wallX × width⌋"),
            code("= {1} − 1 − ⌊{0} × {1}⌋ = {2}"),
        ),
        false => {
            (Text("texX = ⌊wallX × 폭⌋", "texX = ⌊wallX × width⌋"), code("= ⌊{0} × {1}⌋ = {2}"))
        }
    };
    vec![
        Formula {
            words: Text("어느 면", "which face").get(lang),
            numbers: face.fill(lang, &[looking]),
        },
        Formula::new(
            column_words,
            column_sum,
            &[(ray.hit.wall_x, 3), (width, 0), (strip.column as f64, 0)],
            lang,
        ),
        Formula::new(
            Text("step = 무늬 높이 ÷ 막대 높이", "step = texture height ÷ bar"),
            Text("= {0} ÷ {1} = 픽셀마다 {2}줄", "= {0} ÷ {1} = {2} rows a pixel"),
            &[(height, 0), (bar, 1), (height / bar, 3)],
            lang,
        ),
        Formula::new(
            Text(
                "첫 texY = 화면 위로 잘린 픽셀 × step",
                "first texY = pixels cut off above × step",
            ),
            code("= {0} × {1} = {2}"),
            &[(cut, 1), (height / bar, 3), (strip.rows.start, 1)],
            lang,
        ),
    ]
}
