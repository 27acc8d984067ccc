//! The code lab, with no browser: a student writes a raycaster one [`Step`] at a time.
//!
//! Nothing here runs their code. A [`Program`] sends it, with inputs, to a [`Sandbox`], and takes
//! all that comes back as untrusted data. From those numbers [`check`] judges a step, and a
//! [`Walk`] moves and draws.

mod brief;
mod call;
mod case;
mod cases;
mod check;
mod columns;
mod explanations;
mod finding;
mod language;
pub mod link;
pub mod maze;
pub mod packing;
mod record;
mod reply;
pub mod standalone;
mod step;
mod trouble;
mod walk;

pub use brief::{Brief, Span};
pub use call::{MOST_CODE_BYTES, Program, Sandbox};
pub use case::{Case, Mark};
pub use check::{Failure, Report, check};
pub use finding::Finding;
pub use language::Language;
pub use record::Record;
pub use step::Step;
pub use trouble::{Flaw, Trouble};
pub use walk::{Frame, Walk};
