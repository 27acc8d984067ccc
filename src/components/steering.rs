//! Walking and picking rays by keyboard.

use leptos::{attr::Attribute, prelude::*};
use raycast_core::Text;
use web_sys::KeyboardEvent;

use crate::{
    model::steering::{Input, Move},
    state::{Language, Player, Selection},
};

const KEYS: Text = Text(
    "W S 또는 ↑ ↓ 걷기 · A D 또는 ← → 돌기 · Q E 옆걸음 · R F 위아래 보기 · J 점프 · C 앉기 · [ ] 광선 고르기",
    "W S or ↑ ↓ walk · A D or ← → turn · Q E strafe · R F look up, down · J jump · C crouch · [ ] pick a ray",
);

const DOOR_KEY: Text = Text(" · Space 문 여닫기", " · Space opens or shuts a door");

pub fn key_help() -> Signal<String> {
    let (language, player) = (expect_context::<Language>(), expect_context::<Player>());
    Signal::derive(move || {
        [language.say(KEYS), if player.has_doors() { language.say(DOOR_KEY) } else { "" }].concat()
    })
}

/// Whether a key is part of one of the browser's or the system's shortcuts.
pub fn is_shortcut(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

/// Listeners to spread onto an element, which make the keys work while it has focus. `first` may
/// take a key for itself.
pub fn steering_keys(
    first: impl Fn(&KeyboardEvent) -> bool + Clone + Send + 'static,
) -> impl Attribute {
    let (player, selection, language) =
        (expect_context::<Player>(), expect_context(), expect_context());
    // An element that is removed while a key is down gets no event to say so.
    on_cleanup(move || player.release_all());
    let on_keydown = move |event: KeyboardEvent| {
        if is_shortcut(&event) {
            // macOS sends no keyup for a key that is let go while Command is down.
            player.release_all();
        } else if first(&event) || press(&event, player, selection, language) {
            event.prevent_default();
            event.stop_propagation();
        }
    };
    view! {
        <{..}
            on:keydown=on_keydown
            on:keyup=move |event| player.release(&Input::Key(event.code()))
            on:blur=move |_| player.release_all()
        />
    }
}

/// Says whether the key is one of ours.
fn press(event: &KeyboardEvent, player: Player, selection: Selection, language: Language) -> bool {
    let stride = if event.shift_key() { 10 } else { 1 };
    let pick = |change: isize| {
        let next = selection.column().map(|column| column.saturating_add_signed(change));
        selection.pin(next.or(Some(selection.column_or_centre())));
        let ray = selection.inspect(selection.column_or_centre());
        player.announce(&selection.summary(&ray, language.get()));
    };
    match event.code().as_str() {
        code if Move::of_key(code).is_some() => {
            // A mouse that was left on the view is not pointing at anything.
            selection.hover(None);
            player.hold(Input::Key(code.into()));
        }
        "BracketLeft" | "Comma" => pick(-stride),
        "BracketRight" | "Period" => pick(stride),
        "Escape" if selection.pinned().is_some() => selection.pin(None),
        "Space" if player.has_doors() && event.repeat() => {}
        "Space" if player.has_doors() => player.use_door_ahead(),
        _ => return false,
    }
    true
}
