//! The scene that the page opens with, and that a reset comes back to.

use enumset::EnumSet;
use raycast_core::{Map, Pose};

use super::{
    document::{Document, Origin},
    my_maps::digest,
    saved::Scene,
    settings::{Address, Assignment, Scope, Setting, Slot, Values},
};

/// What the page's author chose. A shared scene outranks `src`, and `src` outranks `map`.
#[derive(Debug, Default)]
pub struct Opening {
    values: Values,
    map: Document,
    /// The map of `src`, once it has arrived.
    fetched: Option<Document>,
    shared: Option<Scene>,
}

/// A chosen pose is a still figure, and a maze that can be won waits for its player.
pub fn tours_by_default(pose: Option<Pose>, map: &Map) -> bool {
    pose.is_none() && map.exit.is_none()
}

impl Opening {
    pub fn values(&self) -> &Values {
        &self.values
    }

    pub fn choose(&mut self, assignment: Assignment) {
        if matches!(assignment, Assignment::Src(_)) {
            self.fetched = None;
        }
        self.values.set(assignment);
    }

    /// The value of `map`, as it was read.
    pub fn set_map(&mut self, document: Document) {
        self.map = document;
    }

    /// The value of `scene`, as it was read.
    pub fn set_shared(&mut self, scene: Option<Scene>) {
        self.shared = scene;
    }

    /// Takes a map that has arrived, and returns it as the page's own if it is that of `src`.
    pub fn receive(&mut self, document: Document) -> Document {
        if document.src != self.values.src {
            return document;
        }
        self.fetched = Some(document);
        self.document()
    }

    /// Whether the map of `src` has come, and so outranks `map`.
    pub fn has_fetched(&self) -> bool {
        self.fetched.is_some()
    }

    /// Tells it from the other figures at the same address.
    pub fn fingerprint(&self) -> String {
        let telling = [Setting::Map, Setting::Src, Setting::Pose, Setting::Panels];
        digest(&telling.map(|setting| self.values.get(setting).text()).join("\n"))
    }

    /// The file that has yet to arrive for the scene to be whole.
    pub fn awaited(&self) -> Option<&Address> {
        self.values.src.as_ref().filter(|_| self.fetched.is_none() && self.shared.is_none())
    }

    /// The map that the attributes give, with their pictures.
    pub fn document(&self) -> Document {
        let mut document = self.fetched.as_ref().unwrap_or(&self.map).repictured(|pictures| {
            for slot in Slot::all() {
                if let Some((_, key @ Some(_))) = Slot::assigned(&self.values.get(slot.setting())) {
                    pictures.choose(slot, key);
                }
            }
        });
        document.origin = if self.awaited().is_some() { Origin::StandIn } else { Origin::Page };
        document
    }

    pub fn scene(&self) -> Scene {
        let Some(mut shared) = self.shared.clone() else {
            return Scene { values: self.values.clone(), document: self.document(), doors: vec![] };
        };
        shared.document.origin = Origin::Page;
        shared
    }

    /// Whether a scene, whose values are those that were chosen, is this one but for its player.
    pub fn is_shown_by(&self, shown: &Scene) -> bool {
        let opening = self.scene();
        let is_documents = |setting| setting == Setting::Map || Slot::of(setting).is_some();
        let is_players = |setting| matches!(setting, Setting::Pose | Setting::Tour);
        Setting::within(self.scopes())
            .filter(|&setting| !is_documents(setting) && !is_players(setting))
            .all(|setting| shown.values.get(setting) == opening.values.get(setting))
            && shown.doors == opening.doors
            && opening.document.is_like(&shown.document)
    }

    /// Whether its player walks by themselves, and so has no one place to be.
    pub fn tours(&self) -> bool {
        let Scene { values, document, .. } = self.scene();
        values.tour.unwrap_or(tours_by_default(values.pose, &document.map))
    }

    /// The settings that a reset restores.
    pub fn scopes(&self) -> EnumSet<Scope> {
        if self.shared.is_some() { Scope::Scene | Scope::Layout } else { Scope::Scene.into() }
    }
}

#[cfg(test)]
mod tests {
    use raycast_core::{CellPos, Door};

    use super::*;
    use crate::model::{samples::document, settings::Fov};

    fn opening(attributes: &[(Setting, &str)]) -> Opening {
        let mut opening = Opening::default();
        attributes.iter().for_each(|(setting, text)| opening.choose(setting.read(text).unwrap()));
        opening
    }

    fn fetched(source: &str, src: &str) -> Document {
        let mut document = document(source);
        document.src = Some(src.into());
        document
    }

    #[test]
    fn a_shared_scene_counts_whole_and_only_while_it_is_there() {
        let mut opening = opening(&[(Setting::Fov, "80"), (Setting::Src, "a.cub")]);
        let doors = vec![Door { cell: CellPos::new(5, 5), open: 1.0, goal: 1.0 }];
        let (values, document) = (Values::default(), document("gallery"));
        opening.set_shared(Some(Scene { values, document, doors: doors.clone() }));
        assert_eq!((opening.scene().doors, opening.awaited()), (doors, None));
        assert_eq!(opening.scene().values.fov, Fov::new(66.0));
        assert!(opening.scopes().contains(Scope::Layout));

        opening.set_shared(None);
        assert_eq!((opening.scene().doors, opening.scene().values.fov), (vec![], Fov::new(80.0)));
        assert_eq!(opening.scopes(), Scope::Scene);
    }

    #[test]
    fn only_what_a_reset_would_undo_is_a_change() {
        let opening = opening(&[(Setting::Fov, "80")]);
        let is_still_shown = |setting: Setting, text| {
            let mut scene = opening.scene();
            scene.values.set(setting.read(text).unwrap());
            opening.is_shown_by(&scene)
        };
        assert!(is_still_shown(Setting::Theme, "dark") && is_still_shown(Setting::Fov, "80"));
        assert!(!is_still_shown(Setting::Fov, "81") && !is_still_shown(Setting::Column, "3"));
        assert!(!opening.is_shown_by(&Scene { document: document("room"), ..opening.scene() }));
    }

    #[test]
    fn src_outranks_map_once_it_has_arrived() {
        let mut opening = opening(&[(Setting::Src, "a.cub"), (Setting::TextureFloor, "marble")]);
        opening.set_map(document("room"));
        opening.receive(fetched("gallery", "other.cub"));
        assert_eq!(opening.document().origin, Origin::StandIn);

        opening.receive(fetched("corridor", "a.cub"));
        let shown = opening.document();
        assert_eq!((&*shown.source, shown.origin), ("corridor", Origin::Page));
        assert_eq!(shown.pictures.chosen(Slot::Floor), Some(&"marble".into()));

        opening.choose(Setting::Src.usual());
        assert_eq!(&*opening.document().source, "room");
    }
}
