//! What venom hits as it flies, and what a hit does.

use crate::arena::snakes::tuning::mass_of;
use crate::arena::snakes::venom::Venom;
use crate::arena::{Effect, MIN_SEGMENTS, Owner, SnakeId, World};

/// A hit takes one segment in this many.
const HIT_LOSS_DIVISOR: u16 = 10;
const BOSS_HIT_LOSS_DIVISOR: u16 = 60;

impl World {
    /// Moves every shot, applies the hits, and removes the shots that are spent.
    pub(super) fn move_venom(&mut self) {
        // Taken out for the loop, because a hit changes the rest of the world.
        let mut shots = std::mem::take(&mut self.venom);
        shots.retain_mut(|shot| {
            let is_in_range = shot.fly();
            if let Some(victim) = self.snake_hit_by(shot) {
                self.apply_venom_hit(victim.slot);
                return false;
            }
            is_in_range && self.field.is_open(shot.at, 0)
        });
        self.venom = shots;
    }

    fn snake_hit_by(&self, shot: &Venom) -> Option<SnakeId> {
        let shooter = self.snake_in(shot.shooter.slot).allegiance();
        let victim = self.snake_touching(shot.at, Venom::RADIUS, shot.shooter, |other| {
            other.is_harmed_by(shooter)
        })?;
        Some(victim.id)
    }

    fn apply_venom_hit(&mut self, slot: u16) {
        let victim = self.snake_in(slot);
        // One loss for each slowing, so that a fan or a crowd cannot strip a snake at once.
        if victim.head.effects.has(Effect::Slowed) {
            return;
        }
        let divisor = if victim.owner == Owner::Boss {
            BOSS_HIT_LOSS_DIVISOR
        } else {
            HIT_LOSS_DIVISOR
        };
        self.knock_off_tail(slot, victim.head.segments.div_ceil(divisor));
        self.snakes[usize::from(slot)].start_effect(Effect::Slowed, self.now);
    }

    /// Turns up to `lost_segments` of a snake's tail into food.
    pub(super) fn knock_off_tail(&mut self, slot: u16, lost_segments: u16) {
        let snake = &mut self.snakes[usize::from(slot)];
        let segments = snake.head.segments;
        let kept = segments.saturating_sub(lost_segments).max(MIN_SEGMENTS);
        let lost_mass = snake.mass - mass_of(kept);
        self.food
            .scatter_remains(snake, kept.into(), lost_mass, &self.field, &mut self.rng);
        snake.lose_mass(lost_mass, &mut self.bodies);
    }
}
