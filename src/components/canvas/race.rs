//! What the view says of a maze that has an exit.

use leptos::prelude::*;
use raycast_core::Text;

use crate::{
    components::{
        inputs::{Button, Icon, Look},
        shell::{FIRST_STOP, Root},
        words::say,
    },
    model::{race::Race, wording::fixed},
    state::{Documents, Language, Player, Viewport},
};

const GOAL: Text = Text("초록 깃발이 있는 출구를 찾으세요.", "Find the exit, at the green flag.");
const WON_IN: Text = Text("탈출 성공! {0}초 걸렸습니다.", "You are out, in {0} seconds!");
const WON: Text = Text(
    "출구를 찾았습니다! 시작점부터 걸으면 시간을 잽니다.",
    "You found the exit! Walk from the start to be timed.",
);

#[component]
pub fn RaceNews() -> impl IntoView {
    let (player, language) = (expect_context::<Player>(), expect_context::<Language>());
    let (Documents { map, .. }, root) = (expect_context(), expect_context::<Root>());
    let Viewport { cell, .. } = expect_context();
    let race = Memo::new(move |_| map.read().exit.map(|_| player.race.get()));
    let news = move || match race.get()? {
        Race::Ready => Some(language.say(GOAL).into()),
        Race::Won { seconds: Some(seconds) } => Some(language.fill(WON_IN, &[&fixed(seconds, 1)])),
        Race::Won { seconds: None } => Some(language.say(WON).into()),
        Race::Running { .. } | Race::Carried => None::<String>,
    };
    let is_won = move || matches!(race.get(), Some(Race::Won { .. }));
    let restart = move || {
        player.take_over();
        player.set_doors(&[]);
        player.place(None);
        root.pass_focus(FIRST_STOP);
    };
    view! {
        <Show when=move || race.get().is_some()>
            <div class="race" class:won=move || is_won() && map.read().exit == Some(cell.get())>
                <p role="status">{news}</p>
                <Show when=move || is_won() || race.get() == Some(Race::Carried)>
                    <Button label=say(Text("시작점부터 도전", "Race from the start")) icon=Icon::FLAG look=Look::Primary on_press=restart />
                </Show>
            </div>
        </Show>
    }
    .into_any()
}
