//! The panels, laid out around the first-person view.

use leptos::prelude::*;
use raycast_core::Text;

use super::{
    canvas::RaycastCanvas,
    controls::{Controls, Toolbar, opens_on_gallery},
    messages::Messages,
    mistakes::{MistakeNotes, ShowMe},
    pad::Pad,
    panels::{Diagram, Invitation, RayFigures, SidePanel, provide_panel_state},
    props::expansion::*,
    share::ShareDialog,
    shell::{Isolated, Shell},
    taking_files::use_drops,
    words::say,
};
use crate::{
    model::{arrangement::Arrangement, settings::Word},
    state::{Requests, Selection, Settings},
};

with_settings!(maze_component {
    /// The whole widget: the view, and the panels and controls that are asked for.
    pub fn RaycastWidget(given) {
        view! { <Isolated maze=given.connect() content=widget /> }
    }
});

/// The pictures on a stage, and beside or below it all that drives them. `layout.css` fits the
/// two into the widget's box.
pub fn widget() -> AnyView {
    let (Settings { panels, controls, readouts, .. }, selection) =
        (expect_context(), expect_context::<Selection>());
    provide_panel_state();
    provide_context(ShowMe::new());
    let (requests, is_sharing) = (expect_context::<Requests>(), RwSignal::new(false));
    let shows = move |panel| panels.get().contains(panel);
    let arranged = move || Arrangement(panels.get());
    let companion = Memo::new(move |_| arranged().companion());
    let is_inviting = move || {
        shows(Panel::Top)
            && !shows(Panel::Editor)
            && selection.has_readouts()
            && !selection.is_docked()
    };
    let has_tools = move || {
        arranged().has_tools() || (shows(Panel::Controls) && opens_on_gallery(controls.get()))
    };
    // Buttons alone are not worth a column.
    let has_inputs =
        move || shows(Panel::Controls) && !(controls.get().settings - Setting::Tour).is_empty();
    use_drops();
    view! {
        <Shell
            class:no-view=move || !arranged().has_view()
            class:no-stage=move || !arranged().has_view() && companion.get().is_none()
            class:is-outside=move || shows(Panel::Outside) && !shows(Panel::View)
            class:has-diagram=move || companion.get().is_some()
            class:has-figure=move || arranged().has_figure()
            class:has-twin=move || companion.get() == Some(Panel::Outside)
            class:has-tools=has_tools
            class:has-side=move || has_tools() || has_inputs()
        >
            <div class="stage">
                <div class="pictures">
                    <RaycastCanvas />
                    {move || companion.get().map(|panel| view! { <Diagram panel /> })}
                </div>
                <Show when=move || shows(Panel::Top) && !arranged().has_view()><Pad /></Show>
                <Show when=move || requests.is_busy()>
                    <p class="loading" role="alert">{say(Text("불러오는 중…", "Loading…"))}</p>
                </Show>
            </div>
            <div class="side">
                <Messages />
                <div class="panels">
                    <For each=move || arranged().at_side() key=|panel| panel.word() let:panel>
                        <SidePanel panel has_diagram=move || !arranged().is_on_stage(panel) />
                    </For>
                    <Show when=move || shows(Panel::Controls)><Controls /></Show>
                    <Show when=move || shows(Panel::Controls) && readouts.get().contains(Readout::Notes)><MistakeNotes /></Show>
                    <Show when=move || selection.is_docked()><RayFigures /></Show>
                    <Show when=is_inviting><Invitation /></Show>
                </div>
                <Show when=move || shows(Panel::Controls)><Toolbar on_share=move || is_sharing.set(true) /></Show>
            </div>
            <Show when=move || is_sharing.get()><ShareDialog preview=widget on_close=move || is_sharing.set(false) /></Show>
        </Shell>
    }
    .into_any()
}
