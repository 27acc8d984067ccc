//! The ways in which a function gives no numbers, and what the student is told of each.

use raycast_core::{Lang, Text};

use crate::{Language, MOST_CODE_BYTES, Step, explanations};

/// Why there are no numbers. Any text in it is the student's code's own, cut short.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    /// The code could not be read, or raised an error.
    Error {
        /// The interpreter's words.
        message: String,
        /// From 1.
        line: Option<u32>,
    },
    /// It was stopped for running too long, in the loop of this line if that is known.
    Endless(Option<u32>),
    /// It was stopped for using too much memory.
    Memory,
    /// It defines no function of the step's name.
    Missing,
    /// It returned something that cannot be an answer.
    Returned {
        /// What that was.
        value: String,
        /// What is wrong with it.
        flaw: Flaw,
    },
    /// It is longer than [`MOST_CODE_BYTES`].
    TooLong,
    /// The sandbox's reply made no sense.
    Garbled,
    /// No sandbox could be started.
    Unavailable,
}

/// What is wrong with a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// There is none.
    Nothing,
    /// It is not as many numbers as the step asks for.
    Shape,
    /// It has a NaN.
    NotANumber,
    /// It has an infinite or enormous number.
    Huge,
    /// It has a fraction where a whole number belongs.
    Fraction,
    /// It has a side that is neither 0 nor 1.
    Side,
    /// It is a ray of no length.
    NoDirection,
}

impl Trouble {
    /// The line of the code to look at.
    pub fn line(&self) -> Option<u32> {
        match self {
            Self::Error { line, .. } | Self::Endless(line) => *line,
            _ => None,
        }
    }

    /// What the code itself said or returned.
    pub fn evidence(&self) -> Option<&str> {
        match self {
            Self::Error { message: text, .. } | Self::Returned { value: text, .. } => Some(text),
            _ => None,
        }
    }

    /// Whether calling the function again would keep the student waiting, or is of no use.
    pub fn is_grave(&self) -> bool {
        !matches!(self, Self::Error { .. } | Self::Returned { .. })
    }

    /// What it means, with any code between backticks.
    pub fn explain(&self, step: Step, language: Language, lang: Lang) -> String {
        let text = match self {
            Self::Error { message, .. } => explanations::of(message, language),
            Self::Endless(_) => Text(
                "코드가 너무 오래 걸려서 멈췄습니다. 반복문이 끝나는지, 반복할 때마다 조건에 쓰인 값이 바뀌는지 확인하세요.",
                "The code ran too long and was stopped. Check that each loop can end, and that every turn changes what it tests.",
            ),
            Self::Memory => Text(
                "코드가 메모리를 너무 많이 써서 멈췄습니다. 끝나지 않는 반복문이나 끝없이 커지는 목록이 있는지 확인하세요.",
                "The code used too much memory and was stopped. Look for a loop that never ends, or a list that never stops growing.",
            ),
            Self::Missing => Text(
                "`{0}` 함수가 없습니다. 함수 이름은 처음 그대로 두세요.",
                "There is no function `{0}`. Keep the name that it was given.",
            ),
            Self::Returned { flaw, .. } => flaw.text(),
            Self::TooLong => Text(
                "코드가 {2}바이트를 넘어서 실행하지 않았습니다.",
                "The code is longer than {2} bytes, so it was not run.",
            ),
            Self::Garbled => Text(
                "코드가 실행 환경을 망가뜨려서 결과를 읽을 수 없습니다.",
                "The code broke what runs it, so its results cannot be read.",
            ),
            Self::Unavailable => Text(
                "코드를 실행할 격리 공간을 열지 못했습니다. 인터넷 연결을 확인하고 다시 실행해 보세요. 그래도 같다면 이 사이트의 보안 정책이 `lab-sandbox.html`을 막고 있는 것이니 관리자에게 알려 주세요.",
                "The sandbox that runs code could not be opened. Check your connection and run it again. If that fails too, this site's security policy blocks `lab-sandbox.html`: tell whoever runs the site.",
            ),
        };
        let results = step.results(language).join(", ");
        let is_array = language == Language::JavaScript && results.contains(',');
        let statement =
            if is_array { format!("return [{results}]") } else { format!("return {results}") };
        text.fill(lang, &[&step.function(language), &statement, &MOST_CODE_BYTES.to_string()])
    }
}

impl Flaw {
    fn text(self) -> Text {
        match self {
            Self::Nothing => Text(
                "함수가 아무것도 돌려주지 않았습니다. 어느 갈래로 가든 `{1}` 꼴로 끝나야 합니다.",
                "The function returned nothing. Every way through it must end like `{1}`.",
            ),
            Self::Shape => Text(
                "돌려준 값의 종류나 개수가 맞지 않습니다. `{1}` 꼴로 수를 돌려주세요.",
                "It returned the wrong kind or number of values. Return numbers, like `{1}`.",
            ),
            Self::NotANumber => Text(
                "NaN(수가 아닌 값)이 나왔습니다. 0 ÷ 0, 0 × 무한대, 또는 값을 넣지 않은 변수로 계산했는지 확인하세요.",
                "It returned NaN, which is no number. Look for 0 ÷ 0, 0 × infinity, or a variable with no value yet.",
            ),
            Self::Huge => Text(
                "무한대이거나 터무니없이 큰 수가 나왔습니다. 0이나 0에 가까운 수로 나누지 않았는지 확인하세요.",
                "It returned an infinite or enormous number. Look for a division by 0, or by nearly 0.",
            ),
            Self::Fraction => Text(
                "칸이나 열의 번호는 정수여야 합니다. 내림하세요.",
                "The number of a cell or a column must be whole. Round it down.",
            ),
            Self::Side => Text("`side`는 0 또는 1이어야 합니다.", "`side` must be 0 or 1."),
            Self::NoDirection => {
                Text("길이가 0인 광선에는 방향이 없습니다.", "A ray of length 0 has no direction.")
            }
        }
    }
}
