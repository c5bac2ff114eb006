//! One firefly, and how it moves.

use crate::arena::snakes::tuning::per_tick;
use crate::arena::{Angle, Heading, PlayerId, Point, seconds};
use serde::{Deserialize, Serialize};

/// A little faster than a snake cruises, so that it can get ahead of one.
const SPEED: i32 = per_tick(290);
const TURN_RATE: i32 = Angle::degrees(11);

/// A player who is out of the round, with all the state that decides where they go next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Firefly {
    pub player: PlayerId,
    pub at: Point,
    pub facing: Angle,
    /// The direction that it is turning to.
    pub heading: Heading,
    /// Until it can leave something again.
    pub rest_ticks: u16,
}

impl Firefly {
    /// How long it rests after it has left food, and after a mist.
    pub const FOOD_REST_TICKS: u16 = seconds(2) as u16;
    pub const MIST_REST_TICKS: u16 = seconds(5) as u16;

    /// Moves by one tick, inside a field of this radius. The server and the client's prediction both
    /// call it.
    pub fn advance(&mut self, field_radius: i32) {
        self.rest_ticks = self.rest_ticks.saturating_sub(1);
        self.facing = self.facing.toward(self.heading.into(), TURN_RATE);
        self.at = self.at + self.facing.offset(SPEED);
        if !self.at.is_within(field_radius, Point::ZERO) {
            self.at = self.at.angle().offset(field_radius);
        }
    }
}
