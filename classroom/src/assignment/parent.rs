//! Telling the page that frames this one how far the student is. It hears no name and no answer.

use coursework::Score;
use js_sys::JSON;
use leptos::prelude::window;
use serde_json::json;

use crate::shell::is_framed;

pub fn report(assignment: u32, score: Score) {
    let Some(parent) = window().parent().ok().flatten().filter(|_| is_framed()) else { return };
    let progress = json!({
        "type": "raycast-progress",
        "assignment": assignment,
        "done": score.done,
        "tasks": score.tasks,
        "points": score.points,
        "fullPoints": score.full_points(),
        "percent": score.percent(),
    });
    _ = JSON::parse(&progress.to_string()).and_then(|message| parent.post_message(&message, "*"));
}
