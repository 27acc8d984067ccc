//! What a teacher or a student can set.

mod declaration;
mod numbers;
mod slot;
mod table;
mod value;
mod words;

pub(crate) use declaration::with_settings;
pub use numbers::{Bounded, Column, EyeHeight, Fov, Percent, Pitch, Range, Rays, Speed};
pub(crate) use slot::Slot;
pub use table::{Assignment, Setting};
pub(crate) use table::{Scope, Values};
pub(crate) use value::Plain;
pub use value::{Address, MapSource, Value};
pub use words::{Action, Layer, Offered, Panel, Readout, Theme, Word};

/// Every type that the declaration names, for the modules that expand it.
pub(crate) mod types {
    pub use enumset::EnumSet;
    pub use raycast_core::{Lang, Mistake, Pose};

    pub use super::{
        Address, Column, EyeHeight, Fov, Layer, MapSource, Offered, Panel, Percent, Pitch, Rays,
        Readout, Speed, Theme,
    };
}
