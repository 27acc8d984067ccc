//! Pixels out of a picture file, and onto the page.

use leptos::{html, prelude::*};
use raycast_diagnosis::screenshot::Picture;
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, ImageBitmap, ImageData};

/// Safari on a phone has no larger canvas. A larger picture is scaled down.
const MOST_PIXELS: f64 = 16_000_000.0;

fn sized_context(
    canvas: &HtmlCanvasElement,
    width: u32,
    height: u32,
) -> Option<CanvasRenderingContext2d> {
    canvas.set_width(width);
    canvas.set_height(height);
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Any picture that the browser can read.
pub async fn decode(file: &Blob) -> Option<Picture> {
    let bitmap: ImageBitmap =
        window().create_image_bitmap_with_blob(file).ok()?.await.ok()?.unchecked_into();
    let sides = [bitmap.width(), bitmap.height()].map(f64::from);
    let shrink = (MOST_PIXELS / (sides[0] * sides[1])).sqrt().min(1.0);
    let [width, height] = sides.map(|side| (side * shrink).ceil());

    let canvas = document().create_element("canvas").ok()?.unchecked_into();
    let context = sized_context(&canvas, width as u32, height as u32)?;
    let drawn =
        context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height);
    let image = drawn.and_then(|()| context.get_image_data(0.0, 0.0, width, height));
    bitmap.close();
    Picture::new(width as usize, image.ok()?.data().0)
}

/// A canvas that shows a picture.
pub fn still(picture: &Picture) -> impl IntoView + use<> {
    let (width, height) = (picture.width() as u32, picture.height() as u32);
    let (node, rgba) = (NodeRef::<html::Canvas>::new(), picture.rgba().to_vec());
    node.on_load(move |canvas| {
        let image = ImageData::new_with_u8_clamped_array(Clamped(&rgba), width);
        if let (Some(context), Ok(image)) = (sized_context(&canvas, width, height), image) {
            _ = context.put_image_data(&image, 0.0, 0.0);
        }
    });
    view! { <canvas node_ref=node width=width height=height></canvas> }
}
