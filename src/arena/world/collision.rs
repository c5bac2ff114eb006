//! What each head touches: the crashes that kill it, and the food that it eats.

use crate::arena::geometry::point::square_root;
use crate::arena::snakes::tuning::MAX_NECK_LENGTH;
use crate::arena::{
    Allegiance, Area, ArenaEvent, DeathCause, Effect, Owner, Point, Snake, SnakeId, World,
};

/// The score for each snake that crashes into one's body.
pub const KILL_SCORE: u32 = 50;
/// The food around this many heads is tested together.
const FEEDING_BATCH_SNAKES: usize = u32::BITS as usize;

/// A head that has hit something.
pub(super) struct Crash {
    slot: u16,
    cause: DeathCause,
}

impl World {
    /// Kills the snakes that have crashed, and feeds the others.
    ///
    /// Every head is tested before any body is removed, so the order of the snakes does not
    /// matter, and two heads that meet both die.
    pub(super) fn resolve_collisions(&mut self) {
        let mut crashes = std::mem::take(&mut self.crashes);
        self.find_crashes(&mut crashes);
        crashes.retain(|crash| !self.boss_survives_crash(crash.slot));
        crashes.retain(|crash| !self.spend_shield(crash));

        for crash in &crashes {
            self.snake_in_mut(crash.slot).alive = false;
            self.credit_kill(crash.cause);
        }

        self.feed_snakes();

        for crash in crashes.drain(..) {
            self.report_death(&crash);
            self.despawn(crash.slot);
        }
        self.crashes = crashes;
    }

    fn find_crashes(&self, crashes: &mut Vec<Crash>) {
        for snake in self.snakes() {
            if let Some(cause) = self.crash_cause(snake) {
                let slot = snake.id.slot;
                crashes.push(Crash { slot, cause });
            }
        }
    }

    /// What this snake's head has hit, if anything. The terrain and the boundary do not hurt a boss.
    fn crash_cause(&self, snake: &Snake) -> Option<DeathCause> {
        let at = snake.head.at;
        let radius = snake.head.radius();
        if snake.owner != Owner::Boss
            && let Some(hazard) = self.field.hazard(at, radius)
        {
            return Some(hazard);
        }

        if !snake.head.is_solid() || self.rules.is_harmless {
            return None;
        }
        let find_killer = || {
            self.snake_touching(at, radius, snake.id, |other| {
                self.field.crashes_into(snake.allegiance(), other)
            })
        };
        let reach = radius + self.max_snake_radius;
        if snake.clearing.contains(at, reach, self.now) {
            debug_assert!(find_killer().is_none());
            return None;
        }
        let killer = find_killer()?;
        Some(DeathCause::Snake(killer.id, killer.owner))
    }

    /// The solid snake that a circle overlaps most deeply. Leaves out `except`, and the snakes
    /// whose allegiance `can_collide` rejects.
    pub(super) fn snake_touching(
        &self,
        at: Point,
        radius: i32,
        except: SnakeId,
        can_collide: impl Fn(Allegiance) -> bool,
    ) -> Option<&Snake> {
        // Heads are not in the grid, so the search goes far enough to find one by its neck.
        let range = radius + self.max_snake_radius + MAX_NECK_LENGTH;
        let mut deepest_snake = None;
        let mut deepest_overlap = 0;

        self.bodies.visit_near(Area::around(at, range), |stretch| {
            if stretch.slot == except.slot {
                return;
            }
            let other = self.snake_in(stretch.slot);
            if !other.head.is_solid() || !can_collide(other.allegiance()) {
                return;
            }
            let to_head = (other.head.at - at).length_squared();
            let distance = square_root(to_head.min(other.distance_squared(stretch, at)));
            let overlap = radius + other.head.radius() - distance;
            if overlap > deepest_overlap {
                deepest_snake = Some(other);
                deepest_overlap = overlap;
            }
        });
        deepest_snake
    }

    /// Turns a snake that has hit another into a ghost, if it has a shield. Returns whether so.
    fn spend_shield(&mut self, crash: &Crash) -> bool {
        let snake = &mut self.snakes[usize::from(crash.slot)];
        let has_hit_snake = matches!(crash.cause, DeathCause::Snake(..));
        if !has_hit_snake || snake.inventory.shields == 0 {
            return false;
        }
        snake.inventory.shields -= 1;
        snake.start_effect(Effect::Ghost, self.now);
        true
    }

    fn credit_kill(&mut self, cause: DeathCause) {
        let DeathCause::Snake(killer, _) = cause else {
            return;
        };
        let killer = self.snake_in_mut(killer.slot);
        if !killer.is_on_autopilot() {
            killer.kills = killer.kills.saturating_add(1);
            killer.score = killer.score.saturating_add(KILL_SCORE);
        }
    }

    /// Lets every living snake eat. In a large arena this waits mostly for memory, so it first
    /// finds which heads of a batch may have food. No branch depends on that, so the waits overlap.
    fn feed_snakes(&mut self) {
        for batch in self.snakes.chunks_mut(FEEDING_BATCH_SNAKES) {
            for Snake { head, .. } in batch.iter() {
                self.food.prefetch_within(head.food_reach(), head.at);
            }
            let mut may_eat: u32 = 0;
            for (index, Snake { head, .. }) in batch.iter().enumerate() {
                let is_near_food = self.food.may_have_food_within(head.food_reach(), head.at);
                may_eat |= u32::from(is_near_food) << index;
            }

            while may_eat != 0 {
                let index = may_eat.trailing_zeros();
                may_eat &= !(1 << index);
                let snake = &mut batch[index as usize];
                if !snake.alive || snake.is_on_autopilot() {
                    continue;
                }
                let owner = snake.owner;
                self.food.feed(snake, |item| {
                    self.events.push(ArenaEvent::ItemPickedUp { owner, item });
                });
            }
        }
    }

    fn report_death(&mut self, crash: &Crash) {
        let snake = &self.snakes[usize::from(crash.slot)];
        self.recent_deaths.record(snake, self.now);
        self.events.push(ArenaEvent::Died {
            snake: snake.id,
            owner: snake.owner,
            at: snake.head.at,
            stats: snake.run_stats(self.now),
            cause: crash.cause,
        });
    }
}
