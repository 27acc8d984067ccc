//! Calling a student's function. `classroom/js/lab/serve.js` is the other end.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::{
    Language, Step, Trouble, maze,
    reply::{HUGE, Reply},
};

/// The longest code of one step that is run.
pub const MOST_CODE_BYTES: usize = 20_000;

/// Somewhere safe to run code.
pub trait Sandbox {
    /// The reply to a request. Both are JSON.
    fn ask(&self, request: String) -> impl Future<Output = Result<String, Trouble>>;
}

/// A student's code for some of the steps. The engine does the others.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    /// What it is written in.
    pub language: Language,
    /// The code of each step.
    pub steps: BTreeMap<Step, String>,
}

impl Program {
    /// The program of one step.
    pub fn of(language: Language, step: Step, code: String) -> Self {
        Self { language, steps: [(step, code)].into() }
    }

    /// Calls a step's function once for each of `inputs`. `afresh` runs its whole file again first.
    pub(crate) async fn call(
        &self,
        sandbox: &impl Sandbox,
        step: Step,
        inputs: &[Vec<f64>],
        afresh: bool,
    ) -> Reply {
        let code = self.steps.get(&step).map_or("", String::as_str);
        let reply = if code.len() > MOST_CODE_BYTES {
            Err(Trouble::TooLong)
        } else {
            let (name, grid) =
                (step.function(self.language), step.signature().takes_grid.then(maze::grid));
            let inputs: Vec<Vec<_>> =
                inputs.iter().map(|row| row.iter().map(number).collect()).collect();
            let request = json!({ "name": name, "code": code, "afresh": afresh, "grid": grid, "inputs": inputs });
            sandbox.ask(request.to_string()).await
        };
        Reply::read(reply, step, inputs.len())
    }
}

/// Python indexes and counts only with integers, so a whole number goes as one.
fn number(&number: &f64) -> Value {
    if number.fract() == 0.0 && number.abs() < HUGE {
        (number as i64).into()
    } else {
        number.into()
    }
}
