//! Text as a QR code.

use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use raycast_core::Text;

use super::say;

const QUIET_ZONE: i32 = 4;

/// A QR code that fills the window when it is pressed, for a projector.
#[component]
pub fn Qr(
    /// What it holds. If that is too long, a note says so.
    text: String,
) -> impl IntoView {
    let Ok(code) = QrCode::encode_text(&text, QrCodeEcc::Low) else {
        let too_long =
            Text("너무 길어서 QR 코드로는 만들 수 없습니다.", "It is too long for a QR code.");
        return view! { <p class="hint">{say(too_long)}</p> }.into_any();
    };
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark = modules.filter(|&(x, y)| code.get_module(x, y));
    let outline: String = dark.map(|(x, y)| format!("M{x} {y}h1v1h-1z")).collect();
    let side = code.size() + 2 * QUIET_ZONE;
    let is_large = RwSignal::new(false);
    view! {
        <button
            type="button"
            class="qr"
            aria-label=say(Text("QR 코드 크게 보기", "Enlarge the QR code"))
            aria-pressed=move || is_large.get().to_string()
            on:click=move |_| is_large.set(!is_large.get())
            on:keydown=move |event| if event.key() == "Escape" { is_large.set(false) }
            on:blur=move |_| if document().has_focus() == Ok(true) { is_large.set(false) }
        >
            <svg viewBox=format!("-{QUIET_ZONE} -{QUIET_ZONE} {side} {side}") shape-rendering="crispEdges" aria-hidden="true">
                <path d=outline />
            </svg>
        </button>
    }
    .into_any()
}
