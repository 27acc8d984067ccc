//! The languages that a student may write in.

use raycast_core::Lang;
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};

/// A programming language; the reader's own is a [`Lang`]. A hand-in holds its place in this list.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    AsRefStr,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    /// The browser's own, which needs no further download.
    #[default]
    JavaScript,
    /// MicroPython in the lab, and CPython in the downloaded program.
    Python,
}

impl Language {
    /// Its name.
    pub fn label(self) -> &'static str {
        match self {
            Self::JavaScript => "JavaScript",
            Self::Python => "Python",
        }
    }

    /// Names and formulas that are written for Python, as this language spells them.
    ///
    /// ```
    /// # use raycast_lab::Language;
    /// assert_eq!(Language::JavaScript.spell("abs(1 / ray_x)"), "Math.abs(1 / rayX)");
    /// assert_eq!(Language::Python.spell("tan(fov / 2)"), "math.tan(fov / 2)");
    /// ```
    pub fn spell(self, python: &str) -> String {
        replace_words(python, |word| match (self, word) {
            (Self::Python, "sin" | "cos" | "tan" | "floor") => format!("math.{word}"),
            (Self::Python, _) => word.into(),
            (_, "sin" | "cos" | "tan" | "floor" | "abs") => format!("Math.{word}"),
            (_, "None") => "null".into(),
            _ => camel_case(word),
        })
    }

    /// What begins a comment.
    pub(crate) fn comment(self) -> &'static str {
        if self == Self::Python { "# " } else { "// " }
    }

    /// A source file with each comment, which is written `한국어 ¦ English`, in one language.
    pub(crate) fn localise(self, source: &str, lang: Lang) -> String {
        let line = |line: &str| match (line.split_once(" ¦ "), line.split_once(self.comment())) {
            (Some((korean, _)), _) if lang == Lang::Ko => format!("{korean}\n"),
            (Some((_, english)), Some((code, _))) => format!("{code}{}{english}\n", self.comment()),
            _ => format!("{line}\n"),
        };
        source.lines().map(line).collect()
    }
}

pub(crate) fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Code with each word replaced, apart from those after a full stop, which name attributes.
pub(crate) fn replace_words(mut code: &str, replace: impl Fn(&str) -> String) -> String {
    let mut replaced = String::new();
    while let Some(start) = code.find(is_in_word) {
        let (gap, rest) = code.split_at(start);
        let word;
        (word, code) = rest.split_at(rest.find(|it| !is_in_word(it)).unwrap_or(rest.len()));
        replaced += gap;
        replaced += &if gap.ends_with('.') { word.into() } else { replace(word) };
    }
    replaced + code
}

fn camel_case(word: &str) -> String {
    let mut parts = word.split('_');
    let first = parts.next().unwrap_or_default().to_owned();
    parts.fold(first, |mut name, part| {
        let mut letters = part.chars();
        name.extend(letters.next().map(|letter| letter.to_ascii_uppercase()));
        name + letters.as_str()
    })
}
