//! A wall of thumbnails, one for each bug.

use leptos::{html, prelude::*};
use raycast_core::{Example, Fault, Layers, Renderer, Scene, Text, View, World};

use super::ShowMe;
use crate::{
    browser::{canvas::Canvas, page, visibility::use_visibility},
    components::{drawing::Painting, inputs::Check, shell::Root, words::say},
    model::{document::Document, settings::Setting},
    state::{Notices, SetIfChanged, Settings},
};

const INVITATION: Text =
    Text("내 화면과 닮은 그림을 골라 보세요.", "Pick the one that looks like yours.");

#[component]
pub fn Gallery() -> impl IntoView {
    let (Settings { mistakes, fish_fix, compare, .. }, notices) =
        (expect_context(), expect_context::<Notices>());
    let (show_me, Painting { is_printing, .. }) = (expect_context::<ShowMe>(), expect_context());
    let root = expect_context::<Root>();
    let (node, combines) = (NodeRef::<html::Div>::new(), RwSignal::new(false));
    let shows = use_visibility(Signal::derive_local(move || node.get().map(Into::into)));
    let has_shown = Memo::new(move |had| had == Some(&true) || shows.get() || is_printing.get());

    let is_on = move |fault: Fault| match fault {
        Fault::Fisheye => !fish_fix.get(),
        Fault::Mistake(mistake) => mistakes.get().contains(mistake),
    };
    let switch = move |fault: Fault, is_on: bool| {
        notices.withdraw(Setting::Mistakes);
        match fault {
            _ if is_on && !combines.get() => {
                mistakes.set(fault.optics().mistakes);
                fish_fix.set_if_changed(fault.optics().fish_fix);
                compare.set_if_changed(true);
                show_me.show(fault);
                // Its note may come to lie over it.
                let reveal =
                    move || _ = root.find(".tile:has(:focus)").inspect(|it| page::reveal(it));
                set_timeout(reveal, Default::default());
            }
            Fault::Mistake(mistake) if is_on => *mistakes.write() |= mistake,
            Fault::Mistake(mistake) => *mistakes.write() -= mistake,
            Fault::Fisheye => fish_fix.set(!is_on),
        }
        // With nothing left to compare, the divider would bring the fisheye back.
        if fish_fix.get() && mistakes.get().is_empty() {
            compare.set_if_changed(false);
        }
    };
    let tile = move |fault: Fault| {
        view! {
            <Check class="tile" label=say(fault.advice().label) checked=move || is_on(fault) on_change=move |is_on| switch(fault, is_on)>
                <Thumbnail fault is_due=has_shown />
            </Check>
        }
    };
    view! {
        <div class="gallery" role="group" aria-label=say(Setting::Mistakes.label()) node_ref=node>
            <span class="title">{say(INVITATION)}</span>
            <div class="tiles">{Fault::all().map(tile).collect_view()}</div>
            <Check class="switch" label=say(Text("여러 실수 겹쳐 보기", "Combine mistakes")) checked=combines on_change=move |is_on| combines.set(is_on) />
        </div>
    }
    .into_any()
}

#[component]
fn Thumbnail(fault: Fault, is_due: Memo<bool>) -> impl IntoView {
    let canvas = NodeRef::<html::Canvas>::new();
    Effect::new(move || {
        if let Some(canvas) = canvas.get().filter(|_| is_due.get()).as_ref().and_then(Canvas::of) {
            paint(&canvas, fault);
        }
    });
    view! { <canvas aria-hidden="true" node_ref=canvas /> }
}

fn paint(canvas: &Canvas, fault: Fault) {
    let (Example { map, pose, fov }, optics) = (Example::of(fault), fault.optics());
    let Ok(document) = Document::read(map.into(), None) else { return };
    let (world, palette) =
        (&World::new((*document.map).clone()), &document.palette(optics.mistakes));
    let (view, mut rays) = (&View { fov, optics, ..View::new(pose) }, Vec::new());
    view.cast(world, &mut rays);
    let mut pixels = vec![0; rays.len() * view.rows()];
    let scene = Scene { world, view, rays: &rays, palette, layers: Layers::ALL };
    Renderer::default().draw(&scene, &mut pixels);
    canvas.put(&pixels, rays.len());
}
