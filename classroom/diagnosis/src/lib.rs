//! Names the mistakes of a learner's raycaster from what it draws or prints.
//!
//! | module | takes | gives |
//! | --- | --- | --- |
//! | [`screenshot`] | pictures of the [`kit`]'s maps | findings with their evidence, and the right picture |
//! | [`printout`] | a distance for each column, as printed on one of the kit's maps | the first wrong column, and why |
//! | [`naming`] | any numbers, with a way to work out what each mistake would give | the fewest faults that give them |
//!
//! The first two fit the textbook renderer's [`Lens`](raycast_core::textbook::Lens) to the heights
//! of the walls, with each mistake switched on and off. What programs may choose freely, such as
//! the field of view, is fitted too and is never a finding.
//!
//! Work that takes long is `async` and awaits a `pause` between short steps, so that a page can
//! paint. Elsewhere, pass `async |_| {}`.

mod fit;
pub mod kit;
pub mod naming;
pub mod printout;
pub mod screenshot;
mod statistics;
mod verdict;

pub use raycast_core::Fault;
pub use verdict::Verdict;
