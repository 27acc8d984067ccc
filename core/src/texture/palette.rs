//! Which picture goes where.

use std::sync::Arc;

use crate::{BuiltIn, Cell, CellPos, Colour, Compass, Map, Ray, Texture, WallKind};

const WALL_COLOURS: [Colour; 9] = [
    Colour::rgb(0xe0, 0x7a, 0x5f),
    Colour::rgb(0x8f, 0xa9, 0xd8),
    Colour::rgb(0xc8, 0x8c, 0x4c),
    Colour::rgb(0x86, 0xe0, 0xb3),
    Colour::rgb(0xe8, 0xc8, 0x5e),
    Colour::rgb(0xb0, 0x90, 0xd4),
    Colour::rgb(0xb8, 0x7c, 0x54),
    Colour::rgb(0x54, 0xb4, 0xdc),
    Colour::rgb(0xe2, 0xda, 0xce),
];

/// The one colour of a wall or a door, on maps and where textures are off.
pub fn flat_colour(kind: Cell) -> Colour {
    match kind {
        Cell::Wall(kind) => WALL_COLOURS[kind.index()],
        Cell::Door => Colour::rgb(0x46, 0xb4, 0xa8),
        _ => WALL_COLOURS[0],
    }
}

/// The pictures of a scene.
#[derive(Clone, Debug)]
pub struct Palette {
    /// Walls 1 to 9.
    pub walls: [Arc<Texture>; 9],
    /// Pictures that wall 1 shows instead, indexed by the [`Compass`](crate::Compass) direction
    /// in which the player looks at it. cub3D files have these.
    pub faces: [Option<Arc<Texture>>; 4],
    /// A door's panel.
    pub door: Arc<Texture>,
    /// Every sprite.
    pub sprite: Arc<Texture>,
    /// What stands in the exit.
    pub exit: Arc<Texture>,
    /// The floor, in place of tiles.
    pub floor: Option<Arc<Texture>>,
    /// The ceiling, in place of the sky.
    pub ceiling: Option<Arc<Texture>>,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            walls: WallKind::ALL.map(|kind| BuiltIn::wall(kind).texture()),
            faces: Default::default(),
            door: BuiltIn::DOOR.texture(),
            sprite: BuiltIn::PLANT.texture(),
            exit: BuiltIn::EXIT.texture(),
            floor: None,
            ceiling: None,
        }
    }
}

impl Palette {
    /// The picture on the face that a ray hit.
    pub fn texture_of(&self, ray: &Ray) -> &Texture {
        self.face(ray.hit.kind, ray.heading())
    }

    /// The picture that a cell shows to a player who looks at it in a direction. The outside of
    /// the map looks like wall 1.
    pub fn face(&self, kind: Cell, heading: Compass) -> &Arc<Texture> {
        match kind {
            Cell::Door => &self.door,
            Cell::Wall(kind) if kind != WallKind::FIRST => &self.walls[kind.index()],
            _ => self.faces[heading as usize].as_ref().unwrap_or(&self.walls[0]),
        }
    }

    /// The picture of the sprite in a cell of a map.
    pub fn sprite_at(&self, map: &Map, cell: CellPos) -> &Arc<Texture> {
        if map.exit == Some(cell) { &self.exit } else { &self.sprite }
    }
}
