//! Venom, the snakes' ranged attack. A hit slows and shortens a snake, and never kills it.

use super::tuning::per_tick;
use crate::arena::{Angle, Effect, Head, MIN_SEGMENTS, Point, SnakeId, UNIT};
use serde::{Deserialize, Serialize};

const SPEED: i32 = per_tick(840);
const FLIGHT_TICKS: u8 = 25;
/// The angle between neighbouring shots of one attack.
const FAN_ANGLE: i32 = Angle::degrees(16);
const FANG_SHOTS: i32 = 3;
const VOLLEY_SHOTS: i32 = 7;

/// The mass that one attack costs a snake of this length.
pub fn attack_cost(segments: u16) -> u32 {
    3 + u32::from(segments) / 10
}

/// One shot of venom in flight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Venom {
    pub shooter: SnakeId,
    pub at: Point,
    pub direction: Angle,
    pub ticks_left: u8,
}

impl Venom {
    pub const RADIUS: i32 = 12 * UNIT;
    /// How far a shot flies if it hits nothing.
    pub const RANGE: i32 = SPEED * FLIGHT_TICKS as i32;
    /// A volley, and a shot in every tick from a new snake in the same slot.
    pub const MAX_IN_FLIGHT_PER_SLOT: usize = VOLLEY_SHOTS as usize + FLIGHT_TICKS as usize;

    /// The shots of an attack by this head: none while it reloads or has no mass to pay with.
    pub fn spat_by(shooter: SnakeId, head: &Head) -> impl Iterator<Item = Venom> + use<> {
        let shots = if !head.can_attack() {
            0
        } else if head.effects.has(Effect::Fang) {
            FANG_SHOTS
        } else {
            1
        };
        Venom::fan(shooter, head, shots)
    }

    /// The shots of a boss's volley.
    pub fn volley(shooter: SnakeId, head: &Head) -> impl Iterator<Item = Venom> + use<> {
        Venom::fan(shooter, head, VOLLEY_SHOTS)
    }

    /// Shots that leave the front of a head, with the middle one going straight ahead.
    fn fan(shooter: SnakeId, head: &Head, shots: i32) -> impl Iterator<Item = Venom> + use<> {
        let at = head.ahead(head.radius());
        let leftmost = head.facing.turned(-(shots / 2) * FAN_ANGLE);
        (0..shots).map(move |shot| Venom {
            shooter,
            at,
            direction: leftmost.turned(shot * FAN_ANGLE),
            ticks_left: FLIGHT_TICKS,
        })
    }

    /// Moves by one tick. Returns false once the shot has reached the end of its range.
    pub fn fly(&mut self) -> bool {
        self.at = self.at + self.direction.offset(SPEED);
        self.ticks_left = self.ticks_left.saturating_sub(1);
        self.ticks_left > 0
    }
}

impl Head {
    pub(super) fn can_attack(&self) -> bool {
        self.segments > MIN_SEGMENTS && !self.effects.has(Effect::Reloading)
    }
}
