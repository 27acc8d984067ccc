//! A task as one student gets it, and the marking of an answer to it.

mod alternatives;
mod goal;
mod quantity;
mod scene;
pub(crate) mod slips;
mod trail;

pub use alternatives::Alternatives;
pub use goal::Goal;
pub use quantity::{Quantity, Unit};
use raycast_core::{Pose, Text};
use raycast_lab::{Language, Step};
pub use scene::{Playground, Scene, Setup};
pub use trail::Trail;

use crate::{Answer, Script, Wording, script};

/// A known way of going wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    /// What the teacher's summary calls it.
    pub name: Wording,
    /// What the student is told. It may be empty.
    pub feedback: Wording,
}

/// A built-in slip's name and feedback.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Known(pub Text, pub Text);

impl From<Known> for Slip {
    fn from(Known(name, feedback): Known) -> Self {
        Self { name: name.into(), feedback: feedback.into() }
    }
}

/// What one try came to.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// It is right.
    Right,
    /// It is wrong, in a known way or not.
    Wrong(Option<Slip>),
    /// It was no answer.
    Passed,
}

impl From<Known> for Verdict {
    fn from(slip: Known) -> Self {
        Self::Wrong(Some(slip.into()))
    }
}

/// What kind of answer is wanted, with all that marking it takes.
#[derive(Clone, Debug)]
pub enum Question {
    /// A number.
    Number(Quantity),
    /// The cells that a ray visits.
    Cells(Trail),
    /// Somewhere to stand.
    Place(Goal),
    /// One of a few.
    Choice(Alternatives),
    /// A function of the code lab.
    Code(Step),
}

impl Question {
    /// Whether arriving is the answer, with nothing to check.
    pub fn is_exit(&self) -> bool {
        matches!(self, Self::Place(Goal::Exit(_)))
    }
}

/// A task with one student's numbers.
#[derive(Clone, Debug)]
pub struct Problem {
    /// What to do.
    pub instruction: Wording,
    /// What the teacher adds. It may be empty.
    pub note: Wording,
    /// The same with no maze, for a worksheet, unless it cannot do without one.
    pub in_words: Option<Wording>,
    /// The maze beside it.
    pub scene: Option<Scene>,
    /// What is wanted.
    pub question: Question,
    /// A step towards the answer. It may be empty.
    pub hint: Wording,
    /// The answer, and how it is reached.
    pub worked: Wording,
    /// The anchor of the lesson's chapter.
    pub chapter: Option<&'static str>,
}

impl Problem {
    pub(crate) const MOST_TRIES: usize = 3;

    pub(crate) fn new(instruction: Wording, question: Question) -> Self {
        Self {
            in_words: (!matches!(question, Question::Place(_))).then(|| instruction.clone()),
            instruction,
            note: Wording::default(),
            scene: None,
            question,
            hint: Wording::default(),
            worked: Wording::default(),
            chapter: None,
        }
    }

    /// Its hint, with any code spelt in a language.
    pub fn hint_in(&self, language: Language) -> Wording {
        match self.question {
            Question::Code(step) => script::hint(step, language),
            _ => self.hint.clone(),
        }
    }

    /// How many tries it allows. A choice allows too few to go through every answer.
    pub fn tries(&self) -> usize {
        match &self.question {
            Question::Choice(alternatives) if alternatives.order.len() <= 2 => 1,
            Question::Choice(_) => 2,
            _ => Self::MOST_TRIES,
        }
    }

    /// Marks one try.
    pub fn mark(&self, answer: &Answer) -> Verdict {
        match (&self.question, answer) {
            (_, Answer::Pass) => Verdict::Passed,
            (Question::Number(quantity), Answer::Number(number)) => quantity.mark(*number),
            (Question::Cells(trail), Answer::Cells(cells)) => trail.mark(cells),
            (Question::Place(goal), Answer::Place([x, y, angle])) => {
                goal.mark(Pose::new((*x).into(), (*y).into(), (*angle).into()))
            }
            (Question::Choice(alternatives), Answer::Choice(index)) => alternatives.mark(*index),
            (Question::Code(_), Answer::Code(script)) => script.verdict(),
            _ => Verdict::Wrong(None),
        }
    }

    /// A right answer.
    pub fn solution(&self) -> Answer {
        match &self.question {
            Question::Number(quantity) => Answer::Number(quantity.value),
            Question::Cells(trail) => trail.solution(),
            Question::Place(goal) => goal.solution().into(),
            Question::Choice(alternatives) => Answer::Choice(alternatives.right),
            Question::Code(step) => Answer::Code(Script::solution(*step)),
        }
    }
}
