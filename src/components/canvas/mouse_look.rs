//! In full screen, the mouse turns the player's head as it does in a game.

use leptos::{ev, html::Canvas, prelude::*};
use leptos_use_event_listener::use_event_listener;
use raycast_core::Text;

use crate::{
    browser::{fullscreen, pointer_lock},
    components::{
        inputs::{Button, Icon},
        shell::Root,
        words::say,
    },
    state::{Player, Selection, SetIfChanged},
};

const DEGREES_PER_PIXEL: f64 = 0.12;
const HINT: Text = Text(
    "마우스로 둘러보고 A D로 옆걸음합니다. 끝내려면 Esc를 누르세요.",
    "The mouse looks around, and A D strafe. Press Esc to stop.",
);

#[derive(Clone, Copy)]
pub struct MouseLook {
    canvas: NodeRef<Canvas>,
    is_offered: RwSignal<bool>,
}

impl MouseLook {
    pub fn new(canvas: NodeRef<Canvas>) -> Self {
        let (root, player) = (expect_context::<Root>(), expect_context::<Player>());
        let (selection, is_offered) = (expect_context::<Selection>(), RwSignal::new(false));
        let element = move || canvas.try_get().flatten().map(Into::into);
        _ = use_event_listener(root.signal(), ev::fullscreenchange, move |_| {
            is_offered.set(root.element().is_some_and(|widget| fullscreen::is_on(&widget)));
            if !is_offered.get() && player.has_mouse_look.get() {
                pointer_lock::release();
            }
        });
        pointer_lock::on_change(element, move |has_mouse| {
            player.has_mouse_look.set_if_changed(has_mouse);
            if has_mouse {
                selection.hover(None);
                player.advise(HINT);
            }
        });
        on_cleanup(move || _ = player.has_mouse_look.try_set(false));
        _ = use_event_listener(Signal::derive_local(element), ev::mousemove, move |event| {
            if player.has_mouse_look.get() {
                let [right, down] = [event.movement_x(), event.movement_y()].map(f64::from);
                player.look(right * DEGREES_PER_PIXEL, -down * DEGREES_PER_PIXEL);
            }
        });
        Self { canvas, is_offered }
    }

    pub fn is_offered(self) -> bool {
        self.is_offered.get()
    }

    pub fn start(self) {
        if let Some(canvas) = self.canvas.get() {
            _ = canvas.focus();
            pointer_lock::request(&canvas);
        }
    }
}

#[component]
pub fn MouseLookButton(mouse_look: MouseLook) -> impl IntoView {
    let player = expect_context::<Player>();
    view! {
        <Show when=move || mouse_look.is_offered() && !player.has_mouse_look.get()>
            <Button label=say(Text("마우스로 둘러보기", "Mouse look")) icon=Icon::EYE on_press=move || mouse_look.start() class:mouse-look=true />
        </Show>
    }
}
