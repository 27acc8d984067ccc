//! A course dashboard whose own signals drive `<RaycastCanvas>`. `lab.rs` is where the two meet.

mod activity;
mod app;
mod course;
mod homework;
mod lab;
mod overview;
mod preferences;
mod tracing;

fn main() {
    leptos::mount::mount_to_body(app::App);
}
