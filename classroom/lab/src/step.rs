//! The steps. Each has a folder in `steps/` with its text, its stubs and its solutions.

use raycast_core::{Lang, Text};
use serde::{Deserialize, Serialize};
use strum::{AsRefStr, EnumString, VariantArray};

use crate::{Brief, Language};

/// One function of a raycaster. Its word is stored, in links and hand-ins too, so it stays.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    AsRefStr,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Step {
    /// From a distance to a bar's height.
    Height,
    /// From a column to its ray.
    Ray,
    /// From a ray to its wall.
    Dda,
    /// From a ray's length to the perpendicular distance.
    Fisheye,
    /// From a hit to its column of the texture.
    Texture,
    /// From a step to the place where it ends.
    Move,
    /// From a sprite to its column and depth.
    Sprite,
}

/// A function's names, as Python spells them.
pub(crate) struct Signature {
    pub name: &'static str,
    /// Whether the map comes before the `parameters`, which are all numbers.
    pub takes_grid: bool,
    pub parameters: &'static [&'static str],
    pub results: &'static [&'static str],
}

/// A file of a step's folder.
macro_rules! source {
    ($step:expr, $name:literal) => {
        match $step {
            Step::Height => include_str!(concat!("../steps/height/", $name)),
            Step::Ray => include_str!(concat!("../steps/ray/", $name)),
            Step::Dda => include_str!(concat!("../steps/dda/", $name)),
            Step::Fisheye => include_str!(concat!("../steps/fisheye/", $name)),
            Step::Texture => include_str!(concat!("../steps/texture/", $name)),
            Step::Move => include_str!(concat!("../steps/move/", $name)),
            Step::Sprite => include_str!(concat!("../steps/sprite/", $name)),
        }
    };
}

impl Step {
    /// Every step, in the order in which they are taught.
    pub const ALL: &[Self] = Self::VARIANTS;

    /// Its name.
    pub fn title(self) -> Text {
        let heading =
            |text: &'static str| text.lines().next().unwrap_or(text).trim_matches(['#', ' ']);
        Text(heading(source!(self, "ko.md")), heading(source!(self, "en.md")))
    }

    /// What the student is asked, and the hints.
    pub fn brief(self, language: Language, lang: Lang) -> Brief {
        Brief::read(Text(source!(self, "ko.md"), source!(self, "en.md")).get(lang), language)
    }

    /// The code that the student starts from. It runs, and draws something wrong.
    pub fn stub(self, language: Language, lang: Lang) -> String {
        let source = match language {
            Language::JavaScript => source!(self, "stub.js"),
            Language::Python => source!(self, "stub.py"),
        };
        language.localise(source, lang)
    }

    /// One right way to write it.
    pub fn solution(self, language: Language, lang: Lang) -> String {
        let source = match language {
            Language::JavaScript => source!(self, "solution.js"),
            Language::Python => source!(self, "solution.py"),
        };
        language.localise(source, lang)
    }

    /// The anchor of the lesson's chapter on it.
    pub fn chapter(self) -> &'static str {
        match self {
            Self::Height => "height",
            Self::Ray | Self::Fisheye => "fisheye",
            Self::Dda => "dda",
            Self::Texture => "textures",
            Self::Move => "grid",
            Self::Sprite => "sprite-projection",
        }
    }

    /// The name of the function.
    pub fn function(self, language: Language) -> String {
        language.spell(self.signature().name)
    }

    /// The names of the numbers that it is given.
    pub fn parameters(self, language: Language) -> Vec<String> {
        self.signature().parameters.iter().map(|name| language.spell(name)).collect()
    }

    /// The names of the numbers that it returns.
    pub fn results(self, language: Language) -> Vec<String> {
        self.signature().results.iter().map(|name| language.spell(name)).collect()
    }

    pub(crate) fn signature(self) -> Signature {
        let (name, parameters, results): (_, &[_], &[_]) = match self {
            Self::Height => ("bar_height", &["distance", "width", "height", "fov"], &["pixels"]),
            Self::Ray => ("column_ray", &["column", "width", "angle", "fov"], &["ray_x", "ray_y"]),
            Self::Dda => {
                ("cast_ray", &["x", "y", "ray_x", "ray_y"], &["map_x", "map_y", "side", "length"])
            }
            Self::Fisheye => {
                ("perpendicular_distance", &["length", "ray_angle", "angle"], &["distance"])
            }
            Self::Texture => (
                "texture_column",
                &["hit_x", "hit_y", "side", "ray_x", "ray_y", "size"],
                &["column"],
            ),
            Self::Move => ("move", &["x", "y", "dx", "dy"], &["x", "y"]),
            Self::Sprite => {
                ("sprite_column", &["dx", "dy", "angle", "width", "fov"], &["column", "depth"])
            }
        };
        Signature { name, takes_grid: matches!(self, Self::Dda | Self::Move), parameters, results }
    }
}
