//! Sandboxes that run no code.

#![allow(dead_code, reason = "each test file uses a part")]

pub mod functions;

use raycast_lab::{Language, Program, Report, Sandbox, Step, Trouble, check};
use serde_json::{Value, json};

/// Answers each call with a closure of the function's name and its numbers.
pub struct Calling<F>(pub F);

impl<F: Fn(&str, &[f64]) -> Value> Sandbox for Calling<F> {
    async fn ask(&self, request: String) -> Result<String, Trouble> {
        let request: Value = serde_json::from_str(&request).unwrap();
        let inputs: Vec<Vec<f64>> = serde_json::from_value(request["inputs"].clone()).unwrap();
        let call = |numbers: &Vec<f64>| self.0(request["name"].as_str().unwrap(), numbers);
        Ok(json!({ "results": inputs.iter().map(call).collect::<Vec<_>>(), "printed": "" })
            .to_string())
    }
}

/// Gives one reply to everything.
pub struct Replying(pub String);

impl Sandbox for Replying {
    async fn ask(&self, _: String) -> Result<String, Trouble> {
        Ok(self.0.clone())
    }
}

pub fn program(steps: &[Step]) -> Program {
    Program {
        language: Language::Python,
        steps: steps.iter().map(|&it| (it, String::new())).collect(),
    }
}

pub fn report(sandbox: &impl Sandbox, step: Step) -> Report {
    pollster::block_on(check(sandbox, &program(&[step]), step))
}
