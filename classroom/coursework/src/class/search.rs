//! Finding hand-ins in whatever they came in: a chat log, a form's CSV, a mail or a file.

use crate::{CodeError, Wording, Work, work::OPENING};

/// How much of the text before a code is kept, to tell who sent it.
const CONTEXT_LENGTH: usize = 60;

/// A code, and where it was.
#[derive(Clone, Debug, PartialEq)]
pub struct Found {
    /// What it was in.
    pub source: Wording,
    /// Its line, from 1.
    pub line: usize,
    /// The words before it. In a chat or a form, they name the sender.
    pub context: String,
    /// What it holds.
    pub work: Result<Work, CodeError>,
}

/// Every code in some text, unless there are more than `limit`. Each has its own ends and checksum,
/// so what surrounds it is no matter.
pub fn find_codes(source: &Wording, text: &str, limit: usize) -> Option<Vec<Found>> {
    let capitals = text.to_ascii_uppercase();
    // The project's own name begins in the same way, but goes on with no version.
    let is_code =
        |&start: &usize| text[start + OPENING.len()..].starts_with(|it: char| it.is_ascii_digit());
    let starts: Vec<_> =
        capitals.match_indices(OPENING).map(|(start, _)| start).filter(is_code).collect();
    let ends = starts.iter().skip(1).copied().chain([text.len()]);
    let (mut line, mut previous) = (1, 0);
    let read = |(&start, end): (&usize, usize)| {
        let before = &text[previous..start];
        (line, previous) = (line + before.matches('\n').count(), start);
        let work = Work::from_code(&text[start..end]);
        Found { source: source.clone(), line, context: context(before), work }
    };
    (starts.len() <= limit).then(|| starts.iter().zip(ends).map(read).collect())
}

fn context(before: &str) -> String {
    let line = before.trim_end().lines().next_back().unwrap_or_default();
    if line.to_ascii_uppercase().starts_with(OPENING) {
        return String::new();
    }
    let legible = line.chars().filter(|&it| it != char::REPLACEMENT_CHARACTER);
    legible.take(CONTEXT_LENGTH).collect()
}
