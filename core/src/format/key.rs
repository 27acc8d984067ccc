//! The words that open a header line.

use strum::{Display, EnumString};

use crate::Compass;

/// What a header gives. The writer puts them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "UPPERCASE", ascii_case_insensitive)]
pub enum Key {
    #[strum(to_string = "R")]
    Resolution,
    No,
    So,
    We,
    Ea,
    #[strum(to_string = "S")]
    Sprite,
    /// `WALLTEXTURES 5=lamp 6=banner` gives kinds of wall other built-in pictures.
    WallTextures,
    FloorTexture,
    CeilingTexture,
    DoorTexture,
    #[strum(to_string = "F")]
    Floor,
    #[strum(to_string = "C")]
    Ceiling,
    /// `WALL 2` keeps `2` a wall in a file of the older format.
    Wall,
    Start,
    Exit,
    Tour,
}

impl Key {
    /// The keys that cub3D requires, in their usual order.
    pub const REQUIRED: [Self; 6] =
        [Self::No, Self::So, Self::We, Self::Ea, Self::Floor, Self::Ceiling];

    /// What a picture is for, by the word that a bonus part invents for it or else by its name.
    pub fn of_picture(word: &str, path: &str) -> Option<Self> {
        let word = word.to_ascii_uppercase();
        let file = path.rsplit('/').next()?.to_ascii_lowercase();
        // `D1` and `DOOR_2` number the frames of an animation.
        match word.trim_end_matches(|last: char| !last.is_ascii_alphabetic()) {
            "F" | "FT" | "FL" | "FO" | "FLR" | "FLOOR" => Some(Self::FloorTexture),
            "C" | "CT" | "CE" | "CEIL" | "CEILING" => Some(Self::CeilingTexture),
            face @ ("NO" | "SO" | "WE" | "EA") => face.parse().ok(),
            "D" | "DO" | "DR" | "DT" => Some(Self::DoorTexture),
            _ => (word.contains("DOOR") || file.contains("door")).then_some(Self::DoorTexture),
        }
    }

    /// The direction in which the player looks to see this key's wall picture.
    pub fn face(self) -> Option<Compass> {
        match self {
            Self::No => Some(Compass::North),
            Self::So => Some(Compass::South),
            Self::We => Some(Compass::West),
            Self::Ea => Some(Compass::East),
            _ => None,
        }
    }

    /// Whether cub3D has it, in its current or its older format.
    pub fn is_cub3d(self) -> bool {
        Self::REQUIRED.contains(&self) || matches!(self, Self::Sprite | Self::Resolution)
    }
}
