//! From a screen column to its wall: the right way, and each way in which learners go wrong.

use crate::{
    Camera, Cell, CellPos, Compass, Hit, Mistake, Optics, Ray, Vec2, View, World, dda, march,
};

/// A view's camera, with the rules that it casts by.
#[derive(Clone, Copy, Debug)]
pub struct Lens {
    /// The camera, as the mistakes have it.
    pub camera: Camera,
    /// The height of a wall one cell away, as a fraction of the view's height.
    pub scale: f64,
    /// The same, as the floor and the ceiling take it to be.
    pub floor_scale: f64,
    columns: usize,
    optics: Optics,
}

impl Lens {
    /// The lens of the columns of `view` that follow `optics`.
    pub fn new(view: &View, optics: Optics) -> Self {
        let makes = |mistake| optics.mistakes.contains(mistake);
        let mut camera = view.camera();
        if makes(Mistake::UnrotatedPlane) {
            camera.plane = Vec2::new(0.0, camera.plane.length());
        }
        if makes(Mistake::MirroredView) {
            camera.plane = camera.plane * -1.0;
        }
        // Counted in view heights, the screen is `aspect` wide.
        let scale_by = |is_height| if is_height { 1.0 } else { camera.focal(view.aspect) };
        let scale = scale_by(makes(Mistake::FixedScale));
        let floor_scale = scale_by(makes(Mistake::FixedScale) != makes(Mistake::SlidingFloor));
        Self { camera, scale, floor_scale, columns: view.columns.get(), optics }
    }

    /// Whether this is one of its mistakes.
    pub fn makes(&self, mistake: Mistake) -> bool {
        self.optics.mistakes.contains(mistake)
    }

    /// The ray of one column.
    pub fn ray(&self, world: &World, column: usize) -> Ray {
        let direction = self.direction(column);
        let hit = self.measure(self.find_wall(world, direction), direction);

        // The fisheye comes from drawing the ray's length in place of the perpendicular distance.
        let mut stretch = if self.optics.fish_fix { 1.0 } else { direction.length() };
        if self.makes(Mistake::DoubleCorrection) {
            stretch /= direction.length();
        }
        // Looking south or west, `wall_x` grows from right to left across the screen.
        let runs_backwards = matches!(hit.side.heading(direction), Compass::South | Compass::West);
        let flipped =
            runs_backwards != self.makes(Mistake::AllMirrored) && !self.makes(Mistake::NoFlip);

        let ray = Ray { direction, hit, stretch, height: 0.0, flipped };
        Ray { height: self.scale / ray.drawn_distance(), ..ray }
    }

    /// The DDA that this lens runs, telling `observe` of every step.
    pub fn trace(&self, world: &World, ray: Vec2, mut observe: impl FnMut(dda::Step)) -> Hit {
        let origin = self.camera.position;
        if self.makes(Mistake::SwappedAxes) {
            // Reading `map[x][y]` is walking the real map with x and y swapped.
            let observe = |step: dda::Step| observe(step.swapped());
            return dda::cast(world, origin.swapped(), ray.swapped(), observe).swapped();
        }
        dda::cast(world, origin, ray, observe)
    }

    /// What this lens finds in a cell.
    pub fn cell(&self, world: &World, at: CellPos) -> Cell {
        world.map().cell(if self.makes(Mistake::SwappedAxes) { at.swapped() } else { at })
    }

    fn direction(&self, column: usize) -> Vec2 {
        let screen_x = if self.makes(Mistake::IntegerCamera) {
            (2 * column / self.columns) as f64 - 1.0
        } else {
            Camera::screen_x(column, self.columns)
        };
        if self.makes(Mistake::EqualAngles) {
            self.camera.equal_angle_ray(screen_x)
        } else {
            self.camera.ray(screen_x)
        }
    }

    fn find_wall(&self, world: &World, ray: Vec2) -> Hit {
        let origin = self.camera.position;
        match (self.makes(Mistake::FixedStep), self.makes(Mistake::SwappedAxes)) {
            (true, false) => march::cast(world, origin, ray).0,
            (true, true) => march::cast(world, origin.swapped(), ray.swapped()).0.swapped(),
            (false, _) => self.trace(world, ray, |_| {}),
        }
    }

    /// The hit as the program reads it off the DDA.
    fn measure(&self, mut hit: Hit, ray: Vec2) -> Hit {
        let mut distance = hit.distance;
        if self.makes(Mistake::LateDistance) {
            distance += dda::delta_dist(hit.side.across(ray));
        }
        if self.makes(Mistake::IntegerDistance) {
            distance = distance.trunc();
        }
        if distance != hit.distance {
            let point = self.camera.position + ray * distance;
            hit = Hit { distance, point, wall_x: hit.side.along(point).rem_euclid(1.0), ..hit };
        }
        if self.makes(Mistake::WrongWallAxis) {
            hit.wall_x = hit.side.across(hit.point).rem_euclid(1.0);
        }
        hit
    }
}

impl View {
    /// The height of a wall one cell away, as a fraction of the view's height.
    pub fn scale(&self, optics: Optics) -> f64 {
        Lens::new(self, optics).scale
    }

    /// The lens of one column.
    pub fn lens(&self, column: usize) -> Lens {
        Lens::new(self, self.optics_at(column))
    }

    /// The ray of one column.
    pub fn ray(&self, world: &World, column: usize) -> Ray {
        self.lens(column).ray(world, column)
    }

    /// Replaces `rays` with the ray of every column.
    pub fn cast(&self, world: &World, rays: &mut Vec<Ray>) {
        rays.clear();
        for (columns, optics) in self.parts() {
            let lens = Lens::new(self, optics);
            rays.extend(columns.map(|column| lens.ray(world, column)));
        }
    }
}
