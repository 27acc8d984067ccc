//! Text that is ready to show in either language.

use raycast_core::{Lang, Text};

/// A phrase with its values in place, or a teacher's own words, in both languages.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wording {
    ko: String,
    en: String,
}

impl Wording {
    /// What a function gives for each language.
    pub fn each(word: impl Fn(Lang) -> String) -> Self {
        Self { ko: word(Lang::Ko), en: word(Lang::En) }
    }

    /// A phrase with values in place of `{0}`, `{1}` and so on.
    pub fn fill(phrase: Text, values: &[&dyn Value]) -> Self {
        Self::each(|lang| {
            let values: Vec<_> = values.iter().map(|value| value.word(lang)).collect();
            phrase.fill(lang, &values.iter().map(String::as_str).collect::<Vec<_>>())
        })
    }

    /// The text in one language.
    pub fn get(&self, lang: Lang) -> &str {
        if lang == Lang::Ko { &self.ko } else { &self.en }
    }

    /// Whether there is nothing to show.
    pub fn is_empty(&self) -> bool {
        self.ko.is_empty() && self.en.is_empty()
    }
}

impl From<Text> for Wording {
    fn from(Text(ko, en): Text) -> Self {
        Self { ko: ko.into(), en: en.into() }
    }
}

impl From<&String> for Wording {
    fn from(own: &String) -> Self {
        Self::each(|_| own.trim().into())
    }
}

/// What can stand in a phrase.
pub trait Value {
    fn word(&self, lang: Lang) -> String;
}

impl Value for Text {
    fn word(&self, lang: Lang) -> String {
        self.get(lang).into()
    }
}

impl Value for Wording {
    fn word(&self, lang: Lang) -> String {
        self.get(lang).into()
    }
}

/// To two decimals at most, with a true minus sign.
impl Value for f64 {
    fn word(&self, _: Lang) -> String {
        ((self * 100.0).round() / 100.0 + 0.0).to_string().replace('-', "−")
    }
}

macro_rules! plain_values {
    ($($type:ty),*) => {$(
        impl Value for $type {
            fn word(&self, _: Lang) -> String {
                self.to_string()
            }
        }
    )*};
}

plain_values!(i32, u32, usize, String);
