//! `check.html`: what is wrong with a learner's own raycaster.
//!
//! The diagnosis itself is `raycast_diagnosis`. This feeds it, and puts its answers into words.

mod canvas;
mod comparison;
mod conclusion;
mod kit;
mod numbers;
mod progress;
mod report;
mod screenshots;
mod shots;
mod wording;

use leptos::prelude::*;
use raycast_core::Text;

use crate::shell::say;

const INTRODUCTION: Text = Text(
    "내 cub3D가 그린 화면을 올리면 어떤 버그가 있는지, 어떻게 고치는지 알려 줍니다. 코드는 고치지 않아도 됩니다. 점검은 이 브라우저 안에서만 하고, 아무것도 밖으로 보내지 않습니다.",
    "Drop a screenshot of your cub3D, and learn which bugs it has and how to fix them. Your code stays as it is. The check runs in this browser, and nothing is uploaded.",
);

#[component]
pub fn CheckPage() -> impl IntoView {
    view! {
        <h1>{say(Text("내 레이캐스터 점검하기", "Check my raycaster"))}</h1>
        <p>
            {say(INTRODUCTION)} " "
            <a href="#numbers">{say(Text("아직 아무것도 그리지 못하나요?", "Nothing on screen yet?"))}</a>
        </p>
        <div class="steps">
            <kit::KitStep />
            <screenshots::Screenshots />
        </div>
        <numbers::Numbers />
    }
    .into_any()
}
