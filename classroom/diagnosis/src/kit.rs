//! The maps and textures that a learner runs their program on.

use std::sync::{Arc, LazyLock};

use raycast_core::format::{read_map, read_xpm};
use raycast_core::{Compass, Pose, Texture, Vec2, World};

macro_rules! by_compass {
    ($extension:literal) => {
        by_compass!($extension: "east", "south", "west", "north")
    };
    ($extension:literal: $($name:literal),*) => {
        [$(File {
            name: concat!($name, $extension),
            text: include_str!(concat!("../../kit/", $name, $extension)),
        }),*]
    };
}

#[derive(Clone, Copy)]
struct File {
    name: &'static str,
    text: &'static str,
}

/// The maps, indexed by the [`Compass`] direction in which the player starts.
const MAPS: [File; 4] = by_compass!(".cub");
/// The textures, indexed by the [`Compass`] direction whose letter they show.
const TEXTURES: [File; 4] = by_compass!(".xpm");
/// The same textures as PNG.
const PNGS: [&[u8]; 4] = [
    include_bytes!("../../kit/png/east.png"),
    include_bytes!("../../kit/png/south.png"),
    include_bytes!("../../kit/png/west.png"),
    include_bytes!("../../kit/png/north.png"),
];
/// The width and the height of a texture.
pub(crate) const SIDE: usize = 64;

/// One map of the kit. `east.cub` is `north.cub` turned by a quarter, so the two look alike but
/// for their textures. The other two are for printed numbers alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Room(pub Compass);

impl Room {
    /// `north.cub`.
    pub const NORTH: Self = Self(Compass::North);
    /// `east.cub`.
    pub const EAST: Self = Self(Compass::East);

    /// The name of its file.
    pub fn name(self) -> &'static str {
        MAPS[self.0 as usize].name
    }

    /// Its walls.
    pub fn world(self) -> &'static World {
        static WORLDS: LazyLock<[World; 4]> = LazyLock::new(|| {
            MAPS.map(|file| World::new(read_map(file.text, Some(file.name)).expect("a map").map))
        });
        &WORLDS[self.0 as usize]
    }

    /// The pose of a player who starts so far from the north-west corner of the starting cell.
    pub fn pose(self, within_cell: Vec2) -> Pose {
        let start = self.world().map().start.expect("the kit's maps have a player");
        Pose { position: start.position.cell().corner() + within_cell, ..start }
    }
}

/// Everything that a learner downloads, by its path. Besides the maps and textures themselves,
/// there is a folder of them for programs that read PNG, and one for each larger size.
pub fn files() -> Vec<(String, Vec<u8>)> {
    let mut files = Vec::new();
    for (folder, times) in [("", 1), ("128/", 2), ("256/", 4), ("512/", 8)] {
        files.extend(MAPS.map(|it| (format!("{folder}{}", it.name), it.text.into())));
        files.extend(
            TEXTURES.map(|it| (format!("{folder}{}", it.name), enlarged(it.text, times).into())),
        );
    }
    let as_png = |text: &str| text.replace(".xpm", ".png");
    files.extend(MAPS.map(|it| (format!("png/{}", it.name), as_png(it.text).into())));
    files.extend(
        TEXTURES.iter().zip(PNGS).map(|(it, png)| (format!("png/{}", as_png(it.name)), png.into())),
    );
    files
}

/// One of the kit's XPMs, with each pixel so many times as wide and as tall.
fn enlarged(xpm: &str, times: usize) -> String {
    let line = |line: &str| match line.split('"').nth(1) {
        Some(row) if row.len() == SIDE => {
            let wide: String = row.chars().flat_map(|it| std::iter::repeat_n(it, times)).collect();
            format!("\"{wide}\",\n").repeat(times - 1) + &line.replace(row, &wide)
        }
        _ => line.replace(&format!("{SIDE} {SIDE}"), &format!("{0} {0}", SIDE * times)),
    };
    xpm.split_inclusive('\n').map(line).collect()
}

/// The texture that shows the letter of a direction.
pub fn texture(letter: Compass) -> &'static Arc<Texture> {
    static PICTURES: LazyLock<[Arc<Texture>; 4]> =
        LazyLock::new(|| TEXTURES.map(|file| Arc::new(read_xpm(file.text).expect("a picture"))));
    &PICTURES[letter as usize]
}
