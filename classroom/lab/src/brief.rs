//! A step's text: a heading, a paragraph and a list, then a second heading and a paragraph a hint.

use crate::Language;

/// A piece of a sentence.
#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    /// Words.
    Prose(String),
    /// What stood between backticks.
    Code(String),
}

impl Span {
    /// The pieces of a sentence, with its code as `spell` has it.
    pub fn all(sentence: &str, spell: impl Fn(&str) -> String) -> Vec<Self> {
        let span = |(index, piece): (usize, &str)| {
            if index % 2 == 0 { Self::Prose(piece.into()) } else { Self::Code(spell(piece)) }
        };
        sentence.split('`').enumerate().map(span).collect()
    }
}

/// What a step asks for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Brief {
    /// What to return.
    pub task: Vec<Span>,
    /// What the function is given.
    pub parameters: Vec<Vec<Span>>,
    /// From a nudge to nearly the answer.
    pub hints: Vec<Vec<Span>>,
}

impl Brief {
    pub(crate) fn read(text: &str, language: Language) -> Self {
        let (mut brief, mut is_in_hints) = (Self::default(), false);
        let spans = |line| Span::all(line, |code| language.spell(code));
        for line in text.lines().skip(1).filter(|line| !line.is_empty()) {
            match line.strip_prefix("- ") {
                _ if line.starts_with("## ") => is_in_hints = true,
                _ if is_in_hints => brief.hints.push(spans(line)),
                Some(parameter) => brief.parameters.push(spans(parameter)),
                None => brief.task = spans(line),
            }
        }
        brief
    }
}
