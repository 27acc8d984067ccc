//! What each mistake looks like, why it happens and how to mend it.

use leptos::prelude::*;
use raycast_core::{Advice, Example, Mistake, Text};

use crate::{
    components::{
        inputs::{Button, Drawer},
        words::say,
    },
    model::settings::Word,
    state::{Player, Settings},
};

/// A note for each mistake that is switched on.
#[component]
pub fn MistakeNotes() -> impl IntoView {
    let Settings { mistakes, .. } = expect_context();
    view! { <For each=move || mistakes.get() key=|mistake| mistake.word() let:mistake><MistakeNote mistake /></For> }
}

#[component]
fn MistakeNote(mistake: Mistake) -> impl IntoView {
    let Settings { fov, .. } = expect_context();
    let (player, name) = (expect_context::<Player>(), say(mistake.label()));
    let Advice { symptom, cause, fix, .. } = mistake.advice();
    let show = move || {
        let example = Example::of(Some(mistake));
        player.move_to(example.pose);
        fov.set(example.fov.into());
    };
    view! {
        <div class="panel mistake" role="group" aria-label=name>
            <Drawer title=name>
                <div class="explanation">
                    <div class="stack">{[symptom, cause, fix].map(|line| view! { <span class="note">{say(line)}</span> })}</div>
                    <Button label=say(Text("잘 보이는 곳으로", "Show me")) on_press=show />
                </div>
            </Drawer>
        </div>
    }
}
