//! A step of the code lab as a task, and a student's code as its answer.

use std::io::Read;

use flate2::{
    Compression,
    read::{DeflateDecoder, DeflateEncoder},
};
use raycast_core::{Lang, Text};
use raycast_lab::{Finding, Language, MOST_CODE_BYTES, Program, Report, Span, Step};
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
    pub outcome: Outcome,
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
        Self { language, text, outcome }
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

pub(crate) fn problem(step: Step) -> Problem {
    let instruction = Text(
        "JavaScript나 Python으로 함수를 완성하세요. 실행해 보는 데는 기회를 쓰지 않습니다. 통과하면 ‘확인’을 누르세요.",
        "Complete the function in JavaScript or Python. Running it costs no try. Once it passes, press Check.",
    );
    // The last of the lab's hints all but gives the answer.
    let hint = Wording::each(|lang| {
        let hints = step.brief(Language::Python, lang).hints;
        let words = |(Span::Prose(text) | Span::Code(text)): &Span| text.clone();
        let hints = hints.iter().take(2).map(|hint| hint.iter().map(words).collect::<String>());
        hints.collect::<Vec<_>>().join("\n")
    });
    Problem {
        in_words: None,
        hint,
        worked: Text("편집기 아래에 있습니다.", "It is below the editor.").into(),
        chapter: Some(step.chapter()),
        ..Problem::new(instruction.into(), Question::Code(step))
    }
}
