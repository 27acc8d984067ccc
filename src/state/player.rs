//! The player in the maze. The simulation owns the pose, and setting it is a command.

use enumset::EnumSet;
use leptos::prelude::*;
use raycast_core::{Cell, CellPos, Door, Legs, Map, Pose, Simulation, Text, Vec2, dda};

use super::{Events, Language, Lifetime, MazeEvent, Notices, SetIfChanged, Settings};
use crate::{
    browser::page,
    model::{
        document::Document,
        narration::describe_place,
        opening::tours_by_default,
        race::Race,
        settings::{EyeHeight, Pitch, Speed},
        steering::{Input, Move, looking, steering},
    },
};

const DOOR_OPENS: Text = Text("문이 열립니다.", "The door opens.");
const DOOR_SHUTS: Text = Text("문이 닫힙니다.", "The door shuts.");
const NO_DOOR: Text = Text("앞에 문이 없습니다.", "There is no door within reach.");
const FAR_DOOR: Text =
    Text("문이 너무 멉니다. 더 다가가세요.", "That door is out of reach. Walk closer.");

#[derive(Clone, Copy)]
pub struct Player {
    /// Its readers hear of commands, but not of the frames in which it walks by itself.
    pub simulation: RwSignal<Simulation>,
    /// Tells of those frames, at a pace at which text stays readable and cheap.
    pub walked: RwSignal<()>,
    /// The keys and buttons that are down.
    pub held: RwSignal<Vec<Input>>,
    /// Why the last thing that the reader tried did nothing.
    pub hint: RwSignal<Option<Text>>,
    pub has_mouse_look: RwSignal<bool>,
    pub race: RwSignal<Race>,
    legs: StoredValue<Legs>,
    /// Where the player was when anything was last said.
    spoken_at: StoredValue<Pose>,
    chosen_tour: RwSignal<Option<bool>>,
    chosen_pose: RwSignal<Option<Pose>>,
    speed: RwSignal<Speed>,
    pitch: RwSignal<Pitch>,
    eye_height: RwSignal<EyeHeight>,
    language: Language,
    notices: Notices,
    events: Events,
}

impl Player {
    pub fn new(
        lifetime: Lifetime,
        settings: Settings,
        language: Language,
        notices: Notices,
        events: Events,
    ) -> Self {
        Self {
            simulation: lifetime.signal(Simulation::new(Map::clone(&Document::default().map))),
            walked: lifetime.signal(()),
            held: lifetime.signal(Vec::new()),
            hint: lifetime.signal(None),
            has_mouse_look: lifetime.signal(false),
            race: lifetime.signal(Race::Ready),
            legs: StoredValue::default(),
            spoken_at: StoredValue::default(),
            chosen_tour: settings.tour,
            chosen_pose: settings.pose,
            speed: settings.speed,
            pitch: settings.pitch,
            eye_height: settings.eye_height,
            language,
            notices,
            events,
        }
    }

    /// The pose now. A reader follows it at a readable pace.
    pub fn pose(self) -> Pose {
        self.walked.track();
        self.simulation.read().pose()
    }

    pub fn pose_untracked(self) -> Pose {
        self.simulation.read_untracked().pose()
    }

    /// The eye's height now. A reader follows its setting, but not a jump or a crouch.
    pub fn eye_height(self) -> f64 {
        self.legs.get_value().eye_height(self.eye_height.get().into())
    }

    pub fn is_touring(self) -> bool {
        self.chosen_tour.get().unwrap_or_else(|| {
            tours_by_default(self.chosen_pose.get(), self.simulation.read().world().map())
                && !page::prefers_reduced_motion()
        })
    }

    pub fn has_doors(self) -> bool {
        self.simulation.read().world().has_doors()
    }

    /// Lets a frame's time pass, and says whether anything is still moving.
    pub fn advance(self, seconds: f64, is_touring: bool) -> bool {
        let moves = self.moves();
        if is_touring {
            self.simulation.write_untracked().tour(self.speed.get_untracked().into(), seconds);
            self.race.set_if_changed(Race::Carried);
        } else {
            self.steer(moves, seconds);
        }
        let is_bobbing = self.legs.write_value().advance(moves.contains(Move::Crouch), seconds);
        let is_looking = looking(moves) != 0.0;
        (is_touring || is_bobbing || is_looking || steering(moves) != Default::default())
            || self.simulation.read_untracked().world().doors_are_moving()
    }

    fn moves(self) -> EnumSet<Move> {
        let has_mouse_look = self.has_mouse_look.get_untracked();
        self.held.read_untracked().iter().filter_map(|input| input.makes(has_mouse_look)).collect()
    }

    /// Does what the moves ask for some seconds, and tells no reader of the simulation.
    fn steer(self, moves: EnumSet<Move>, seconds: f64) {
        let (before, speed) = (self.pose_untracked(), self.speed.get_untracked().into());
        self.simulation.write_untracked().steer(steering(moves), speed, seconds);
        self.look_up(looking(moves) * seconds);
        if moves.contains(Move::Jump) {
            self.legs.write_value().jump();
        }
        if self.pose_untracked().position != before.position {
            self.run_race();
        }
    }

    fn run_race(self) {
        let Some(exit) = self.simulation.read_untracked().world().map().exit else { return };
        let (before, is_in_exit) =
            (self.race.get_untracked(), self.pose_untracked().position.cell() == exit);
        let now = before.walked(is_in_exit, page::now() as f64 / 1000.0);
        self.race.set_if_changed(now);
        if let (Race::Won { seconds }, true) = (now, now != before) {
            self.events.emit(MazeEvent::Exit { seconds });
        }
    }

    /// Turns the head by so many degrees.
    pub fn look(self, right: f64, up: f64) {
        self.move_to(self.pose_untracked().turned(right));
        self.look_up(up);
    }

    fn look_up(self, degrees: f64) {
        if degrees != 0.0 {
            let pitch = f64::from(self.pitch.get_untracked()) + degrees;
            self.pitch.set_if_changed(Pitch::new((pitch * 100.0).round() / 100.0));
        }
    }

    /// Stops the tour where it is.
    pub fn take_over(self) {
        if self.chosen_tour.get_untracked() != Some(false) {
            self.chosen_tour.set(Some(false));
            // The read-outs may be a few frames behind.
            self.walked.notify();
        }
    }

    /// Steers until the input is released.
    pub fn hold(self, input: Input) {
        let made = input.makes(self.has_mouse_look.get_untracked());
        if let Some(made) = made.filter(|_| !self.held.read_untracked().contains(&input)) {
            self.held.write().push(input);
            // A tap shorter than a frame must still do something.
            self.nudge(made, 1.0 / 60.0);
        }
    }

    pub fn release(self, input: &Input) {
        self.held
            .try_maybe_update(|held| (held.extract_if(.., |down| down == input).count() > 0, ()));
    }

    /// Holds or releases, for a press that has no length but means a lasting move.
    pub fn toggle(self, input: Input) {
        let is_held = self.held.read_untracked().contains(&input);
        if is_held { self.release(&input) } else { self.hold(input) }
    }

    pub fn release_all(self) {
        self.held.set_if_changed(Vec::new());
    }

    /// Steers for a moment, for a press that has no length, such as a screen reader's.
    pub fn nudge(self, made: Move, seconds: f64) {
        self.take_over();
        self.steer(made.into(), seconds);
        self.simulation.notify();
    }

    pub fn move_to(self, pose: Pose) {
        self.take_over();
        if pose.position != self.pose_untracked().position {
            self.race.set_if_changed(Race::Carried);
        }
        self.simulation.write().set_pose(pose);
    }

    /// Walks in a straight line as far as nothing is in the way, and says whether that was all.
    pub fn move_straight(self, motion: Vec2) -> bool {
        self.take_over();
        self.race.set_if_changed(Race::Carried);
        self.simulation.write().move_straight(motion)
    }

    /// Puts the player at a pose or, with none, at the map's start.
    pub fn place(self, pose: Option<Pose>) {
        match pose {
            Some(pose) => self.simulation.write().set_pose(pose),
            None => self.simulation.write().go_to_start(),
        }
        self.line_up();
    }

    /// Starts afresh on another map.
    pub fn enter(self, map: Map) {
        self.simulation.set(Simulation::new(map));
        self.line_up();
    }

    /// Stays in place on a map that has been edited.
    pub fn edit_map(self, map: Map) {
        self.simulation.write().edit_map(map);
        self.line_up();
    }

    /// Begins a new race, which is timed only from the start.
    fn line_up(self) {
        let simulation = self.simulation.read_untracked();
        let is_ready = simulation.world().map().exit.is_some() && simulation.is_at_start();
        self.race.set_if_changed(if is_ready { Race::Ready } else { Race::Carried });
    }

    pub fn set_doors(self, doors: &[Door]) {
        self.simulation.write().set_doors(doors);
    }

    pub fn hold_door(self, cell: CellPos, open: f64) {
        self.take_over();
        self.simulation.write().hold_door(cell, open);
    }

    pub fn toggle_door(self, cell: CellPos) {
        let opens = self.simulation.write().toggle_door(cell);
        self.announce(self.language.say(if opens { DOOR_OPENS } else { DOOR_SHUTS }));
        self.events.emit(MazeEvent::Door { cell, opens });
    }

    /// Works the door in a direction or, if that is out of reach, says so. With none, returns false.
    pub fn use_door(self, direction: Vec2) -> bool {
        let (near, seen) = self.simulation.with_untracked(|simulation| {
            let seen = dda::cast(simulation.world(), simulation.pose().position, direction, |_| ());
            (simulation.door_towards(direction), seen.kind)
        });
        match near {
            Some(cell) => self.toggle_door(cell),
            None if seen == Cell::Door => self.advise(FAR_DOOR),
            None => return false,
        }
        true
    }

    pub fn use_door_ahead(self) {
        if !self.use_door(self.pose_untracked().direction()) {
            self.advise(NO_DOOR);
        }
    }

    pub fn advise(self, hint: Text) {
        self.announce(self.language.say(hint));
        self.hint.set(Some(hint));
    }

    /// Says something to a screen reader, in place of a description of where the player is.
    pub fn announce(self, words: &str) {
        self.spoken_at.set_value(self.pose_untracked());
        self.notices.speech.set_if_changed(words.into());
    }

    /// Whether the player has moved since anything was said.
    pub fn has_news(self) -> bool {
        self.spoken_at.get_value() != self.pose()
    }

    pub fn announce_place(self) {
        self.announce(&describe_place(&self.simulation.read_untracked(), self.language.get()));
    }
}
