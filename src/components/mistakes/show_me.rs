//! Going to where a bug plainly shows.

use enumset::EnumSet;
use leptos::prelude::*;
use raycast_core::{Example, Fault, Mistake, Pose, Showcase, View};

use crate::{
    model::{
        document::{Document, Origin},
        settings::{EyeHeight, Layer, Percent, Pitch},
    },
    state::{Documents, Player, SetIfChanged, Settings, Viewport},
};

/// A wrong picture narrower than this percentage of the view shows nothing.
const SLIVER: f64 = 15.0;

#[derive(Clone, Copy)]
pub struct ShowMe {
    /// Where the reader stood on a map that could not show a bug.
    left_at: StoredValue<Pose>,
    settings: StoredValue<Settings>,
    documents: Documents,
    viewport: Viewport,
    player: Player,
}

/// The layer without which a mistake is hard to see.
fn layer_of(mistake: Mistake) -> Option<Layer> {
    match mistake {
        Mistake::SlidingFloor => Some(Layer::Floor),
        Mistake::FixedStep => Some(Layer::Textures),
        _ if mistake.is_in_sprites() => Some(Layer::Sprites),
        _ => mistake.is_in_textures().then_some(Layer::Textures),
    }
}

impl ShowMe {
    pub fn new() -> Self {
        Self {
            left_at: StoredValue::default(),
            settings: StoredValue::new(expect_context()),
            documents: expect_context(),
            viewport: expect_context(),
            player: expect_context(),
        }
    }

    /// It stays on the reader's map if that has a place for it.
    pub fn show(self, fault: Fault) {
        let (example, Settings { pitch, eye_height, fov, divider, layers, .. }) =
            (Example::of(fault), self.settings.get_value());
        pitch.set_if_changed(Pitch::new(0.0));
        eye_height.set_if_changed(EyeHeight::new(0.5));
        divider.set_if_changed(Percent::new(50.0));
        let needed: EnumSet<Layer> = fault.optics().mistakes.iter().filter_map(layer_of).collect();
        if !self.viewport.layers().is_superset(needed) {
            layers.set(Some(self.viewport.layers() | needed));
        }
        let preset = Document::read(example.map.into(), None).expect("an example is on a preset");
        let is_on_preset = preset.map.cells() == self.documents.get().map.cells();
        let (pose, degrees) = self.find(fault, example, is_on_preset).unwrap_or_else(|| {
            if !is_on_preset {
                self.take_detour(preset);
            }
            (example.pose, example.fov)
        });
        self.player.move_to(pose);
        fov.set_if_changed(degrees.into());
    }

    /// Does so for a comparison that has just been switched on, unless that is plain as it is.
    pub fn make_comparison_plain(self) {
        let (view, Settings { divider, .. }) = (self.viewport.view(), self.settings.get_value());
        if f64::from(divider.get()) < SLIVER {
            divider.set(Percent::new(50.0));
        }
        if let Some(mistake) = view.optics.mistakes.iter().next()
            && !self.showcase(|showcase| showcase.is_plain(view))
        {
            self.show(mistake.into());
        }
    }

    /// A pose and a field of view on the current map.
    fn find(self, fault: Fault, example: Example, is_on_preset: bool) -> Option<(Pose, f64)> {
        // A wrong scale is right by chance at one field of view, so the other extreme is tried too.
        [example.fov, 150.0 - example.fov].into_iter().find_map(|fov| {
            let view = View { fov, optics: fault.optics(), ..self.viewport.view() };
            let pose = self.showcase(|showcase| {
                let is_plain = |&pose: &Pose| showcase.is_plain(View { pose, ..view });
                is_on_preset
                    .then_some(example.pose)
                    .filter(is_plain)
                    .or_else(|| showcase.find(view))
            });
            Some((pose?, fov))
        })
    }

    fn showcase<T>(self, search: impl FnOnce(Showcase) -> T) -> T {
        let (palette, layers) = (&self.viewport.palette(), Layer::rendered(self.viewport.layers()));
        search(Showcase { world: self.player.simulation.read().world(), palette, layers })
    }

    fn take_detour(self, mut preset: Document) {
        // From one detour to the next, the way back stays one step long.
        self.go_back();
        self.left_at.set_value(self.player.pose_untracked());
        preset.origin = Origin::Detour;
        self.documents.open(preset);
    }

    pub fn is_on_detour(self) -> bool {
        self.documents.current.read().origin == Origin::Detour
    }

    pub fn go_back(self) {
        if self.is_on_detour() {
            self.documents.undo();
            self.player.move_to(self.left_at.get_value());
        }
    }
}
