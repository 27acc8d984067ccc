//! The ray that is lit up in every panel.

use enumset::EnumSet;
use leptos::prelude::*;
use raycast_core::{Lang, Vec2};

use super::{Lifetime, Player, SetIfChanged, Settings, Viewport};
use crate::model::{
    inspection::{Inspection, ray_table},
    settings::{Column, Panel, Percent, Readout},
};

/// With more rays than this, they are not numbered.
const MOST_NUMBERED: usize = 24;

#[derive(Clone, Copy)]
pub struct Selection {
    /// The column that a pointer is over.
    hovered: RwSignal<Option<usize>>,
    /// How far down the view it is, as a fraction, if it is over the view.
    hovered_row: RwSignal<Option<f64>>,
    /// What a figure is about, for the view to frame: its corner and size, in fractions of the view.
    pub framed: RwSignal<Option<(Vec2, Vec2)>>,
    row: RwSignal<Percent>,
    column: RwSignal<Option<Column>>,
    panels: RwSignal<EnumSet<Panel>>,
    readouts: RwSignal<EnumSet<Readout>>,
    player: Player,
    viewport: Viewport,
}

impl Selection {
    pub fn new(lifetime: Lifetime, settings: Settings, player: Player, viewport: Viewport) -> Self {
        let Settings { column, row, panels, readouts, .. } = settings;
        let (hovered, hovered_row, framed) =
            (lifetime.signal(None), lifetime.signal(None), lifetime.signal(None));
        Self { hovered, hovered_row, framed, row, column, panels, readouts, player, viewport }
    }

    pub fn pinned(self) -> Option<usize> {
        self.column.get().map(|column| column.among(self.viewport.columns()))
    }

    /// Pinning a ray holds the tour, or the ray would walk off.
    pub fn pin(self, column: Option<usize>) {
        if column.is_some() {
            self.player.take_over();
        }
        self.column.set_if_changed(column.map(|index| Column::Index(self.in_view(index))));
    }

    /// A ray that is being traced is not swapped by a mouse that passes over another.
    pub fn hover(self, column: Option<usize>) {
        self.hovered.set_if_changed(column.filter(|_| !self.panels.get().contains(Panel::Trace)));
        self.hovered_row.set_if_changed(None);
    }

    pub fn hover_pixel(self, column: usize, row: f64) {
        self.hover(Some(column));
        self.hovered_row.set_if_changed(Some(row));
    }

    /// Pins a column, or unpins it if it is pinned. The floor's figure takes the row too.
    pub fn tap_pixel(self, column: usize, row: f64) {
        let takes_row = self.panels.get().contains(Panel::Floor);
        if takes_row {
            self.row.set(Percent::new((row * 1000.0).round() / 10.0));
        }
        self.pin(Some(column).filter(|_| takes_row || self.pinned() != Some(column)));
    }

    /// The pixel that is pointed at or else chosen: its column, and how far down the view it is.
    pub fn pixel(self) -> (usize, f64) {
        let chosen = (self.column_or_centre(), f64::from(self.row.get()) / 100.0);
        let hovered = self.hovered.get().zip(self.hovered_row.get());
        hovered.map_or(chosen, |(column, row)| (self.in_view(column), row))
    }

    fn in_view(self, column: usize) -> usize {
        Column::Index(column).among(self.viewport.columns())
    }

    /// Whether a panel that always shows a ray is open.
    pub fn is_needed(self) -> bool {
        use Panel::*;
        !self.panels.get().is_disjoint(Trace | Projection | Texture | Door | Plane | Cosine)
    }

    /// Whether any panel would show a ray that is picked.
    pub fn has_diagram(self) -> bool {
        !(self.panels.get() - Panel::View - Panel::Controls).is_empty()
    }

    /// Whether any of a ray's numbers are to be shown.
    pub fn has_readouts(self) -> bool {
        !(self.readouts.get() - Readout::Notes).is_empty()
    }

    /// Whether the numbers have a place of their own. Merely pointing must not move the page.
    pub fn is_docked(self) -> bool {
        self.has_readouts() && (self.is_needed() || self.column.get().is_some())
    }

    /// Whether there are so few rays that each has a number, on the map and under its bar.
    pub fn numbers_rays(self) -> bool {
        self.panels.get().contains(Panel::Top) && self.viewport.columns().get() <= MOST_NUMBERED
    }

    pub fn column(self) -> Option<usize> {
        let centre = || self.is_needed().then(|| self.centre());
        self.pinned()
            .or_else(|| self.hovered.get())
            .or_else(centre)
            .map(|column| self.in_view(column))
    }

    pub fn column_or_centre(self) -> usize {
        self.column().unwrap_or_else(|| self.centre())
    }

    fn centre(self) -> usize {
        self.viewport.columns().get() / 2
    }

    /// One column's ray as things stand. A reader follows it at a readable pace.
    pub fn inspect(self, column: usize) -> Inspection {
        self.viewport.with_scene(|it| Inspection::new(it.world, *it.view, it.palette, column))
    }

    pub fn ray(self) -> Option<Inspection> {
        self.column().map(|column| self.inspect(column))
    }

    /// A ray's numbers in a line.
    pub fn summary(self, ray: &Inspection, lang: Lang) -> String {
        ray.summary(self.readouts.get(), lang)
    }

    pub fn table_of_all_rays(self) -> String {
        self.viewport.with_scene(|scene| ray_table(scene.world, *scene.view, scene.palette))
    }
}
