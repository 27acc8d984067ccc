//! An assignment inside an LMS, which knows the student and keeps their work.

use std::iter::successors;

use coursework::{
    Assignment, Score,
    lms::{Api, Session},
};
use js_sys::{Array, Date, Function, Reflect};
use leptos::{ev, prelude::*};
use leptos_use_event_listener::use_event_listener;
use raycast_core::Text;
use wasm_bindgen::{JsCast, JsValue};

use super::{
    Sitting,
    keeping::{InBrowser, drafts},
};
use crate::shell::{Alert, say};

/// Windows up to which to look. The topmost is its own parent, so the search needs an end.
const SEARCH_DEPTH: usize = 20;

const ABSENT: Text = Text(
    "LMS에 연결되지 않아 점수가 전달되지 않습니다. 다 풀면 제출 코드를 선생님에게 보내세요.",
    "No LMS is connected, so it will get no score. When you have finished, send your teacher the hand-in code.",
);
const NO_CREDIT: Text = Text(
    "LMS가 이 과제를 복습이나 미리 보기처럼 성적에 들어가지 않는 방식으로 열었습니다. 지금 얻는 점수는 기록되지 않습니다.",
    "The LMS has opened this as a review, a preview or for no credit. The score that you get now is not recorded.",
);
const UNSENT: Text = Text(
    "LMS가 방금 낸 답을 저장하지 못했습니다. 다음 답을 낼 때 다시 보냅니다. 이 글이 남아 있으면 제출 코드를 선생님에게 보내세요.",
    "The LMS did not save your last answer. It is sent again with the next. If this stays, send your teacher the hand-in code.",
);

struct ApiObject(JsValue);

/// A property that is an object. A window of another origin refuses to show most of its own.
fn member(object: &JsValue, name: &str) -> Option<JsValue> {
    Reflect::get(object, &name.into()).ok().filter(|it| it.is_object() || it.is_function())
}

impl ApiObject {
    /// Looks up the parents, and then up those of the window that opened the topmost.
    fn find() -> Option<Self> {
        let upwards = |start| successors(start, |it| member(it, "parent")).take(SEARCH_DEPTH);
        let own = JsValue::from(window());
        let opener = member(&own, "top").and_then(|top| member(&top, "opener"));
        upwards(Some(own)).chain(upwards(opener)).find_map(|it| member(&it, "API")).map(Self)
    }
}

impl Api for ApiObject {
    fn call(&self, method: &str, arguments: &[&str]) -> String {
        let arguments: Array = arguments.iter().copied().map(JsValue::from).collect();
        let method = member(&self.0, method).map(JsCast::unchecked_into::<Function>);
        let result = method.and_then(|method| Reflect::apply(&method, &self.0, &arguments).ok());
        // Some answer with a boolean or a number, where the standard has text.
        result.map(|result| Array::of1(&result).join("").into()).unwrap_or_default()
    }
}

#[component]
pub fn InLms(assignment: Assignment) -> impl IntoView {
    let session = ApiObject::find().and_then(Session::start);
    let Some(session) = session else {
        return view! { <p class="note bad">{say(ABSENT)}</p><InBrowser assignment /> }.into_any();
    };
    let mut work = session.resume(&assignment);
    let drafts = drafts(&work);
    work.refill(&assignment, |step, language| drafts.code(step, language));
    let (work, is_for_credit) = (RwSignal::new(work), session.is_for_credit());
    let (session, started) = (StoredValue::new_local(Some(session)), Date::now());
    _ = use_event_listener(window(), ev::Custom::<web_sys::Event>::new("pagehide"), move |_| {
        if let Some(session) = session.write_value().take() {
            session.finish(((Date::now() - started) / 1000.0) as u32);
        }
    });
    let is_sent = RwSignal::new(true);
    let report = move |score: Score| {
        let work = work.read_untracked();
        is_sent.set(session.write_value().as_mut().is_some_and(|it| it.report(&work, score)));
    };
    let is_reported = Signal::derive(move || is_for_credit && is_sent.get());
    view! {
        {(!is_for_credit).then(|| view! { <p class="note">{say(NO_CREDIT)}</p> })}
        <Alert when=move || !is_sent.get() text=UNSENT />
        <Sitting assignment work drafts on_progress=report is_reported />
    }
    .into_any()
}
