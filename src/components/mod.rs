//! The Leptos components. They take the stores from context, and keep their own state to themselves.

mod canvas;
mod controls;
mod downloading;
mod drawing;
mod inputs;
mod keys;
mod messages;
mod mistakes;
mod pad;
mod panels;
mod props;
mod share;
mod shell;
mod steering;
mod taking_files;
mod widget;
mod words;

pub use canvas::RaycastCanvas;
pub use props::{Bind, Prop};
pub use widget::RaycastWidget;
#[cfg(feature = "element")]
pub use {shell::mount, widget::widget};
