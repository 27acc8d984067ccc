//! Code can take a whole tab down where the sandbox shares its process, as on a phone. Were it run
//! again on every reload, its author could never mend it.

use std::cell::Cell;

use leptos::{ev, prelude::*};
use raycast_lab::{Program, Report, Step, Trouble, check};

use super::sandbox::Sandbox;
use crate::shell::storage;

const RUNNING: &str = "lab:running";

fn note_running(step: Option<Step>) {
    storage::write_note(RUNNING, step.as_ref().map_or("", Step::as_ref));
}

thread_local! {
    /// The step whose code was running when this tab last went without a `pagehide`.
    static CRASHED: Cell<Option<Step>> = {
        window_event_listener(ev::pagehide, |_| note_running(None));
        Cell::new(storage::read_note(RUNNING).and_then(|word| word.parse().ok()))
    };
}

/// Checks a step, except once after its code has crashed the tab.
pub async fn check_unless_crashed(sandbox: &Sandbox, program: &Program, step: Step) -> Report {
    if CRASHED.get() == Some(step) {
        CRASHED.set(None);
        return Report::not_run(step, Trouble::Memory);
    }
    note_running(Some(step));
    let report = check(sandbox, program, step).await;
    // A worker that has to be ended from outside may go on for a few seconds.
    if report.trouble() != Some(&Trouble::Endless(None)) {
        note_running(None);
    }
    report
}
