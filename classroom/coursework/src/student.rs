//! Who is answering.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

/// A student's name or number, as it is shown.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Student(String);

/// Characters that take no room, which keyboards and chats leave in text.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{3164}' | '\u{feff}')
}

impl Student {
    /// The most characters that a name keeps.
    pub const MAX_LENGTH: usize = 60;

    /// The student of a typed name, unless it is blank.
    pub fn new(typed: &str) -> Option<Self> {
        let seen: String = typed.chars().filter(|&it| !is_invisible(it)).nfc().collect();
        let words = seen.split(|it: char| it.is_whitespace() || it.is_control());
        let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let name: String = words.join(" ").chars().take(Self::MAX_LENGTH).collect();
        (!name.is_empty()).then(|| Self(name.trim_end().into()))
    }

    /// Somebody who gave no name.
    pub fn anonymous() -> Self {
        Self("?".into())
    }

    /// The name to show.
    pub fn name(&self) -> &str {
        &self.0
    }

    /// What is the same however the name is typed: in any case or width, with or without spaces.
    /// It seeds the student's numbers, so it must never change.
    pub fn key(&self) -> String {
        let mut key = String::new();
        for word in self.0.nfkc().collect::<String>().to_lowercase().split_whitespace() {
            // Class 1, number 23 is not class 12, number 3.
            if key.ends_with(char::is_numeric) && word.starts_with(char::is_numeric) {
                key.push(' ');
            }
            key.push_str(word);
        }
        key
    }

    /// Sorts as a register does, with 9 before 10.
    pub(crate) fn register_order(&self) -> Vec<Run> {
        let key: Vec<char> = self.key().chars().collect();
        let runs = key.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        let run = |text: String| text.parse().map_or(Run::Letters(text), Run::Number);
        runs.map(String::from_iter).map(run).collect()
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Run {
    Number(u64),
    Letters(String),
}

impl TryFrom<String> for Student {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        Self::new(&name).ok_or("a blank name")
    }
}
