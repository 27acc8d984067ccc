//! `teacher.html`: lesson plans, building and publishing assignments, and marking them.

mod build;
mod library;
mod mark;
mod plans;

use leptos::prelude::*;
use raycast_core::Text;

use self::{build::Build, library::Library, mark::Mark, plans::Plans};
use crate::shell::{say, use_fragment};

const PARTS: [(&str, Text); 3] = [
    ("#plans", Text("수업안과 활동지", "Plans and worksheets")),
    ("#build", Text("과제 내기", "Set an assignment")),
    ("#mark", Text("채점하기", "Mark hand-ins")),
];

const CAVEAT: Text = Text(
    "채점은 브라우저에서 하므로 마음먹은 학생은 답을 미리 보거나 꾸밀 수 있습니다. 숙제와 연습에 쓰고, 시험에는 쓰지 마세요. 계정도 서버도 없습니다. 이름과 답은 제출 코드나 LMS 말고는 어디로도 가지 않습니다.",
    "Marks are made in a browser, where a determined student can look up or forge answers. They suit homework, not exams. There is no account and no server: names and answers go nowhere but into the hand-in or the LMS.",
);

#[component]
pub fn TeacherPage() -> impl IntoView {
    provide_context(Library::open());
    let fragment = use_fragment();
    let part = Memo::new(move |_| {
        PARTS.iter().position(|(anchor, _)| *anchor == *fragment.read()).unwrap_or_default()
    });
    let link = |(index, (anchor, title))| {
        view! { <a href=anchor aria-current=move || (part.get() == index).then_some("true")>{say(title)}</a> }
    };
    // All three stay in the page, so that what was pasted or typed is there on coming back.
    view! {
        <div class="screen-only">
            <h1>{say(Text("이 미로로 수업하기", "Teach with the maze"))}</h1>
            <p class="hint">{say(CAVEAT)}</p>
            <nav class="parts" aria-label=say(Text("선생님 도구", "Teacher's tools"))>
                {PARTS.into_iter().enumerate().map(link).collect_view()}
            </nav>
        </div>
        <div hidden=move || part.get() != 0><Plans /></div>
        <div hidden=move || part.get() != 1><Build /></div>
        <div hidden=move || part.get() != 2><Mark /></div>
    }
}
