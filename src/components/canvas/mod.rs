//! `<RaycastCanvas>`: the first-person view, and the frame loop that everything else follows.

mod animation;
mod caption;
mod divider;
mod mouse_look;
mod narration;
mod overlays;
mod pointer;
mod race;

use leptos::{html::Canvas, prelude::*};
use raycast_core::Text;

use self::{
    animation::animate, mouse_look::MouseLook, narration::narrate, overlays::Overlays,
    pointer::steer_by_pointer,
};
use super::{
    drawing::Painting,
    messages::Messages,
    props::expansion::*,
    shell::{Isolated, Root, Shell},
    steering::{key_help, steering_keys},
    words::say,
};
use crate::browser::gestures::gestures;

const NAME: Text = Text("미로의 1인칭 화면", "First-person view of the maze");

with_settings!(maze_component {
    /// The first-person view, with its minimap and caption, for a host that has its own controls.
    /// It owns the frame loop, and stops it while nothing changes or shows.
    pub fn RaycastCanvas(given) {
        // Inside the widget there is a maze already. Anywhere else it brings its own.
        match use_context::<Root>() {
            Some(_) => first_person(),
            None => view! { <Isolated maze=given.connect() content=alone /> }.into_any(),
        }
    }
});

fn first_person() -> AnyView {
    let (canvas, has_focus) = (NodeRef::<Canvas>::new(), RwSignal::new(false));
    let Painting { restored, .. } = expect_context();
    let mouse_look = MouseLook::new(canvas);
    animate(canvas);
    narrate(has_focus.into());
    view! {
        <div class="view" part="picture">
            <canvas
                part="view"
                role="application"
                tabindex="0"
                aria-label=say(NAME)
                aria-describedby="keys"
                {..steering_keys(|_| false)}
                {..gestures(steer_by_pointer(mouse_look))}
                node_ref=canvas
                on:focus=move |_| has_focus.set(true)
                on:blur=move |_| _ = has_focus.try_set(false)
                on:contextrestored=move |_: web_sys::Event| restored.notify()
            />
            <span id="keys" hidden>{key_help()}</span>
            <Overlays mouse_look />
        </div>
    }
    .into_any()
}

/// The view with nothing around it but its messages.
fn alone() -> AnyView {
    view! {
        <Shell>
            <div class="stage"><div class="pictures"><RaycastCanvas /></div></div>
            <div class="side"><Messages /></div>
        </Shell>
    }
    .into_any()
}
