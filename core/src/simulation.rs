//! The player in a world, as time passes.

use crate::{Cell, CellPos, Door, Hit, Map, Pose, Vec2, World, body, dda, placement, tour::Tour};

/// Degrees a second.
const TURN_SPEED: f64 = 120.0;
/// How far away a door can be worked from, in cells.
const DOOR_REACH: f64 = 3.5;

/// What the keys ask for. Each part runs from −1 to 1.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Steering {
    /// Forwards, or backwards below zero.
    pub forward: f64,
    /// Sideways to the right, or to the left below zero.
    pub strafe: f64,
    /// Turning to the right, or to the left below zero.
    pub turn: f64,
}

/// The world and the pose. Nothing that it is asked to do leaves the player in a wall.
#[derive(Clone, Debug)]
pub struct Simulation {
    world: World,
    pose: Pose,
    /// Planned when first needed, and forgotten when anything else moves the player.
    tour: Option<Tour>,
}

impl Simulation {
    /// The player at the start of a map, which must have some ground.
    pub fn new(map: Map) -> Self {
        let mut simulation = Self { world: World::new(map), pose: Pose::default(), tour: None };
        simulation.go_to_start();
        simulation
    }

    /// The world.
    pub fn world(&self) -> &World {
        &self.world
    }

    /// The player.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Puts the player at a pose or, if that is inside a wall, on the nearest floor.
    pub fn set_pose(&mut self, pose: Pose) {
        let position = placement::nearest_ground(&self.world, pose.position);
        if position != self.pose.position {
            self.tour = None;
        }
        self.pose = Pose { position, ..pose };
    }

    /// Puts the player at the map's start.
    pub fn go_to_start(&mut self) {
        self.tour = None;
        self.set_pose(placement::start(self.world.map()));
    }

    /// Whether the player is in the cell of the map's start.
    pub fn is_at_start(&self) -> bool {
        self.pose.position.cell() == placement::start(self.world.map()).position.cell()
    }

    /// Swaps in an edited map. The player and the doors stay as they are where they can.
    pub fn edit_map(&mut self, map: Map) {
        let before = std::mem::replace(&mut self.world, World::new(map));
        self.set_doors(before.doors());
    }

    /// Shuts every door but these, which are set as given.
    pub fn set_doors(&mut self, doors: &[Door]) {
        self.world.set_doors(doors);
        self.tour = None;
        self.set_pose(self.pose);
    }

    /// What lies straight ahead.
    pub fn ahead(&self) -> Hit {
        dda::cast(&self.world, self.pose.position, self.pose.direction(), |_| {})
    }

    /// The first door within reach in a direction, whether open or shut.
    pub fn door_towards(&self, direction: Vec2) -> Option<CellPos> {
        let mut found = None;
        let hit = dda::cast(&self.world, self.pose.position, direction, |step| {
            let is_near = step.side_dist_x.min(step.side_dist_y) <= DOOR_REACH;
            if found.is_none() && is_near && self.world.map().cell(step.cell) == Cell::Door {
                found = Some(step.cell);
            }
        });
        let in_the_doorway = hit.kind == Cell::Door && hit.cell == self.pose.position.cell();
        if in_the_doorway { Some(hit.cell) } else { found }
    }

    /// Starts a door opening or shutting, and says whether it opens.
    pub fn toggle_door(&mut self, cell: CellPos) -> bool {
        let opens = self.world.door(cell).goal < 1.0 || body::touches(self.pose.position, cell);
        self.world.slide_door(cell, f64::from(opens));
        opens
    }

    /// Holds a door so far open, unless that would shut it on the player.
    pub fn hold_door(&mut self, cell: CellPos, open: f64) {
        if open >= self.world.door(cell).open || !body::touches(self.pose.position, cell) {
            self.world.set_door(Door { cell, open, goal: open });
        }
    }

    /// Lets time pass while the player steers at `speed` cells a second.
    pub fn steer(&mut self, steering: Steering, speed: f64, seconds: f64) {
        self.pose = self.pose.turned(steering.turn * TURN_SPEED * seconds);
        let ahead = self.pose.direction();
        let wish = ahead * steering.forward + ahead.right() * steering.strafe;
        if wish.length() > 0.0 {
            // Walking and strafing at once is no faster than either.
            let motion = wish * (speed * seconds / wish.length().max(1.0));
            self.pose.position = body::slide(&self.world, self.pose.position, motion);
            self.tour = None;
        }
        self.advance_doors(seconds);
    }

    /// Moves the player in a straight line as far as nothing is in the way, and says whether that
    /// was the whole of `motion`.
    pub fn move_straight(&mut self, motion: Vec2) -> bool {
        let goal = self.pose.position + motion;
        self.pose.position = body::go_straight(&self.world, self.pose.position, motion);
        self.tour = None;
        (goal - self.pose.position).length() < 1e-6
    }

    /// Lets time pass while the tour walks at `speed` cells a second.
    pub fn tour(&mut self, speed: f64, seconds: f64) {
        let tour = self.tour.get_or_insert_with(|| Tour::new(&self.world, self.pose.position));
        self.pose = tour.advance(&mut self.world, self.pose, speed * seconds);
        self.advance_doors(seconds);
    }

    fn advance_doors(&mut self, seconds: f64) {
        let position = self.pose.position;
        self.world.advance_doors(seconds, |cell| body::touches(position, cell));
    }
}
