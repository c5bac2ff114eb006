//! Predicted prey. Like another player's snake, a mote is taken to hold its course.

use crate::client::clock::Moment;
use crate::client::snapshot_history::ReceivedSnapshot;
use crate::client::{PredictedPrey, to_vec2};

/// Where each mote of a snapshot is at `now`, without its error offset.
pub fn extrapolate(start: &ReceivedSnapshot, now: Moment) -> Vec<PredictedPrey> {
    let mut predicted = Vec::with_capacity(start.prey.len());
    for mut prey in start.prey.iter().copied() {
        for _ in 0..now.tick.since(start.snapshot().tick) {
            prey.advance();
        }
        let mut next = prey;
        next.advance();
        let at = to_vec2(prey.at).lerp(to_vec2(next.at), now.fraction);
        predicted.push(PredictedPrey { prey, at });
    }
    predicted
}
