//! From a column to its ray.

use raycast_core::{Camera, Lang, Text};

use crate::model::{formulas::Formula, inspection::Inspection, wording::code};

pub fn formulas(Inspection { view, column, ray, .. }: &Inspection, lang: Lang) -> Vec<Formula> {
    let (camera, columns) = (view.lens(*column).camera, view.columns.get());
    let (ahead, plane, s) = (camera.direction, camera.plane, Camera::screen_x(*column, columns));
    let vectors = [ahead.x, ahead.y, plane.x, plane.y, s, ray.direction.x, ray.direction.y];
    vec![
        Formula::new(
            Text("평면의 길이 = tan(시야각 ÷ 2)", "the plane’s length = tan(fov ÷ 2)"),
            code("= tan {0}° = {1}"),
            &[(view.fov / 2.0, 1), (plane.length(), 2)],
            lang,
        ),
        Formula::new(
            code("s = 2(i + 0.5) ÷ n − 1"),
            code("= 2({0} + 0.5) ÷ {1} − 1 = {2}"),
            &[(*column as f64, 0), (columns as f64, 0), (s, 3)],
            lang,
        ),
        Formula::new(
            Text("광선 = 정면 + 평면 × s", "ray = ahead + plane × s"),
            code("= ({0}, {1}) + ({2}, {3}) × {4} = ({5}, {6})"),
            &vectors.map(|number| (number, 2)),
            lang,
        ),
    ]
}
