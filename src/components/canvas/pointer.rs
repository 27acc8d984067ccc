//! What a mouse or a finger does on the view.

use leptos::prelude::*;
use raycast_core::Vec2;

use super::mouse_look::MouseLook;
use crate::{
    browser::gestures::Gesture,
    state::{Player, Selection, Viewport},
};

pub fn steer_by_pointer(mouse_look: MouseLook) -> impl Fn(Gesture) + Send + Sync {
    let (player, selection) = (expect_context::<Player>(), expect_context::<Selection>());
    let (viewport, is_mouse) = (expect_context::<Viewport>(), StoredValue::new(false));
    move |gesture| {
        let view = viewport.view();
        let column =
            |at: Vec2| ((at.x * view.columns.get() as f64) as usize).min(view.columns.get() - 1);
        match gesture {
            Gesture::Tap(_) if player.has_mouse_look.get() => {
                player.use_door(view.pose.direction());
            }
            _ if player.has_mouse_look.get() => {}
            Gesture::Press { is_touch, .. } => is_mouse.set_value(!is_touch),
            Gesture::Hover(at) => selection.hover_pixel(column(at), at.y),
            Gesture::Leave => selection.hover(None),
            Gesture::Drag { from, to } => {
                let (right, up) = (to.x - from.x, (from.y - to.y) / view.aspect);
                // A hand that means to turn wobbles a little, which must not tilt the view.
                let up = if up.abs() > right.abs() / 2.0 { up } else { 0.0 };
                selection.hover(None);
                player.look(right * view.fov, up * view.fov);
            }
            Gesture::Tap(at) if player.use_door(selection.inspect(column(at)).ray.direction) => {}
            Gesture::Tap(_)
                if mouse_look.is_offered() && is_mouse.get_value() && !selection.has_diagram() =>
            {
                mouse_look.start();
            }
            Gesture::Tap(at) => selection.tap_pixel(column(at), at.y),
            Gesture::Release | Gesture::Cancel => {}
        }
    }
}
