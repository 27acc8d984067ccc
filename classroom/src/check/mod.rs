//! `check.html`: what is wrong with a learner's own raycaster.

use leptos::prelude::*;
use raycast_core::Text;

use crate::shell::say;

#[component]
pub fn CheckPage() -> impl IntoView {
    view! { <h1>{say(Text("내 레이캐스터 점검하기", "Check my raycaster"))}</h1> }
}
