//! The navigation and the language switch around every page.

use leptos::prelude::*;
use raycast_core::{Lang, Text};
use raycast_maze::settings::Value;
use strum::VariantArray;

use super::{fill, is_framed, lang, language, package, page_address, say};
use crate::page::Page;

#[component]
pub fn Frame(page: Page, children: Children) -> impl IntoView {
    // A maze follows the page's `lang`, so it needs no prop for that.
    Effect::new(move || {
        let title = Text("{0} · 광선 투사 미로", "{0} · Raycasting maze");
        document().set_title(&fill(title, &[&page.title().get(lang())]));
        document().document_element().map(|html| html.set_attribute("lang", &lang().write()));
    });
    // An assignment in an LMS or a file of its own leads nowhere else.
    let is_guest = page == Page::Assignment && (is_framed() || package().is_some());
    let other = move || if lang() == Lang::Ko { Lang::En } else { Lang::Ko };
    view! {
        <header class="site" class:guest=is_guest>
            {(!is_guest).then(|| view! { <Navigation current=page /> })}
            <button class="link" lang=move || other().write() on:click=move |_| language::choose(other())>
                {say(Text("English", "한국어"))}
            </button>
        </header>
        <main>{children()}</main>
    }
}

#[component]
fn Navigation(current: Page) -> impl IntoView {
    let link = move |&page: &Page| {
        let address = move || page_address(page.as_ref());
        view! { <a href=address aria-current=(page == current).then_some("page")>{say(page.title())}</a> }
    };
    view! {
        <nav aria-label=say(Text("사이트", "Site"))>
            <a href=say(Text("index.html", "en.html"))>{say(Text("배우기", "Lesson"))}</a>
            {Page::VARIANTS.iter().map(link).collect_view()}
        </nav>
    }
}
