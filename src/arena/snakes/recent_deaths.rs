//! Keeps the snakes that have crashed for a few seconds, so that a client can be told which of the
//! snakes that it no longer sees have died.

use crate::arena::{Snake, Tick, seconds};
use crate::untrusted::at_most;
use serde::{Deserialize, Deserializer, Serialize};
use std::collections::VecDeque;

/// Longer than a snapshot can be the baseline of another while a link is up.
const KEPT_TICKS: i32 = seconds(4);
/// Room for the deaths of most arenas, so that recording one does not allocate.
const RESERVED_DEATHS: usize = 64;
/// More than fit in a match that is small enough to be copied.
const MAX_RESTORED_DEATHS: usize = 1 << 16;

/// A snake as it was when it crashed, without its body.
#[derive(Serialize, Deserialize)]
pub struct DeadSnake {
    pub snake: Snake,
    pub died: Tick,
}

/// The deaths of the last [`KEPT_TICKS`], oldest first.
#[derive(Serialize)]
pub struct RecentDeaths(VecDeque<DeadSnake>);

impl RecentDeaths {
    pub fn new() -> RecentDeaths {
        RecentDeaths(VecDeque::with_capacity(RESERVED_DEATHS))
    }

    pub fn record(&mut self, snake: &Snake, now: Tick) {
        let snake = Snake {
            trail: VecDeque::new(),
            ..*snake
        };
        self.0.push_back(DeadSnake { snake, died: now });
    }

    pub fn forget_old(&mut self, now: Tick) {
        while let Some(oldest) = self.0.front()
            && now.since(oldest.died) > KEPT_TICKS
        {
            self.0.pop_front();
        }
    }

    /// Keeps those that could be the latest deaths, at `now`, of a world with these `slots`. The
    /// others can go, since no rule reads them.
    pub fn forget_impossible(&mut self, slots: &[Snake], now: Tick) {
        // A client that was told of the death of a living snake, or of one yet to be born, would
        // lose track of it.
        let has_left_its_slot = |dead: &Snake| {
            slots.get(usize::from(dead.id.slot)).is_some_and(|latest| {
                let successors = latest.id.generation.wrapping_sub(dead.id.generation) as i16;
                successors > 0 || (successors == 0 && !latest.alive)
            })
        };
        self.0.retain(|DeadSnake { snake, died }| {
            (0..=KEPT_TICKS).contains(&now.since(*died))
                && !snake.alive
                && snake.is_possible(now)
                && has_left_its_slot(snake)
        });
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &DeadSnake> {
        self.0.iter().rev()
    }
}

impl<'de> Deserialize<'de> for RecentDeaths {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<RecentDeaths, D::Error> {
        let deaths = at_most::<MAX_RESTORED_DEATHS, _, _>(deserializer)?;
        Ok(RecentDeaths(deaths.into()))
    }
}
