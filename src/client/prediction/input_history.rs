//! The player's recent inputs, which prediction replays and input packets repeat.

use crate::arena::{Input, Steer, Tick};
use crate::protocol::{InputRuns, MAX_INPUT_COPIES};
use std::collections::VecDeque;

const MAX_INPUTS_KEPT: usize = 64;

/// The inputs of a run of consecutive ticks. `None` is a tick left to the autopilot.
#[derive(Default)]
pub struct InputHistory {
    /// Oldest first.
    inputs: VecDeque<Option<Input>>,
    last_tick: Option<Tick>,
    /// The tick of the newest input that the server is known to have.
    pub acked_tick: Option<Tick>,
}

impl InputHistory {
    /// Records the input for `tick`. If the clock has jumped, the earlier inputs are dropped.
    pub fn push(&mut self, tick: Tick, input: Option<Input>) {
        if self.last_tick.is_some_and(|last| last + 1 != tick) {
            self.inputs.clear();
            self.acked_tick = None;
        }
        if self.inputs.len() == MAX_INPUTS_KEPT {
            self.inputs.pop_front();
        }
        self.inputs.push_back(input);
        self.last_tick = Some(tick);
    }

    /// Changes the steering of the newest input, and returns that input. `None` if it steers so
    /// already, or is a change itself: a hand that never rests then sends no more than a packet a tick.
    pub fn revise(&mut self, steer: Steer) -> Option<Input> {
        let mut newest_first = self.inputs.iter_mut().rev();
        let newest = newest_first.next()?.as_mut()?;
        let previous = newest_first.next()?.as_ref()?;
        if newest.steer == steer || newest.steer != previous.steer {
            return None;
        }
        newest.steer = steer;
        Some(*newest)
    }

    pub fn is_empty(&self) -> bool {
        self.inputs.is_empty()
    }

    /// The input for `tick`, if it is kept and the player gave one.
    pub fn get(&self, tick: Tick) -> Option<Input> {
        let age = usize::try_from(self.last_tick?.since(tick)).ok()?;
        *self.inputs.iter().nth_back(age)?
    }

    /// The kept inputs of the ticks after `start` and before `end`.
    pub fn between(&self, start: Tick, end: Tick) -> impl Iterator<Item = (Tick, Input)> {
        let ticks = (1..end.since(start).min(MAX_INPUTS_KEPT as i32)).map(move |age| end + -age);
        ticks.filter_map(|tick| Some((tick, self.get(tick)?)))
    }

    /// The inputs that the server may lack. One is that of the acked tick, which may have been revised.
    pub fn unacknowledged(&self) -> InputRuns {
        let last_tick = self.last_tick.unwrap_or_default();
        // An ack of a tick that has not come is from before the clock jumped back.
        let count = self
            .acked_tick
            .and_then(|acked| usize::try_from(last_tick.since(acked)).ok())
            .map_or(MAX_INPUT_COPIES, |newer| newer + 1);

        let first = self.inputs.len().saturating_sub(count);
        let inputs: Vec<Option<Input>> = self.inputs.range(first..).copied().collect();
        InputRuns::new(&inputs, last_tick)
    }
}
