//! The ground: a circle that may shrink, with rocks on it.

use super::{DeathCause, Point, Rules, UNIT, seconds};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rock {
    pub at: Point,
    pub radius: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub radius: i32,
    pub rocks: Vec<Rock>,
}

impl Field {
    pub fn new(rules: &Rules) -> Field {
        Field {
            radius: rules.radius as i32 * UNIT,
            rocks: rules.rocks.clone(),
        }
    }

    /// Sets the radius that the rules give `elapsed` ticks into the stage.
    pub fn shrink(&mut self, rules: &Rules, elapsed: i32) {
        let Some(shrink) = rules.shrink else { return };
        let (from, to) = (
            i64::from(rules.radius),
            i64::from(shrink.to.min(rules.radius)),
        );
        let span = seconds(shrink.seconds).max(1);
        let done = elapsed.saturating_sub(seconds(shrink.after)).clamp(0, span);
        let lost = (from - to) * i64::from(UNIT) * i64::from(done) / i64::from(span);
        self.radius = (from * i64::from(UNIT) - lost) as i32;
    }

    /// What a circle at this place would die on.
    pub fn hazard(&self, at: Point, radius: i32) -> Option<DeathCause> {
        if !at.is_within(self.radius - radius + 1, Point::ZERO) {
            return Some(DeathCause::Boundary);
        }
        self.rocks
            .iter()
            .any(|rock| at.is_within(rock.radius + radius, rock.at))
            .then_some(DeathCause::Rock)
    }
}
