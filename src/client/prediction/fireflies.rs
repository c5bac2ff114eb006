//! Predicted fireflies. The player's own replays their inputs, and any other holds its course.

use super::input_history::InputHistory;
use crate::arena::{Field, Firefly, Rules, Tick};
use crate::client::clock::Moment;
use crate::client::{PredictedFirefly, ReceivedSnapshot, to_vec2};
use crate::game::Subject;

/// Where each firefly of a snapshot is at `now`, without its error offset.
pub fn extrapolate(
    start: &ReceivedSnapshot,
    inputs: &InputHistory,
    rules: &Rules,
    now: Moment,
) -> Vec<PredictedFirefly> {
    let snapshot = start.snapshot();
    let advance = |firefly: &mut Firefly, tick: Tick| {
        if snapshot.round_state.subject == Subject::Firefly(firefly.player)
            && let Some(input) = inputs.get(tick)
        {
            firefly.heading = input.steer.heading;
        }
        firefly.advance(Field::radius_at(
            rules,
            tick.since(snapshot.round_state.started),
        ));
    };

    let mut predicted = Vec::with_capacity(start.fireflies.len());
    for mut firefly in start.fireflies.iter().copied() {
        for step in 1..=now.tick.since(snapshot.tick) {
            advance(&mut firefly, snapshot.tick + step);
        }
        let mut next = firefly;
        advance(&mut next, now.tick + 1);
        firefly.heading = next.heading;
        let at = to_vec2(firefly.at).lerp(to_vec2(next.at), now.fraction);
        predicted.push(PredictedFirefly { firefly, at });
    }
    predicted
}
