//! The screenshots that have been handed over, and those that wait their turn.

use std::{collections::VecDeque, sync::Arc};

use gloo_file::File;
use leptos::{prelude::*, task::spawn_local};
use raycast_diagnosis::screenshot::{Comparison, Examination, Refusal, examine};

use super::{canvas::decode, progress::Progress};

pub const MOST_FILES: usize = 6;
pub const MOST_MEGABYTES: u64 = 80;

/// A screenshot of the kit.
pub struct Shot {
    pub name: String,
    pub seen: Examination,
    pub comparison: Comparison,
}

/// Why a file was left out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trouble {
    TooMany,
    TooLarge,
    NoPicture,
    Refused(Refusal),
}

#[derive(Clone, Copy)]
pub struct Shots {
    pub taken: RwSignal<Vec<Arc<Shot>>>,
    /// The files of the last batch that were left out, by name.
    pub left_out: RwSignal<Vec<(String, Trouble)>>,
    pub progress: Progress,
    waiting: StoredValue<VecDeque<Vec<File>>, LocalStorage>,
}

impl Shots {
    pub fn new() -> Self {
        let (taken, left_out, progress) = Default::default();
        Self { taken, left_out, progress, waiting: StoredValue::new_local(VecDeque::new()) }
    }

    /// Examines some files, after any that came before them.
    pub fn add(self, files: Vec<File>) {
        self.waiting.write_value().push_back(files);
        if self.progress.is_busy_untracked() {
            return;
        }
        self.progress.start();
        spawn_local(async move {
            while let Some(files) = self.waiting.try_update_value(VecDeque::pop_front).flatten() {
                self.take(&files).await;
            }
            self.progress.finish();
        });
    }

    pub fn remove(self, shot: &Arc<Shot>) {
        self.taken.write().retain(|it| !Arc::ptr_eq(it, shot));
    }

    pub fn clear(self) {
        self.taken.set(Vec::new());
        self.left_out.set(Vec::new());
    }

    async fn take(self, files: &[File]) {
        if files.len() > MOST_FILES {
            return self.left_out.set(vec![(String::new(), Trouble::TooMany)]);
        }
        let (mut fresh, mut left_out) = (Vec::new(), Vec::new());
        for (before, file) in files.iter().enumerate() {
            let pause =
                async |done| self.progress.pause((before as f64 + done) / files.len() as f64).await;
            match read(file, pause).await {
                Ok(shot) => fresh.push(Arc::new(shot)),
                Err(trouble) => left_out.push((file.name(), trouble)),
            }
        }
        self.left_out.set(left_out);
        if !fresh.is_empty() {
            self.taken.update(|taken| {
                // What follows a whole pair is of a program that has been changed since.
                let is_partner =
                    |old: &Shot| fresh.iter().all(|new| new.seen.room != old.seen.room);
                if !matches!(&taken[..], [only] if is_partner(only)) {
                    taken.clear();
                }
                taken.extend(fresh);
                taken.sort_by_key(|shot| std::cmp::Reverse(shot.seen.room.name()));
            });
        }
    }
}

async fn read(file: &File, mut pause: impl AsyncFnMut(f64)) -> Result<Shot, Trouble> {
    if file.size() > MOST_MEGABYTES * 1_000_000 {
        return Err(Trouble::TooLarge);
    }
    let picture = decode(file.as_ref()).await.ok_or(Trouble::NoPicture)?;
    pause(0.0).await;
    let seen = examine(&picture, &mut pause).await.map_err(Trouble::Refused)?;
    pause(1.0).await;
    Ok(Shot { name: file.name(), comparison: Comparison::new(&picture, &seen), seen })
}
