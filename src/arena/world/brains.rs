//! Runs the NPCs' brains, and answers what they ask about the arena.

use crate::arena::npc::{THINK_PERIOD_TICKS, guard};
use crate::arena::snakes::clearing::Clearing;
use crate::arena::{
    Area, Field, FoodGroup, Head, ObservedSnake, Order, Owner, Point, Prey, Prize, Senses, SnakeId,
    Steer, UNIT, World,
};
use std::ops::ControlFlow;

/// How far off a hunter can tell where a player is. A boss can at any distance.
const HUNTING_RANGE: i32 = 1500 * UNIT;

impl World {
    /// Runs the brains whose turn it is. They take turns by slot, so every tick has the same load.
    pub(super) fn run_brains(&mut self) {
        // A brain reads the whole world, so what it changes is held outside the world meanwhile.
        let mut surroundings = std::mem::take(&mut self.surroundings);
        let mut rng = self.rng.clone();

        let first_slot = (self.now.0 % THINK_PERIOD_TICKS) as usize;
        for slot in (first_slot..self.snakes.len()).step_by(THINK_PERIOD_TICKS as usize) {
            self.prefetch_later_decisions(slot, THINK_PERIOD_TICKS as usize);
            let snake = &self.snakes[slot];
            if !snake.alive || !snake.is_brain_driving {
                continue;
            }
            let me = ObservedSnake::from(snake);
            let mut brain = snake.brain;
            let decision = brain.think(&me, &snake.inventory, self, &mut surroundings, &mut rng);

            let snake = &mut self.snakes[slot];
            snake.brain = brain;
            snake.clearing = Clearing::new(me.head.at, surroundings.clear_radius, self.now);
            snake.head.steer = decision.input.steer;
            snake.attack = decision.input.attack;
            if let Some(item) = decision.item {
                self.apply_order(me.id, Order::Use(item));
            }
        }

        self.surroundings = surroundings;
        self.rng = rng;
    }

    /// `steer` for the snake in a slot or, if that would soon end in a crash, a swerve.
    pub(super) fn guard_steer(&mut self, slot: u16, steer: Steer) -> Steer {
        let mut surroundings = std::mem::take(&mut self.surroundings);
        let me = ObservedSnake::from(self.snake_in(slot));
        let guarded = guard(steer, &me, self, &mut surroundings);
        self.surroundings = surroundings;
        guarded
    }
}

impl Senses for World {
    fn field(&self) -> &Field {
        &self.field
    }

    fn bodies(
        &self,
        area: Area,
        except: SnakeId,
        mut visit: impl FnMut(&ObservedSnake, &[Point]) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        self.bodies.try_visit_near(area, |stretch| {
            if stretch.slot != except.slot {
                let snake = self.snake_in(stretch.slot);
                for part in snake.segments_in(stretch) {
                    if !part.is_empty() {
                        visit(&snake.into(), part)?;
                    }
                }
            }
            ControlFlow::Continue(())
        })
    }

    fn food(&self, area: Area, visit: impl FnMut(&FoodGroup)) {
        self.food.visit_near(area, visit);
    }

    fn prey(&self) -> impl Iterator<Item = &Prey> {
        World::prey(self)
    }

    fn hunt_target(&self, me: &ObservedSnake) -> Option<ObservedSnake> {
        let player = self
            .nearest_player(me.head.at)
            .filter(|player| player.id != me.id)?;
        if me.owner == Owner::Boss || player.head.at.is_within(HUNTING_RANGE, me.head.at) {
            Some(player.into())
        } else {
            None
        }
    }

    fn recent_death(&self, near: Point) -> Option<Point> {
        self.death_sites.nearest_recent(near, self.now)
    }

    fn boss(&self) -> Option<Head> {
        World::boss(self).map(|boss| boss.head)
    }

    fn prize(&self) -> Option<Prize> {
        self.prize
    }
}
