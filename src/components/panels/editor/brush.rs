//! The editor's brush and cursor on the top-down map.

use enumset::EnumSet;
use leptos::prelude::*;
use raycast_core::{Cell, CellPos, Vec2, WallKind};
use web_sys::KeyboardEvent;

use crate::{
    browser::gestures::Gesture,
    components::shell::Root,
    model::{
        editing::Brush,
        narration::{name_place, name_position},
        settings::{Panel, Slot},
        steering::Move,
    },
    state::{Documents, Imports, Language, Player, SetIfChanged, Settings},
};

/// How many cells the map shows each way, from closest to farthest.
const SPANS: [usize; 7] = [8, 16, 24, 36, 64, 128, 512];
const USUAL_SPAN: usize = 36;

/// What the panel shares with the map that it paints on.
#[derive(Clone, Copy)]
pub struct Editor {
    /// With no brush, the map works as it does outside the editor.
    pub(super) chosen: RwSignal<Option<Brush>>,
    /// What the map is centred on. A pointer moves the cursor only, or the map would slide away.
    pub(super) centre: RwSignal<CellPos>,
    cursor: RwSignal<CellPos>,
    span: RwSignal<usize>,
    /// Whether the keyboard is on the cursor, rather than walking. Only then does Space paint.
    is_aiming: StoredValue<bool>,
    panels: RwSignal<EnumSet<Panel>>,
    picture_slot: RwSignal<Slot>,
    documents: Documents,
    player: Player,
    language: Language,
    root: Root,
}

impl Editor {
    pub fn new() -> Self {
        let (Settings { panels, .. }, Imports { slot, .. }) = (expect_context(), expect_context());
        Self {
            chosen: RwSignal::new(Some(Brush::Cell(Cell::Wall(WallKind::FIRST)))),
            centre: RwSignal::default(),
            cursor: RwSignal::default(),
            span: RwSignal::new(USUAL_SPAN),
            is_aiming: StoredValue::new(true),
            panels,
            picture_slot: slot,
            documents: expect_context(),
            player: expect_context(),
            language: expect_context(),
            root: expect_context(),
        }
    }

    pub fn is_open(self) -> bool {
        self.panels.get().contains(Panel::Editor)
    }

    /// What the map paints with now, if anything.
    pub fn brush(self) -> Option<Brush> {
        self.chosen.get().filter(|_| self.is_open())
    }

    pub(super) fn choose(self, brush: Option<Brush>) {
        self.chosen.set(brush);
        match brush {
            Some(Brush::Cell(Cell::Wall(kind))) => self.picture_slot.set(Slot::Wall(kind)),
            Some(Brush::Cell(Cell::Sprite)) => self.picture_slot.set(Slot::Sprite),
            _ => {}
        }
    }

    fn on_map(self, cell: CellPos) -> CellPos {
        let (width, height) = self.documents.size();
        CellPos::new(cell.x.clamp(0, width as i32 - 1), cell.y.clamp(0, height as i32 - 1))
    }

    pub fn cursor(self) -> CellPos {
        self.on_map(self.cursor.get())
    }

    /// What the map is centred on while there is a brush.
    pub fn focus(self) -> Option<Vec2> {
        self.brush().map(|_| self.centre.get().centre())
    }

    pub(super) fn look_at(self, cell: CellPos) {
        self.cursor.set_if_changed(self.on_map(cell));
        self.centre.set_if_changed(self.on_map(cell));
    }

    /// How many cells the map shows each way.
    pub fn span(self) -> f64 {
        self.span.get() as f64
    }

    /// The next span, closer or farther, that would look different on this map.
    pub(super) fn next_span(self, is_closer: bool) -> Option<usize> {
        let (width, height) = self.documents.size();
        let shown = |span: usize| span.min(width.max(height));
        let (now, mut spans) = (shown(self.span.get()), SPANS.into_iter());
        if is_closer {
            spans.rfind(|&span| shown(span) < now)
        } else {
            spans.find(|&span| shown(span) > now)
        }
    }

    pub(super) fn zoom(self, is_closer: bool) {
        self.span.set(self.next_span(is_closer).unwrap_or(self.span.get()));
        self.look_at(self.cursor());
    }

    /// A finger paints only once it has shown that it is neither scrolling nor pinching.
    pub fn paint_by_pointer(self, brush: Brush, gesture: Gesture) {
        let paint = |at: Vec2| {
            self.cursor.set_if_changed(self.on_map(at.cell()));
            self.documents.paint(brush, at.cell());
        };
        match gesture {
            Gesture::Hover(at) => self.cursor.set_if_changed(self.on_map(at.cell())),
            Gesture::Press { at, is_touch } => {
                self.is_aiming.set_value(false);
                // Text that is being typed is applied when it loses focus, and must come first.
                self.root.find("textarea:focus").inspect(|area| _ = area.blur());
                if !is_touch {
                    paint(at);
                }
            }
            Gesture::Drag { from, to } => [from, to].into_iter().for_each(paint),
            Gesture::Tap(at) => paint(at),
            Gesture::Release => self.documents.end_stroke(),
            Gesture::Cancel => self.documents.cancel_stroke(),
            Gesture::Leave => {}
        }
    }

    /// Says whether the key is one of the editor's.
    pub fn paint_by_key(self, event: &KeyboardEvent) -> bool {
        let (Some(mut brush), from) = (self.brush(), self.cursor()) else { return false };
        let (to, paints) = match event.key().as_bytes() {
            b"ArrowLeft" => (from.offset(-1, 0), event.shift_key()),
            b"ArrowRight" => (from.offset(1, 0), event.shift_key()),
            b"ArrowUp" => (from.offset(0, -1), event.shift_key()),
            b"ArrowDown" => (from.offset(0, 1), event.shift_key()),
            b"Enter" => (from, true),
            b" " if self.is_aiming.get_value() || !self.player.has_doors() => (from, true),
            &[digit @ b'0'..=b'9'] => {
                brush = Brush::Cell(Cell::from_symbol(digit.into()).unwrap_or(Cell::Floor));
                self.choose(Some(brush));
                (from, true)
            }
            _ => {
                *self.is_aiming.write_value() &= Move::of_key(&event.code()).is_none();
                return false;
            }
        };
        let to = self.on_map(to);
        self.is_aiming.set_value(true);
        self.look_at(to);
        if paints {
            [from, to].into_iter().for_each(|cell| self.documents.paint(brush, cell));
            self.documents.end_stroke();
        }
        let kind = name_place(&self.documents.map.read(), to, self.language.get());
        self.player.announce(&format!("{}: {kind}", name_position(to)));
        true
    }
}
