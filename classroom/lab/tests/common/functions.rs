//! The seven functions, written without the engine and by other methods than its own.

use raycast_core::Vec2;
use raycast_lab::maze;
use serde_json::{Value, json};

pub fn is_wall(x: f64, y: f64) -> bool {
    maze::world().map().cell(Vec2::new(x, y).cell()).is_solid()
}

pub fn rightly(name: &str, numbers: &[f64]) -> Value {
    match (name, numbers) {
        ("bar_height", &[distance, width, _, fov]) => {
            json!(width / (2.0 * distance * (fov / 2.0).tan()))
        }
        ("column_ray", &[column, width, angle, fov]) => {
            let angle = angle + (((2.0 * column + 1.0) / width - 1.0) * (fov / 2.0).tan()).atan();
            json!([angle.cos(), angle.sin()])
        }
        // The nearest of all crossings of grid lines that has a wall behind it.
        ("cast_ray", &[x, y, dx, dy]) => {
            let lines = (0..=12).map(f64::from);
            let crossings = lines.flat_map(|line| [((line - x) / dx, 0), ((line - y) / dy, 1)]);
            let behind = |far: f64| (x + dx * (far + 1e-9), y + dy * (far + 1e-9));
            let (far, side) = crossings
                .filter(|&(far, _)| {
                    far >= 0.0 && far.is_finite() && is_wall(behind(far).0, behind(far).1)
                })
                .min_by(|a, b| a.0.total_cmp(&b.0))
                .unwrap();
            json!([behind(far).0.floor(), behind(far).1.floor(), side, far])
        }
        ("perpendicular_distance", &[length, ray, angle]) => json!(length * (ray - angle).cos()),
        ("texture_column", &[x, y, side, dx, dy, size]) => {
            let rightwards = if side == 0.0 { y * dx.signum() } else { -x * dy.signum() };
            json!((rightwards.rem_euclid(1.0) * size).floor())
        }
        ("move", &[x, y, dx, dy]) => {
            let y = if is_wall(x, y + dy + 0.2 * dy.signum()) { y } else { y + dy };
            json!([if is_wall(x + dx + 0.2 * dx.signum(), y) { x } else { x + dx }, y])
        }
        ("sprite_column", &[dx, dy, angle, width, fov]) => {
            let off = dy.atan2(dx) - angle;
            json!([width / 2.0 * (1.0 + off.tan() / (fov / 2.0).tan()), dx.hypot(dy) * off.cos()])
        }
        _ => panic!("{name} is given {numbers:?}"),
    }
}
