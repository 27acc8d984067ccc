//! What the first-person view shows, as the settings, the document and its size have it.

use std::num::NonZeroUsize;

use enumset::EnumSet;
use leptos::prelude::*;
use raycast_core::{CellPos, Mistake, Optics, Palette, Scene, View};
use web_sys::HtmlCanvasElement;

use super::{Documents, Lifetime, Player, Settings};
use crate::{
    browser::size::Size,
    model::{
        document::Document,
        inspection::Frame,
        settings::{Fov, Layer, Percent, Pitch, Rays},
    },
};

/// The width that `native` rays assume until the view has been laid out.
const UNMEASURED_WIDTH: usize = 640;

#[derive(Clone, Copy)]
pub struct Viewport {
    /// The first-person canvas, while there is one, and its size.
    pub canvas: StoredValue<Option<HtmlCanvasElement>, LocalStorage>,
    pub size: RwSignal<Size>,
    /// It changes with every frame. Drawings read it untracked, when the frame loop paints them.
    pub frame: RwSignal<Frame>,
    /// The player's cell in that frame.
    pub cell: RwSignal<CellPos>,
    pitch: RwSignal<Pitch>,
    fov: RwSignal<Fov>,
    rays: RwSignal<Rays>,
    fish_fix: RwSignal<bool>,
    mistakes: RwSignal<EnumSet<Mistake>>,
    compare: RwSignal<bool>,
    divider: RwSignal<Percent>,
    layers: RwSignal<Option<EnumSet<Layer>>>,
    document: RwSignal<std::sync::Arc<Document>>,
    player: Player,
}

impl Viewport {
    pub fn new(
        lifetime: Lifetime,
        settings: Settings,
        player: Player,
        documents: Documents,
    ) -> Self {
        let Settings { pitch, fov, rays, fish_fix, mistakes, compare, divider, layers, .. } =
            settings;
        let (size, frame) = (lifetime.signal(Size::default()), lifetime.signal(Frame::default()));
        let (canvas, document) = (StoredValue::new_local(None), documents.current);
        Self {
            canvas,
            size,
            frame,
            cell: lifetime.signal(CellPos::default()),
            pitch,
            fov,
            rays,
            fish_fix,
            mistakes,
            compare,
            divider,
            layers,
            document,
            player,
        }
    }

    /// Takes the canvas's size now, rather than when the browser next reports it.
    #[cfg(feature = "element")]
    pub fn measure(self) {
        use super::SetIfChanged;

        self.size.set_if_changed(
            self.canvas.get_value().map(|canvas| Size::of(&canvas)).unwrap_or_default(),
        );
    }

    pub fn columns(self) -> NonZeroUsize {
        let size = self.size.get();
        self.rays.get().columns(if size.is_empty() {
            UNMEASURED_WIDTH
        } else {
            size.device().0 as usize
        })
    }

    pub fn layers(self) -> EnumSet<Layer> {
        self.layers.get().unwrap_or_else(|| self.document.read().usual_layers())
    }

    pub fn palette(self) -> Palette {
        let document = self.document.read();
        document.palette(self.mistakes.get())
    }

    /// Reads the scene as it stands, without its rays. A reader follows it at a readable pace.
    pub fn with_scene<T>(self, read: impl FnOnce(&Scene) -> T) -> T {
        self.player.walked.track();
        let (simulation, view, palette) =
            (self.player.simulation.read(), &self.view(), &self.palette());
        let layers = Layer::rendered(self.layers());
        read(&Scene { world: simulation.world(), view, rays: &[], palette, layers })
    }

    /// The view from where the player is now. A reader follows all of it but the pose.
    pub fn view(self) -> View {
        let (usual, size, columns) =
            (View::new(self.player.pose_untracked()), self.size.get(), self.columns());
        let (mistakes, compares) = (self.mistakes.get(), self.compare.get());
        // With no mistake to show, the comparison is of the fisheye.
        let fish_fix = self.fish_fix.get() && !(compares && mistakes.is_empty());
        let divider =
            || (f64::from(self.divider.get()) / 100.0 * columns.get() as f64).round() as usize;
        View {
            pitch: self.pitch.get().into(),
            eye_height: self.player.eye_height(),
            fov: self.fov.get().into(),
            columns,
            aspect: if size.is_empty() { usual.aspect } else { size.width / size.height },
            optics: Optics { fish_fix, mistakes },
            divider: compares.then(divider),
            ..usual
        }
    }
}
