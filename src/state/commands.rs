//! Setting and resetting. Attributes, properties, props and saved scenes all come through here.

use enumset::EnumSet;
use leptos::prelude::*;
use raycast_core::Pose;

use super::{
    Documents, Imports, InForce, Lifetime, MyMaps, Notices, Player, SetIfChanged, Settings,
    sources::Sources,
};
use crate::{
    browser::page::within,
    model::{
        document::{Document, Origin},
        message::Message,
        opening::Opening,
        saved::{Scene, link},
        settings::{Action, Address, Assignment, MapSource, Panel, Scope, Setting, Slot},
    },
};

/// How many milliseconds the widget waits for pictures before it is ready without them.
const PICTURE_GRACE: u32 = 2000;

#[derive(Clone, Copy)]
pub struct Commands {
    /// Counts the times that a whole scene was shown, when panels go back to their start too.
    pub scenes_shown: RwSignal<u32>,
    opening: StoredValue<Opening>,
    /// Where the opening scene put the player.
    home: RwSignal<Pose>,
    /// Where the player goes when the map of `src` arrives.
    awaited_pose: StoredValue<Option<Pose>>,
    settings: StoredValue<Settings>,
    notices: Notices,
    player: Player,
    documents: Documents,
    imports: Imports,
    sources: Sources,
    my_maps: MyMaps,
    in_force: InForce,
}

impl Commands {
    #[expect(clippy::too_many_arguments, reason = "this is where the stores meet")]
    pub fn new(
        lifetime: Lifetime,
        settings: Settings,
        notices: Notices,
        player: Player,
        documents: Documents,
        imports: Imports,
        sources: Sources,
        my_maps: MyMaps,
        in_force: InForce,
    ) -> Self {
        let (scenes_shown, settings) = (lifetime.signal(0), StoredValue::new(settings));
        let (opening, awaited_pose) = Default::default();
        Self {
            scenes_shown,
            opening,
            home: lifetime.signal(Pose::default()),
            awaited_pose,
            settings,
            notices,
            player,
            documents,
            imports,
            sources,
            my_maps,
            in_force,
        }
    }

    pub fn has_started(self) -> bool {
        self.scenes_shown.get_untracked() > 0
    }

    /// Shows the scene that the page's first settings give, and reports those that are unreadable.
    /// A maze that has started already takes only those that are new to it.
    pub fn start(self, first: Vec<Result<Assignment, Message>>) {
        let (mut errors, has_started) = (Vec::new(), self.has_started());
        for given in first {
            match given {
                Ok(given) if !has_started => errors.extend(self.record(&given).err()),
                Ok(given) if self.is_new(&given) => self.author(given),
                Ok(_) => {}
                Err(error) => errors.push(error),
            }
        }
        if !has_started {
            self.open_page();
        }
        errors.into_iter().for_each(|error| self.notices.report(error));
    }

    /// Waits until what has been asked for has arrived or failed. A stalled picture is left behind.
    pub async fn settled(self) {
        self.sources.requests.settled().await;
        within(PICTURE_GRACE, self.documents.settled()).await;
    }

    /// Sets something as the page's author, so that a reset comes back to it.
    pub fn author(self, assignment: Assignment) {
        self.notices.withdraw(assignment.setting());
        if let Err(error) = self.record(&assignment) {
            return self.notices.report(error);
        }
        let pose = self.opening.read_value().values().pose;
        match assignment {
            Assignment::Scene(_) => self.open_page(),
            Assignment::Src(Some(src)) => self.fetch(src, pose),
            Assignment::Src(None) if !self.has_src() => {}
            Assignment::Map(_) if self.opening.read_value().has_fetched() => {}
            Assignment::Map(_) | Assignment::Src(None) => {
                let document = self.opening.read_value().document();
                self.documents.open_next(&document);
                self.player.place(pose);
                self.mark_home();
                self.fetch_awaited();
            }
            Assignment::Pose(_) => {
                self.set(assignment);
                self.mark_home();
            }
            other => self.set(other),
        }
        // The opening scene may now be what shows, with no change in that.
        self.home.notify();
    }

    /// Whether a reset would change anything.
    pub fn has_left_opening(self) -> bool {
        let (home, opening) = (self.home.get(), self.opening.read_value());
        let is_on_its_tour = opening.tours() && self.player.is_touring();
        (!is_on_its_tour && self.player.pose() != home)
            || !opening.is_shown_by(&self.in_force.chosen())
    }

    fn mark_home(self) {
        self.home.set(self.player.pose_untracked());
    }

    /// Whether a value is neither the author's nor in force.
    fn is_new(self, assignment: &Assignment) -> bool {
        let setting = assignment.setting();
        ![self.opening.read_value().values().get(setting), self.in_force.get(setting)]
            .contains(assignment)
    }

    /// Sets something as a control or a script does.
    pub fn set(self, assignment: Assignment) {
        self.notices.withdraw(assignment.setting());
        if let Some((slot, key)) = Slot::assigned(&assignment) {
            return self.documents.assign_picture(slot, key);
        }
        match assignment.clone() {
            Assignment::Scene(_) => return self.author(assignment),
            Assignment::Map(source) => self.open_map(source),
            Assignment::Src(Some(src)) => self.fetch(src, None),
            Assignment::Src(None) if self.documents.get().src.is_some() => {
                let source = self.opening.read_value().values().map.clone();
                self.open_map(source);
            }
            Assignment::Src(None) => self.sources.cancel(),
            Assignment::Pose(pose) => {
                self.awaited_pose.set_value(pose);
                self.player.place(pose);
            }
            _ => {}
        }
        let is_new_place =
            matches!(&assignment, Assignment::Autosave(name) if *name != self.place().0);
        self.settings.read_value().set(assignment);
        if is_new_place {
            let (autosave, scene) = self.place();
            self.my_maps.move_to(autosave.as_deref(), scene.as_deref());
            self.resume();
        }
    }

    /// Sets something from what was typed for it.
    pub fn set_text(self, setting: Setting, text: &str) {
        setting.read(text).map_or_else(|error| self.notices.report(error), |read| self.set(read));
    }

    /// Brings back the whole scene that the page opened with.
    pub fn reset(self) {
        let (scene, scopes) =
            self.opening.with_value(|opening| (opening.scene(), opening.scopes()));
        // Stepping outside is the one change of layout that is part of looking at a scene.
        let Settings { panels, controls, .. } = self.settings.get_value();
        if controls.get_untracked().actions.contains(Action::Outside) {
            let sides = Panel::View | Panel::Outside;
            panels.set_if_changed((panels.get_untracked() - sides) | (scene.values.panels & sides));
        }
        self.show(scene, scopes);
        self.mark_home();
        self.fetch_awaited();
    }

    /// Restores a saved scene. All of it is read before any is applied, so a refusal changes nothing.
    pub fn set_state(self, json: &str) -> Result<(), Message> {
        let scene =
            Scene::from_json(json).inspect_err(|error| self.notices.report(error.clone()))?;
        self.show(scene, !Scope::Page);
        Ok(())
    }

    /// Opens on a scene, as a link to it would.
    pub fn present(self, scene: Scene) {
        self.opening.write_value().set_shared(Some(scene));
        self.open_page();
    }

    /// Lets the scene fetch what it names on another site.
    pub fn agree_to(self, origin: String) {
        self.sources.hosts.agree(origin);
        self.documents.fetch_pictures();
        if let Some(src) = self.sources.held_back.get_value() {
            self.fetch(src, self.awaited_pose.get_value());
        }
    }

    /// Makes a value part of the opening scene, unless it cannot be opened.
    fn record(self, assignment: &Assignment) -> Result<(), Message> {
        match assignment {
            Assignment::Map(source) => {
                let document = self.read_map(source.clone())?;
                self.opening.write_value().set_map(document);
            }
            Assignment::Scene(link) => {
                let scene = link.as_deref().map(link::read).transpose();
                self.opening
                    .write_value()
                    .set_shared(scene.map_err(|error| error.about(Setting::Scene))?);
            }
            _ => {}
        }
        self.opening.write_value().choose(assignment.clone());
        Ok(())
    }

    /// Applies all that the page says, and then goes to where the reader left off.
    fn open_page(self) {
        let (values, scene) =
            self.opening.with_value(|opening| (opening.values().clone(), opening.scene()));
        Setting::within(Scope::Page.into())
            .for_each(|setting| self.settings.read_value().set(values.get(setting)));
        self.my_maps.storage.figure.set_value(self.opening.read_value().fingerprint());
        self.my_maps.move_to(values.autosave.as_deref(), values.scene.as_deref());
        self.show(scene, !Scope::Page);
        self.mark_home();
        self.fetch_awaited();
        self.resume();
    }

    fn resume(self) {
        let (autosave, scene) = self.place();
        let page = self.opening.read_value().document();
        match autosave.as_deref().filter(|_| scene.is_none()) {
            Some(name) if self.my_maps.migrate(name, &page) => self.sources.cancel(),
            _ => self.my_maps.reopen(autosave.as_deref(), scene.as_deref()),
        }
    }

    /// The settings that say where the reader's place is kept.
    fn place(self) -> (Option<String>, Option<Address>) {
        self.settings.with_value(|settings| {
            (settings.autosave.get_untracked(), settings.scene.get_untracked())
        })
    }

    fn show(self, Scene { values, document, doors }: Scene, scopes: EnumSet<Scope>) {
        self.sources.cancel();
        self.sources.hosts.asked.set_if_changed(Vec::new());
        self.documents.open(document);
        for setting in Setting::within(scopes) {
            self.notices.withdraw(setting);
            self.settings.read_value().set(values.get(setting));
        }
        // A pose may lie in an open doorway, so the doors come first.
        self.player.set_doors(&doors);
        self.player.place(values.pose);
        *self.scenes_shown.write() += 1;
    }

    fn read_map(self, source: MapSource) -> Result<Document, Message> {
        Document::read(source, None)
            .map_err(|refusal| self.imports.explain(refusal.into()).about(Setting::Map))
    }

    fn open_map(self, source: MapSource) {
        match self.read_map(source) {
            Ok(document) => self.documents.open_next(&document),
            Err(error) => self.notices.report(error),
        }
    }

    fn has_src(self) -> bool {
        self.documents.get().src.is_some()
            || self.sources.requests.loader.read_untracked().src().is_some()
            || self.sources.held_back.read_value().is_some()
    }

    fn fetch_awaited(self) {
        let (src, pose) =
            self.opening.with_value(|opening| (opening.awaited().cloned(), opening.values().pose));
        if let Some(src) = src {
            self.fetch(src, pose);
        }
    }

    fn fetch(self, src: Address, pose: Option<Pose>) {
        self.awaited_pose.set_value(pose);
        self.sources.fetch(src, move |ticket, fetched| match fetched {
            Ok(document) => {
                let document = self.opening.write_value().receive(document);
                self.documents.deliver(ticket, &document);
                self.player.place(self.awaited_pose.get_value());
                if document.origin == Origin::Page {
                    self.mark_home();
                }
            }
            Err(error) => self.notices.report(error),
        });
    }
}
