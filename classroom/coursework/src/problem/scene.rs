//! The maze beside a problem.

use std::num::NonZeroUsize;

use raycast_core::{Map, Optics, Pose, Ray, Text, View, World, presets};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

const WIDTH: NonZeroUsize = NonZeroUsize::new(Scene::WIDTH).unwrap();

/// What a student can do in a scene, which decides its panels and controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setup {
    /// Only look at it.
    Picture,
    /// Only look at it and its map.
    Illustration,
    /// Walk, with a map.
    Walk,
    /// Walk, with only the minimap, since a click on the full one goes anywhere.
    Race,
    /// Walk slowly, towards a wall.
    Creep,
    /// Walk, and compare it with the right picture.
    Hunt,
    /// Change something, and see what happens.
    Play(Playground),
}

/// A maze in which to try out a question.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, VariantArray)]
#[serde(rename_all = "kebab-case")]
pub enum Playground {
    /// The view and the map.
    Map,
    /// The field of view and the number of rays.
    Lens,
    /// The fisheye and its correction.
    Fisheye,
    /// The layers of the picture.
    Layers,
    /// Sprites, a door and the depth graph.
    Sprites,
}

impl Playground {
    /// What the teacher's page calls it.
    pub fn title(self) -> Text {
        match self {
            Self::Map => Text("화면과 지도", "View and map"),
            Self::Lens => Text("시야각과 광선 수", "Field of view and rays"),
            Self::Fisheye => Text("어안 보정", "Fisheye correction"),
            Self::Layers => Text("그림의 층", "Layers"),
            Self::Sprites => Text("스프라이트와 깊이 그래프", "Sprites and the depth graph"),
        }
    }

    pub(crate) fn scene(self) -> Scene {
        let (name, pose, fov) = match self {
            Self::Map | Self::Lens | Self::Layers => ("classic", Pose::new(2.5, 7.5, 345.0), 66.0),
            Self::Fisheye => ("classic", Pose::new(7.5, 2.5, 270.0), 90.0),
            Self::Sprites => ("gallery", Pose::new(2.0, 5.75, 0.0), 66.0),
        };
        let map = presets::by_name(name).expect("the preset exists");
        let optics = Optics { fish_fix: self != Self::Fisheye, ..Optics::default() };
        Scene { fov, optics, ..Scene::new(map, pose, Setup::Play(self)) }
    }
}

/// A maze as a problem opens it.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Its map.
    pub map: Map,
    /// Where the student starts.
    pub pose: Pose,
    /// In degrees.
    pub fov: f64,
    /// The column that the problem is about.
    pub column: Option<usize>,
    /// What is drawn wrongly.
    pub optics: Optics,
    /// What the student can do.
    pub setup: Setup,
}

impl Scene {
    /// The number of rays, and so the screen's width in pixels.
    pub const WIDTH: usize = 320;

    pub(crate) fn new(map: Map, pose: Pose, setup: Setup) -> Self {
        Self { map, pose, fov: 66.0, column: None, optics: Optics::default(), setup }
    }

    /// What the engine is given.
    pub fn view(&self) -> View {
        View { fov: self.fov, columns: WIDTH, optics: self.optics, ..View::new(self.pose) }
    }

    /// The ray of its column, or else of the middle.
    pub fn ray(&self) -> Ray {
        self.view().ray(&World::new(self.map.clone()), self.column.unwrap_or(Self::WIDTH / 2))
    }

    /// The screen's height in pixels.
    pub(crate) fn height(&self) -> f64 {
        Self::WIDTH as f64 / self.view().aspect
    }

    /// The height of that ray's bar in pixels.
    pub(crate) fn bar_height(&self) -> f64 {
        self.ray().height * self.height()
    }
}
