//! Judging a step's function on its cases.

use raycast_core::Optics;

use crate::{Case, Finding, Program, Sandbox, Step, Trouble, finding, reply::Reply};

/// How a function did.
#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// The number of cases that it got right.
    pub passed: usize,
    /// The number of cases.
    pub total: usize,
    /// The first that it did not get right.
    pub failure: Option<Failure>,
    /// The known mistakes that give its numbers.
    pub findings: Vec<Finding>,
    /// The beginning of what it printed.
    pub printed: String,
}

/// Something that went wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// Where, unless the code did not get as far as any case.
    pub case: Option<Case>,
    /// The wrong numbers, or why there were none.
    pub answer: Result<Vec<f64>, Trouble>,
}

impl Report {
    /// The report on code that did not get as far as any case.
    pub fn not_run(step: Step, trouble: Trouble) -> Self {
        let (total, failure) =
            (step.cases().len(), Some(Failure { case: None, answer: Err(trouble) }));
        Self { passed: 0, total, failure, findings: Vec::new(), printed: String::new() }
    }

    /// Whether every case was right.
    pub fn is_pass(&self) -> bool {
        self.failure.is_none()
    }

    /// Why the failure gave no numbers.
    pub fn trouble(&self) -> Option<&Trouble> {
        self.failure.as_ref()?.answer.as_ref().err()
    }
}

/// Runs the program's function for a step on all of that step's cases.
pub async fn check(sandbox: &impl Sandbox, program: &Program, step: Step) -> Report {
    let cases = step.cases();
    let inputs: Vec<_> = cases.iter().map(Case::inputs).collect();
    let Reply { answers, printed } = program.call(sandbox, step, &inputs, true).await;
    let answers = match answers {
        Ok(answers) => answers,
        Err(trouble) => return Report { printed, ..Report::not_run(step, trouble) },
    };

    let outcomes = || cases.iter().copied().zip(&answers);
    let wrong: Vec<_> = outcomes()
        .filter(|(case, answer)| {
            !answer.as_ref().is_ok_and(|it| case.allows(it, Optics::default()))
        })
        .collect();
    // A loop that had to be stopped matters more than the wrong numbers before it.
    let gravest = wrong.iter().find(|(_, answer)| answer.as_ref().is_err_and(Trouble::is_grave));
    let failure = gravest.or(wrong.first());
    // A mistake may well raise an error in some cases, as `grid[x][y]` does, and show in the rest.
    let given: Vec<_> =
        outcomes().filter_map(|(case, it)| Some((case, it.as_deref().ok()?))).collect();
    let is_telling = given.len() * 2 >= cases.len();
    Report {
        passed: cases.len() - wrong.len(),
        total: cases.len(),
        failure: failure
            .map(|&(case, answer)| Failure { case: Some(case), answer: answer.clone() }),
        findings: if is_telling { finding::explain(step, &given) } else { Vec::new() },
        printed,
    }
}
