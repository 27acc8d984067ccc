//! A teacher's own multiple-choice question.

use raycast_core::Text;
use serde::{Deserialize, Serialize};

use crate::{
    Wording,
    problem::{Alternatives, Playground, Problem, Question},
    random::Random,
};

const TITLE_LENGTH: usize = 30;
/// The place of the right answer while there is none.
const UNMARKED: usize = Choice::MAX_ALTERNATIVES;

/// One of the answers on offer.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Alternative {
    /// What it says.
    pub text: String,
    /// What a student who wrongly picks it is told.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub feedback: String,
}

/// A question with one right answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Choice {
    /// What tells it from other questions, however it is reworded.
    pub id: u32,
    /// What is asked.
    pub question: String,
    /// The answers on offer.
    pub alternatives: Vec<Alternative>,
    /// The right one, from 0.
    pub right: usize,
    /// Whether each student gets them in an order of their own.
    pub shuffled: bool,
    /// Shown before the last try.
    pub hint: String,
    /// Shown at the end.
    pub explanation: String,
    /// A maze to try things in.
    pub playground: Option<Playground>,
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            id: 0,
            question: String::new(),
            alternatives: vec![Alternative::default(); 3],
            right: UNMARKED,
            shuffled: true,
            hint: String::new(),
            explanation: String::new(),
            playground: None,
        }
    }
}

impl Choice {
    /// The fewest answers on offer.
    pub const MIN_ALTERNATIVES: usize = 2;
    /// The most.
    pub const MAX_ALTERNATIVES: usize = 6;

    /// Takes an alternative away. If it was the right one, none is until another is marked.
    pub fn remove(&mut self, index: usize) {
        self.alternatives.remove(index);
        if index == self.right {
            self.right = UNMARKED;
        } else if (index..=self.alternatives.len()).contains(&self.right) {
            self.right -= 1;
        }
    }

    pub(crate) fn title(&self) -> Wording {
        let question = self.question.trim();
        match question.char_indices().nth(TITLE_LENGTH) {
            _ if question.is_empty() => Text("직접 낸 문제", "Your own question").into(),
            Some((end, _)) => (&format!("{}…", &question[..end])).into(),
            None => (&self.question).into(),
        }
    }

    pub(crate) fn flaw(&self) -> Option<Text> {
        let texts: Vec<_> = self.alternatives.iter().map(|it| it.text.trim()).collect();
        Some(if self.question.trim().is_empty() {
            Text("질문을 적어 주세요.", "Write the question.")
        } else if !(Self::MIN_ALTERNATIVES..=Self::MAX_ALTERNATIVES).contains(&texts.len()) {
            Text("보기는 2개부터 6개까지입니다.", "It needs 2 to 6 answers.")
        } else if texts.contains(&"") {
            Text("빈 보기를 채우거나 지우세요.", "Fill in or remove the blank answer.")
        } else if (1..texts.len()).any(|index| texts[..index].contains(&texts[index])) {
            Text("똑같은 보기가 있습니다.", "Two answers are the same.")
        } else if self.right >= texts.len() {
            Text("정답을 표시하세요.", "Mark the right answer.")
        } else {
            return None;
        })
    }

    pub(crate) fn problem(&self, random: &mut Random) -> Problem {
        let offered = self.alternatives.iter().map(|it| ((&it.text).into(), (&it.feedback).into()));
        let mut alternatives = Alternatives::new(offered, self.right);
        if self.shuffled {
            random.shuffle(&mut alternatives.order);
        }
        let worked = alternatives.announce((&self.explanation).into());
        Problem {
            hint: (&self.hint).into(),
            worked,
            scene: self.playground.map(Playground::scene),
            ..Problem::new((&self.question).into(), Question::Choice(alternatives))
        }
    }
}
