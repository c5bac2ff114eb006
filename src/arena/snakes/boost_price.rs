//! What boosting costs: a payment of mass three times a second, which leaves a pellet behind.

use super::body_grid::BodyGrid;
use crate::arena::{Effect, FoodKind, Head, MIN_SEGMENTS, Pace, Snake, SnakeId, Tick, mass_of};

const PAYMENT_PERIOD_TICKS: u32 = 20;

/// The mass that each payment costs a snake of this length.
fn payment(segments: u16) -> u32 {
    2 + u32::from(segments) / 16
}

impl Head {
    /// Whether a payment is due once this head of `snake` has moved through `tick`.
    pub fn pays_for_boost(&self, snake: SnakeId, tick: Tick) -> bool {
        let is_free = self.effects.has(Effect::Haste) || self.pace == Pace::Rush;
        self.is_boosting() && !is_free && tick.is_every(PAYMENT_PERIOD_TICKS, snake.slot.into())
    }
}

impl Snake {
    /// After how many more payments it can boost no more. `None` unless its last spare segment is paying.
    pub fn last_boost_payments(&self) -> Option<u8> {
        let segments = self.head.segments;
        let spare_mass = self.mass.saturating_sub(mass_of(segments));
        (segments == MIN_SEGMENTS + 1).then(|| (spare_mass / payment(segments) + 1) as u8)
    }

    /// Takes one payment, and returns the pellet that it drops.
    pub(in crate::arena) fn pay_for_boost(&mut self, bodies: &mut BodyGrid) -> FoodKind {
        let paid = self.lose_mass(payment(self.head.segments), bodies);
        FoodKind::Pellet {
            // Only half is dropped, so that circling on one's own trail is no way to score.
            value: paid.div_ceil(2) as u8,
            hue: self.id.slot as u8 % FoodKind::HUES,
        }
    }
}
