//! The two rules that a twist can add to a tick: grazing and blinking.

use crate::arena::{Effect, Owner, UNIT, World, seconds};

/// A head whose rim is this near to another's body slides along it.
const GRAZING_GAP: i32 = 42 * UNIT;
/// Snakes are solid for this long, and then ghosts for as long as that effect lasts.
const SOLID_TICKS: i32 = seconds(6);

impl World {
    /// Speeds up each snake whose head is beside another's body.
    pub(super) fn reward_grazing(&mut self) {
        for slot in 0..self.snakes.len() {
            let snake = &self.snakes[slot];
            if !snake.alive {
                continue;
            }

            let reach = snake.head.radius() + GRAZING_GAP;
            let neighbour = self.snake_touching(snake.head.at, reach, snake.id, |_| true);
            if neighbour.is_some() {
                self.sustain(snake.id, Effect::Grazing);
            }
        }
    }

    /// Turns every snake but a boss into a ghost, if it is time to.
    pub(super) fn blink(&mut self) {
        if self.elapsed_ticks() % (SOLID_TICKS + Effect::Ghost.ticks()) != SOLID_TICKS {
            return;
        }
        for snake in &mut self.snakes {
            if snake.alive && snake.owner != Owner::Boss {
                snake.start_effect(Effect::Ghost, self.now);
            }
        }
    }
}
