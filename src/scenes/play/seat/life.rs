//! One life of the player's snake, as the Status page tells it.

use crate::arena::{SnakeId, TICKS_PER_SECOND, Tick};
use crate::client::{PredictedSnake, PredictedState};

const MAX_LENGTH_SAMPLES: usize = 240;
const FIRST_SAMPLE_INTERVAL_TICKS: i32 = TICKS_PER_SECOND / 2;

/// When a snake was born, and how its length has gone since.
pub struct RunHistory {
    pub arena_generation: u8,
    snake: SnakeId,
    born: Tick,
    /// At even intervals, which double whenever the list is full.
    lengths: Vec<u16>,
    sample_interval_ticks: i32,
}

impl RunHistory {
    pub(super) fn begin(state: &PredictedState, snake: &PredictedSnake) -> RunHistory {
        RunHistory {
            arena_generation: state.round_state.arena_generation,
            snake: snake.id,
            born: state.tick,
            lengths: Vec::new(),
            sample_interval_ticks: FIRST_SAMPLE_INTERVAL_TICKS,
        }
    }

    /// Whether this is that snake's life. An id is unique only within one arena.
    pub(super) fn is_of(&self, state: &PredictedState, snake: &PredictedSnake) -> bool {
        self.arena_generation == state.round_state.arena_generation && self.snake == snake.id
    }

    /// Takes a sample if one is due.
    pub(super) fn sample_length(&mut self, now: Tick, segments: u16) {
        let due_index = now.since(self.born) / self.sample_interval_ticks;
        if due_index >= self.lengths.len() as i32 {
            self.lengths.push(segments);
        }
        if self.lengths.len() == MAX_LENGTH_SAMPLES {
            self.lengths = self.lengths.iter().step_by(2).copied().collect();
            self.sample_interval_ticks = self.sample_interval_ticks.saturating_mul(2);
        }
    }

    pub fn lengths(&self) -> &[u16] {
        &self.lengths
    }

    pub fn seconds_alive(&self, now: Tick) -> u32 {
        (now.since(self.born).max(0) / TICKS_PER_SECOND) as u32
    }
}
