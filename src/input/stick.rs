//! The gamepads' left sticks: a direction in play, and an arrow key in menus.
//!
//! A stick that nobody holds still reports. It trembles, a worn one rests outside the dead zone, and
//! one under a cushion is pushed all the way. So only a move away from where it rests is a push.

use super::{Nav, PadId};
use glam::Vec2;
use std::collections::HashMap;

/// A stick counts as centred within this fraction of its travel.
const DEAD_ZONE: f32 = 0.25;
/// A stick is being pushed once it is this fraction of its travel from where it rests.
const PUSH_DISTANCE: f32 = 0.4;
/// Beyond this fraction a stick presses an arrow, which it holds until it is centred again.
const ARROW_THRESHOLD: f32 = 0.6;

/// The stick of each gamepad that has reported one.
#[derive(Default)]
pub(super) struct AnalogSticks(HashMap<PadId, AnalogStick>);

#[derive(Clone, Copy, Default)]
struct AnalogStick {
    position: Vec2,
    /// Where it was when another device was last used, until it is centred or pushed.
    rest_position: Vec2,
    holds_arrow: bool,
}

impl AnalogSticks {
    /// Moves a stick, and returns the arrow that this movement presses, if it presses one.
    pub fn move_to(&mut self, pad: PadId, position: Vec2) -> Option<Nav> {
        let stick = self.0.entry(pad).or_default();
        stick.position = position;
        if is_centred(position) || stick.is_pushed() {
            stick.rest_position = Vec2::ZERO;
        }

        if is_centred(position) {
            stick.holds_arrow = false;
        } else if position.length() > ARROW_THRESHOLD && !stick.holds_arrow {
            stick.holds_arrow = true;
            return Some(nearest_arrow(position));
        }
        None
    }

    /// Takes each stick to be lying idle where it is, unless it `is_in_use`.
    pub fn rest_unless(&mut self, is_in_use: impl Fn(PadId) -> bool) {
        for (&pad, stick) in &mut self.0 {
            if !is_in_use(pad) && !is_centred(stick.position) {
                stick.rest_position = stick.position;
            }
        }
    }

    pub fn unplug(&mut self, pad: PadId) {
        self.0.remove(&pad);
    }

    pub fn is_pushed(&self, pad: PadId) -> bool {
        self.0.get(&pad).is_some_and(|stick| stick.is_pushed())
    }

    /// The direction that a stick points in, unless it is centred.
    pub fn direction(&self, pad: PadId) -> Option<Vec2> {
        let position = self.0.get(&pad)?.position;
        (!is_centred(position)).then_some(position)
    }
}

impl AnalogStick {
    fn is_pushed(self) -> bool {
        is_tilted(self.position) && self.position.distance(self.rest_position) > PUSH_DISTANCE
    }
}

pub(super) fn is_centred(position: Vec2) -> bool {
    position.length() <= DEAD_ZONE
}

/// Whether a stick is further out than wear alone would leave it.
pub(super) fn is_tilted(position: Vec2) -> bool {
    position.length() > PUSH_DISTANCE
}

fn nearest_arrow(position: Vec2) -> Nav {
    // Each diagonal splits the four arrows into two pairs.
    let is_horizontal = position.x.abs() > position.y.abs();
    let is_right_or_down = position.x + position.y > 0.0;
    if is_horizontal && is_right_or_down {
        Nav::Right
    } else if is_horizontal {
        Nav::Left
    } else if is_right_or_down {
        Nav::Down
    } else {
        Nav::Up
    }
}
