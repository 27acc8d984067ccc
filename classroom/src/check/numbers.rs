//! Checking the distances that a program prints.

use leptos::{prelude::*, task::spawn_local};
use raycast_core::Text;
use raycast_diagnosis::printout::{Check, LINE, MAX_TEXT_BYTES, Refusal, check};
use raycast_diagnosis::{Fault, Verdict};

use super::conclusion::{Conclusion, FindingCard, Outcome, Remarks};
use super::kit::KitButton;
use super::progress::Progress;
use super::wording::FOV;
use crate::shell::{CopyButton, Problem, TextArea, fill, say};

const WHERE: Text = Text(
    "열마다 도는 반복문에서, 벽 높이를 구하는 데 쓸 거리가 나온 바로 뒤에 이 줄을 넣습니다. 변수 이름만 내 것으로 바꾸세요.",
    "Put this line in your loop over the columns, right after you have the distance that the wall’s height will come from. Change only the names of the variables.",
);
const WHICH: Text = Text(
    "키트의 north.cub, south.cub, west.cub, east.cub는 저마다 다른 방향을 보고 시작합니다. 하나씩 실행하고, 움직이지 않은 채 터미널의 내용을 그대로 복사하세요. 한 방향에서만 드러나는 실수도 있으니 모두 해 보세요. 화면 폭과 시야각은 얼마든 괜찮습니다.",
    "The kit’s north.cub, south.cub, west.cub and east.cub each start facing another way. Run one, do not move, and copy the terminal as it is. Try them all, since some mistakes show in one direction only. Any screen width and field of view will do.",
);

#[component]
pub fn Numbers() -> impl IntoView {
    let (text, progress) = (RwSignal::new(String::new()), Progress::default());
    let outcome = RwSignal::new(None::<Result<Vec<Check>, Refusal>>);
    let run = move |_| {
        if !progress.is_busy_untracked() {
            progress.start();
            spawn_local(async move {
                outcome.set(Some(
                    check(&text.get_untracked(), async |done| progress.pause(done).await).await,
                ));
                progress.finish();
            });
        }
    };
    let problem = Signal::derive(move || outcome.get()?.err().map(explain));
    view! {
        <section id="numbers">
            <h2>{say(Text("아직 그리지 못한다면: 숫자로 점검하기", "Nothing on screen yet? Check the numbers"))}</h2>
            <p>{say(WHERE)}</p>
            <pre><code>{LINE}</code></pre>
            <div class="row"><KitButton /><CopyButton label=Text("이 줄 복사", "Copy the line") text=LINE.to_owned() /></div>
            <p>{say(WHICH)}</p>
            <TextArea label=Text("프로그램이 출력한 내용", "What your program printed") value=text on_input=move |it| text.set(it) />
            <button type="button" class="primary" on:click=run>{say(Text("숫자 점검하기", "Check the numbers"))}</button>
            <Problem text=problem />
            <Outcome progress>{move || outcome.get()?.ok().map(|checks| view! { <NumbersReport checks /> })}</Outcome>
        </section>
    }
    .into_any()
}

#[component]
fn NumbersReport(checks: Vec<Check>) -> impl IntoView {
    let verdict = Verdict::of_all(checks.iter().map(|it| it.verdict));
    let mut faults: Vec<Fault> = checks.iter().flat_map(|it| it.faults.clone()).collect();
    faults.sort_by_key(|fault| fault.word());
    faults.dedup();
    let count = faults.len();
    let cards = faults
        .into_iter()
        .map(|fault| view! { <FindingCard fault evidence=say(fault.advice().symptom) /> });
    let lines = Signal::derive(move || checks.iter().map(describe).collect());
    view! {
        <Conclusion verdict findings=count>
            <Remarks title=Text("읽은 프레임", "The frames that were read") lines />
            <div class="pair">{cards.collect_view()}</div>
        </Conclusion>
    }
    .into_any()
}

fn describe(check: &Check) -> String {
    let text = match (check.verdict, check.first_wrong) {
        (Verdict::Right, _) => {
            Text("{0}: {1}개 열이 모두 맞습니다.", "{0}: all {1} columns are right.")
        }
        (Verdict::Unsure, _) => Text(
            "어느 지도의 시작 위치와도, 알려진 어떤 실수와도 맞지 않는 프레임입니다. 플레이어가 움직이지 않았는지, 거리를 %f로 출력했는지 확인하세요. 가장 가까운 {0}의 66° 화면과는 x = {3}에서 처음 달라집니다. {5}이어야 할 값이 {4}입니다.",
            "A frame fits neither the start of any map nor any known mistake. Make sure that the player had not moved, and that %f got a float or a double. Against the nearest, {0} at 66°, it first differs at x = {3}, with {4} in place of {5}.",
        ),
        (Verdict::Wrong, None) => Text(
            "{0}: 실수는 있지만, 그 때문에 생기는 차이는 아주 작습니다.",
            "{0}: the mistake is there, but what it changes is tiny.",
        ),
        (Verdict::Wrong, _) if check.faults.is_empty() => Text(
            "{0}: {1}개 열 중 {2}개만 틀렸습니다. 처음 틀린 열은 x = {3}이고, {5}이어야 할 값이 {4}입니다. 광선의 x나 y가 0일 때, 또는 광선이 모서리를 지날 때를 살펴보세요.",
            "{0}: only {2} of {1} columns went wrong. The first is x = {3}, with {4} in place of {5}. Look at what happens when a ray’s x or y is 0, or when it meets a corner.",
        ),
        (Verdict::Wrong, _) => Text(
            "{0}: {1}개 열 중 {2}개가 틀렸습니다. 처음 틀린 열은 x = {3}이고, {5}이어야 할 값이 {4}입니다.",
            "{0}: {2} of {1} columns are wrong. The first is x = {3}, with {4} in place of {5}.",
        ),
    };
    let map = if check.could_be_east() {
        fill(Text("north.cub 또는 east.cub", "north.cub or east.cub"), &[])
    } else {
        check.room.name().to_owned()
    };
    let (x, given, right) =
        check.first_wrong.map_or((0, 0.0, 0.0), |it| (it.x, it.given, it.right));
    let [given, right] = [given, right]
        .map(|it| if it.abs() < 1e6 { format!("{it:.3}") } else { format!("{it:.0e}") });
    let mut sentences =
        vec![fill(text, &[&map, &check.columns, &check.wrong_columns, &x, &given, &right])];
    sentences.extend(check.fov.map(|fov| fill(FOV, &[&fov.round()])));
    let unit = Text("한 칸을 {0} 단위로 셉니다.", "You count {0} units to a cell.");
    sentences.extend((check.unit > 2.0).then(|| fill(unit, &[&check.unit.round()])));
    sentences.join(" ")
}

fn explain(refusal: Refusal) -> String {
    let text = match refusal {
        Refusal::TooLong => Text(
            "글이 {0}MB보다 깁니다. 한두 프레임만 붙여 넣으면 됩니다.",
            "The text is longer than {0} MB. A frame or two is enough.",
        ),
        Refusal::NoLines => Text(
            "‘ray x=0 w=640 dist=0.757576’처럼 생긴 줄이 없습니다. 위 printf의 따옴표 안은 그대로 두세요.",
            "No line looks like “ray x=0 w=640 dist=0.757576”. Keep what is between the quotes of the printf as it is.",
        ),
        Refusal::TooFewColumns => Text(
            "화면의 일부 열만 있습니다. x=0부터 마지막 열까지 한 프레임을 모두 붙여 넣으세요. 터미널에서 잘린다면 ‘> out.txt’로 파일에 받아서 복사하세요.",
            "These are only some of the columns. Paste a whole frame, from x=0 to the last. If your terminal cuts it off, send it to a file with “> out.txt” and copy from there.",
        ),
    };
    fill(text, &[&(MAX_TEXT_BYTES / 1_000_000)])
}
