//! The controls that `controls` asks for.

mod map_chooser;
mod setting;
mod sliders;
mod toolbar;

use leptos::prelude::*;
pub use map_chooser::{MapChooser, use_my_maps};
use raycast_core::Text;
pub use sliders::{ColumnSlider, NumberSlider};
pub use toolbar::Toolbar;

use self::setting::{Row, SettingControl};
use super::{inputs::Drawer, words::say};
use crate::{
    model::settings::{Offered, Panel, Setting, Word},
    state::Settings,
};

/// About how many pixels several lists of choices take.
const LISTS_BULK: f64 = 160.0;

fn in_row(offered: Offered, row: Row) -> Vec<Setting> {
    offered.settings.iter().filter(|&setting| Row::of(setting) == Some(row)).collect()
}

/// Whether the gallery of mistakes stands open, rather than folded away among other lists.
pub fn opens_on_gallery(offered: Offered) -> bool {
    in_row(offered, Row::Lists) == [Setting::Mistakes]
}

/// The inputs. The buttons are in the [`Toolbar`].
#[component]
pub fn Controls() -> impl IntoView {
    let Settings { controls, .. } = expect_context();
    let offered = move |row| in_row(controls.get(), row);
    let inputs = move |row| {
        view! { <For each=move || offered(row) key=|setting| *setting let:setting><SettingControl setting /></For> }
    };
    let lists = move || view! { <div class="stack">{inputs(Row::Lists)}</div> };
    view! {
        <div class="panel controls" role="group" aria-label=say(Panel::Controls.label())>
            <div class="sliders">{inputs(Row::Sliders)}</div>
            <div class="row">{inputs(Row::Switches)}</div>
            <Show when=move || { offered(Row::Lists).len() > 1 } fallback=lists>
                <Drawer title=say(Text("더 많은 설정", "More settings")) bulk=LISTS_BULK>{lists()}</Drawer>
            </Show>
        </div>
    }
    .into_any()
}
