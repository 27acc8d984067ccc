//! Reading what a sandbox sends back. The student's code may have written every byte of it.

use serde::Deserialize;
use serde_json::Value;

use crate::{Flaw, Step, Trouble};

/// No answer comes near this, and no picture is drawn from more.
pub const HUGE: f64 = 1e12;
const MOST_PRINTED_CHARACTERS: usize = 4000;
const MOST_PRINTED_LINES: usize = 200;
const MOST_QUOTED_CHARACTERS: usize = 300;

/// As many finite numbers as the step returns, or why there are none.
pub type Answer = Result<Vec<f64>, Trouble>;

pub struct Reply {
    /// One for each input, unless the code could not even be loaded.
    pub answers: Result<Vec<Answer>, Trouble>,
    pub printed: String,
}

#[derive(Deserialize)]
struct RawReply {
    failure: Option<RawFailure>,
    #[serde(default)]
    results: Vec<Value>,
    printed: String,
}

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum RawFailure {
    Error { message: String, line: Option<u32> },
    Time { line: Option<u32> },
    Memory,
    Missing,
}

impl Reply {
    /// The reply to `count` calls of a step's function.
    pub fn read(json: Result<String, Trouble>, step: Step, count: usize) -> Self {
        match json.and_then(|json| serde_json::from_str(&json).map_err(|_| Trouble::Garbled)) {
            Ok(RawReply { failure, results, printed }) => Self {
                answers: failure
                    .map_or_else(|| answers(step, &results, count), |it| Err(it.into())),
                printed: capped(&printed),
            },
            Err(trouble) => Self { answers: Err(trouble), printed: String::new() },
        }
    }
}

fn answers(step: Step, results: &[Value], count: usize) -> Result<Vec<Answer>, Trouble> {
    let mut answers: Vec<_> =
        results.iter().take(count).map(|result| answer(step, result)).collect();
    // A worker gives up on the rest once it has had to stop the code.
    if let Some(Err(trouble)) =
        answers.last().filter(|last| last.as_ref().is_err_and(Trouble::is_grave))
    {
        answers.resize(count, Err(trouble.clone()));
    }
    if answers.len() == count { Ok(answers) } else { Err(Trouble::Garbled) }
}

/// A worker sends a finite number or null as it is, and describes any other value in a string.
fn answer(step: Step, result: &Value) -> Answer {
    let items = match result {
        Value::Object(_) => {
            return Err(RawFailure::deserialize(result).map_or(Trouble::Garbled, Trouble::from));
        }
        Value::Null if step == Step::Sprite => return Ok(vec![0.0, 0.0]),
        Value::Array(items) => items.as_slice(),
        item => std::slice::from_ref(item),
    };
    let is_shaped = result.is_array() == (step.signature().results.len() > 1)
        && items.len() == step.signature().results.len();
    let numbers: Result<Vec<f64>, Flaw> = match (step, items) {
        // Where a sprite is not ahead, its column is of no account and may well be infinite.
        (Step::Sprite, [_, depth]) if depth.as_f64().is_some_and(|it| it < 1e-6) => {
            Ok(vec![0.0, 0.0])
        }
        _ if result.is_null() || result == "undefined" => Err(Flaw::Nothing),
        _ if !is_shaped => Err(Flaw::Shape),
        _ => items.iter().map(finite).collect(),
    };
    numbers.and_then(|numbers| fit_for(step, numbers)).map_err(|flaw| {
        let shown = |item: &Value| item.as_str().map_or_else(|| item.to_string(), String::from);
        let value = items.iter().take(8).map(shown).collect::<Vec<_>>().join(", ");
        let value = if result.is_array() { format!("[{value}]") } else { value };
        Trouble::Returned { value: quoted(&value), flaw }
    })
}

fn finite(item: &Value) -> Result<f64, Flaw> {
    // NaN, the infinities and Python's longest integers come as strings that read as numbers.
    let described = item
        .as_str()
        .and_then(|text| text.parse().ok())
        .filter(|it: &f64| !(0.0..HUGE).contains(&it.abs()));
    match item.as_f64().or(described) {
        Some(number) if number.is_nan() => Err(Flaw::NotANumber),
        Some(number) if number.abs() >= HUGE => Err(Flaw::Huge),
        number => number.ok_or(Flaw::Shape),
    }
}

fn fit_for(step: Step, numbers: Vec<f64>) -> Result<Vec<f64>, Flaw> {
    match (step, numbers.as_slice()) {
        (Step::Ray, &[x, y]) if x.hypot(y) < 1.0 / HUGE => Err(Flaw::NoDirection),
        (Step::Dda, &[x, y, ..]) if x.fract() != 0.0 || y.fract() != 0.0 => Err(Flaw::Fraction),
        (Step::Dda, &[_, _, side, _]) if side != 0.0 && side != 1.0 => Err(Flaw::Side),
        (Step::Texture, &[column]) if column.fract() != 0.0 => Err(Flaw::Fraction),
        _ => Ok(numbers),
    }
}

impl From<RawFailure> for Trouble {
    fn from(failure: RawFailure) -> Self {
        let real = |line: Option<u32>| line.filter(|&line| line > 0);
        match failure {
            RawFailure::Error { message, line } => {
                Self::Error { message: quoted(&message), line: real(line) }
            }
            RawFailure::Time { line } => Self::Endless(real(line)),
            RawFailure::Memory => Self::Memory,
            RawFailure::Missing => Self::Missing,
        }
    }
}

fn quoted(text: &str) -> String {
    text.chars().take(MOST_QUOTED_CHARACTERS).collect()
}

fn capped(printed: &str) -> String {
    let lines = printed.split_inclusive('\n').take(MOST_PRINTED_LINES);
    let kept: String = lines.flat_map(str::chars).take(MOST_PRINTED_CHARACTERS).collect();
    if kept.len() < printed.len() { kept + "…" } else { kept }
}
