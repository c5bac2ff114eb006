//! The gamepads' left sticks: a direction in play, and an arrow key in menus.
//!
//! A stick that nobody holds still reports. It trembles, a worn one rests outside the dead zone, and
//! one under a cushion is pushed all the way. So only a move away from where it rests is a push.

use super::assists::USUAL_DEAD_ZONE_PERCENT;
use super::{Nav, PadId};
use glam::Vec2;
use std::collections::HashMap;

/// A sound stick comes back to within this fraction of its travel.
const USUAL_DEAD_ZONE: f32 = USUAL_DEAD_ZONE_PERCENT as f32 / 100.0;
/// A stick is being pushed once it is this fraction of its travel from where it rests.
const PUSH_DISTANCE: f32 = 0.4;
/// Beyond this fraction a stick presses an arrow, which it holds until it is centred again.
const ARROW_THRESHOLD: f32 = 0.6;
/// With a wide dead zone, a push or an arrow is also this much further out than its edge.
const DEAD_ZONE_MARGIN: f32 = 0.1;

/// The stick of each gamepad that has reported one.
pub(super) struct AnalogSticks {
    sticks: HashMap<PadId, AnalogStick>,
    /// The fraction of a stick's travel within which it does not steer.
    pub dead_zone: f32,
}

#[derive(Clone, Copy, Default)]
struct AnalogStick {
    position: Vec2,
    /// Where it was when another device was last used, until it is centred or pushed.
    rest_position: Vec2,
    holds_arrow: bool,
}

impl Default for AnalogSticks {
    fn default() -> AnalogSticks {
        AnalogSticks {
            sticks: HashMap::new(),
            dead_zone: USUAL_DEAD_ZONE,
        }
    }
}

impl AnalogSticks {
    /// Moves a stick, and returns the arrow that this movement presses, if it presses one.
    pub fn move_to(&mut self, pad: PadId, position: Vec2) -> Option<Nav> {
        let stick = self.sticks.entry(pad).or_default();
        stick.position = position;
        let is_centred = stick.is_centred(self.dead_zone);
        if is_centred || stick.is_pushed(self.dead_zone) {
            stick.rest_position = Vec2::ZERO;
        }

        let arrow_threshold = ARROW_THRESHOLD.max(self.dead_zone + DEAD_ZONE_MARGIN);
        if is_centred {
            stick.holds_arrow = false;
        } else if position.length() > arrow_threshold && !stick.holds_arrow {
            stick.holds_arrow = true;
            return Some(nearest_arrow(position));
        }
        None
    }

    /// Takes each stick to be lying idle where it is, unless it `is_in_use`.
    pub fn rest_unless(&mut self, is_in_use: impl Fn(PadId) -> bool) {
        for (&pad, stick) in &mut self.sticks {
            if !is_in_use(pad) && !stick.is_centred(self.dead_zone) {
                stick.rest_position = stick.position;
            }
        }
    }

    pub fn unplug(&mut self, pad: PadId) {
        self.sticks.remove(&pad);
    }

    pub fn unplug_all(&mut self) {
        self.sticks.clear();
    }

    pub fn is_centred(&self, pad: PadId) -> bool {
        let stick = self.sticks.get(&pad);
        stick.is_none_or(|stick| stick.is_centred(self.dead_zone))
    }

    pub fn is_pushed(&self, pad: PadId) -> bool {
        let stick = self.sticks.get(&pad);
        stick.is_some_and(|stick| stick.is_pushed(self.dead_zone))
    }

    /// The direction that a stick points in, unless it is in the dead zone.
    pub fn direction(&self, pad: PadId) -> Option<Vec2> {
        let position = self.sticks.get(&pad)?.position;
        (position.length() > self.dead_zone).then_some(position)
    }
}

impl AnalogStick {
    /// A narrow dead zone counts only for steering. A stick that never came back into it would
    /// hold an arrow for ever, in the very menu that widens it.
    fn is_centred(self, dead_zone: f32) -> bool {
        self.position.length() <= dead_zone.max(USUAL_DEAD_ZONE)
    }

    fn is_pushed(self, dead_zone: f32) -> bool {
        is_tilted(self.position)
            && self.position.length() > dead_zone + DEAD_ZONE_MARGIN
            && self.position.distance(self.rest_position) > PUSH_DISTANCE
    }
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
