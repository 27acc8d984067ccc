//! A step of the code lab as a task, and a student's code as its answer.

use std::io::Read;

use flate2::{
    Compression,
    read::{DeflateDecoder, DeflateEncoder},
};
use raycast_core::{Lang, Text};
use raycast_lab::{Finding, Language, MOST_CODE_BYTES, Program, Report, Span, Step, Trouble};
use serde::{Deserialize, Serialize};

use crate::{
    Wording,
    problem::{Problem, Question, Slip, Verdict},
};

/// A function that a student wrote.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Script {
    /// What it is written in.
    pub language: Language,
    /// Deflated.
    text: Vec<u8>,
    /// How it did. In a hand-in this is only the student's word, until it is run again.
    outcome: Outcome,
    /// Why running it again did not bear out a pass.
    #[serde(skip)]
    doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Doubt {
    NoText,
    Stopped,
    Failed,
}

/// What a check of some code came to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outcome {
    is_pass: bool,
    /// The word of its first known mistake.
    finding: Option<String>,
}

impl From<&Report> for Outcome {
    fn from(report: &Report) -> Self {
        Self {
            is_pass: report.is_pass(),
            finding: report.findings.first().map(|it| it.word().into()),
        }
    }
}

impl Script {
    /// Some code, and how it did.
    pub fn new(language: Language, code: &str, outcome: Outcome) -> Self {
        let mut text = Vec::new();
        _ = DeflateEncoder::new(code.as_bytes(), Compression::best()).read_to_end(&mut text);
        Self { language, text, outcome, doubt: None }
    }

    /// Its code, up to just past the most that is ever run.
    pub fn code(&self) -> String {
        let mut bytes = Vec::new();
        _ = DeflateDecoder::new(&self.text[..])
            .take(MOST_CODE_BYTES as u64 + 1)
            .read_to_end(&mut bytes);
        String::from_utf8_lossy(&bytes).into()
    }

    /// What to run, to check it as a step.
    pub fn program(&self, step: Step) -> Program {
        Program::of(self.language, step, self.code())
    }

    /// Whether it is said to pass, and so earns points.
    pub fn claims_pass(&self) -> bool {
        self.outcome.is_pass
    }

    /// Takes the report of running it again over its claim to pass.
    pub fn settle(&mut self, report: &Report) {
        self.outcome = report.into();
        self.doubt = match report.trouble() {
            _ if report.is_pass() => None,
            _ if self.is_forgotten() => Some(Doubt::NoText),
            Some(Trouble::Endless(_)) => Some(Doubt::Stopped),
            _ => Some(Doubt::Failed),
        };
    }

    /// What the teacher is told, if it has lost its points here. `{0}` is the task's number.
    pub(crate) fn remark(&self) -> Option<Text> {
        Some(match self.doubt? {
            Doubt::NoText => Text(
                "{0}번: 통과했다고 되어 있으나 함수가 들어 있지 않음. LMS의 점수를 확인할 것",
                "Task {0} is said to pass, but its function is missing: see the LMS's score",
            ),
            Doubt::Stopped => Text(
                "{0}번: 통과했다고 되어 있으나 여기서는 시간 초과. 새로 고친 뒤 다시 채점해 볼 것",
                "Task {0} is said to pass, but ran too long here: reload and mark it again",
            ),
            Doubt::Failed => Text(
                "{0}번: 통과했다고 되어 있으나 다시 실행하니 통과하지 못함",
                "Task {0} is said to pass, but failed when run again",
            ),
        })
    }

    pub(crate) fn is_forgotten(&self) -> bool {
        self.text.is_empty()
    }

    pub(crate) fn refill(&mut self, code: &str) {
        *self = Self::new(self.language, code, self.outcome.clone());
    }

    /// Keeps only its outcome.
    pub(crate) fn forget_code(&mut self) {
        self.text.clear();
    }

    pub(crate) fn solution(step: Step) -> Self {
        let (language, outcome) = (Language::default(), Outcome { is_pass: true, finding: None });
        Self::new(language, &step.solution(language, Lang::En), outcome)
    }

    pub(crate) fn verdict(&self) -> Verdict {
        let slip = |finding: Finding| {
            let (name, feedback) = finding.advice();
            Slip { name: name.into(), feedback: feedback.into() }
        };
        match &self.outcome {
            Outcome { is_pass: true, .. } => Verdict::Right,
            Outcome { finding, .. } => {
                Verdict::Wrong(finding.as_deref().and_then(Finding::by_word).map(slip))
            }
        }
    }
}

pub(crate) fn title(step: Step) -> Wording {
    Wording::fill(Text("코드: {0}", "Code: {0}"), &[&step.title()])
}

/// The lab's hints but the last, which all but gives the answer.
pub(crate) fn hint(step: Step, language: Language) -> Wording {
    Wording::each(|lang| {
        let hints = step.brief(language, lang).hints;
        let words = |(Span::Prose(text) | Span::Code(text)): &Span| text.clone();
        let hints = hints.iter().take(2).map(|hint| hint.iter().map(words).collect::<String>());
        hints.collect::<Vec<_>>().join("\n")
    })
}

pub(crate) fn problem(step: Step) -> Problem {
    let instruction = Text(
        "JavaScript나 Python으로 함수를 완성하세요. 실행해 보는 데는 기회를 쓰지 않습니다. 통과하면 ‘확인’을 누르세요.",
        "Complete the function in JavaScript or Python. Running it costs no try. Once it passes, press Check.",
    );
    Problem {
        in_words: None,
        hint: hint(step, Language::default()),
        worked: Text("편집기 아래에 있습니다.", "It is below the editor.").into(),
        chapter: Some(step.chapter()),
        ..Problem::new(instruction.into(), Question::Code(step))
    }
}
