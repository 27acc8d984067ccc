//! The document that shows. Whatever changes it, the player, the notices, the pictures and the
//! browser's storage all follow from here.

use std::sync::Arc;

use futures::{FutureExt, future::join};
use leptos::prelude::*;
use raycast_core::{CellPos, Map};

use super::{Lifetime, Notices, Player, Requests, Storage, downloads::Downloads};
use crate::{
    browser::page,
    model::{
        document::Document,
        editing::{Brush, Stroke},
        loader::Ticket,
        pictures::{Failure, Outcome, Want, is_url},
        settings::{Address, Slot},
        workspace::Workspace,
    },
};

/// What a change of document means for the player and the notices.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    /// Another map, to be started afresh.
    Fresh,
    /// The same place, altered. The player and the doors stay where they can.
    Revised,
    /// Nothing that the reader did.
    Quiet,
}

#[derive(Clone, Copy)]
pub struct Documents {
    pub workspace: RwSignal<Workspace>,
    pub current: RwSignal<Arc<Document>>,
    /// The current map, with any stroke that is under way.
    pub map: RwSignal<Arc<Map>>,
    stroke: StoredValue<Option<Stroke>>,
    lifetime: Lifetime,
    notices: Notices,
    player: Player,
    requests: Requests,
    storage: Storage,
    downloads: Downloads,
}

impl Documents {
    pub fn new(
        lifetime: Lifetime,
        notices: Notices,
        player: Player,
        requests: Requests,
        storage: Storage,
        downloads: Downloads,
    ) -> Self {
        let workspace = Workspace::new(page::unique_name());
        Self {
            map: lifetime.signal(workspace.current().map.clone()),
            current: lifetime.signal(workspace.current().clone()),
            workspace: lifetime.signal(workspace),
            stroke: StoredValue::default(),
            lifetime,
            notices,
            player,
            requests,
            storage,
            downloads,
        }
    }

    pub fn get(self) -> Arc<Document> {
        self.current.get_untracked()
    }

    pub fn size(self) -> (usize, usize) {
        self.map.with(|map| (map.width(), map.height()))
    }

    /// Opens a document in place of every request that is under way.
    pub fn open(self, document: Document) {
        self.requests.loader.write().cancel_all();
        self.update(Change::Fresh, |workspace| workspace.open(document));
    }

    /// Opens the document that a request was for, in place of those before it.
    pub fn deliver(self, ticket: Ticket, document: &Document) {
        let document = document.following(&self.get());
        self.requests.loader.write().win(ticket);
        self.update(Change::Fresh, |workspace| workspace.open(document));
    }

    /// Opens a document with the pictures that carry over from the current one.
    pub fn open_next(self, document: &Document) {
        self.open(document.following(&self.get()));
    }

    /// Goes back to the latest map that the reader brought.
    pub fn reopen_brought(self) {
        let brought = self.workspace.read_untracked().latest_brought().cloned();
        if let Some(document) = brought {
            self.open(Document::clone(&document));
        }
    }

    pub fn edit(self, document: Document) {
        self.update(Change::Revised, |workspace| workspace.edit(document));
    }

    pub fn undo(self) {
        self.step(Workspace::undo);
    }

    pub fn redo(self) {
        self.step(Workspace::redo);
    }

    fn step(self, step: fn(&mut Workspace) -> bool) {
        if self.update(Change::Revised, step) {
            self.requests.loader.write().cancel_all();
        }
    }

    pub fn resize(self, width: usize, height: usize) {
        self.player.take_over();
        if let Err(refusal) =
            self.update(Change::Revised, |workspace| workspace.resize(width, height))
        {
            self.notices.report(refusal);
        }
    }

    /// Names a slot's picture, for the page.
    pub fn assign_picture(self, slot: Slot, key: Option<Address>) {
        let document = self.get().repictured(|pictures| pictures.choose(slot, key.clone()));
        self.update(Change::Quiet, |workspace| workspace.adjust(document));
        let is_absent = |key: &Address| !is_url(key) && self.get().pictures.texture(key).is_none();
        if let Some(key) = key.filter(is_absent) {
            self.notices.report(Failure::Missing.message(&key).about(slot.setting()));
        }
    }

    /// Paints as far as a cell, as part of a stroke that shows at once and counts when it ends.
    pub fn paint(self, brush: Brush, to: CellPos) {
        let painted = match self.stroke.get_value() {
            // The map that is on its way would replace what was painted.
            _ if self.requests.is_busy() => return,
            Some(stroke) if stroke.at() == to => return,
            Some(stroke) => stroke.extend(to),
            None => {
                Stroke::begin(self.get().map.clone(), brush, to, self.player.pose_untracked().angle)
            }
        };
        match painted {
            Ok(stroke) => {
                self.player.take_over();
                self.show_map(&stroke.map);
                if brush == Brush::Start
                    && stroke.map.start.is_some_and(|start| start.position.cell() == to)
                {
                    self.player.place(None);
                }
                self.stroke.set_value(Some(stroke));
            }
            Err(refusal) => self.notices.report(refusal),
        }
    }

    pub fn end_stroke(self) {
        let stroke = self.stroke.try_update_value(Option::take).flatten();
        if let Some(stroke) = stroke.filter(|stroke| stroke.map != self.get().map) {
            self.edit(self.get().with_map(stroke.map));
        }
    }

    pub fn cancel_stroke(self) {
        self.stroke.set_value(None);
        self.show_map(&self.get().map);
    }

    /// Changes the workspace, and brings all that follows it up to date.
    pub fn update<R>(self, change: Change, act: impl FnOnce(&mut Workspace) -> R) -> R {
        let outcome = act(&mut self.workspace.write());
        self.follow(change);
        outcome
    }

    fn follow(self, change: Change) {
        let document = self.workspace.read_untracked().current().clone();
        let is_another = !Arc::ptr_eq(&document, &self.get());
        if change == Change::Fresh {
            self.player.enter(Map::clone(&document.map));
            self.map.set(document.map.clone());
        }
        if change != Change::Quiet && is_another {
            self.stroke.set_value(None);
            self.notices.withdraw_map_errors();
            self.show_map(&document.map);
        }
        if is_another {
            self.notices.describe_map(document.notices(), change == Change::Fresh);
            self.current.set(document);
        }
        self.fetch_pictures();
        if let Some(written) = self.save() {
            self.lifetime.spawn(written.map(drop));
        }
    }

    fn show_map(self, map: &Arc<Map>) {
        if !Arc::ptr_eq(map, &self.map.get_untracked()) {
            self.player.edit_map(Map::clone(map));
            self.map.set(map.clone());
        }
    }

    /// Waits until the pictures have come, and the storage is open.
    pub(super) async fn settled(self) {
        join(self.downloads.settled(), self.storage.settled()).await;
    }

    pub fn fetch_pictures(self) {
        let document = self.get();
        let wants = document.pictures.wants(&document.map);
        self.downloads.pursue(wants, move |want, outcome| self.receive_picture(&want, outcome));
    }

    fn receive_picture(self, want: &Want, outcome: Outcome) {
        let (document, key) = (self.get(), want.key());
        if let Err(failure) = outcome {
            for (slot, _) in document.pictures.choices().filter(|(_, chosen)| **chosen == key) {
                self.notices.report(failure.message(&key).about(slot.setting()));
            }
        }
        let document = document.repictured(|pictures| pictures.store(key, outcome));
        self.update(Change::Quiet, |workspace| workspace.amend(document));
    }

    /// Starts storing whatever is not stored yet, if there is any.
    pub(super) fn save(self) -> Option<impl Future<Output = bool> + use<>> {
        let mut workspace = self.workspace.write_untracked();
        if self.storage.is_failing.get_untracked() {
            workspace.shelf.doubt();
        }
        let write = workspace.save(self.storage.has_place(), page::now());
        self.storage.mark(workspace.bookmark().cloned());
        (!write.is_empty()).then(|| self.storage.write(write))
    }
}
