//! Wolfenstein-style raycasting with no platform code.
//!
//! One cell is one unit. x grows east (right) and y south (down). Angles are degrees: 0 is east
//! and 90 is south. A wall is one cell high.
//!
//! ```
//! use raycast_core::{Layers, Palette, Renderer, Scene, Simulation, View, presets};
//!
//! let maze = Simulation::new(presets::by_name("classic").unwrap());
//! let view = View::new(maze.pose());
//! let mut rays = Vec::new();
//! view.cast(maze.world(), &mut rays);
//!
//! let mut pixels = vec![0; view.columns.get() * view.rows()];
//! let (world, palette) = (maze.world(), &Palette::default());
//! let scene = Scene { world, view: &view, rays: &rays, palette, layers: Layers::ALL };
//! Renderer::default().draw(&scene, &mut pixels);
//! assert_eq!(pixels.len(), 160 * 100);
//! ```
//!
//! To learn how the picture is made, read [`dda`] and then [`textbook`].
//!
//! The renderer is several times slower when built for size. Give it
//! `[profile.release.package.raycast-core] opt-level = 3` and, for wasm,
//! `-C target-feature=+simd128`.

mod body;
mod camera;
mod colour;
pub mod dda;
mod door;
pub mod format;
mod geometry;
mod hit;
mod language;
mod legs;
pub mod map;
pub mod march;
pub mod maze;
mod mistake;
mod optics;
mod placement;
pub mod presets;
mod render;
mod route;
mod scene;
mod scenery;
mod simulation;
mod sky;
pub mod textbook;
mod texture;
mod tour;
mod view;
mod world;

pub use body::BODY_RADIUS;
pub use camera::Camera;
pub use colour::Colour;
pub use door::{Door, Panel};
pub use geometry::{CellPos, Compass, Pose, Vec2};
pub use hit::{Hit, Side};
pub use language::{Lang, Text};
pub use legs::Legs;
pub use map::{Cell, Map, WallKind};
pub use mistake::{Advice, Example, Fault, Mistake, Showcase};
pub use optics::Optics;
pub use render::{Patch, Renderer};
pub use scene::{Layers, Scene};
pub use simulation::{Simulation, Steering};
pub use texture::{BuiltIn, Palette, Texture, flat_colour, texel_at};
pub use view::{MIN_DISTANCE, Ray, View};
pub use world::World;
