//! What each mistake that is switched on looks like, why it happens and how to mend it.

use leptos::prelude::*;
use raycast_core::{Advice, Fault, Optics, Text};

use super::ShowMe;
use crate::{
    components::{
        inputs::{Button, Drawer},
        shell::Root,
        words::say,
    },
    model::settings::Setting,
    state::Settings,
};

const DETOUR: Text = Text(
    "쓰던 지도에서는 이 실수가 드러나지 않아 예제 지도를 열었습니다.",
    "Your map cannot show this mistake, so an example map is open.",
);

#[component]
pub fn MistakeNotes() -> impl IntoView {
    let (Settings { mistakes, fish_fix, controls, .. }, show_me) =
        (expect_context(), expect_context::<ShowMe>());
    let (root, has_gallery) =
        (expect_context::<Root>(), move || controls.get().settings.contains(Setting::Mistakes));
    let faults = move || {
        Fault::all_of(Optics {
            fish_fix: fish_fix.get() || !has_gallery(),
            mistakes: mistakes.get(),
        })
    };
    let go_back = move || {
        show_me.go_back();
        root.pass_focus(".mistake summary, .gallery input");
    };
    view! {
        <div class="mistakes">
            <Show when=move || show_me.is_on_detour()>
                <div class="panel bar">
                    <span class="note" role="status">{say(DETOUR)}</span>
                    <Button label=say(Text("쓰던 지도로", "Back to my map")) on_press=go_back />
                </div>
            </Show>
            <For each=faults key=|fault| *fault let:fault><MistakeNote fault is_urgent=has_gallery /></For>
        </div>
    }
}

#[component]
fn MistakeNote(fault: Fault, #[prop(into)] is_urgent: Signal<bool>) -> impl IntoView {
    let (Advice { label, symptom, cause, fix, code, .. }, show_me) =
        (fault.advice(), expect_context::<ShowMe>());
    let lines = [
        (Text("증상: ", "Symptom: "), symptom),
        (Text("원인: ", "Cause: "), cause),
        (Text("해결: ", "Fix: "), fix),
    ];
    let line = |(name, words)| view! { <span class="note"><b>{say(name)}</b>{say(words)}</span> };
    view! {
        <div class="panel mistake" role="group" aria-label=say(label)>
            <Drawer title=say(label) is_urgent>
                <div class="explanation">
                    <div class="stack">{lines.map(line)}<code>{code}</code></div>
                    <Button label=say(Text("잘 보이는 곳으로", "Show me")) on_press=move || show_me.show(fault) />
                </div>
            </Drawer>
        </div>
    }
}
