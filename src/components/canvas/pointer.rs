//! What a mouse or a finger does on the view.

use leptos::prelude::*;
use raycast_core::Vec2;

use super::mouse_look::MouseLook;
use crate::{
    browser::gestures::Gesture,
    state::{Player, Selection, Viewport},
};

/// A drag tilts the view once it has gone this many view widths up or down.
const TILT_THRESHOLD: f64 = 0.05;

/// A hand that means to turn wobbles a little, which must not tilt the view.
#[derive(Clone, Copy, Default)]
struct Tilt {
    /// In view widths, to the right and up, since the press.
    travel: Vec2,
    is_meant: bool,
}

impl Tilt {
    /// Follows a motion, and says how far up it takes the view.
    fn follow(&mut self, motion: Vec2) -> f64 {
        if self.is_meant {
            return motion.y;
        }
        self.travel = self.travel + motion;
        self.is_meant = self.travel.y.abs() > TILT_THRESHOLD.max(self.travel.x.abs() / 2.0);
        if self.is_meant { self.travel.y } else { 0.0 }
    }
}

pub fn steer_by_pointer(mouse_look: MouseLook) -> impl Fn(Gesture) + Send + Sync {
    let (player, selection) = (expect_context::<Player>(), expect_context::<Selection>());
    let (viewport, is_mouse) = (expect_context::<Viewport>(), StoredValue::new(false));
    let tilt = StoredValue::new(Tilt::default());
    move |gesture| {
        let view = viewport.view();
        let column =
            |at: Vec2| ((at.x * view.columns.get() as f64) as usize).min(view.columns.get() - 1);
        match gesture {
            Gesture::Tap(_) if player.has_mouse_look.get() => {
                player.use_door(view.pose.direction());
            }
            _ if player.has_mouse_look.get() => {}
            Gesture::Press { is_touch, .. } => {
                is_mouse.set_value(!is_touch);
                tilt.set_value(Tilt::default());
            }
            Gesture::Hover(at) => selection.hover_pixel(column(at), at.y),
            Gesture::Leave => selection.hover(None),
            Gesture::Drag { from, to } => {
                let motion = Vec2::new(to.x - from.x, (from.y - to.y) / view.aspect);
                selection.hover(None);
                player.look(motion.x * view.fov, tilt.write_value().follow(motion) * view.fov);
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
