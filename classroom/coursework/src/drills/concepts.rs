//! Multiple-choice questions on the ideas.

use raycast_core::{Compass, Pose, Text};

use super::rooms;
use crate::{
    Wording,
    problem::{Alternatives, Playground, Problem, Question, Scene},
    random::Random,
};

/// The right answer and the wrong ones with their feedback, in a student's own order.
fn shuffled<const N: usize>(
    right: Wording,
    wrong: [(Wording, Wording); N],
    random: &mut Random,
) -> Alternatives {
    let offered = [(right, Wording::default())].into_iter().chain(wrong);
    let mut alternatives = Alternatives::new(offered, 0);
    random.shuffle(&mut alternatives.order);
    alternatives
}

pub struct Concept {
    pub question: Text,
    pub right: Text,
    /// Each with its feedback. A hand-in holds their places.
    pub wrong: [(Text, Text); 3],
    pub hint: Text,
    pub why: Text,
    pub playground: Playground,
    pub chapter: &'static str,
}

impl Concept {
    pub fn set(&self, random: &mut Random) -> Option<Problem> {
        let wrong = self.wrong.map(|(text, feedback)| (text.into(), feedback.into()));
        let alternatives = shuffled(self.right.into(), wrong, random);
        Some(Problem {
            scene: Some(self.playground.scene()),
            hint: self.hint.into(),
            worked: alternatives.announce(self.why.into()),
            chapter: Some(self.chapter),
            ..Problem::new(self.question.into(), Question::Choice(alternatives))
        })
    }
}

pub fn map_lookup(random: &mut Random) -> Option<Problem> {
    let mut coordinate = || random.steps(1..=8, 1.0) + random.steps(6..=8, 0.1);
    let pose = Pose::new(coordinate(), coordinate(), 0.0);
    let cell = Some(pose.position.cell()).filter(|cell| cell.x != cell.y)?;
    let element = |row: i32, column: i32| Wording::from(&format!("map[{row}][{column}]"));
    let swapped = Text(
        "배열은 행부터 고릅니다. 행은 x와 y 가운데 어느 쪽일까요?",
        "An array picks the row first. Is that x or y?",
    );
    let rounded = Text(
        "반올림하면 아직 들어가지 않은 칸이 나옵니다.",
        "Rounding gives a cell that the player has not reached.",
    );
    let wrong = [
        (element(cell.x, cell.y), swapped.into()),
        (element(cell.y + 1, cell.x + 1), rounded.into()),
        (element(cell.x + 1, cell.y + 1), rounded.into()),
    ];
    let alternatives = shuffled(element(cell.y, cell.x), wrong, random);
    let asked = Text(
        "지도는 행의 배열입니다. 플레이어가 점 ({0}, {1})에 서 있을 때, 발밑의 칸은 어느 것일까요?",
        "The map is an array of rows. The player stands at the point ({0}, {1}). Which cell is underfoot?",
    );
    let hint = Text(
        "행과 열은 0번부터 세고, y는 아래로 커집니다.",
        "Rows and columns count from 0, and y grows downwards.",
    );
    let why = Text(
        "소수점 아래를 버리고, 행(y)을 먼저 씁니다.",
        "Drop the fractions, and put the row, y, first.",
    );
    let instruction = Wording::fill(asked, &[&pose.position.x, &pose.position.y]);
    Some(Problem {
        scene: Some(Scene { pose, column: None, ..rooms::facing(Compass::East, 1.0) }),
        hint: hint.into(),
        worked: alternatives.announce(why.into()),
        chapter: Some("grid"),
        ..Problem::new(instruction, Question::Choice(alternatives))
    })
}
