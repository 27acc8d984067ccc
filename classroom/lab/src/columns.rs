//! From a view to its bars and sprites, by the student's function where there is one.

use raycast_core::textbook::Billboard;
use raycast_core::{Camera, Compass, Hit, MIN_DISTANCE, Ray, Side, Vec2, View, dda};

use crate::{Program, Sandbox, Step, Trouble, case::unit, maze, maze::TEXTURE_SIZE};

/// A step's function that gave no numbers, and why.
pub type Stumble = (Step, Trouble);

/// The calls of one frame.
pub struct Caller<'a, S> {
    pub sandbox: &'a S,
    pub program: &'a Program,
    /// The first of the calls that failed, though the frame went on.
    pub stumble: Option<Stumble>,
}

/// What is known of a column so far.
#[derive(Clone, Copy)]
pub struct Bar {
    pub column: usize,
    pub ray: Ray,
    unit: Vec2,
    length: f64,
}

impl<S: Sandbox> Caller<'_, S> {
    /// Lets the student's function, if there is one, `amend` each of the engine's `items`. Those
    /// for which it gives no numbers are dropped.
    pub async fn apply<T>(
        &mut self,
        step: Step,
        items: &mut Vec<T>,
        input: impl Fn(&T) -> Vec<f64>,
        amend: impl Fn(&mut T, &[f64]),
    ) -> Result<(), Stumble> {
        if !self.program.steps.contains_key(&step) || items.is_empty() {
            return Ok(());
        }
        let inputs: Vec<_> = items.iter().map(input).collect();
        let reply = self.program.call(self.sandbox, step, &inputs, false).await;
        let answers = reply.answers.map_err(|trouble| (step, trouble))?;
        for trouble in answers.iter().filter_map(|answer| answer.as_ref().err()) {
            if trouble.is_grave() {
                return Err((step, trouble.clone()));
            }
            self.stumble.get_or_insert_with(|| (step, trouble.clone()));
        }
        let mut answers = answers.iter();
        items.retain_mut(|item| {
            answers.next().is_some_and(|it| it.as_ref().map(|it| amend(item, it)).is_ok())
        });
        Ok(())
    }

    /// The bars of all columns that every function gave numbers for.
    pub async fn bars(&mut self, view: &View) -> Result<Vec<Bar>, Stumble> {
        let (camera, world) = (view.camera(), maze::world());
        let (at, angle, fov) =
            (camera.position, view.pose.angle.to_radians(), view.fov.to_radians());
        let (width, rows) = (view.columns.get() as f64, view.rows() as f64);
        // Not quite 0 for a ray that goes sideways or backwards, so that its floor stays finite.
        let forward = |unit: Vec2| unit.dot(camera.direction).max(MIN_DISTANCE);

        let mut rays: Vec<_> = (0..view.columns.get())
            .map(|column| (column, camera.ray(Camera::screen_x(column, view.columns.get()))))
            .collect();
        let input = |&(column, _): &(usize, Vec2)| vec![column as f64, width, angle, fov];
        self.apply(Step::Ray, &mut rays, input, |(_, ray), it| *ray = Vec2::new(it[0], it[1]))
            .await?;

        let cast = |(column, ray)| {
            let unit = unit(ray);
            let (direction, hit) =
                (unit * (1.0 / forward(unit)), dda::cast(world, at, unit, |_| {}));
            let ray = Ray { direction, hit, stretch: 1.0, height: 0.0, flipped: false };
            Bar { column, ray, unit, length: hit.distance }
        };
        let mut bars: Vec<_> = rays.into_iter().map(cast).collect();
        let input = |bar: &Bar| vec![at.x, at.y, bar.unit.x, bar.unit.y];
        self.apply(Step::Dda, &mut bars, input, |bar, it| bar.stop(at, it)).await?;

        bars.iter_mut().for_each(|bar| bar.ray.hit.distance = bar.length * forward(bar.unit));
        let input = |bar: &Bar| vec![bar.length, bar.unit.y.atan2(bar.unit.x), angle];
        self.apply(Step::Fisheye, &mut bars, input, |bar, it| bar.ray.hit.distance = it[0]).await?;

        for Bar { ray, .. } in &mut bars {
            ray.height = camera.focal(view.aspect) / ray.drawn_distance();
            ray.flipped = matches!(ray.heading(), Compass::South | Compass::West);
        }
        let input = |bar: &Bar| vec![bar.ray.drawn_distance(), width, rows, fov];
        self.apply(Step::Height, &mut bars, input, |bar, it| bar.ray.height = it[0] / rows).await?;

        let input = |&Bar { ray: Ray { hit, .. }, unit, .. }: &Bar| {
            vec![
                hit.point.x,
                hit.point.y,
                f64::from(hit.side as u8),
                unit.x,
                unit.y,
                TEXTURE_SIZE as f64,
            ]
        };
        self.apply(Step::Texture, &mut bars, input, |bar, it| bar.show_column(it[0])).await?;
        Ok(bars)
    }

    /// The sprites ahead of the eye, nearest first.
    pub async fn billboards(&mut self, view: &View) -> Result<Vec<Billboard>, Stumble> {
        let (lens, width) = (view.lens(0), view.columns.get() as f64);
        let mut sprites: Vec<_> =
            maze::world().sprites().iter().map(|&cell| Billboard::new(&lens, cell)).collect();
        let input = |sprite: &Billboard| {
            let offset = sprite.cell.centre() - view.pose.position;
            vec![offset.x, offset.y, view.pose.angle.to_radians(), width, view.fov.to_radians()]
        };
        let place = |sprite: &mut Billboard, it: &[f64]| {
            sprite.depth = it[1];
            sprite.aside = (it[0] - width / 2.0) / lens.camera.focal(width) * sprite.depth;
        };
        self.apply(Step::Sprite, &mut sprites, input, place).await?;
        sprites.retain(|sprite| sprite.is_in_view(&lens));
        sprites.sort_by(|a, b| a.depth.total_cmp(&b.depth));
        Ok(sprites)
    }
}

impl Bar {
    /// Ends the ray where a student's DDA says.
    fn stop(&mut self, origin: Vec2, answer: &[f64]) {
        let cell = Vec2::new(answer[0], answer[1]).cell();
        let side = if answer[2] == 0.0 { Side::X } else { Side::Y };
        self.length = answer[3];
        let (kind, point) = (maze::world().map().cell(cell), origin + self.unit * self.length);
        let wall_x = side.along(point).rem_euclid(1.0);
        self.ray.hit = Hit { cell, kind, side, distance: self.length, point, wall_x };
    }

    fn show_column(&mut self, column: f64) {
        self.ray.hit.wall_x = (column + 0.5) / TEXTURE_SIZE as f64;
        self.ray.flipped = false;
    }
}
