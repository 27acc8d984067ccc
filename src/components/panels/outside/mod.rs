//! The scene from outside, and the timeline that builds the picture from the map.

mod playback;
mod timeline;
mod view;

use leptos::prelude::*;
pub use playback::Outside;
use raycast_core::Text;
pub use timeline::OutsidePanel;
pub use view::OutsideView;

use crate::{
    components::inputs::{Button, Icon},
    model::settings::{Action, Panel, Word},
    state::{Language, Settings},
};

/// The button on the view that pulls the camera out of the eye, and puts it back.
#[component]
pub fn StepButton() -> impl IntoView {
    let (Settings { controls, panels, .. }, outside) =
        (expect_context(), expect_context::<Outside>());
    let language = expect_context::<Language>();
    let is_offered = move || {
        controls.get().actions.contains(Action::Outside)
            && !panels.get().is_superset(Panel::View | Panel::Outside)
    };
    let face = move || match outside.covers_view() {
        true => (Text("안으로 들어가기", "Step back in"), Icon::EYE),
        false => (Action::Outside.label(), Icon::CUBE),
    };
    let step = move || if outside.covers_view() { outside.step_in() } else { outside.step_out() };
    view! {
        <Show when=is_offered>
            <Button label=move || language.say(face().0) icon=move || face().1 on_press=step />
        </Show>
    }
}
