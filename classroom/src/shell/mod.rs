//! What all pages share: their frame, two languages, form controls, files and storage.

mod address;
mod copy;
mod files;
mod frame;
mod inputs;
mod language;
pub mod storage;

pub use address::parameter;
pub use copy::CopyButton;
pub use files::{FileDrop, save_file};
pub(crate) use frame::Frame;
pub use inputs::{Checkbox, Problem, Select, TextArea, TextField};
pub use language::{fill, lang, say};
