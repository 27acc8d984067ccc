//! The class by task and by student.

use coursework::{
    Answer, Standing, Wording,
    class::{Class, Row, TaskSummary},
};
use leptos::prelude::*;
use raycast_core::{Lang, Text};

use crate::shell::{file_name, fill, lang, save_file, say, tell};

const SLIPS_SHOWN: usize = 3;
const ASIDE_SHOWN: usize = 100;

#[component]
pub fn SetAside(aside: Vec<Wording>) -> impl IntoView {
    let count = aside.len();
    let heading =
        move || fill(Text("채점하지 않은 코드 {0}개", "Codes not marked: {0}"), &[&count]);
    let items = aside.into_iter().take(ASIDE_SHOWN).map(|text| view! { <li>{tell(text)}</li> });
    (count > 0).then(|| view! {
        <section class="note bad set-aside">
            <h2>{heading}</h2>
            <ul>{items.collect_view()}{(count > ASIDE_SHOWN).then(|| view! { <li>"…"</li> })}</ul>
        </section>
    })
}

#[component]
pub fn Report(title: Wording, class: Class) -> impl IntoView {
    let (heading, class) = (tell(title), StoredValue::new(class));
    let summary = move || {
        let phrase = Text(
            "학생 {0}명, 평균 {1}점 ({2}점 만점)",
            "Students: {0}. Mean: {1} points out of {2}.",
        );
        let class = class.read_value();
        let full_points = class.tasks.len() as u32 * Standing::FULL_POINTS;
        fill(phrase, &[&class.rows.len(), &format!("{:.1}", class.mean_points()), &full_points])
    };
    let save = move |_| {
        save_file(&file_name(&heading.read(), "csv"), "text/csv", &class.read_value().csv(lang()))
    };
    let by_task = move || {
        let class = class.read_value();
        class
            .tasks
            .iter()
            .zip(1..)
            .map(|(task, number)| task_row(number, task, lang()))
            .collect_view()
    };
    let by_student =
        move || class.read_value().rows.iter().map(|row| student_row(row, lang())).collect_view();
    let column = |name: Text| view! { <th scope="col">{say(name)}</th> };
    let numbers =
        (1..=class.read_value().tasks.len()).map(|number| view! { <th scope="col">{number}</th> });
    let task_columns = [
        Text("문제", "Task"),
        Text("푼 학생", "Tried"),
        Text("한 번에", "Right at once"),
        Text("결국 맞힘", "Right in the end"),
        Text("흔한 실수 (학생 수)", "Commonest slips (students)"),
    ];
    view! {
        <section>
            <h2>{heading}</h2>
            <div class="row">
                <b>{summary}</b>
                <button class="primary" on:click=save>{say(Text("CSV로 저장", "Save the CSV"))}</button>
            </div>
            <Table caption=Text("문제별", "By task")>
                <thead><tr>{task_columns.map(column)}</tr></thead>
                <tbody>{by_task}</tbody>
            </Table>
            <Table caption=Text("학생별", "By student")>
                <thead>
                    <tr>
                        {[Text("학생", "Student"), Text("점수", "Points")].map(column)}
                        {numbers.collect_view()}
                        {column(Text("실수와 비고", "Slips and remarks"))}
                    </tr>
                </thead>
                <tbody>{by_student}</tbody>
            </Table>
        </section>
    }
    .into_any()
}

/// A table that scrolls sideways on a phone.
#[component]
fn Table(caption: Text, children: Children) -> impl IntoView {
    view! {
        <div class="table" role="group" tabindex="0" aria-label=say(caption)>
            <table><caption>{say(caption)}</caption>{children()}</table>
        </div>
    }
}

fn task_row(number: usize, task: &TaskSummary, lang: Lang) -> impl IntoView + use<> {
    let slips = task.slips.iter().take(SLIPS_SHOWN);
    let slips = slips.map(|(name, students)| format!("{} ({students})", name.get(lang)));
    view! {
        <tr>
            <th scope="row">{format!("{number}. {}", task.title.get(lang))}</th>
            {[task.tried, task.right_at_once, task.right].map(|count| view! { <td>{count}</td> })}
            <td class="words">{slips.collect::<Vec<_>>().join(", ")}</td>
        </tr>
    }
}

fn student_row(row: &Row, lang: Lang) -> impl IntoView + use<> {
    let points = |standing: &Standing| {
        let text = standing.earned().map_or("–".into(), |points| points.to_string());
        view! { <td class:missed=standing.earned() == Some(0)>{text}</td> }
    };
    let slips = row.standings.iter().zip(1..).flat_map(|(standing, number)| {
        standing.slips().map(move |slip| format!("{number}: {}", slip.name.get(lang)))
    });
    let mut slips: Vec<_> = slips.collect();
    slips.dedup();
    view! {
        <tr class:contested=row.is_contested>
            <th scope="row">{row.work.student.name().to_owned()}</th>
            <td><b>{row.score.points}</b></td>
            {row.standings.iter().map(points).collect_view()}
            <td class="words"><b>{row.remark().get(lang).to_owned()}</b>" "{slips.join(", ")}{functions(row, lang)}</td>
        </tr>
    }
}

/// The last function that a student tried at each task, as text.
fn functions(row: &Row, lang: Lang) -> impl IntoView + use<> {
    let absent = Text(
        "이 제출 코드에는 함수가 들어 있지 않습니다.",
        "This hand-in lacks the function's text.",
    );
    let listing = |(task, standing): (usize, &Standing)| {
        let counted = &row.work.tries(task)[..standing.verdicts.len()];
        let script = counted.iter().rev().find_map(Answer::script)?;
        let number = (task + 1).to_string();
        let name = Text("{0}번의 {1} 코드", "Task {0}, in {1}")
            .fill(lang, &[&number, script.language.label()]);
        let code =
            Some(script.code()).filter(|code| !code.is_empty()).unwrap_or(absent.get(lang).into());
        Some(view! {
            <details class="handed-in"><summary>{name}</summary><pre class="lab-listing" tabindex="0">{code}</pre></details>
        })
    };
    row.standings.iter().enumerate().filter_map(listing).collect_view()
}
