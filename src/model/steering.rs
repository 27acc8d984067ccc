//! Which keys and buttons are down, and where they take the player.

use enumset::{EnumSet, EnumSetType};
use raycast_core::{Steering, Vec2};

#[derive(Debug, EnumSetType)]
pub enum Move {
    Forward,
    Back,
    StepLeft,
    StepRight,
    TurnLeft,
    TurnRight,
    LookUp,
    LookDown,
    Jump,
    Crouch,
}

impl Move {
    /// The move of a physical key, which is the same whatever the keyboard's language.
    pub fn of_key(code: &str) -> Option<Self> {
        Some(match code {
            "KeyW" | "ArrowUp" => Self::Forward,
            "KeyS" | "ArrowDown" => Self::Back,
            "KeyQ" => Self::StepLeft,
            "KeyE" => Self::StepRight,
            "KeyA" | "ArrowLeft" => Self::TurnLeft,
            "KeyD" | "ArrowRight" => Self::TurnRight,
            "KeyR" => Self::LookUp,
            "KeyF" => Self::LookDown,
            "KeyJ" => Self::Jump,
            "KeyC" => Self::Crouch,
            _ => return None,
        })
    }

    /// The moves of a stick that is pushed so far from its middle, where 1 is its rim.
    pub fn of_stick(push: Vec2) -> EnumSet<Self> {
        // The middle is at rest, and each of the eight directions has 45°.
        let least = (push.length() * 22.5_f64.to_radians().sin()).max(0.25);
        let pushes = [
            (Self::Forward, -push.y),
            (Self::Back, push.y),
            (Self::TurnLeft, -push.x),
            (Self::TurnRight, push.x),
        ];
        pushes.into_iter().filter(|&(_, far)| far > least).map(|(made, _)| made).collect()
    }
}

fn axis(moves: EnumSet<Move>, plus: Move, minus: Move) -> f64 {
    f64::from(moves.contains(plus)) - f64::from(moves.contains(minus))
}

pub fn steering(moves: EnumSet<Move>) -> Steering {
    Steering {
        forward: axis(moves, Move::Forward, Move::Back),
        strafe: axis(moves, Move::StepRight, Move::StepLeft),
        turn: axis(moves, Move::TurnRight, Move::TurnLeft),
    }
}

/// Degrees a second by which the moves raise the pitch.
pub fn looking(moves: EnumSet<Move>) -> f64 {
    60.0 * axis(moves, Move::LookUp, Move::LookDown)
}

/// Something that can be held down.
#[derive(Clone, Debug, PartialEq)]
pub enum Input {
    /// A key, by its code.
    Key(String),
    Pad(Move),
}

impl Input {
    /// While the mouse turns the player, A and D strafe, as they do in games.
    pub fn makes(&self, has_mouse_look: bool) -> Option<Move> {
        match self {
            Self::Key(code) if has_mouse_look && code == "KeyA" => Some(Move::StepLeft),
            Self::Key(code) if has_mouse_look && code == "KeyD" => Some(Move::StepRight),
            Self::Key(code) => Move::of_key(code),
            Self::Pad(made) => Some(*made),
        }
    }
}

#[test]
fn opposite_moves_cancel_and_two_keys_for_one_do_not_add() {
    let moves = ["KeyW", "ArrowUp", "KeyA", "KeyD", "KeyQ"].into_iter().filter_map(Move::of_key);
    assert_eq!(steering(moves.collect()), Steering { forward: 1.0, strafe: -1.0, turn: 0.0 });
}

#[test]
fn a_stick_rests_in_its_middle_and_combines_on_a_diagonal() {
    let moves = |x, y| Move::of_stick(Vec2::new(x, y));
    assert_eq!(moves(0.1, -0.2), EnumSet::empty());
    assert_eq!(moves(0.3, -0.9), Move::Forward);
    assert_eq!(moves(-2.0, -2.0), Move::Forward | Move::TurnLeft);
}
