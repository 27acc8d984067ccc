//! The student's picture beside the right one, to walk in.

use leptos::{ev, html, prelude::*};
use raycast_core::{Pose, Text};
use raycast_lab::{Frame, Language};

use super::{checking::Checking, map::Map, pad::Pad, report::Explained, walker::Walker};
use crate::shell::{fill, say};

const WALK: Text = Text("미로. 화살표 키로 걷습니다.", "The maze. Walk with the arrow keys.");
const PLACE: Text =
    Text("x {0}, y {1}에서 {2}° 방향을 보고 있습니다.", "At x {0}, y {1}, facing {2}°.");

#[component]
pub fn Views(checking: Checking, language: Language) -> impl IntoView {
    let walker = Walker::new(checking);
    let Walker { keys, pose, is_stale, stumble, .. } = walker;
    let hear = move |event: ev::KeyboardEvent| {
        if keys.write().hear(&event) {
            event.prevent_default();
        }
    };
    let place = Memo::new(move |_| {
        let Pose { position, angle } = pose.get();
        fill(PLACE, &[&format!("{:.1}", position.x), &format!("{:.1}", position.y), &angle.round()])
    });
    // Only what the check has not found already: trouble that needs a place in the maze to show.
    let news = Memo::new(move |_| {
        stumble
            .get()
            .filter(|(step, _)| checking.report(*step).is_some_and(|it| it.trouble().is_none()))
    });
    view! {
        <div class="lab-views">
            <div class="lab-pictures" tabindex="0" role="application" aria-label=say(WALK)
                on:keydown=hear on:keyup=hear on:blur=move |_| keys.write().release()>
                <Picture canvas=walker.yours label=Text("내 코드로 그린 화면", "Your picture") class:stale=is_stale />
                <Picture canvas=walker.right label=Text("맞는 화면", "The right picture") />
            </div>
            <div class="lab-steering">
                <Pad keys />
                <button on:click=move |_| walker.restart()>{say(Text("처음 자리", "Back to start"))}</button>
                <Map pose label=place />
            </div>
            {move || news.get().map(|(step, trouble)| view! {
                <p class="lab-label">{move || fill(Text("이 자리에서 {0}:", "From here, {0}:"), &[&step.function(language)])}</p>
                <Explained step language trouble />
            })}
        </div>
    }
    .into_any()
}

#[component]
fn Picture(canvas: NodeRef<html::Canvas>, label: Text) -> impl IntoView {
    view! {
        <figure>
            <canvas node_ref=canvas width=Frame::WIDTH height=Frame::HEIGHT role="img" aria-label=say(label) />
            <figcaption aria-hidden="true">{say(label)}</figcaption>
        </figure>
    }
}
