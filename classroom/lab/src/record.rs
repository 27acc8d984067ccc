//! What the browser keeps of one step in one language. This is a stored format.

use serde::{Deserialize, Serialize};

const VERSION: u32 = 1;
const MOST_EARLIER: usize = 10;

/// A student's work on a step.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// Their code, unless they have not touched the stub.
    pub code: Option<String>,
    /// Code that was replaced and not edited away, latest first.
    pub earlier: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct Versioned {
    version: u32,
    #[serde(flatten)]
    record: Record,
}

impl Record {
    /// The record that was stored. What cannot be read is kept whole, as earlier code.
    pub fn read(stored: Option<&str>) -> Self {
        match stored.map(|json| (json, serde_json::from_str(json))) {
            None => Self::default(),
            Some((_, Ok(Versioned { version: VERSION, record }))) => record,
            Some((json, _)) => Self { earlier: vec![json.into()], ..Self::default() },
        }
    }

    /// The text to store.
    pub fn write(&self) -> String {
        let versioned = Versioned { version: VERSION, record: self.clone() };
        serde_json::to_string(&versioned).expect("a record holds only text")
    }

    /// Takes code that was typed over `before`. If another tab has stored other code since, that
    /// is kept as earlier code.
    pub fn edit(&mut self, before: Option<&str>, code: String) {
        if self.code.as_deref() == before {
            self.code = Some(code);
        } else {
            self.replace(Some(code));
        }
    }

    /// Takes other code, or none for the stub, and keeps what it replaces.
    pub fn replace(&mut self, code: Option<String>) {
        if code == self.code {
            return;
        }
        let replaced = std::mem::replace(&mut self.code, code);
        self.earlier
            .retain(|it| ![&replaced, &self.code].iter().any(|code| code.as_ref() == Some(it)));
        self.earlier.splice(..0, replaced);
        self.earlier.truncate(MOST_EARLIER);
    }
}
