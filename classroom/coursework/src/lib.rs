//! Raycasting assignments, with no browser in them.
//!
//! ```text
//! Assignment + Student ─► Problems ─► Answers, kept as Work ─► a code ─► Class ─► CSV
//! ```
//!
//! A hand-in holds only answers. Whoever has the assignment sets the same problems again from the
//! student's name, and marks them again.
//!
//! ```
//! use coursework::{Assignment, Student, Work, class::{Class, Pile}};
//!
//! let assignment = Assignment::ready(2).unwrap();
//! let student = Student::new("12 김민준").unwrap();
//! let problems = assignment.problems(&student);
//! let mut work = Work::new(&assignment, student);
//! work.record(0, problems[0].solution());
//!
//! let pile = Pile::of_text(&format!("[김민준] {}", work.code()));
//! assert_eq!(Class::mark(&assignment, &pile).rows[0].score.points, 3);
//! ```

mod assignment;
mod choice;
pub mod class;
mod drills;
mod link;
pub mod lms;
pub mod package;
pub mod problem;
mod random;
mod score;
mod script;
mod student;
pub mod typed;
mod wording;
mod work;

pub use assignment::{Assignment, Task};
pub use choice::{Alternative, Choice};
pub use drills::Drill;
pub use score::{Score, Standing};
pub use script::{Outcome, Script};
pub use student::Student;
pub use wording::Wording;
pub use work::{Answer, CodeError, Work};
