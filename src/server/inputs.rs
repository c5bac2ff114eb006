//! A player's inputs, each kept until the tick that it was meant for.

use crate::arena::{Input, Order, Tick};
use crate::protocol::SnapshotPacket;

const WINDOW: usize = 64;

pub struct Inputs {
    slots: [Option<(Tick, Option<Input>)>; WINDOW],
    newest: Option<Tick>,
    /// The newest input that came too late for its tick: better used late than never.
    overdue: Option<Option<Input>>,
    slack: Option<i32>,
}

impl Default for Inputs {
    fn default() -> Inputs {
        Inputs {
            slots: [None; WINDOW],
            newest: None,
            overdue: None,
            slack: None,
        }
    }
}

impl Inputs {
    /// Takes the inputs of a report that is newer than any before. `due` is the next tick to run.
    pub fn file(&mut self, inputs: &[Option<Input>], last_tick: Tick, due: Tick) {
        // The client's clock may have been set back, and then everything is news.
        let unseen = self
            .newest
            .and_then(|newest| usize::try_from(last_tick.since(newest)).ok())
            .unwrap_or(1);
        self.newest = Some(last_tick);
        for (age, &input) in inputs
            .iter()
            .rev()
            .take(unseen.min(WINDOW))
            .enumerate()
            .rev()
        {
            let tick = last_tick + -(age as i32);
            let early = tick.since(due);
            self.slack = Some(self.slack.map_or(early, |slack| slack.min(early)));
            if early < 0 {
                self.overdue = Some(with_attack_of(self.overdue, input));
            } else if early < WINDOW as i32 {
                self.slots[tick.0 as usize % WINDOW] = Some((tick, input));
            }
        }
    }

    /// The order for `tick`. With none, the snake holds its course.
    pub fn take(&mut self, tick: Tick) -> Option<Order> {
        let on_time = self.slots[tick.0 as usize % WINDOW]
            .take()
            .filter(|&(meant_for, _)| meant_for == tick);
        let overdue = self.overdue.take();
        let input = on_time
            .map(|(_, input)| with_attack_of(overdue, input))
            .or(overdue)?;
        Some(input.map_or(Order::Autopilot, Order::Drive))
    }

    /// How early the tightest input since the last call was, for the client to set its clock by.
    pub fn take_slack(&mut self) -> i8 {
        self.slack.take().map_or(SnapshotPacket::NO_SLACK, |slack| {
            slack.clamp(-100, 100) as i8
        })
    }
}

/// A tap on attack counts even if its own tick has passed.
fn with_attack_of(earlier: Option<Option<Input>>, input: Option<Input>) -> Option<Input> {
    input.map(|input| Input {
        attack: input.attack || earlier.flatten().is_some_and(|earlier| earlier.attack),
        ..input
    })
}
