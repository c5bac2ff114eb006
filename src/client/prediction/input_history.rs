//! The player's recent inputs, which prediction replays and each input packet repeats.

use crate::arena::{Input, Tick};
use std::collections::VecDeque;

const MAX_INPUTS_KEPT: usize = 64;

/// The inputs of a run of consecutive ticks. `None` is a tick left to the autopilot.
#[derive(Default)]
pub struct InputHistory {
    /// Oldest first.
    inputs: VecDeque<Option<Input>>,
    last_tick: Option<Tick>,
}

impl InputHistory {
    /// Records the input for `tick`. If the clock has jumped, the earlier inputs are dropped.
    pub fn push(&mut self, tick: Tick, input: Option<Input>) {
        if self.last_tick.is_some_and(|last| last + 1 != tick) {
            self.inputs.clear();
        }
        if self.inputs.len() == MAX_INPUTS_KEPT {
            self.inputs.pop_front();
        }
        self.inputs.push_back(input);
        self.last_tick = Some(tick);
    }

    /// The tick of the newest input.
    pub fn last_tick(&self) -> Option<Tick> {
        self.last_tick
    }

    /// The input for `tick`, if it is kept and the player gave one.
    pub fn get(&self, tick: Tick) -> Option<Input> {
        let age = usize::try_from(self.last_tick?.since(tick)).ok()?;
        *self.inputs.iter().nth_back(age)?
    }

    /// The newest `count` inputs, oldest first.
    pub fn latest(&self, count: usize) -> Vec<Option<Input>> {
        let first = self.inputs.len().saturating_sub(count);
        self.inputs.range(first..).copied().collect()
    }
}
