//! One browser capability a file, its clean-up beside its set-up.

pub mod canvas;
pub mod compression;
pub mod database;
pub mod fetch;
pub mod files;
pub mod frames;
pub mod fullscreen;
pub mod gestures;
pub mod image;
pub mod pacer;
pub mod page;
pub mod pointer_lock;
pub mod save;
pub mod shadow;
pub mod site;
pub mod size;
pub mod visibility;
pub mod web_storage;
