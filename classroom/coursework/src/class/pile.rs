//! All that a teacher has pasted or dropped.

use std::{cmp::Reverse, collections::HashMap};

use raycast_core::Text;
use raycast_lab::Step;

use super::search::{Found, find_codes};
use crate::{Assignment, CodeError, Script, Wording};

const TOO_LARGE: Text = Text(
    "{0}: 너무 큽니다. 한 번에 {1} MB, 코드 {2}개까지 읽습니다.",
    "{0}: too large. The most is {1} MB, and {2} codes.",
);
const EMPTY: Text = Text(
    "{0}: 제출 코드가 없습니다. 엑셀 파일은 CSV로 저장해서 넣고, QR 코드는 카메라 앱으로 읽어 붙여 넣으세요.",
    "{0}: there is no hand-in code in it. Save a spreadsheet as CSV first, and read a QR code with a camera app.",
);
const PASTED: Text = Text("붙여 넣은 글", "Pasted text");

/// Hand-ins, and the assignments whose links came with them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Pile {
    /// In the order in which they came.
    pub codes: Vec<Found>,
    /// What could not be taken in, and why.
    pub refusals: Vec<Wording>,
    linked: Vec<Assignment>,
}

impl Pile {
    /// The most text in one file or paste.
    pub const MAX_BYTES: usize = 50_000_000;
    const MAX_CODES: usize = 5000;

    /// What pasted text holds.
    pub fn of_text(text: &str) -> Self {
        Self::read(&PASTED.into(), text)
    }

    /// What a file holds.
    pub fn of_file(name: &str, text: &str) -> Self {
        let source = Wording::each(|_| name.into());
        let mut pile = Self::read(&source, text);
        if pile == Self::default() {
            pile.refusals.push(Wording::fill(EMPTY, &[&source]));
        }
        pile
    }

    /// Only the refusal of a file that is not worth reading.
    pub fn too_large(name: &str) -> Self {
        Self::refusing(&Wording::each(|_| name.into()))
    }

    /// The functions in the hand-ins of an assignment, each with the step that it answers.
    pub fn scripts_mut(&mut self, assignment: &Assignment) -> Vec<(Step, &mut Script)> {
        let (id, works) = (assignment.id(), self.codes.iter_mut().flat_map(|code| &mut code.work));
        works
            .filter(|work| work.assignment == id)
            .flat_map(|work| work.scripts_mut(assignment))
            .collect()
    }

    fn refusing(source: &Wording) -> Self {
        let refusal =
            Wording::fill(TOO_LARGE, &[source, &(Self::MAX_BYTES / 1_000_000), &Self::MAX_CODES]);
        Self { refusals: vec![refusal], ..Self::default() }
    }

    fn read(source: &Wording, text: &str) -> Self {
        let codes =
            (text.len() <= Self::MAX_BYTES).then(|| find_codes(source, text, Self::MAX_CODES));
        let Some(codes) = codes.flatten() else { return Self::refusing(source) };
        let mut pile = Self { codes, ..Self::default() };
        for link in Assignment::find_in(text).take(Self::MAX_CODES) {
            match link {
                Ok(assignment) => pile.linked.push(assignment),
                Err(why) => {
                    pile.refusals =
                        vec![Wording::fill(Text("{0}: {1}", "{0}: {1}"), &[source, &why])]
                }
            }
        }
        pile
    }

    /// Takes in another.
    pub fn add(&mut self, other: Self) {
        self.codes.extend(other.codes);
        self.refusals.extend(other.refusals);
        self.linked.extend(other.linked);
    }

    /// Those of the known and the linked assignments that have codes here, the one with most first.
    pub fn assignments(&self, known: Vec<Assignment>) -> Vec<(Assignment, usize)> {
        let mut counts = HashMap::new();
        for work in self.codes.iter().filter_map(|code| code.work.as_ref().ok()) {
            *counts.entry(work.assignment).or_default() += 1;
        }
        let all = known.into_iter().chain(self.linked.iter().cloned());
        let mut counted: Vec<_> =
            all.filter_map(|it| counts.remove(&it.id()).map(|count| (it, count))).collect();
        counted.sort_by_key(|&(_, count)| Reverse(count));
        counted
    }

    /// For each code that is not of the marked assignment, where it is and why it is left out.
    pub fn set_aside(
        &self,
        marked: Option<&Assignment>,
        known: &[(Assignment, usize)],
    ) -> Vec<Wording> {
        let marked = marked.map(Assignment::id);
        let titles: HashMap<_, _> = known.iter().map(|(it, _)| (it.id(), it.title())).collect();
        let explain = |Found { source, line, context, work }: &Found| {
            let (who, why): (_, Wording) = match work {
                Ok(work) if Some(work.assignment) == marked => return None,
                Ok(work) => (work.student.name().to_owned(), foreign(titles.get(&work.assignment))),
                Err(error) => (context.clone(), error.explanation().into()),
            };
            let place = Text("{2} ({0}, {1}번째 줄): {3}", "{2} ({0}, line {1}): {3}");
            Some(Wording::fill(place, &[source, line, &who, &why]))
        };
        self.codes.iter().filter_map(explain).collect()
    }
}

fn foreign(title: Option<&Wording>) -> Wording {
    let unknown = Text(
        "이 브라우저가 모르는 과제의 코드입니다. 그 과제의 링크나 오프라인 파일도 함께 넣으세요.",
        "It belongs to an assignment that this browser does not know. Add that one's link or offline file too.",
    );
    let other = Text("다른 과제({0})의 코드입니다.", "It belongs to another assignment ({0}).");
    title.map_or(unknown.into(), |title| Wording::fill(other, &[title]))
}

impl CodeError {
    fn explanation(self) -> Text {
        match self {
            Self::Damaged => Text(
                "코드가 잘렸거나 바뀌었습니다. 다시 보내 달라고 하세요.",
                "The code is cut short or changed. Ask for it again.",
            ),
            Self::Newer => Text(
                "더 새로운 판에서 만든 코드입니다. 학생이 푼 사이트에서 채점하세요.",
                "A newer release made this code. Mark it on the site that the student used.",
            ),
        }
    }
}
