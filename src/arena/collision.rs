//! Who touches what, who dies of it, and who eats.

use super::{Area, ArenaEvent, DeathCause, Owner, Point, SEGMENT_SPACING, Snake, SnakeId, World};

const KILL_SCORE: u32 = 50;
/// This many snakes have their food fetched into the cache together.
const SITTING: usize = 32;

impl World {
    /// Judges every head on the same positions, and only then removes the dead.
    pub(super) fn judge(&mut self) {
        let mut doomed = std::mem::take(&mut self.doomed);
        doomed.extend(
            self.snakes()
                .filter_map(|snake| Some((snake.id.slot, self.fate(snake)?))),
        );
        doomed.retain(|&(slot, _)| !self.boss_survives_crash(slot));
        for &(_, cause) in &doomed {
            if let DeathCause::Snake(killer, _) = cause {
                let killer = &mut self.snakes[usize::from(killer.slot)];
                killer.kills = killer.kills.saturating_add(1);
                killer.score = killer.score.saturating_add(KILL_SCORE);
            }
        }
        for &(slot, _) in &doomed {
            self.snakes[usize::from(slot)].alive = false;
        }
        for sitting in self.snakes.chunks_mut(SITTING) {
            sitting.iter().for_each(|snake| {
                self.food
                    .grid
                    .prefetch(Area::around(snake.head.at, snake.head.food_reach()))
            });
            for snake in sitting.iter_mut().filter(|snake| snake.alive) {
                let who = snake.owner;
                self.food.feed(snake, |item| {
                    self.events.push(ArenaEvent::Stowed { owner: who, item })
                });
            }
        }
        for (slot, cause) in doomed.drain(..) {
            let snake = &self.snakes[usize::from(slot)];
            self.events.push(ArenaEvent::Died {
                snake: snake.id,
                owner: snake.owner,
                at: snake.head.at,
                stats: snake.run_stats(self.now),
                cause,
            });
            self.despawn(slot);
        }
        self.doomed = doomed;
    }

    fn fate(&self, snake: &Snake) -> Option<DeathCause> {
        let (at, radius) = (snake.head.at, snake.head.radius());
        if snake.owner != Owner::Boss
            && let Some(hazard) = self.field.hazard(at, radius)
        {
            return Some(hazard);
        }
        if !snake.head.is_solid() {
            return None;
        }
        let other = self.snake_touching(at, radius, snake.id, |other| {
            snake.owner.is_harmed_by(other)
        })?;
        Some(DeathCause::Snake(other.id, other.owner))
    }

    /// The solid snake, other than `except`, that a circle sinks deepest into.
    pub(super) fn snake_touching(
        &self,
        at: Point,
        radius: i32,
        except: SnakeId,
        counts: impl Fn(Owner) -> bool,
    ) -> Option<&Snake> {
        // Heads are not on the grid, but each is within a segment's spacing of its newest segment.
        let reach = radius + self.max_snake_radius + SEGMENT_SPACING + SEGMENT_SPACING / 8;
        let mut deepest: Option<(i32, &Snake)> = None;
        self.bodies.visit_near(Area::around(at, reach), |segment| {
            if segment.slot == except.slot || !segment.at.is_within(reach, at) {
                return;
            }
            let other = &self.snakes[usize::from(segment.slot)];
            let distance = (segment.at - at)
                .length()
                .min((other.head.at - at).length());
            let depth = radius + other.head.radius() - distance;
            if depth > deepest.map_or(0, |(depth, _)| depth)
                && other.head.is_solid()
                && counts(other.owner)
            {
                deepest = Some((depth, other));
            }
        });
        deepest.map(|(_, snake)| snake)
    }

    /// Takes a body off the grid and leaves it as food.
    pub(super) fn despawn(&mut self, slot: u16) {
        let snake = &mut self.snakes[usize::from(slot)];
        self.food
            .scatter_remains(snake, 0, snake.mass, &self.field, &mut self.rng);
        self.food.leave_scent(
            snake
                .trail
                .get(snake.trail.len() / 2)
                .copied()
                .unwrap_or(snake.head.at),
            self.now,
        );
        snake.trim_to(0, &mut self.bodies);
        snake.alive = false;
        self.free_slots.push(slot);
        self.player_slots.retain(|&player| player != slot);
    }
}
