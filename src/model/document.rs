//! A map, its pictures and where it came from: what is undone, saved, shared and loaded.

use std::sync::Arc;

use enumset::EnumSet;
use raycast_core::{
    Cell, CellPos, Map, Mistake, Palette,
    format::{LegendEntry, Loaded, Meaning, Problem, read_map, read_map_with, write_map},
    presets,
};

use super::{
    message::Message,
    pictures::Pictures,
    settings::{Address, Layer, MapSource, Slot},
};

/// A longer text would make its box too slow to type in.
const LONGEST_MENDED: usize = 1 << 20;

/// One unbroken series of edits to one of the reader's own maps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Run(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// It shows only until the page's own map arrives, and is no step to undo.
    StandIn,
    /// The page's own map.
    Page,
    /// A preset, a file or a scene that was opened, and not edited since.
    Opened,
    /// A preset that is shown for a while, in place of the step before it.
    Detour,
    /// The reader's own work.
    Own(Run),
    /// A stored step from before a run was resumed. Undoing into it leaves the entry as it is,
    /// since the steps to redo are not stored, and may be another tab's work.
    Before(Run),
}

/// Map text as it was given, and how it was read.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub text: MapSource,
    /// A name that ends in `.cub` brings cub3D's rules.
    pub file_name: Option<String>,
    /// Where it was fetched from, and so where its pictures are.
    pub map_url: Option<Address>,
    /// The meanings that the reader gave to some of its symbols.
    pub chosen: Vec<(String, Meaning)>,
}

/// Map text that cannot be opened, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub reading: Reading,
    pub problem: Box<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Document {
    /// A preset's name, or text that reads as `map` by itself.
    pub source: MapSource,
    pub map: Arc<Map>,
    pub pictures: Pictures,
    pub origin: Origin,
    /// The `src` that it came from, until it is edited.
    pub src: Option<Address>,
    /// The text that it was read from, until it is edited.
    pub reading: Option<Reading>,
    /// What each symbol of that text was read as.
    pub legend: Arc<[LegendEntry]>,
    /// What was guessed, and what cub3D would object to.
    faults: Arc<[Problem]>,
}

impl Reading {
    pub fn new(text: MapSource, file_name: Option<&str>) -> Self {
        Self { text, file_name: file_name.map(String::from), map_url: None, chosen: Vec::new() }
    }

    /// The same text, with another meaning for one symbol.
    pub fn choosing(&self, symbol: &str, meaning: Meaning) -> Self {
        let mut reading = self.clone();
        reading.chosen.retain(|(known, _)| known != symbol);
        reading.chosen.push((symbol.into(), meaning));
        reading
    }

    pub fn open(self) -> Result<Document, Refusal> {
        let read = read_map_with(&self.text, self.file_name.as_deref(), &self.chosen);
        let Loaded { map, notices, legend } = match read {
            Ok(loaded) => loaded,
            Err(problem) => return Err(Refusal { reading: self, problem: Box::new(problem) }),
        };
        // What is stored must not depend on a choice, or on a guess that may be bettered one day.
        let speaks_for_itself = self.file_name.is_none()
            && self.chosen.is_empty()
            && legend.iter().all(|entry| !entry.is_guess);
        let source =
            if speaks_for_itself { self.text.clone() } else { write_map(&map).as_str().into() };
        let mut document = Document::new(source, map.into(), notices);
        document.pictures.map_url = self.map_url.clone();
        Ok(Document { reading: Some(self), legend: legend.into(), ..document })
    }
}

impl Default for Document {
    fn default() -> Self {
        Self::read(MapSource::default(), None).expect("the default map is a preset")
    }
}

impl Document {
    /// The map of a preset's name, or of map text.
    pub fn read(text: MapSource, file_name: Option<&str>) -> Result<Self, Refusal> {
        if let Some(map) = presets::by_name(&text).filter(|_| file_name.is_none()) {
            return Ok(Self::new(text, map.into(), Vec::new()));
        }
        Reading::new(text, file_name).open()
    }

    /// The map of a text that was stored. A space there has always been outside the map, even in a
    /// room that would otherwise be guessed to have spaces for its floor.
    pub fn stored(text: MapSource) -> Result<Self, Refusal> {
        let read = Self::read(text, None)?;
        let mut guesses = read.legend.iter().filter(|entry| entry.is_guess);
        match (guesses.next(), guesses.next()) {
            (Some(only), None) if only.symbol == " " => {
                Ok(read.text().choosing(" ", Meaning::Cell(Cell::Void)).open().unwrap_or(read))
            }
            _ => Ok(read),
        }
    }

    fn new(source: MapSource, map: Arc<Map>, faults: Vec<Problem>) -> Self {
        let (pictures, src, reading, legend) = Default::default();
        Self {
            source,
            map,
            pictures,
            origin: Origin::Opened,
            src,
            reading,
            legend,
            faults: faults.into(),
        }
    }

    /// The text to edit: the one that it was read from, whose lines its notices count.
    pub fn text(&self) -> Reading {
        let written = || Reading::new(write_map(&self.map).as_str().into(), None);
        self.reading.clone().unwrap_or_else(written)
    }

    /// This document with an edited map.
    pub fn with_map(&self, map: Arc<Map>) -> Self {
        let text = write_map(&map);
        // A cub3D file's faults stay marked until each is mended.
        let faults = match map.headers.is_empty() {
            true => Vec::new(),
            false => read_map(&text, None).map(|loaded| loaded.notices).unwrap_or_default(),
        };
        let edited = Self::new(text.as_str().into(), map, faults);
        Self { origin: self.origin, ..edited.with_pictures(self.pictures.clone()) }
    }

    pub fn with_pictures(self, mut pictures: Pictures) -> Self {
        pictures.prune(&self.map);
        Self { pictures, ..self }
    }

    /// This document with a change to its pictures.
    pub fn repictured(&self, change: impl FnOnce(&mut Pictures)) -> Self {
        let mut pictures = self.pictures.clone();
        change(&mut pictures);
        self.clone().with_pictures(pictures)
    }

    /// This document as it opens after `before`, whose pictures may carry over.
    pub fn following(&self, before: &Self) -> Self {
        self.repictured(|pictures| pictures.inherit(&before.pictures, &self.map))
    }

    /// Whether it has the same map and names the same pictures.
    pub fn is_like(&self, other: &Self) -> bool {
        self.source == other.source
            && self.pictures.choices().eq(other.pictures.choices())
            && self.pictures.map_url == other.pictures.map_url
            && self.pictures.textures().all(|(key, texture)| {
                other.pictures.texture(key).is_some_and(|theirs| theirs == *texture)
            })
    }

    /// Whether its map shares most of its cells with another, and so may be an edit of it.
    pub fn resembles(&self, other: &Self) -> bool {
        let (ours, theirs) = (&self.map, &other.map);
        let changed = ours.cells().iter().zip(theirs.cells()).filter(|(a, b)| a != b).count();
        (ours.width(), ours.height()) == (theirs.width(), theirs.height())
            && changed <= ours.cells().len().div_ceil(10)
    }

    pub fn is_preset(&self) -> bool {
        self.reading.is_none() && presets::by_name(&self.source).is_some()
    }

    /// The name of its file, with neither folder nor extension.
    pub fn title(&self) -> Option<&str> {
        let name = self.reading.as_ref()?.file_name.as_deref()?.rsplit(['/', '\\']).next()?;
        Some(name.rsplit_once('.').map_or(name, |(stem, _)| stem))
    }

    pub fn notices(&self) -> Vec<Message> {
        self.faults.iter().map(Message::from).chain(self.pictures.notices(&self.map)).collect()
    }

    /// The cells that its notices speak of.
    pub fn marks(&self) -> Vec<CellPos> {
        self.faults.iter().flat_map(|fault| &fault.cells).copied().collect()
    }

    /// Its pictures, as they best show these mistakes.
    pub fn palette(&self, mistakes: EnumSet<Mistake>) -> Palette {
        self.pictures.palette(&self.map, mistakes.iter().any(Mistake::mirrors))
    }

    /// A cub3D file gets what its author's program draws, and a floor if it has a picture.
    pub fn usual_layers(&self) -> EnumSet<Layer> {
        let is_chosen = |slot| self.pictures.chosen(slot).is_some();
        let is_named = self.map.floor_picture.is_some() || self.map.ceiling_picture.is_some();
        if self.map.headers.is_empty() {
            EnumSet::all()
        } else if is_named || is_chosen(Slot::Floor) || is_chosen(Slot::Ceiling) {
            Layer::Textures | Layer::Floor | Layer::Sprites
        } else {
            Layer::Textures | Layer::Sprites
        }
    }
}

impl Refusal {
    /// Whether it is a grid with a fault somewhere, rather than a word or a file of another kind.
    pub fn can_be_mended(&self) -> bool {
        let text = &self.reading.text;
        text.len() <= LONGEST_MENDED && text.trim().contains('\n') && !text.contains('\0')
    }

    pub fn message(&self) -> Message {
        Message::from(&*self.problem)
    }

    /// What comes before the fault on its line, and the fault itself as far as that line goes.
    pub fn marked_line(&self) -> Option<(&str, &str)> {
        let (text, span) = (&self.reading.text, self.problem.span.clone());
        let before = text.get(..span.start)?.rsplit(['\n', '\r']).next()?;
        let fault = text.get(span).filter(|fault| !fault.is_empty())?.split(['\n', '\r']).next()?;
        Some((before, fault))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::samples::{CUB, document, painted};

    #[test]
    fn a_files_source_reads_the_same_without_its_name() {
        let file = Document::read("1,1,1\n1,,1\n1,1,1".into(), Some("maps/우리 반.csv")).unwrap();
        assert_eq!(document(&file.source).map, file.map);
        assert_eq!(file.title(), Some("우리 반"));
    }

    #[test]
    fn a_fault_stays_marked_until_it_is_mended() {
        let open = document(&CUB.replace("1N01", "1N00"));
        assert_eq!(open.marks(), [CellPos::new(3, 1)]);
        assert_eq!(painted(&open, 0, 0, 1).marks(), open.marks());
        assert_eq!(painted(&open, 3, 1, 1).marks(), []);
    }

    #[test]
    fn a_refusal_keeps_the_text_and_the_place() {
        let refusal = Document::read("1111\n1NS1\n1111".into(), Some("two.txt")).unwrap_err();
        assert_eq!(refusal.message().place(), Some((2, 3)));
        assert_eq!(refusal.reading.file_name.as_deref(), Some("two.txt"));
    }

    #[test]
    fn a_chosen_meaning_is_kept_in_the_source() {
        let guessed = Document::read("11111\n10G01\n11111".into(), None).unwrap();
        let chosen = guessed.text().choosing("G", Meaning::Cell(Cell::Sprite));
        assert_eq!(&*chosen.open().unwrap().source, "11111\n10*01\n11111\n");
    }

    #[test]
    fn a_stored_room_of_spaces_stays_outside_the_map() {
        let (text, inside) = ("111111\n1N   1\n1  1 1\n111111\n", CellPos::new(2, 1));
        assert_eq!(document(text).map.cell(inside), Cell::Floor);
        assert_eq!(Document::stored(text.into()).unwrap().map.cell(inside), Cell::Void);
    }

    #[test]
    fn a_refusal_marks_its_fault_within_its_line() {
        let refusal = Document::read("미로\r\n1111\r\n１NS1\r\n1111".into(), None).unwrap_err();
        assert_eq!(refusal.marked_line(), Some(("１N", "S")));
    }
}
