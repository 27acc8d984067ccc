//! What a check found.

use leptos::prelude::*;
use raycast_core::{Optics, Text};
use raycast_lab::{Case, Failure, Finding, Language, Report, Span, Step, Trouble};

use super::{
    brief::spans,
    map::{Map, Pointer},
};
use crate::shell::{fill, lang, say};

/// One line on how a step did.
pub fn summary(report: Option<&Report>) -> String {
    let Some(report) = report else {
        return fill(Text("실행 준비 중…", "Getting ready to run…"), &[]);
    };
    let text = match &report.failure {
        None => Text("통과! {1}가지 경우가 모두 맞습니다.", "Passed: all {1} cases are right."),
        Some(Failure { case: None, .. }) => {
            Text("코드가 실행되지 않습니다.", "The code does not run.")
        }
        Some(_) => Text("{1}가지 경우 중 {0}가지가 맞습니다.", "{0} of {1} cases are right."),
    };
    fill(text, &[&report.passed, &report.total])
}

/// Its word in `data-verdict`.
pub fn verdict(report: Option<&Report>) -> Option<&'static str> {
    report.map(|report| if report.is_pass() { "right" } else { "wrong" })
}

/// All that a report has to say beyond its summary.
#[component]
pub fn Details(
    step: Step,
    language: Language,
    report: Report,
    on_line: Callback<u32>,
) -> impl IntoView {
    let trouble = report.trouble().cloned();
    let failed = report.failure.and_then(|Failure { case, answer }| Some((case?, answer.ok())));
    let printed = (!report.printed.is_empty()).then(|| {
        let label = say(Text("출력", "Output"));
        view! {
            <p class="lab-label">{label}</p>
            <pre class="lab-output" tabindex="0" role="log" aria-live="off" aria-label=label>{report.printed}</pre>
        }
    });
    view! {
        {trouble.map(|trouble| view! { <Explained step language trouble on_line /> })}
        {report.findings.into_iter().map(|finding| view! { <Named finding /> }).collect_view()}
        {failed.map(|(case, given)| view! { <FailedCase case language given /> })}
        {printed}
    }
    .into_any()
}

#[component]
pub fn Explained(
    step: Step,
    language: Language,
    trouble: Trouble,
    #[prop(optional)] on_line: Option<Callback<u32>>,
) -> impl IntoView {
    let line = trouble.line().map(|line| {
        let name = move || fill(Text("{0}번째 줄", "Line {0}"), &[&line]);
        match on_line {
            Some(go) => {
                view! { <button class="link" on:click=move |_| go.run(line)>{name}</button> }
                    .into_any()
            }
            None => view! { <b>{name}</b> }.into_any(),
        }
    });
    let evidence =
        trouble.evidence().map(|text| view! { <samp lang="en">{text.to_owned()}</samp> });
    let explanation =
        move || spans(Span::all(&trouble.explain(step, language, lang()), str::to_owned));
    view! { <p class="note bad lab-trouble">{line} " " {explanation} {evidence}</p> }.into_any()
}

#[component]
fn Named(finding: Finding) -> impl IntoView {
    let (label, cause) = finding.advice();
    view! { <p class="note" data-mistake=finding.word()><strong>{say(label)}</strong> " — " {say(cause)}</p> }
        .into_any()
}

/// `name = value` for each, with no more places than are needed to tell answers apart.
fn named(names: Vec<String>, values: &[f64]) -> impl IntoView + use<> {
    let pair = |(name, value): (String, &f64)| {
        // Adding 0 turns −0 into 0.
        view! { <code>{format!("{name} = {}", (value * 1e4).round() / 1e4 + 0.0)}</code> " " }
    };
    names.into_iter().zip(values).map(pair).collect_view()
}

#[component]
fn FailedCase(case: Case, language: Language, given: Option<Vec<f64>>) -> impl IntoView {
    const MAP: Text = Text(
        "이 경우의 지도. 실선은 맞는 답, 점선은 내 답입니다.",
        "This case on the map. The solid line is the right answer, and the dashed one yours.",
    );
    let (step, from) = (case.step, case.pose().position);
    let mark = given.as_ref().and_then(|given| case.mark(given));
    let yours = given.map(|given| {
        view! {
            <dt class="yours">{say(Text("내 답", "Yours"))}</dt>
            <dd>{named(step.results(language), &given)}</dd>
        }
    });
    view! {
        <div class="lab-case">
            <div>
                <p class="lab-label">{say(case.title)}</p>
                <dl>
                    <dt>{say(Text("입력", "Input"))}</dt>
                    <dd>{named(step.parameters(language), &case.inputs())}</dd>
                    {yours}
                    <dt class="right">{say(Text("맞는 답", "Right"))}</dt>
                    <dd>{named(step.results(language), &case.answer(Optics::default()))}</dd>
                </dl>
            </div>
            <Map pose=case.pose() label=say(MAP)>
                <Pointer from mark=case.right_mark() class="right" />
                {mark.map(|mark| view! { <Pointer from mark class="yours" /> })}
            </Map>
        </div>
    }
    .into_any()
}
