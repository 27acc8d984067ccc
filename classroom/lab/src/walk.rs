//! Walking in the maze that a student's functions draw, beside the right one.

use raycast_core::textbook::{self, Column};
use raycast_core::{Colour, Layers, Pose, Scene, Simulation, Steering, Vec2, View};

use crate::columns::{Caller, Stumble};
use crate::{Program, Sandbox, Step, maze};

/// Cells a second.
const SPEED: f64 = 2.0;
/// The stripes of a column that a function gave no numbers for.
const MISSING: [Colour; 2] = [Colour::rgb(48, 24, 32), Colour::rgb(120, 40, 48)];

/// Two players that are steered alike: the student's, and the engine's.
#[derive(Clone, Debug)]
pub struct Walk {
    pose: Pose,
    right: Simulation,
    /// Whether the student's moves are known to be right. A body of another size would still drift
    /// from the engine's, so the two players then stay together.
    pub moves_rightly: bool,
}

/// What a walk shows at one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    /// The student's picture, in rows of [`Frame::WIDTH`], unless their code did not run.
    pub picture: Option<Vec<u32>>,
    /// The right picture.
    pub right: Vec<u32>,
    /// The first function that gave no numbers, and why.
    pub stumble: Option<Stumble>,
}

impl Frame {
    /// The number of rays.
    pub const WIDTH: usize = 160;
    /// The number of rows.
    pub const HEIGHT: usize = 100;
}

impl Default for Walk {
    fn default() -> Self {
        let mut right = Simulation::new(maze::world().map().clone());
        right.set_pose(maze::start());
        Self { pose: maze::start(), right, moves_rightly: false }
    }
}

impl Walk {
    /// The student's player.
    pub fn pose(&self) -> Pose {
        self.pose
    }

    /// Lets time pass, and draws. With no `program`, only the right picture moves and is drawn.
    pub async fn advance(
        &mut self,
        sandbox: &impl Sandbox,
        program: Option<&Program>,
        steering: Steering,
        seconds: f64,
    ) -> Frame {
        self.right.steer(steering, SPEED, seconds);
        self.pose.angle = self.right.pose().angle;
        if !program.is_some_and(|program| program.steps.contains_key(&Step::Move)) {
            self.pose = self.right.pose();
        }
        // The floor is no step of the lab, so a whole program does without it.
        let is_whole = program.is_some_and(|program| program.steps.len() == Step::ALL.len());
        let layers = Layers { floor: !is_whole, ..Layers::ALL };

        let (mut picture, mut stumble) = (None, None);
        if let Some(program) = program {
            let mut caller = Caller { sandbox, program, stumble: None };
            let drawn = async {
                self.step(&mut caller, steering, seconds).await?;
                draw(&mut caller, &View::new(self.pose), layers).await
            };
            (picture, stumble) = match drawn.await {
                Ok(pixels) => (Some(pixels), caller.stumble),
                Err(stumble) => (None, Some(stumble)),
            };
        }
        Frame { picture, right: draw_rightly(&View::new(self.right.pose()), layers), stumble }
    }

    async fn step(
        &mut self,
        caller: &mut Caller<'_, impl Sandbox>,
        steering: Steering,
        seconds: f64,
    ) -> Result<(), Stumble> {
        let ahead = self.pose.direction();
        let wish = ahead * steering.forward + ahead.right() * steering.strafe;
        let motion = wish * (SPEED * seconds / wish.length().max(1.0));
        let mut places = if motion.length() > 0.0 { vec![self.pose.position] } else { Vec::new() };
        let input = |at: &Vec2| vec![at.x, at.y, motion.x, motion.y];
        caller
            .apply(Step::Move, &mut places, input, |at, it| *at = Vec2::new(it[0], it[1]))
            .await?;
        if let Some(place) = places.first() {
            // Through the outer wall there is nothing to see, and no way back.
            let within = |value: f64, size: usize| value.clamp(0.5, size as f64 - 0.5);
            let map = maze::world().map();
            self.pose.position =
                Vec2::new(within(place.x, map.width()), within(place.y, map.height()));
        }
        if self.moves_rightly {
            self.right.set_pose(self.pose);
            self.pose = self.right.pose();
        }
        Ok(())
    }
}

async fn draw(
    caller: &mut Caller<'_, impl Sandbox>,
    view: &View,
    layers: Layers,
) -> Result<Vec<u32>, Stumble> {
    let (bars, billboards) = (caller.bars(view).await?, caller.billboards(view).await?);
    let scene = Scene { world: maze::world(), view, rays: &[], palette: maze::palette(), layers };
    let stripe = |index: usize| MISSING[(index % Frame::WIDTH + index / Frame::WIDTH) / 4 % 2].0;
    let mut pixels: Vec<u32> = (0..Frame::WIDTH * Frame::HEIGHT).map(stripe).collect();
    for bar in bars {
        let column = Column::new(&scene, view.lens(bar.column), bar.ray, &billboards);
        for row in 0..Frame::HEIGHT {
            let y = (row as f64 + 0.5) / Frame::HEIGHT as f64;
            pixels[row * Frame::WIDTH + bar.column] = column.pixel(y).0;
        }
    }
    Ok(pixels)
}

fn draw_rightly(view: &View, layers: Layers) -> Vec<u32> {
    let (world, mut rays, mut pixels) =
        (maze::world(), Vec::new(), vec![0; Frame::WIDTH * Frame::HEIGHT]);
    view.cast(world, &mut rays);
    textbook::draw(
        &Scene { world, view, rays: &rays, palette: maze::palette(), layers },
        &mut pixels,
    );
    pixels
}
