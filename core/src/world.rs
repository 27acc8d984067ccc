//! A map in play: its cells, and how far its doors are open.

use crate::{Cell, CellPos, Door, Map, Panel};

/// The share of its width that a door slides in a second.
const DOOR_SPEED: f64 = 1.5;

/// Everything that a ray can meet.
#[derive(Clone, Debug)]
pub struct World {
    map: Map,
    /// Listed once, so that a frame need not search the map for them.
    sprites: Vec<CellPos>,
    has_doors: bool,
    /// In the order of the map's cells.
    doors: Vec<Door>,
}

impl World {
    /// The world of a map, with every door shut.
    pub fn new(map: Map) -> Self {
        let cells = map.cells().iter().enumerate();
        let sprites = cells.filter(|(_, cell)| **cell == Cell::Sprite);
        let sign = map.exit.filter(|&exit| map.cell(exit) == Cell::Floor);
        let sprites = sprites.map(|(index, _)| map.position(index)).chain(sign).collect();
        Self { has_doors: map.cells().contains(&Cell::Door), map, sprites, doors: Vec::new() }
    }

    /// The map.
    pub fn map(&self) -> &Map {
        &self.map
    }

    /// The cells that hold a sprite, the exit among them.
    pub fn sprites(&self) -> &[CellPos] {
        &self.sprites
    }

    /// Whether any cell is a door.
    pub fn has_doors(&self) -> bool {
        self.has_doors
    }

    /// The doors that are not shut, or are about to open.
    pub fn doors(&self) -> &[Door] {
        &self.doors
    }

    fn find_door(&self, cell: CellPos) -> Result<usize, usize> {
        self.doors.binary_search_by_key(&(cell.y, cell.x), |door| (door.cell.y, door.cell.x))
    }

    /// The state of the door in a cell.
    pub fn door(&self, cell: CellPos) -> Door {
        self.find_door(cell).map_or(Door { cell, open: 0.0, goal: 0.0 }, |index| self.doors[index])
    }

    /// The panel of the door in a cell.
    pub fn panel(&self, cell: CellPos) -> Panel {
        Panel::new(&self.map, cell, self.door(cell).open)
    }

    /// Sets the state of a door. A cell that holds no door is left alone.
    pub fn set_door(&mut self, door: Door) {
        if self.map.cell(door.cell) != Cell::Door {
            return;
        }
        match self.find_door(door.cell) {
            Ok(index) => self.doors[index] = door,
            Err(index) => self.doors.insert(index, door),
        }
    }

    /// Shuts every door but these. Of two states for one door, the later counts.
    pub(crate) fn set_doors(&mut self, doors: &[Door]) {
        let latest_first = doors.iter().rev().filter(|door| self.map.cell(door.cell) == Cell::Door);
        self.doors = latest_first.copied().collect();
        self.doors.sort_by_key(|door| (door.cell.y, door.cell.x));
        self.doors.dedup_by_key(|door| door.cell);
    }

    /// Starts a door sliding towards `goal`: 0 shuts it and 1 opens it.
    pub fn slide_door(&mut self, cell: CellPos, goal: f64) {
        self.set_door(Door { goal, ..self.door(cell) });
    }

    /// Whether any door has further to slide.
    pub fn doors_are_moving(&self) -> bool {
        self.doors.iter().any(|door| door.open != door.goal)
    }

    /// Slides the doors. One that would shut on something in its way opens again.
    pub(crate) fn advance_doors(&mut self, seconds: f64, is_in_the_way: impl Fn(CellPos) -> bool) {
        let travel = DOOR_SPEED * seconds;
        for door in &mut self.doors {
            if door.goal < door.open && is_in_the_way(door.cell) {
                door.goal = 1.0;
            }
            door.open = door.goal.max(door.open - travel).min(door.open + travel);
        }
        self.doors.retain(|door| door.open > 0.0 || door.goal > 0.0);
    }
}
