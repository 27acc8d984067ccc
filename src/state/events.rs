//! Telling the host what happened.

use leptos::prelude::*;
use raycast_core::{CellPos, Side};

use super::Lifetime;
use crate::model::message::Message;

/// Something that a host may want to know of.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum MazeEvent {
    /// Something was refused.
    Error(Message),
    /// The reader has started a door sliding.
    Door {
        /// The door's cell.
        cell: CellPos,
        /// Whether it opens, rather than shuts.
        opens: bool,
    },
    /// The reader has walked into the map's exit.
    Exit {
        /// The time since their first step, if they walked all the way from the start.
        seconds: Option<f64>,
    },
    /// The trace has gone to another step.
    Step {
        /// The column of the ray that is traced.
        column: usize,
        /// How many steps have been taken.
        step: usize,
        /// How many there are.
        steps: usize,
        /// The cell that the ray is in.
        cell: CellPos,
    },
    /// The reader has guessed a step of the trace.
    Guess {
        /// The column of the ray that is traced.
        column: usize,
        /// The step that was guessed, from 1.
        step: usize,
        /// The kind of line that the reader said comes next.
        side: Side,
        /// Whether it does.
        is_right: bool,
    },
}

#[derive(Clone, Copy)]
pub struct Events {
    lifetime: Lifetime,
    listener: StoredValue<Option<Callback<MazeEvent>>>,
}

impl Events {
    pub fn new(lifetime: Lifetime) -> Self {
        Self { lifetime, listener: StoredValue::default() }
    }

    pub fn listen(self, listener: Option<Callback<MazeEvent>>) {
        self.listener.set_value(listener);
    }

    /// The listener hears of it once every borrow is released, since it may call back in.
    pub fn emit(self, event: MazeEvent) {
        self.lifetime.spawn(async move {
            self.listener.get_value().and_then(|listener| listener.try_run(event));
        });
    }
}
