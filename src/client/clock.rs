//! The client's tick, kept just far enough ahead of the server's for inputs to arrive in time.

use crate::arena::{TICKS_PER_SECOND, Tick};
use std::time::Duration;

/// Inputs should arrive this many ticks early.
const SPARE: i32 = 1;
/// Per snapshot, in ticks. The ratio sets how rarely an input is tighter than `SPARE`.
const HURRY: f32 = 0.12;
const DAWDLE: f32 = 0.012;
/// The clock is corrected by running up to this much fast or slow, which nobody sees.
const MOST_DRIFT: f32 = 0.08;
/// Further ahead than this beyond the round trip, it is set anew instead.
const MOST_EXCESS: i32 = 20;

/// A moment between two ticks.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    pub tick: Tick,
    /// How far toward the next tick, from 0 to 1.
    pub fraction: f32,
}

impl Moment {
    /// Returns how many ticks began.
    pub fn advance(&mut self, ticks: f32) -> i32 {
        let whole = (self.fraction + ticks).floor();
        self.fraction += ticks - whole;
        self.tick = self.tick + whole as i32;
        whole as i32
    }
}

pub struct Clock {
    now: Moment,
    /// Ticks still to gain, or to lose if negative.
    debt: f32,
    pub round_trip: Duration,
}

pub fn ticks_in(time: Duration) -> f32 {
    time.as_secs_f32() * TICKS_PER_SECOND as f32
}

impl Clock {
    pub fn new(round_trip: Duration) -> Clock {
        Clock {
            now: Moment::default(),
            debt: 0.0,
            round_trip,
        }
    }

    pub fn now(&self) -> Moment {
        self.now
    }

    /// Returns how many ticks began.
    pub fn run(&mut self, elapsed: Duration) -> i32 {
        let ticks = ticks_in(elapsed);
        let repaid = self.debt.clamp(-MOST_DRIFT * ticks, MOST_DRIFT * ticks);
        self.debt -= repaid;
        self.now.advance(ticks + repaid)
    }

    /// Takes the server's word on how early the latest inputs were.
    pub fn steer(&mut self, slack: i32) {
        let step = match slack - SPARE {
            late @ ..0 => HURRY * (-late).min(3) as f32,
            early => -DAWDLE * (early + 1).min(4).pow(2) as f32,
        };
        self.debt = (self.debt + step).clamp(-0.5, 1.0);
    }

    pub fn is_near(&self, server: Tick) -> bool {
        (0..=self.lead() + MOST_EXCESS).contains(&self.now.tick.since(server))
    }

    pub fn set(&mut self, server: Tick) {
        (self.now, self.debt) = (
            Moment {
                tick: server + self.lead(),
                fraction: 0.0,
            },
            0.0,
        );
    }

    fn lead(&self) -> i32 {
        (ticks_in(self.round_trip) as i32).min(TICKS_PER_SECOND) + SPARE + 1
    }
}
