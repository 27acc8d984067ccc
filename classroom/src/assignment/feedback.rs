//! What a try is answered with: a word on its slip, then a hint, then the worked answer.

use coursework::{
    Standing, Wording,
    problem::{Problem, Verdict},
};
use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::Language;

use crate::shell::{chapter_address, package, say, tell};

#[component]
pub fn Feedback(
    problem: StoredValue<Problem>,
    standing: Memo<Standing>,
    language: Signal<Language>,
) -> impl IntoView {
    let notes = move || {
        let (problem, standing) = (problem.read_value(), standing.read());
        let verdict = standing.verdicts.last().and_then(|verdict| match verdict {
            Verdict::Right => {
                let praise =
                    Wording::fill(Text("맞았습니다! +{0}점", "Right! +{0}"), &[&standing.points()]);
                Some(note("note good", praise, Wording::default()))
            }
            Verdict::Wrong(slip) => {
                let wrong = Wording::fill(
                    Text("{0}차 시도는 틀렸습니다.", "Try {0} is not right."),
                    &[&standing.verdicts.len()],
                );
                Some(note(
                    "note bad",
                    wrong,
                    slip.clone().map(|slip| slip.feedback).unwrap_or_default(),
                ))
            }
            Verdict::Passed => None,
        });
        let help = match standing.is_done() {
            true => {
                Some(note("note", Text("풀이", "Worked answer").into(), problem.worked.clone()))
            }
            false => (standing.needs_hint() && !problem.hint.is_empty()).then(|| {
                note("note", Text("힌트", "Hint").into(), problem.hint_in(language.get()))
            }),
        };
        (verdict, help)
    };
    let chapter = problem.read_value().chapter.filter(|_| package().is_none());
    let link = move |chapter| {
        view! {
            <a class="hint" target="_blank" href=move || chapter_address(chapter)>
                {say(Text("이 내용 다시 읽기 (새 탭)", "Read about this again (new tab)"))}
            </a>
        }
    };
    view! {
        <div role="status" class="feedback">{notes}</div>
        {move || chapter.filter(|_| standing.with(|it| !it.verdicts.is_empty() && !it.is_right())).map(link)}
    }
    .into_any()
}

fn note(class: &'static str, lead: Wording, rest: Wording) -> AnyView {
    view! { <p class=class><b>{tell(lead)}</b>" "<span class="own-lines">{tell(rest)}</span></p> }
        .into_any()
}
