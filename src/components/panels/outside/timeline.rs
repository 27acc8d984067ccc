//! The timeline's controls, and what each of its acts shows in words.

use leptos::prelude::*;
use raycast_core::Text;

use super::Outside;
use crate::{
    components::{
        inputs::{Button, Icon, Look, Position, Slider},
        words::say,
    },
    model::{
        outside::Act,
        settings::{Panel, Setting, Word},
    },
    state::Language,
};

/// Its children are the outside view, unless that is on the stage.
#[component]
pub fn OutsidePanel(children: Children) -> impl IntoView {
    let (outside, language) = (expect_context::<Outside>(), expect_context::<Language>());
    let (now, is_playing) =
        (Memo::new(move |_| Act::at(outside.time())), Memo::new(move |_| outside.is_playing()));
    let face = move || match is_playing.get() {
        true => (Text("재생 멈춤", "Stop playing"), Icon::PAUSE),
        false => (Text("과정 재생", "Play the story"), Icon::PLAY),
    };
    let play =
        move || if is_playing.get() { outside.jump_to(outside.time()) } else { outside.play() };
    let stop = move |act: Act| {
        view! {
            <button aria-current=move || (now.get() == act).then_some("step") on:click=move |_| outside.go_to(act)>
                {say(act.name())}
            </button>
        }
    };
    view! {
        <div class="panel outside" role="group" aria-label=say(Panel::Outside.label())>
            {children()}
            <div class="timeline">
                <Button label=move || language.say(face().0) icon=move || face().1 icon_only=true look=Look::Primary on_press=play />
                <Slider
                    label=say(Setting::Timeline.label())
                    position=move || Position { min: 0.0, max: 100.0, step: 0.5, value: outside.time() }
                    shown=move || language.say(now.get().name())
                    on_input=move |time: f64| outside.jump_to(time)
                />
                <div class="acts">{Act::ALL.map(stop)}</div>
            </div>
            <p class="story note" role="status">{move || language.say(now.get().story())}</p>
        </div>
    }
    .into_any()
}
