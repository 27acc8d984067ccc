//! Jumping and crouching. Both only move the eye up or down.

/// The eye stays this far from the floor and the ceiling, in wall heights.
const CLEARANCE: f64 = 0.1;
/// A jump lasts 0.6 s, and at its peak uses 0.9 of the room above the eye.
const JUMP_SPEED: f64 = 6.0;
const GRAVITY: f64 = 20.0;
/// A crouch uses this much of the room below the eye, and takes 0.15 s.
const CROUCH: f64 = 0.6;
const BEND_SPEED: f64 = 4.0;

/// How far the eye is from where it rests.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Legs {
    /// Shares of the room above the eye, and those a second.
    lift: f64,
    rising: f64,
    /// A share of the room below it.
    bend: f64,
}

impl Legs {
    /// Starts a jump, unless one is under way.
    pub fn jump(&mut self) {
        if self.lift == 0.0 {
            self.rising = JUMP_SPEED;
        }
    }

    /// Lets time pass, and says whether the eye has further to go.
    pub fn advance(&mut self, crouches: bool, seconds: f64) -> bool {
        // With the mean of its two speeds, a jump is as high at any frame rate.
        self.lift += (self.rising - GRAVITY * seconds / 2.0) * seconds;
        self.rising -= GRAVITY * seconds;
        if self.lift <= 0.0 && self.rising < JUMP_SPEED {
            (self.lift, self.rising) = (0.0, 0.0);
        }
        let (goal, travel) = (if crouches { CROUCH } else { 0.0 }, BEND_SPEED * seconds);
        self.bend = goal.clamp(self.bend - travel, self.bend + travel);
        self.lift > 0.0 || self.rising > 0.0 || self.bend != goal
    }

    /// The height of an eye that rests at `standing`.
    pub fn eye_height(self, standing: f64) -> f64 {
        let bent = standing - self.bend * (standing - CLEARANCE);
        bent + self.lift * (1.0 - CLEARANCE - bent)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_is_the_same_at_any_frame_rate_and_lands_where_it_began() {
        for rate in [10, 60, 240] {
            let (mut legs, mut heights) = (Legs::default(), Vec::new());
            legs.jump();
            assert!(legs.advance(false, 0.0));
            while legs.advance(false, 1.0 / f64::from(rate)) {
                legs.jump();
                heights.push(legs.eye_height(0.5));
            }
            assert!((heights[rate as usize * 3 / 10 - 1] - 0.86).abs() < 1e-9, "{rate}");
            assert!(heights.len().abs_diff(rate as usize * 6 / 10) <= 1, "{rate}");
            assert_eq!(legs.eye_height(0.5), 0.5);
        }
    }

    #[test]
    fn a_crouch_lasts_while_it_is_held_and_stays_off_the_floor() {
        let mut legs = Legs::default();
        assert!(legs.advance(true, 0.1) && !legs.advance(true, 0.1));
        assert_eq!([legs.eye_height(0.5), legs.eye_height(0.1)], [0.26, 0.1]);
        assert!(!legs.advance(false, 0.2));
        assert_eq!(legs, Legs::default());
    }
}
