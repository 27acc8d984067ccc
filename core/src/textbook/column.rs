//! The pixels of one screen column.

use std::ops::Range;

use super::{Billboard, Lens};
use crate::scenery::{self, FLAT_SKY, FOG, GROUT_WIDTH, SIDE_SHADE};
use crate::{
    Colour, Mistake, Ray, Scene, Side, Texture, Vec2, flat_colour, sky::Sky, texel_at, view,
};

/// All that one column's pixels come from.
pub struct Column<'a> {
    scene: &'a Scene<'a>,
    lens: Lens,
    ray: Ray,
    horizon: f64,
    rows: f64,
    /// The ray's heading, which picks its part of the sky.
    bearing: usize,
    /// The sprites that the ray passes through, nearest first, and where it does.
    sprites: Vec<(Billboard, f64)>,
}

impl<'a> Column<'a> {
    /// The column of a ray, given the sprites that are [in view](Billboard::in_view).
    pub fn new(scene: &'a Scene<'a>, lens: Lens, ray: Ray, billboards: &[Billboard]) -> Self {
        let unhidden = billboards.iter().take_while(|sprite| !sprite.is_hidden(&lens, &ray));
        let sprites = unhidden.filter_map(|&it| Some((it, it.across(&lens, &ray)?))).collect();
        let (horizon, bearing) = (scene.view.horizon(), Sky::bearing(ray.direction));
        Self { scene, lens, ray, horizon, rows: scene.view.rows() as f64, bearing, sprites }
    }

    /// The colour at `y`.
    pub fn pixel(&self, y: f64) -> Colour {
        self.sprite(y).or_else(|| self.wall(y)).unwrap_or_else(|| self.floor_or_ceiling(y))
    }

    /// The top and the foot of the wall. Either may be off the screen.
    pub fn bar(&self) -> Range<f64> {
        self.standing(self.ray.height)
    }

    /// How far down the wall's texture the pixel at `y` lies, from 0 to 1.
    pub fn texture_y(&self, y: f64) -> f64 {
        let Range { start: mut top, end: foot } = self.bar();
        let mut height = self.ray.height;
        if self.lens.makes(Mistake::TextureUnclipped) || self.lens.makes(Mistake::TextureSqueezed) {
            top = top.max(0.0);
        }
        if self.lens.makes(Mistake::TextureSqueezed) {
            height = foot.min(1.0) - top;
        }
        (y - top) / height
    }

    /// The distance of the floor or the ceiling that shows at `y`, and its point on the map.
    pub fn spot(&self, y: f64) -> (f64, Vec2) {
        let eye = self.scene.view.eye_height;
        let eye_to_plane = if y < self.horizon { 1.0 - eye } else { eye };
        // A wall at this distance would have its foot, or its top, in this row.
        let distance = self.lens.floor_scale * eye_to_plane / (y - self.horizon).abs();
        (distance, self.lens.camera.position + self.ray.direction * (distance / self.ray.stretch))
    }

    fn standing(&self, height: f64) -> Range<f64> {
        view::standing(self.horizon, self.scene.view.eye_height, height)
    }

    fn wall(&self, y: f64) -> Option<Colour> {
        let (Self { scene, ray, .. }, bar) = (self, self.bar());
        if y <= bar.start || y >= bar.end {
            return None;
        }
        let mut colour = flat_colour(ray.hit.kind);
        if scene.layers.textures {
            let texture = scene.palette.texture_of(ray).reduced(ray.height * self.rows);
            let row = texel_at(self.texture_y(y), texture.height());
            colour = texture.texel(ray.texture_x(texture.width()), row);
        }
        if scene.layers.shade && ray.hit.side == Side::Y {
            colour = colour.scaled(SIDE_SHADE);
        }
        Some(self.fogged(colour, ray.drawn_distance()))
    }

    fn floor_or_ceiling(&self, y: f64) -> Colour {
        let Scene { world, palette, layers, .. } = self.scene;
        let ((distance, point), is_above) = (self.spot(y), y < self.horizon);
        let (cell, within) = (point.cell(), point - point.cell().corner());

        let headers = &world.map().headers;
        let picture = if is_above { &palette.ceiling } else { &palette.floor };
        let colour = match (picture, headers.ceiling_colour) {
            (Some(picture), _) if layers.floor && layers.textures => {
                sample(picture.reduced(self.lens.scale / distance * self.rows), within.x, within.y)
            }
            (_, Some(ceiling)) if is_above => ceiling,
            (_, None) if is_above && layers.fog => {
                let level = Sky::level((self.horizon - y) / self.lens.scale);
                return Colour(Sky::get().ring(level)[self.bearing]);
            }
            (_, None) if is_above => FLAT_SKY,
            _ if layers.floor => {
                let [light, dark, grout] = scenery::tiles(headers.floor_colour);
                let from_middle = (within.x - 0.5).abs().max((within.y - 0.5).abs());
                let tile = if (cell.x ^ cell.y) & 1 == 0 { dark } else { light };
                if from_middle > 0.5 - GROUT_WIDTH / 2.0 { grout } else { tile }
            }
            _ => scenery::flat_floor(headers.floor_colour),
        };
        self.fogged(colour, distance)
    }

    /// The nearest sprite that is not clear at `y`.
    fn sprite(&self, y: f64) -> Option<Colour> {
        self.sprites.iter().find_map(|(billboard, across)| {
            let distance = billboard.distance(&self.lens) * self.ray.stretch;
            let size = self.lens.scale / distance;
            let down = (y - self.standing(size).start) / size;
            let texture = self.scene.palette.sprite_at(self.scene.world.map(), billboard.cell);
            let texel = (0.0..1.0).contains(&down).then(|| sample(texture, *across, down))?;
            texel.is_solid().then(|| self.fogged(texel, distance))
        })
    }

    fn fogged(&self, colour: Colour, distance: f64) -> Colour {
        colour.mix(FOG, scenery::fog(self.scene.layers, distance))
    }
}

/// The texel at a share of a texture's width and height.
fn sample(texture: &Texture, across: f64, down: f64) -> Colour {
    texture.texel(texel_at(across, texture.width()), texel_at(down, texture.height()))
}
