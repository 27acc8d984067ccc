//! Putting numbers and users' text into phrases.

use raycast_core::{Lang, Text};

pub const CELLS: Text = Text("{0}칸", "{0} cells");
pub const PIXELS: Text = Text("{0}px", "{0} px");
const LONGEST_QUOTE: usize = 80;

/// A phrase that is the same in both languages.
pub const fn code(text: &'static str) -> Text {
    Text(text, text)
}

/// A number with so many decimals. A half rounds up, as it does at school.
pub fn fixed(number: f64, decimals: u8) -> String {
    if number.is_infinite() {
        return "∞".into();
    }
    let scale = 10f64.powi(decimals.into());
    // Adding zero turns −0 into 0.
    format!("{:.*}", decimals.into(), (number * scale).round() / scale + 0.0)
}

/// A phrase whose values are numbers, each with its count of decimals.
pub fn fill_numbers(phrase: Text, lang: Lang, numbers: &[(f64, u8)]) -> String {
    let texts: Vec<_> = numbers.iter().map(|&(number, decimals)| fixed(number, decimals)).collect();
    phrase.fill(lang, &texts.iter().map(String::as_str).collect::<Vec<_>>())
}

/// A count with a comma after each thousand.
pub fn grouped(count: usize) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", grouped(count / 1000), count % 1000),
    }
}

/// The start of a user's text, short enough to quote.
pub fn excerpt(text: &str) -> String {
    match text.char_indices().nth(LONGEST_QUOTE) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_half_rounds_up() {
        assert_eq!([fixed(2.5, 0), fixed(0.125, 2), fixed(4.0, 1)], ["3", "0.13", "4.0"]);
        assert_eq!(fixed(f64::INFINITY, 2), "∞");
    }

    #[test]
    fn thousands_are_grouped() {
        assert_eq!([grouped(999), grouped(2_000_050)], ["999", "2,000,050"]);
    }

    #[test]
    fn a_quote_is_cut_between_characters() {
        assert_eq!(excerpt(&"벽".repeat(81)), "벽".repeat(80) + "…");
    }
}
