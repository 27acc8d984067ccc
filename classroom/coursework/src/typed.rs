//! Answers as students type them.

use raycast_core::{CellPos, Text};
use unicode_normalization::UnicodeNormalization;

use crate::student::is_invisible;

const BEFORE: [&str; 6] = ["약", "about", "=", "≈", "≒", "~"];
const AFTER: [&str; 15] = [
    ".",
    "입니다",
    "px",
    "pixels",
    "pixel",
    "픽셀",
    "cells",
    "cell",
    "칸",
    "열",
    "번째",
    "번",
    "columns",
    "column",
    "정도",
];

/// Full-width forms and dashes as plain ones, in lower case.
fn fold(typed: &str) -> String {
    let plain = |character| match character {
        '−' | '–' | '—' | '‐' => '-',
        '。' | '·' => '.',
        '、' => ',',
        other => other,
    };
    typed.nfkc().filter(|&it| !is_invisible(it)).map(plain).collect::<String>().to_lowercase()
}

/// The number in text such as `0,5`, `１２０ px` or `약 1.7칸`.
///
/// # Errors
///
/// If it is anything but one number, with or without a unit.
pub fn number(typed: &str) -> Result<f64, Text> {
    const NOT_A_NUMBER: Text = Text(
        "계산한 결과를 수 하나로 적어 주세요. 예: 1.25",
        "Work it out, and write one number, such as 1.25.",
    );
    // Folding would turn 2² into 22.
    if typed.chars().any(|it| it.is_numeric() && !matches!(it, '0'..='9' | '０'..='９')) {
        return Err(NOT_A_NUMBER);
    }
    let folded = fold(typed);
    let mut bare = folded.trim();
    while let Some(shorter) = (BEFORE.iter().find_map(|word| bare.strip_prefix(word)))
        .or_else(|| AFTER.iter().find_map(|word| bare.strip_suffix(word)))
    {
        bare = shorter.trim();
    }
    // No answer reaches 1,000, so a comma is a decimal one unless there is a point too.
    let bare = bare.replace(',', if bare.contains('.') { "" } else { "." });
    let is_plain = bare.chars().all(|it| it.is_ascii_digit() || "+-.".contains(it));
    bare.parse().ok().filter(|number: &f64| is_plain && number.is_finite()).ok_or(NOT_A_NUMBER)
}

/// The cells in text such as `(3, 4) (4, 4)` or `3,4 → 4,4`.
///
/// # Errors
///
/// If it is not pairs of whole numbers.
pub fn cells(typed: &str) -> Result<Vec<CellPos>, Text> {
    const NOT_CELLS: Text = Text(
        "칸을 정수 쌍 (x, y)로 적어 주세요. 예: (3, 4) (4, 4)",
        "Write each cell as a pair of whole numbers (x, y), such as (3, 4) (4, 4).",
    );
    let folded = fold(typed);
    let words = folded.split(|it: char| !it.is_ascii_digit() && it != '.');
    let words = words.map(|word| word.trim_end_matches('.')).filter(|word| !word.is_empty());
    let numbers: Vec<i32> = words.map(str::parse).collect::<Result<_, _>>().or(Err(NOT_CELLS))?;
    match numbers.as_chunks() {
        (pairs @ [_, ..], []) => Ok(pairs.iter().map(|&[x, y]| CellPos::new(x, y)).collect()),
        _ => Err(NOT_CELLS),
    }
}

/// Cells as text that [`cells`] reads back.
pub fn write_cells(cells: &[CellPos]) -> String {
    cells.iter().map(|cell| format!("({}, {})", cell.x, cell.y)).collect::<Vec<_>>().join(" ")
}
