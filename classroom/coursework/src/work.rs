//! What a student has answered. Its code is the hand-in, the saved progress and an LMS's suspend data.

use std::collections::BTreeSet;

use data_encoding::BASE32_NOPAD;
use raycast_core::Pose;
use raycast_lab::{Language, Step};
use serde::{Deserialize, Serialize};

use crate::{Assignment, Script, Student, Task, problem::Problem};

/// Letters, digits and single hyphens mean nothing to a chat or a spreadsheet, and capitals make
/// the smallest QR code.
pub(crate) const OPENING: &str = "RAYCAST-";
const CLOSING: &str = "-END";
const VERSION: u32 = 1;

/// One try at a task. A code holds each variant's place in this list, so new ones go at its end.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// A try that was spent on a hint, or on seeing the answer.
    Pass,
    /// A typed number.
    Number(f64),
    /// Cells, by their places in the map.
    Cells(Vec<u8>),
    /// Where the student stood: x, y and degrees.
    Place([f32; 3]),
    /// An alternative, by its place before any shuffle.
    Choice(usize),
    /// A function.
    Code(Script),
}

impl Answer {
    /// Its function, if it is one.
    pub fn script(&self) -> Option<&Script> {
        if let Self::Code(script) = self { Some(script) } else { None }
    }
}

impl From<Pose> for Answer {
    fn from(Pose { position, angle }: Pose) -> Self {
        Self::Place([position.x as f32, position.y as f32, angle as f32])
    }
}

/// Why a code cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeError {
    /// It is cut short or changed.
    Damaged,
    /// A newer release wrote it.
    Newer,
}

/// One student's tries at one assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Work {
    /// The assignment's [`id`](Assignment::id).
    pub assignment: u32,
    /// Whose it is.
    pub student: Student,
    tries: Vec<Vec<Answer>>,
}

impl Work {
    /// The longest code that any chat takes. Only work with functions in it has a longer one.
    pub const MAX_MESSAGE_LENGTH: usize = 2000;

    /// Nothing answered yet.
    pub fn new(assignment: &Assignment, student: Student) -> Self {
        let tries = vec![Vec::new(); assignment.tasks.len()];
        Self { assignment: assignment.id(), student, tries }
    }

    /// The tries at a task, oldest first.
    pub fn tries(&self, task: usize) -> &[Answer] {
        self.tries.get(task).map_or(&[], Vec::as_slice)
    }

    /// Whether anything has been tried.
    pub fn is_begun(&self) -> bool {
        self.tries.iter().any(|tries| !tries.is_empty())
    }

    /// Adds a try.
    pub fn record(&mut self, task: usize, answer: Answer) {
        if let Some(tries) = self.tries.get_mut(task) {
            tries.push(answer);
        }
    }

    /// Takes over each task that `other` has gone as far with, as another tab may have.
    pub fn catch_up(&mut self, other: &Self) {
        for (own, theirs) in self.tries.iter_mut().zip(&other.tries) {
            if theirs.len() >= own.len() {
                own.clone_from(theirs);
            }
        }
    }

    /// The functions among the tries that can count, each with the step that it answers.
    pub fn scripts_mut(&mut self, assignment: &Assignment) -> Vec<(Step, &mut Script)> {
        let tries = assignment.tasks.iter().zip(&mut self.tries).flat_map(|(task, tries)| {
            tries.iter_mut().take(Problem::MOST_TRIES).map(move |answer| (task, answer))
        });
        let scripts = tries.filter_map(|pair| match pair {
            (Task::Code { step, .. }, Answer::Code(script)) => Some((*step, script)),
            _ => None,
        });
        scripts.collect()
    }

    /// Gives each function that passed, and lost its text in an LMS, the text of its draft.
    pub fn refill(
        &mut self,
        assignment: &Assignment,
        draft: impl Fn(Step, Language) -> Option<String>,
    ) {
        for (step, script) in self.scripts_mut(assignment) {
            if script.claims_pass()
                && script.is_forgotten()
                && let Some(code) = draft(step, script.language)
            {
                script.refill(&code);
            }
        }
    }

    /// Its code, with as few functions left out as will make it fit. Their points stay, and those
    /// of earlier tries go first.
    pub(crate) fn code_within(&self, length: usize) -> Option<String> {
        let mut work = self.clone();
        let places = self.tries.iter().enumerate().flat_map(|(task, tries)| {
            (0..tries.len()).map(move |attempt| (attempt + 1 == tries.len(), task, attempt))
        });
        let mut places = places.collect::<BTreeSet<_>>().into_iter();
        loop {
            let code = work.code();
            if code.len() <= length {
                return Some(code);
            }
            let (_, task, attempt) = places.next()?;
            if let Answer::Code(script) = &mut work.tries[task][attempt] {
                script.forget_code();
            }
        }
    }

    /// Whether it has all the tries of `earlier`, and perhaps more.
    pub(crate) fn continues(&self, earlier: &Self) -> bool {
        earlier.tries.iter().enumerate().all(|(task, tries)| self.tries(task).starts_with(tries))
    }

    /// `RAYCAST-1-…-END`, around its bytes and their CRC-32 in base32.
    pub fn code(&self) -> String {
        let mut bytes = postcard::to_allocvec(self).expect("every list has a known length");
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        format!("{OPENING}{VERSION}-{}{CLOSING}", BASE32_NOPAD.encode(&bytes))
    }

    /// The work of a code, which may have been wrapped and quoted on its way.
    ///
    /// # Errors
    ///
    /// If it is damaged, or from a newer release.
    pub fn from_code(code: &str) -> Result<Self, CodeError> {
        let kept = code.chars().filter(|&it| it.is_ascii_alphanumeric() || it == '-');
        let code = kept.collect::<String>().to_ascii_uppercase();
        let parts = code.strip_prefix(OPENING).and_then(|rest| rest.split_once('-'));
        let (version, rest) = parts.ok_or(CodeError::Damaged)?;
        match version.parse() {
            Ok(VERSION) => Self::from_body(rest).ok_or(CodeError::Damaged),
            Ok(later) if later > VERSION => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        }
    }

    fn from_body(rest: &str) -> Option<Self> {
        let (body, _) = rest.split_once(CLOSING)?;
        let bytes = BASE32_NOPAD.decode(body.as_bytes()).ok()?;
        let (content, sum) = bytes.split_last_chunk()?;
        (crc32fast::hash(content).to_le_bytes() == *sum)
            .then(|| postcard::from_bytes(content).ok())?
    }
}
