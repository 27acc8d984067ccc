//! What all pages share: their frame, two languages, form controls, files and storage.

mod address;
mod copy;
mod files;
mod frame;
mod heading;
mod inputs;
mod language;
mod qr;
mod scripts;
pub mod storage;

pub use address::{
    amend_address, chapter_address, is_framed, is_reloaded, link_to, package, page_address,
    parameter, use_fragment,
};
pub use copy::CopyButton;
pub use files::{FileDrop, file_name, save_file};
pub(crate) use frame::Frame;
pub use heading::StepHeading;
pub use inputs::{Alert, Checkbox, Form, Problem, Refusal, Select, TextArea, TextField};
pub use language::{fill, lang, say, tell};
pub use qr::Qr;
pub use scripts::{carried, load_class};
