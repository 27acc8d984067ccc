//! One widget's documents: which shows, which can be undone, and which are the reader's own.

use std::sync::Arc;

use raycast_core::Map;

use super::{
    document::{Document, Origin, Run},
    editing,
    history::History,
    message::Message,
    my_maps::{Bookmark, Kept, Shelf, Write},
};

#[derive(Debug)]
pub struct Workspace {
    history: History,
    pub shelf: Shelf,
    /// The last resize's result, and the map as it was before that series of resizes.
    resize: Option<(Arc<Map>, Arc<Map>)>,
}

impl Workspace {
    /// `tab` must be unlike that of any other workspace that shares its store.
    pub fn new(tab: String) -> Self {
        let mut stand_in = Document::default();
        stand_in.origin = Origin::StandIn;
        Self { history: History::new(stand_in), shelf: Shelf::new(tab), resize: None }
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn current(&self) -> &Arc<Document> {
        self.history.current()
    }

    /// Shows another document. One that is no different adds no step to undo.
    pub fn open(&mut self, mut document: Document) {
        self.supply_pictures(&mut document);
        let current = self.current();
        if self.run_of(current).is_none() && current.is_like(&document) {
            self.history.amend(document);
        } else {
            self.history.record(document);
        }
    }

    /// Shows a change that the reader made. The first one starts an entry in My maps.
    pub fn edit(&mut self, document: Document) {
        let current = self.current().clone();
        let run = self.run_of(&current).unwrap_or_else(|| self.shelf.begin(current.title()));
        self.record_own(document, run);
    }

    /// Shows a map that the reader has written, as a new entry in My maps.
    pub fn create(&mut self, document: Document) {
        let run = self.shelf.begin(document.title());
        self.record_own(document, run);
    }

    fn record_own(&mut self, mut document: Document, run: Run) {
        // A stand-in that is edited is one whose map never came, and is the step to go back to.
        if self.current().origin == Origin::StandIn {
            let mut stand_in = Document::clone(self.current());
            stand_in.origin = Origin::Page;
            self.history.amend(stand_in);
        }
        (document.origin, document.src) = (Origin::Own(run), None);
        self.history.record(document);
    }

    /// Shows a change that the page made, as a step that starts no entry.
    pub fn adjust(&mut self, mut document: Document) {
        self.supply_pictures(&mut document);
        let current = self.current();
        if current.is_like(&document) && document.is_like(current) {
            self.history.amend(document);
        } else {
            self.history.record(document);
        }
    }

    /// Completes the current document, as when one of its pictures arrives.
    pub fn amend(&mut self, document: Document) {
        self.history.amend(document);
    }

    /// Each of a series of resizes starts from the same map, so that none cuts anything for good.
    pub fn resize(&mut self, width: usize, height: usize) -> Result<(), Message> {
        let current = self.current().clone();
        let series = self.resize.take().filter(|(last, _)| Arc::ptr_eq(last, &current.map));
        let (_, whole) =
            self.resize.insert(series.unwrap_or((current.map.clone(), current.map.clone())));
        let (whole, map) = (whole.clone(), editing::resized(whole, width, height)?);
        if map != *current.map {
            self.edit(current.with_map(map.into()));
            self.resize = Some((self.current().map.clone(), whole));
        }
        Ok(())
    }

    pub fn undo(&mut self) -> bool {
        self.history.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.history.redo()
    }

    /// Shows a stored map, after any steps that came with it.
    pub fn resume(&mut self, kept: Kept) {
        let run = self.shelf.resume(&kept);
        let steps = kept.steps.into_iter().map(|step| (step, run.map(Origin::Before)));
        for (mut document, origin) in steps.chain([(kept.document, run.map(Origin::Own))]) {
            document.origin = origin.unwrap_or(Origin::Opened);
            self.history.record(document);
        }
        self.shelf.mark_saved(run, self.history.current());
    }

    /// Makes a document the oldest step to undo.
    pub fn put_behind(&mut self, document: Document) {
        self.history.prepend(document);
    }

    /// Lives through a version 1 autosave again, so that its maps are kept as any others are.
    pub fn replay(&mut self, maps: Vec<Option<Document>>, page: &Document) {
        for document in maps {
            match document {
                None => self.open(page.clone()),
                Some(preset) if preset.is_preset() => self.open(preset),
                // The record does not say which maps were painted from the one before.
                Some(edit) if edit.resembles(self.current()) => self.edit(edit),
                Some(other) => self.create(other),
            }
        }
    }

    /// The latest map in the history that is not a preset, the page's own or one of My maps.
    pub fn latest_brought(&self) -> Option<&Arc<Document>> {
        let mut steps = self.history.past().iter().chain([self.current()]).rev();
        steps.find(|step| step.origin == Origin::Opened && !step.is_preset())
    }

    /// The entry that the current document is stored as.
    pub fn bookmark(&self) -> Option<&Bookmark> {
        self.shelf.bookmark(self.run_of(self.current()))
    }

    /// What must be written for the store to hold all of the reader's work. With `keeps_visit`,
    /// that includes a map which is only being looked at.
    pub fn save(&mut self, keeps_visit: bool, now: u64) -> Write {
        let current = self.history.current();
        for run in self.shelf.runs() {
            // Undoing one's way out of a map leaves its entry with all that was painted.
            let is_open = current.origin == Origin::Own(run);
            let end = if is_open { self.history.past().len() + 1 } else { usize::MAX };
            let steps = self.history.steps().iter().take(end);
            let of_run = [Origin::Before(run), Origin::Own(run)];
            match &steps.filter(|step| of_run.contains(&step.origin)).collect::<Vec<_>>()[..] {
                steps @ [.., last] if last.origin == Origin::Own(run) => {
                    self.shelf.keep(Some(run), steps, now)
                }
                _ => self.shelf.release(Some(run)),
            }
        }
        let before_detour = self.history.past().last().filter(|_| current.origin == Origin::Detour);
        let visited = before_detour.unwrap_or(current);
        let is_pages = matches!(visited.origin, Origin::Page | Origin::StandIn);
        if keeps_visit && !is_pages && self.run_of(visited).is_none() {
            self.shelf.keep(None, &[visited], now);
        } else {
            self.shelf.drop_unlisted();
        }
        self.shelf.take_write()
    }

    fn run_of(&self, document: &Document) -> Option<Run> {
        self.shelf.runs().into_iter().find(|&run| document.origin == Origin::Own(run))
    }

    /// Spares `document` the fetching of any picture that an earlier step has.
    fn supply_pictures(&self, document: &mut Document) {
        for want in document.pictures.wants(&document.map) {
            let mut steps = self.history.steps().iter().rev();
            if let Some(texture) = steps.find_map(|step| step.pictures.supply(&want)) {
                document.pictures.store(want.key(), Ok(texture));
            }
        }
    }
}

#[cfg(test)]
mod tests;
