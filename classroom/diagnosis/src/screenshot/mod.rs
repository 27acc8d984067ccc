//! Diagnosis from screenshots of `north.cub` and `east.cub`.
//!
//! | step | job |
//! | --- | --- |
//! | `bars`, `stage` | find the view among title bars and desktops, with its ceiling and floor |
//! | `skyline` | measures the wall in each column, for the fit of the lens |
//! | `strip`, `faces` | try each way of texturing on the walls that the fit expects |
//! | `examine` | runs those on one screenshot, giving an `examination` |
//! | `report` | judges the examinations of one program together |
//! | `comparison` | draws the right picture and marks the difference |

mod bars;
mod comparison;
mod examination;
mod examine;
mod faces;
mod ink;
mod pasting;
mod picture;
mod report;
mod skyline;
mod stage;
mod stencil;
mod strip;

pub use comparison::Comparison;
pub use examination::{Examination, Shape};
pub use examine::{Refusal, examine};
pub use faces::{Face, Lie};
pub use picture::{Area, Picture, Rgb};
pub use report::{Doubt, Evidence, Finding, Report};
