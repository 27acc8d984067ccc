//! The last step: the work as a code, a QR code and a file.

use coursework::{Score, Wording, Work};
use leptos::prelude::*;
use raycast_core::Text;

use crate::shell::{CopyButton, Qr, StepHeading, file_name, fill, lang, save_file, say};

#[component]
pub fn HandIn(
    title: Wording,
    work: RwSignal<Work>,
    score: Signal<Score>,
    is_reported: Signal<bool>,
) -> impl IntoView {
    let name = StoredValue::new(work.read_untracked().student.name().to_owned());
    let code = Memo::new(move |_| work.read().code());
    let summary = move || {
        let phrase = Text("{0}: {1}점 만점에 {2}점 ({3}%)", "{0}: {2} points out of {1} ({3}%)");
        score.with(|it| {
            fill(phrase, &[&name.get_value(), &it.full_points(), &it.points, &it.percent()])
        })
    };
    let unfinished = move || {
        let phrase = Text(
            "아직 끝내지 않은 문제가 {0}개 있습니다. 지금 내고, 더 푼 뒤에 다시 내도 됩니다.",
            "Tasks still open: {0}. You may hand in now, and again when you have done more.",
        );
        let open = score.with(|it| it.tasks - it.done);
        (open > 0).then(|| view! { <p class="note">{fill(phrase, &[&open])}</p> })
    };
    let advice = move || match is_reported.get() {
        true => say(Text(
            "점수는 LMS에 자동으로 기록됩니다. 아래 코드는 선생님이 달라고 할 때만 보내세요.",
            "The LMS records your score by itself. Send the code below only if your teacher asks for it.",
        )),
        false => say(Text(
            "아직 제출된 것이 아닙니다. 아래 코드를 채팅이나 설문지에 붙여 넣거나, 파일로 보내거나, QR 코드를 선생님에게 보여 주세요.",
            "Nothing has been sent yet. Paste this code into a chat or a form, send it as a file, or show your teacher the QR code.",
        )),
    };
    let is_long = move || code.read().len() > Work::MAX_MESSAGE_LENGTH;
    let long = Text(
        "작성한 함수가 들어 있어 제출 코드가 깁니다. 채팅에서는 잘릴 수 있으니 파일로 보내세요.",
        "It holds your functions, so it is long and a chat may cut it short. Send it as a file.",
    );
    let save = move |_| {
        let heading = format!("{} {}", name.read_value(), title.get(lang()));
        let text = format!("{heading}\n{}\n", code.read());
        save_file(&file_name(&heading, "txt"), "text/plain;charset=utf-8", text.as_bytes());
    };
    view! {
        <article class="hand-in">
            <div>
                <StepHeading text=say(Text("제출하기", "Hand it in")) />
                <p><b>{summary}</b></p>
                {unfinished}
                <p>{advice}</p>
                <p class="note" hidden=move || !is_long()>{say(long)}</p>
                <textarea class="code" readonly aria-label=say(Text("제출 코드", "Hand-in code")) prop:value=code
                    on:focus:target=|event| event.target().select() />
                <div class="row">
                    <CopyButton label=Text("코드 복사", "Copy the code") text=code />
                    <button on:click=save>{say(Text("파일로 저장", "Save as a file"))}</button>
                </div>
            </div>
            {move || view! { <Qr text=code.get() /> }}
        </article>
    }
    .into_any()
}
