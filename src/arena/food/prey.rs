//! Prey: glowing motes that flee from heads, tire, and feed whoever catches them.
//!
//! A mote runs faster than any snake cruises and slower than one boosts. So a chase with boost is
//! short, and one without lasts until the mote is out of breath.

use crate::arena::snakes::tuning::per_tick;
use crate::arena::{Angle, Heading, Point};
use serde::{Deserialize, Serialize};

/// The most prey in an arena. Every NPC looks at all of them.
pub const MAX_PREY: u16 = 200;

const ACCELERATION: i32 = per_tick(20);
const TURN_RATE: i32 = Angle::degrees(8);

/// Identifies one mote, from its spawn until it is caught. It wraps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PreyId(pub u16);

/// How a mote is moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Drifting,
    Fleeing,
    /// Out of breath, and slower than any snake.
    Tired,
}

impl Gait {
    pub(in crate::arena) fn speed(self) -> i32 {
        match self {
            Gait::Drifting => per_tick(45),
            Gait::Fleeing => per_tick(320),
            Gait::Tired => per_tick(120),
        }
    }
}

/// The part of a mote that can be seen, with all the state that decides where it goes next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prey {
    pub id: PreyId,
    pub at: Point,
    pub facing: Angle,
    /// The direction that it is turning to.
    pub heading: Heading,
    pub speed: u16,
    pub gait: Gait,
}

impl Prey {
    /// Moves by one tick. The server and the client's prediction both call it.
    pub fn advance(&mut self) {
        self.facing = self.facing.toward(self.heading.into(), TURN_RATE);

        let speed = i32::from(self.speed);
        let speed = speed + (self.gait.speed() - speed).clamp(-ACCELERATION, ACCELERATION);
        self.speed = speed as u16;
        self.at = self.at + self.facing.offset(speed);
    }
}
