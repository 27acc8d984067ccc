//! The right picture laid over a screenshot, with a divider between them.

use std::sync::Arc;

use leptos::prelude::*;
use raycast_core::Text;

use super::canvas::still;
use super::shots::Shot;
use crate::shell::{Checkbox, fill, say};

const DIVIDER: Text = Text(
    "{0}: 내 화면과 올바른 화면의 경계",
    "{0}: the divider between your picture and the right one",
);
const DESCRIPTION: Text = Text(
    "{0}: 왼쪽은 내 화면, 오른쪽은 올바른 화면",
    "{0}: your picture on the left, and the right picture on the right",
);
const GUESSED: Text = Text(
    "시야각을 알아내지 못해서, 올바른 화면은 66°로 그렸습니다.",
    "Your field of view could not be told, so the right picture has 66°.",
);

#[component]
pub fn ComparisonFigure(
    shot: Arc<Shot>,
    is_marked: bool,
    #[prop(into)] on_remove: Callback<()>,
) -> impl IntoView {
    let (at, is_marked) = (RwSignal::new(50.0), RwSignal::new(is_marked));
    let (pictures, map) = (&shot.comparison, shot.seen.room.name());
    let is_guessed = shot.seen.shape.as_ref().is_none_or(|shape| shape.fov.is_none());
    let name = shot.name.clone();
    view! {
        <figure class="comparison">
            <figcaption><strong>{map}</strong> " " <span class="hint">{name.clone()}</span></figcaption>
            <div class="layers" style=("--at", move || format!("{}%", at.get()))>
                <div role="img" aria-label=move || fill(DESCRIPTION, &[&map])>
                    {still(&pictures.theirs)}
                    <div class="right">{still(&pictures.right)}</div>
                    <div class="marks" hidden=move || !is_marked.get()>{still(&pictures.marks)}</div>
                    <span class="tag">{say(Text("내 화면", "Yours"))}</span>
                    <span class="tag">{say(Text("올바른 화면", "Correct"))}</span>
                </div>
                <input type="range" aria-label=move || fill(DIVIDER, &[&map]) prop:value=at
                    on:input:target=move |event| at.set(event.target().value_as_number()) />
                <span class="handle" aria-hidden="true"></span>
            </div>
            <div class="row">
                <Checkbox label=Text("차이 나는 곳에 빗금 치기", "Hatch what differs") value=is_marked on_change=move |it| is_marked.set(it) />
                <button type="button" class="link" on:click=move |_| on_remove.run(())>
                    {say(Text("빼기", "Remove"))} <span class="unseen">" " {name}</span>
                </button>
            </div>
            {is_guessed.then(|| view! { <p class="hint">{say(GUESSED)}</p> })}
        </figure>
    }
    .into_any()
}
