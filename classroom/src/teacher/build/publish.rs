//! An assignment as a link, an iframe, an offline file or a SCORM package.

use coursework::{
    Assignment,
    package::{self, App, MAX_LINK_LENGTH},
};
use leptos::{prelude::*, task::spawn_local};
use raycast_core::Text;
use web_sys::Url;

use crate::{
    shell::{
        Alert, CopyButton, Qr, TextField, carried, file_name, fill, lang, save_file, say, storage,
    },
    teacher::Library,
};

const SITE: &str = "site";

#[component]
pub fn Publish(current: Memo<Assignment>) -> impl IntoView {
    let library = expect_context::<Library>();
    let published = RwSignal::new(None);
    let publish = move |_| {
        library.publish(current.get());
        published.set(Some(current.get()));
    };
    let is_published = move || published.read().as_ref() == Some(&*current.read());
    let advice = Text(
        "채점할 때 이 과제가 필요합니다. 이 브라우저는 기억하지만, 다른 컴퓨터에서 채점하려면 링크나 오프라인 파일을 보관하세요. 문제를 넣거나 빼거나 옮기거나 정답을 바꾸면 다른 과제가 되므로 다시 배포해야 합니다.",
        "Marking needs this assignment. This browser remembers it; to mark elsewhere, keep its link or its offline file. Adding, removing or moving a task, or changing a right answer, makes it another assignment, to be published again.",
    );
    view! {
        <section>
            <h2>{say(Text("학생에게 주기", "Give it to students"))}</h2>
            <button class="primary" aria-expanded=move || is_published().to_string() on:click=publish>{say(Text("배포하기", "Publish"))}</button>
            {move || is_published().then(|| view! {
                <p class="hint">{say(advice)}</p>
                <Links assignment=current.get_untracked() />
                <Packages assignment=current.get_untracked() />
            })}
        </section>
    }
    .into_any()
}

/// The student's page on a site, given the address of its folder or of any page there.
fn student_page(site: &str) -> Option<Url> {
    let site = Url::new(site.trim()).ok().filter(|url| url.protocol().starts_with("http"))?;
    let path = site.pathname();
    if !path.ends_with(".html") && !path.ends_with("/teacher") {
        site.set_pathname(&format!("{}/", path.trim_end_matches('/')));
    }
    Url::new_with_base("assignment.html", &site.href()).ok()
}

fn warning(page: Option<Url>, link: &str) -> Option<String> {
    let Some(page) = page else {
        return Some(fill(
            Text(
                "링크를 만들려면 이 폴더를 올린 웹 주소(https://…)를 적으세요. 올릴 곳이 없다면 아래의 오프라인 파일을 쓰세요.",
                "For a link, give the web address (https://…) where this folder is published. With none, use the offline file below.",
            ),
            &[],
        ));
    };
    let host = page.hostname();
    let phrase = if host == "localhost" || host == "[::1]" || host.starts_with("127.") {
        Text("이 주소는 이 컴퓨터에서만 열립니다.", "This address opens only on this computer.")
    } else if link.len() > MAX_LINK_LENGTH {
        Text(
            "링크가 {0}자를 넘어 구글 클래스룸에는 넣을 수 없습니다. 오프라인 파일을 올리세요.",
            "Google Classroom takes no link over {0} characters. Upload the offline file there.",
        )
    } else if page.protocol() == "http:" {
        Text(
            "HTTPS를 쓰는 LMS는 http:// 주소의 iframe을 막습니다.",
            "An LMS on HTTPS blocks an iframe whose address is http://.",
        )
    } else {
        return None;
    };
    Some(fill(phrase, &[&MAX_LINK_LENGTH]))
}

#[component]
fn Links(assignment: Assignment) -> impl IntoView {
    let here = window().location().href().ok().and_then(|here| student_page(&here));
    let here = here.map(|page| page.href().trim_end_matches("assignment.html").to_owned());
    let site = RwSignal::new(here.or_else(|| storage::read(SITE)).unwrap_or_default());
    let set_site = move |address: String| {
        _ = storage::write(SITE, &address);
        site.set(address);
    };
    let (fragment, title) = (assignment.fragment(), assignment.title());
    let link = Memo::new(move |_| {
        student_page(&site.read())
            .map(|page| format!("{}#{fragment}", page.href()))
            .unwrap_or_default()
    });
    let iframe = Signal::derive(move || package::iframe(&link.read(), title.get(lang())));
    view! {
        <div class="card">
            <h3>{say(Text("링크와 QR 코드", "A link and a QR code"))}</h3>
            <TextField label=Text("이 폴더를 올린 주소", "Where this folder is published") keyboard="url" value=site on_input=set_site />
            {move || warning(student_page(&site.read()), &link.read()).map(|text| view! { <p class="note">{text}</p> })}
            <Show when=move || !link.read().is_empty()>
                <div class="hand-in">
                    <div>
                        <textarea class="code" readonly aria-label=say(Text("링크", "Link")) prop:value=link />
                        <div class="row"><CopyButton label=Text("링크 복사", "Copy the link") text=link /></div>
                        <textarea class="code" readonly aria-label="iframe" prop:value=iframe />
                        <div class="row"><CopyButton label=Text("iframe 복사", "Copy the iframe") text=iframe /></div>
                    </div>
                    {move || view! { <Qr text=link.get() /> }}
                </div>
            </Show>
        </div>
    }
    .into_any()
}

async fn app(assignment: &Assignment) -> Option<App> {
    let app: App = serde_json::from_str(&carried("app").await?).ok()?;
    let lab = if assignment.has_code() { carried("lab").await? } else { String::new() };
    Some(App { wasm: carried("wasm").await?, script: lab + &app.script, ..app })
}

#[component]
fn Packages(assignment: Assignment) -> impl IntoView {
    let (assignment, is_busy, has_failed) =
        (StoredValue::new(assignment), RwSignal::new(false), RwSignal::new(false));
    let save = move |extension, media, make: fn(&App, &Assignment) -> Vec<u8>| {
        let (assignment, was_busy) = (assignment.get_value(), is_busy.get());
        if was_busy {
            return;
        }
        is_busy.set(true);
        spawn_local(async move {
            let file = app(&assignment).await.map(|app| untrack(|| make(&app, &assignment)));
            let name = file_name(assignment.title().get(untrack(lang)), extension);
            has_failed.try_set(file.map(|file| save_file(&name, media, &file)).is_none());
            is_busy.try_set(false);
        });
    };
    let failure = Text(
        "파일을 만들 재료를 불러오지 못했습니다. 연결을 확인하고 다시 눌러 보세요.",
        "What the file is made from could not be loaded. Check the connection, and try again.",
    );
    view! {
        <div class="card">
            <h3>{say(Text("파일", "A file"))}</h3>
            <div class="row">
                <button on:click=move |_| save("html", "text/html", |app, it| app.offline_file(it).into())>{say(Text("오프라인 파일", "Offline file"))}</button>
                <span class="hint">{say(Text("파일 하나로, 인터넷 없이 더블 클릭으로 열립니다.", "One file that opens by double-click, with no network."))}</span>
            </div>
            <div class="row">
                <button on:click=move |_| save("zip", "application/zip", |app, it| app.scorm_zip(it, lang()))>{say(Text("SCORM 1.2 패키지", "SCORM 1.2 package"))}</button>
                <span class="hint">{say(Text("LMS에 올리면 점수와 진도가 저절로 기록됩니다. 먼저 학생 계정으로 시험해 보세요.", "An LMS records the score and the progress by itself. Try it with a student's account first."))}</span>
            </div>
            <p class="hint" role="status">{move || is_busy.get().then(|| say(Text("만드는 중…", "Making it…")))}</p>
            <Alert when=move || has_failed.get() text=failure />
        </div>
    }
    .into_any()
}
