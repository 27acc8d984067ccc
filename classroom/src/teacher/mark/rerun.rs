//! Running the functions in hand-ins again, since a hand-in's own word on them proves nothing.

use std::collections::HashMap;

use coursework::{Assignment, Script, Wording, class::Pile};
use leptos::prelude::*;
use raycast_core::Text;
use raycast_lab::{Report, Step, Trouble, check};

use crate::lab::Sandbox;

const RUNNING: Text = Text(
    "학생의 함수를 다시 실행하는 중입니다. {0}개 남았습니다.",
    "Running the students' functions again: {0} to go.",
);
const UNAVAILABLE: Text = Text(
    "함수를 실행할 격리 공간을 열지 못해 채점할 수 없습니다. 연결을 확인하고, 페이지를 새로 고친 뒤 다시 넣어 보세요.",
    "The sandbox that runs functions could not be opened, so nothing is marked. Check the connection, reload the page and try again.",
);

/// A pile whose claims to pass have been settled here, or why there is none yet.
pub fn rerun(
    pile: Memo<Pile>,
    assignment: Memo<Option<Assignment>>,
) -> Memo<Result<Pile, Wording>> {
    let scripts = Memo::new(move |_| {
        let Some(assignment) = assignment.get().filter(Assignment::has_code) else {
            return Vec::new();
        };
        let mut pile = pile.get();
        // One that is said to fail earns nothing, and may take seconds to stop.
        let claims = pile.scripts_mut(&assignment).into_iter().filter(|(_, it)| it.claims_pass());
        claims.map(|(step, it)| (step, it.clone())).collect()
    });
    let reports = RwSignal::new(HashMap::<(Step, Script), Report>::new());
    let waiting = Memo::new(move |_| {
        let (scripts, reports) = (scripts.read(), reports.read());
        let mut waiting = scripts.iter().filter(|&it| !reports.contains_key(it));
        (waiting.next().cloned(), waiting.count() + 1)
    });
    let has_failed = Memo::new(move |_| {
        reports.read().values().any(|it| it.trouble() == Some(&Trouble::Unavailable))
    });
    let next = Memo::new(move |_| waiting.get().0.filter(|_| !has_failed.get()));
    LocalResource::new(move || {
        let next = next.get();
        async move {
            let Some((step, script)) = next else { return };
            // A sandbox for each, so that no student's code can tamper with another's.
            let report = check(&Sandbox::new(script.language), &script.program(step), step).await;
            reports.try_update(|reports| reports.insert((step, script), report));
        }
    });
    Memo::new(move |_| match waiting.get() {
        _ if has_failed.get() && !scripts.read().is_empty() => Err(UNAVAILABLE.into()),
        (Some(_), count) => Err(Wording::fill(RUNNING, &[&count])),
        (None, _) => {
            let (mut pile, reports) = (pile.get(), reports.read());
            for (step, script) in
                assignment.get().map(|it| pile.scripts_mut(&it)).unwrap_or_default()
            {
                if let Some(report) = reports.get(&(step, script.clone())) {
                    script.settle(report);
                }
            }
            Ok(pile)
        }
    })
}
