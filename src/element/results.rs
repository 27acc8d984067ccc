//! What a script gets back. `js/raycast-maze.d.ts` declares the same shapes.

use js_sys::Object;
use raycast_core::{CellPos, Lang};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsCast, JsValue};

use crate::{
    model::{inspection::Inspection, message::Message, settings::Assignment},
    state::Opened,
};

pub fn to_js(value: &impl Serialize) -> JsValue {
    value.serialize(&Serializer::json_compatible()).unwrap_or_default()
}

pub fn cell(cell: CellPos) -> [i32; 2] {
    [cell.x, cell.y]
}

pub fn setting(assignment: &Assignment) -> JsValue {
    to_js(&assignment.plain())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ray {
    angle: f64,
    cell: [i32; 2],
    point: [f64; 2],
    side: u8,
    distance: f64,
    length: f64,
    wall_x: f64,
    texture_x: usize,
    height: f64,
    pixels: f64,
    steps: Vec<Step>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Step {
    cell: [i32; 2],
    side: u8,
    side_dist_x: f64,
    side_dist_y: f64,
}

pub fn ray(Inspection { view, ray, texture_x, steps, .. }: &Inspection) -> JsValue {
    let steps = steps.iter().map(|step| Step {
        cell: cell(step.cell),
        side: step.side as u8,
        side_dist_x: step.side_dist_x,
        side_dist_y: step.side_dist_y,
    });
    to_js(&Ray {
        angle: ray.direction.degrees(),
        cell: cell(ray.hit.cell),
        point: [ray.hit.point.x, ray.hit.point.y],
        side: ray.hit.side as u8,
        distance: ray.hit.distance,
        length: ray.length(),
        wall_x: ray.hit.wall_x,
        texture_x: *texture_x,
        height: ray.height,
        pixels: view.pixels(ray.height),
        steps: steps.collect(),
    })
}

#[derive(Serialize)]
pub struct Described<'a> {
    message: &'a str,
    code: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    setting: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
}

pub fn describe(message: &Message, lang: Lang) -> Described<'_> {
    let (setting, (line, column)) =
        (message.setting().map(|setting| setting.name()), message.place().unzip());
    Described { message: message.text(lang), code: message.code(), setting, line, column }
}

/// An `Error` that is also a message.
pub fn error(message: &Message, lang: Lang) -> JsValue {
    let error = js_sys::Error::new(message.text(lang));
    Object::assign(&error, to_js(&describe(message, lang)).unchecked_ref()).into()
}

pub fn opened(Opened { width, height, notices }: &Opened, lang: Lang) -> JsValue {
    #[derive(Serialize)]
    struct Loaded<'a> {
        width: usize,
        height: usize,
        notices: Vec<Described<'a>>,
    }
    let notices = notices.iter().map(|notice| describe(notice, lang)).collect();
    to_js(&Loaded { width: *width, height: *height, notices })
}
