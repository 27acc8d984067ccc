//! Asking who is there, and keeping each student's work apart in the browser.

use coursework::{Assignment, Score, Student, Work};
use leptos::prelude::*;
use raycast_core::Text;

use super::{Sitting, parent};
use crate::lab::Drafts;
use crate::shell::{Alert, Form, TextField, is_reloaded, say, storage};

/// The tab's note of who is at the open assignment.
const STUDENT: &str = "student";

const UNKEPT: Text = Text(
    "이 브라우저에는 답을 저장할 수 없습니다. 창을 닫거나 새로 고치기 전에 제출하세요.",
    "This browser cannot keep your answers. Hand in before you close or reload the page.",
);

fn key(work: &Work) -> String {
    format!("work:{}:{}", work.assignment, work.student.key())
}

pub fn drafts(work: &Work) -> Drafts {
    // No name has a line break, so one student's keys never begin as another's do.
    Drafts(key(work) + "\n")
}

fn kept(work: &Work) -> Option<Work> {
    Work::from_code(&storage::read(&key(work))?).ok()
}

/// Whoever opens the page anew may be the next student at this computer, and has to be asked.
pub fn sign_out_unless_reloaded() {
    if !is_reloaded() {
        storage::write_note(STUDENT, "");
    }
}

#[component]
pub fn InBrowser(assignment: Assignment) -> impl IntoView {
    let student = RwSignal::new(storage::read_note(STUDENT).and_then(|name| Student::new(&name)));
    let note =
        move || storage::write_note(STUDENT, student.read().as_ref().map_or("", Student::name));
    Effect::new(note);
    storage::on_change(move || untrack(note));
    on_cleanup(|| storage::write_note(STUDENT, ""));
    move || {
        match student.get() {
        Some(name) => {
            view! { <Desk assignment=assignment.clone() student=name on_leave=move || student.set(None) /> }.into_any()
        }
        None => view! { <SignIn on_sign_in=move |name| student.set(Some(name)) /> }.into_any(),
    }
    }
}

#[component]
fn SignIn(#[prop(into)] on_sign_in: Callback<(Student,)>) -> impl IntoView {
    let (name, is_refused) = (RwSignal::new(String::new()), RwSignal::new(false));
    let submit = move || match Student::new(&name.get()) {
        Some(student) => on_sign_in.run((student,)),
        None => is_refused.set(true),
    };
    let blank = Text("번호나 이름을 적어 주세요.", "Write your number or your name.");
    let about = Text(
        "문제의 숫자는 이름마다 다릅니다. 나중에 이 기기에서 똑같이 적으면 풀던 곳부터 이어집니다. 이름과 답은 이 브라우저와 제출 코드에만 남습니다.",
        "Your name decides your numbers. Write it the same way on this device to carry on later. It and your answers stay in this browser and in your hand-in code.",
    );
    view! {
        <div class="card sign-in">
            <Form on_submit=submit>
                <TextField
                    label=Text("번호와 이름 (예: 12 김민준)", "Your number and name, such as 12 Alex Kim")
                    value=name
                    on_input=move |text| name.set(text)
                    max_length=Student::MAX_LENGTH
                />
                <Alert when=move || is_refused.get() text=blank />
                <button class="primary" on:click=move |_| submit()>{say(Text("시작", "Start"))}</button>
            </Form>
            <p class="hint">{say(about)}</p>
        </div>
    }
    .into_any()
}

#[component]
fn Desk(
    assignment: Assignment,
    student: Student,
    #[prop(into)] on_leave: Callback<()>,
) -> impl IntoView {
    let fresh = Work::new(&assignment, student);
    let (key, drafts) = (StoredValue::new(key(&fresh)), StoredValue::new(drafts(&fresh)));
    let (work, is_kept) = (RwSignal::new(fresh), RwSignal::new(true));
    let catch_up = move || {
        if let Some(kept) = work.with_untracked(kept) {
            work.update(|work| work.catch_up(&kept));
        }
    };
    catch_up();
    storage::on_change(catch_up);
    let keep = move |score: Score| {
        catch_up();
        if work.read_untracked().is_begun() {
            is_kept.set(storage::write(&key.read_value(), &work.read_untracked().code()));
        }
        parent::report(work.read_untracked().assignment, score);
    };
    let is_erasing = RwSignal::new(false);
    let erase = move |_| {
        storage::remove(&key.read_value());
        drafts.read_value().erase();
        on_leave.run(());
    };
    view! {
        <Alert when=move || !is_kept.get() text=UNKEPT />
        <Sitting assignment work drafts=drafts.get_value() on_progress=keep />
        <div class="row student">
            <button class="link" on:click=move |_| on_leave.run(())>{say(Text("다른 학생으로", "Switch student"))}</button>
            <button class="link" aria-expanded=move || is_erasing.get().to_string() on:click=move |_| is_erasing.set(!is_erasing.get())>
                {say(Text("내 답 지우기", "Erase my answers"))}
            </button>
            <Show when=move || is_erasing.get()>
                <button on:click=erase>{say(Text("되돌릴 수 없어도 지우기", "Erase them for good"))}</button>
            </Show>
        </div>
    }
    .into_any()
}
