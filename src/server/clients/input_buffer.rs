//! A client's inputs, each held until the tick that it was meant for.
//!
//! A client runs a little ahead of the server and repeats each input until it is acknowledged, so
//! most arrive early and several times. How early is the *slack*, which the client is told so that
//! it can adjust its clock. An input that only repeats the one before may have been held back for the
//! next ack. A snake keeps its controls meanwhile, so that wait does not count against the slack.

use crate::arena::{Order, Tick};
use crate::protocol::{InputFeedback, InputRuns};

/// How far ahead an input can be held.
const CAPACITY_TICKS: usize = 64;

/// The jitter buffer for one client's inputs.
pub struct InputBuffer {
    /// Indexed by tick, modulo the capacity.
    slots: [Option<BufferedInput>; CAPACITY_TICKS],
    /// The tick of the newest input received.
    newest_tick: Option<Tick>,
    /// The newest input that came too late for its tick. It is used in the next.
    late: Option<Order>,
    /// The least slack of any input since the client was last told.
    min_slack_ticks: Option<i32>,
}

#[derive(Clone, Copy)]
struct BufferedInput {
    tick: Tick,
    order: Order,
}

impl Default for InputBuffer {
    fn default() -> InputBuffer {
        InputBuffer {
            slots: [None; CAPACITY_TICKS],
            newest_tick: None,
            late: None,
            min_slack_ticks: None,
        }
    }
}

impl InputBuffer {
    /// Takes the inputs of a packet that is newer than any before.
    /// `next_tick` is the tick that the server runs next. An input that is still waiting is replaced,
    /// since the client may have revised it.
    pub fn receive(&mut self, runs: &InputRuns, next_tick: Tick) {
        let inputs = runs.inputs();
        let last_tick = runs.last_tick(next_tick);
        if inputs.is_empty() {
            return;
        }
        let new_count = self.count_new(last_tick).min(inputs.len());
        self.newest_tick = Some(last_tick);

        if new_count > 0 {
            let first_new = last_tick + (1 - new_count as i32);
            let slack = first_new.since(next_tick) + i32::from(runs.held_back_ticks);
            let least_so_far = self.min_slack_ticks.unwrap_or(slack);
            self.min_slack_ticks = Some(least_so_far.min(slack));
        }

        let mut tick = last_tick + -(inputs.len() as i32);
        for (index, input) in inputs.iter().enumerate() {
            tick = tick + 1;
            let order = input.map_or(Order::Autopilot, Order::Drive);
            if index + new_count >= inputs.len() {
                self.insert(BufferedInput { tick, order }, next_tick);
            } else if let Some(waiting) = &mut self.slots[slot_of(tick)]
                && waiting.tick == tick
            {
                waiting.order = order;
            }
        }
    }

    /// Takes the order for `tick`. With none, the snake holds its course.
    pub fn take(&mut self, tick: Tick) -> Option<Order> {
        let late = self.late.take();
        match self.slots[slot_of(tick)].take() {
            Some(input) if input.tick == tick => Some(with_attack_of(late, input.order)),
            _ => late,
        }
    }

    /// The feedback for a snapshot of `tick`. Its slack is the least since the last call.
    pub fn take_feedback(&mut self, tick: Tick) -> InputFeedback {
        let lead_ticks = self.newest_tick.map(|newest| newest.since(tick));
        InputFeedback::new(self.min_slack_ticks.take(), lead_ticks)
    }

    /// How many of the inputs up to `last_tick` have not been received before.
    fn count_new(&self, last_tick: Tick) -> usize {
        match self.newest_tick.map(|newest| last_tick.since(newest)) {
            Some(count @ 0..) => (count as usize).min(CAPACITY_TICKS),
            // The first packet, or the client has set its clock back.
            Some(..0) | None => 1,
        }
    }

    fn insert(&mut self, input: BufferedInput, next_tick: Tick) {
        let slack = input.tick.since(next_tick);
        if slack < 0 {
            self.late = Some(with_attack_of(self.late, input.order));
        } else if slack < CAPACITY_TICKS as i32 {
            self.slots[slot_of(input.tick)] = Some(input);
        }
    }
}

fn slot_of(tick: Tick) -> usize {
    tick.0 as usize % CAPACITY_TICKS
}

/// A newer input replaces a late one's steering, but a tap on attack still counts.
fn with_attack_of(late: Option<Order>, mut newer: Order) -> Order {
    if let Some(Order::Drive(late)) = late
        && let Order::Drive(newer) = &mut newer
    {
        newer.attack |= late.attack;
    }
    newer
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{Heading, Input, Steer};

    fn steering(heading: u8) -> Input {
        let steer = Steer {
            heading: Heading(heading),
            boost: false,
        };
        Input {
            steer,
            attack: false,
        }
    }

    fn attacking(heading: u8) -> Input {
        Input {
            attack: true,
            ..steering(heading)
        }
    }

    #[test]
    fn an_early_input_waits_for_its_tick() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[Some(steering(1))], Tick(11)), Tick(10));

        assert_eq!(buffer.take(Tick(10)), None);
        assert_eq!(buffer.take(Tick(11)), Some(Order::Drive(steering(1))));
    }

    #[test]
    fn the_next_packet_makes_up_for_a_lost_one() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[Some(steering(1))], Tick(11)), Tick(10));
        // The packet that ends with tick 12 is lost.
        let repeated = [1, 2, 3].map(|heading| Some(steering(heading)));
        buffer.receive(&InputRuns::new(&repeated, Tick(13)), Tick(12));

        assert_eq!(buffer.take(Tick(12)), Some(Order::Drive(steering(2))));
        assert_eq!(buffer.take(Tick(13)), Some(Order::Drive(steering(3))));
    }

    #[test]
    fn an_input_can_be_revised_until_its_tick() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[Some(steering(1))], Tick(11)), Tick(10));
        buffer.receive(&InputRuns::new(&[Some(steering(2))], Tick(11)), Tick(11));
        assert_eq!(buffer.take(Tick(11)), Some(Order::Drive(steering(2))));

        buffer.receive(&InputRuns::new(&[Some(steering(3))], Tick(11)), Tick(12));
        assert_eq!(buffer.take(Tick(12)), None);
    }

    #[test]
    fn a_repeated_input_is_not_used_again() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[Some(attacking(1))], Tick(10)), Tick(10));
        buffer.take(Tick(10));
        buffer.receive(
            &InputRuns::new(&[Some(attacking(1)), Some(steering(2))], Tick(11)),
            Tick(11),
        );

        assert_eq!(buffer.take(Tick(11)), Some(Order::Drive(steering(2))));
    }

    #[test]
    fn a_late_input_is_used_in_the_next_tick() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[Some(steering(1))], Tick(8)), Tick(10));

        assert_eq!(buffer.take(Tick(10)), Some(Order::Drive(steering(1))));
        assert_eq!(buffer.take(Tick(11)), None);
    }

    #[test]
    fn a_late_attack_joins_the_steering_that_came_in_time() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[Some(attacking(1))], Tick(9)), Tick(10));
        buffer.receive(
            &InputRuns::new(&[Some(attacking(1)), Some(steering(2))], Tick(10)),
            Tick(10),
        );

        assert_eq!(buffer.take(Tick(10)), Some(Order::Drive(attacking(2))));
    }

    #[test]
    fn no_input_asks_for_the_autopilot() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[None], Tick(10)), Tick(10));

        assert_eq!(buffer.take(Tick(10)), Some(Order::Autopilot));
    }

    #[test]
    fn the_time_for_which_an_input_was_held_back_does_not_count_against_the_slack() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[None], Tick(11)), Tick(10));
        buffer.receive(
            &InputRuns::new(&[None, None], Tick(13)).held_back(1),
            Tick(12),
        );

        assert_eq!(buffer.take_feedback(Tick(12)).slack_ticks(), Some(1));
    }

    #[test]
    fn the_slack_is_the_least_of_any_input_and_is_told_once() {
        let mut buffer = InputBuffer::default();
        buffer.receive(&InputRuns::new(&[None], Tick(13)), Tick(10));
        buffer.receive(&InputRuns::new(&[None, None], Tick(14)), Tick(13));

        assert_eq!(buffer.take_feedback(Tick(13)).slack_ticks(), Some(1));
        assert_eq!(buffer.take_feedback(Tick(13)).slack_ticks(), None);
    }
}
