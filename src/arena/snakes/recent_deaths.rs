//! Keeps the snakes that have crashed for a few seconds, so that a client can be told which of the
//! snakes that it no longer sees have died.

use crate::arena::{Snake, Tick, seconds};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Longer than a snapshot can be the baseline of another while a link is up.
const KEPT_TICKS: i32 = seconds(4);
/// Room for the deaths of most arenas, so that recording one does not allocate.
const RESERVED_DEATHS: usize = 64;

/// A snake as it was when it crashed, without its body.
#[derive(Serialize, Deserialize)]
pub struct DeadSnake {
    pub snake: Snake,
    pub died: Tick,
}

/// The deaths of the last [`KEPT_TICKS`], oldest first.
#[derive(Serialize, Deserialize)]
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

    pub fn newest_first(&self) -> impl Iterator<Item = &DeadSnake> {
        self.0.iter().rev()
    }
}
