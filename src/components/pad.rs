//! Walking on a touch screen: a stick on the view, with side steps, a jump and a crouch at its corners.

use enumset::EnumSet;
use leptos::prelude::*;
use raycast_core::{Text, Vec2};
use web_sys::PointerEvent;

use super::{
    inputs::{Button, Glyph, Icon},
    words::say,
};
use crate::{
    browser::gestures::{Gesture, gestures, locate},
    model::steering::{Input, Move, steering},
    state::{Player, Settings},
};

/// How many seconds a press counts for that has no length, such as a screen reader's.
const NUDGE: f64 = 0.25;

#[component]
pub fn Pad() -> impl IntoView {
    let (player, Settings { pad, .. }) = (expect_context::<Player>(), expect_context());
    view! {
        <Show when=move || pad.get()>
            <div class="pad" role="group" aria-label=say(Text("걷기", "Walk"))>
                <Stick />
                <Corner made=Move::StepLeft name=Text("왼쪽 옆걸음", "Step left") class="left" icon=Icon::SIDESTEP />
                <Corner made=Move::StepRight name=Text("오른쪽 옆걸음", "Step right") class="right" icon=Icon::SIDESTEP />
                <Corner made=Move::Crouch name=Text("앉기", "Crouch") class="crouch" icon=Icon::CROUCH />
                <Corner made=Move::Jump name=Text("점프", "Jump") class="jump" icon=Icon::JUMP />
                <Show when=move || player.has_doors()>
                    <Button
                        label=say(Text("문 여닫기", "Open or shut the door"))
                        icon=Icon::DOOR
                        icon_only=true
                        on_press=move || player.use_door_ahead()
                        class:door=true
                    />
                </Show>
            </div>
        </Show>
    }
    .into_any()
}

/// A thumb can slide from one direction to the next without lifting.
#[component]
fn Stick() -> impl IntoView {
    let (player, pushed) = (expect_context::<Player>(), RwSignal::new(None::<EnumSet<Move>>));
    let push = move |moves: Option<EnumSet<Move>>| {
        let before = pushed.try_update(|pushed| std::mem::replace(pushed, moves)).flatten();
        let (before, now) = (before.unwrap_or_default(), moves.unwrap_or_default());
        (before - now).iter().for_each(|made| player.release(&Input::Pad(made)));
        (now - before).iter().for_each(|made| player.hold(Input::Pad(made)));
    };
    let follow = move |event: PointerEvent| {
        if let Some((stick, at, _)) = locate(&event) {
            _ = stick.set_pointer_capture(event.pointer_id());
            push(Some(Move::of_stick((at - Vec2::new(0.5, 0.5)) * 2.0)));
        }
    };
    on_cleanup(move || player.release_all());
    let lean = move || steering(pushed.get().unwrap_or_default());
    view! {
        <div
            class="stick"
            on:pointerdown=follow
            on:pointermove=move |event| {
                if pushed.read().is_some() {
                    follow(event);
                }
            }
            on:pointerup=move |_| push(None)
            on:pointercancel=move |_| push(None)
            on:contextmenu=|event| event.prevent_default()
        >
            <Direction made=Move::Forward name=Text("앞으로", "Walk forward") class="up" icon=Icon::CHEVRON />
            <Direction made=Move::Back name=Text("뒤로", "Walk back") class="down" icon=Icon::CHEVRON />
            <Direction made=Move::TurnLeft name=Text("왼쪽으로 돌기", "Turn left") class="left" icon=Icon::CHEVRON />
            <Direction made=Move::TurnRight name=Text("오른쪽으로 돌기", "Turn right") class="right" icon=Icon::CHEVRON />
            <div class="knob" style:translate=move || format!("{}% {}%", lean().turn * 50.0, lean().forward * -50.0) />
        </div>
    }
}

#[component]
fn Corner(made: Move, name: Text, class: &'static str, icon: Icon) -> impl IntoView {
    let player = expect_context::<Player>();
    let steer = move |gesture| match gesture {
        Gesture::Press { .. } => player.hold(Input::Pad(made)),
        Gesture::Release | Gesture::Cancel => player.release(&Input::Pad(made)),
        _ => {}
    };
    view! { <Direction made icon name class {..gestures(steer)} /> }
}

/// A button for a keyboard or a screen reader, whose press has no length.
#[component]
fn Direction(made: Move, name: Text, class: &'static str, icon: Icon) -> impl IntoView {
    let player = expect_context::<Player>();
    view! {
        <button
            class=format!("icon-only {class}")
            on:click=move |event| {
                match (event.detail(), made) {
                    (0, Move::Crouch) => player.toggle(Input::Pad(made)),
                    (0, _) => player.nudge(made, NUDGE),
                    _ => {}
                }
            }
        >
            <Glyph icon />
            <span>{say(name)}</span>
        </button>
    }
    .into_any()
}
