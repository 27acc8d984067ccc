//! All that the screenshots say: the verdict, the pictures, the findings and their limits.

use std::sync::Arc;

use leptos::prelude::*;
use raycast_core::Text;
use raycast_diagnosis::Verdict;
use raycast_diagnosis::screenshot::{Examination, Report};

use super::comparison::ComparisonFigure;
use super::conclusion::{Conclusion, FindingCard, Remarks};
use super::shots::{Shot, Shots};
use super::wording;
use crate::shell::{fill, say};

const UNREAD: Text = Text(
    "읽지 못한 그림이 있습니다. 위의 안내를 보세요.",
    "A picture could not be read: see the message above.",
);

fn views(taken: &[Arc<Shot>]) -> Vec<&Examination> {
    taken.iter().map(|shot| &shot.seen).collect()
}

/// `has_unread` is for a picture that was refused, which may be this program's on the other map.
#[component]
pub fn ScreenshotReport(shots: Shots, taken: Vec<Arc<Shot>>, has_unread: bool) -> impl IntoView {
    let report = Report::of(&views(&taken));
    let verdict = Verdict::of_all(
        [report.verdict()].into_iter().chain(has_unread.then_some(Verdict::Unsure)),
    );
    let Report { findings, doubts } = report;
    let count = findings.len();

    let doubts = Signal::derive(move || {
        doubts.iter().map(wording::doubt).chain(has_unread.then(|| fill(UNREAD, &[]))).collect()
    });
    let doubts_title = match verdict {
        Verdict::Wrong => Text("그 밖에 설명하지 못한 것", "What else could not be explained"),
        _ => Text("그 까닭", "Why"),
    };
    let about = |lines: fn(&[&Examination]) -> Vec<String>| {
        let taken = taken.clone();
        Signal::derive(move || if taken.is_empty() { Vec::new() } else { lines(&views(&taken)) })
    };
    let (habits, unchecked) = (about(wording::habits), about(wording::unchecked));

    let figures = taken.into_iter().map(move |shot| {
        let removed = shot.clone();
        view! { <ComparisonFigure shot is_marked={verdict != Verdict::Right} on_remove=move || shots.remove(&removed) /> }
    });
    let cards = findings.into_iter().map(|finding| {
        let fault = finding.fault;
        view! { <FindingCard fault evidence=Signal::derive(move || wording::evidence(&finding)) /> }
    });
    view! {
        <Conclusion verdict findings=count>
            <div class="pair">{figures.collect_view()}</div>
            <div class="pair">{cards.collect_view()}</div>
            <Remarks title=doubts_title lines=doubts />
            <div class="pair">
                <Remarks title=Text("버그가 아닌 선택", "Your choices, which are no bugs") lines=habits />
                <Remarks title=Text("점검하지 못한 것", "Not checked") lines=unchecked />
            </div>
            <button type="button" on:click=move |_| shots.clear()>{say(Text("처음부터 다시", "Start again"))}</button>
        </Conclusion>
    }
    .into_any()
}
