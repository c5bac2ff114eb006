//! The end of a boost that runs out.
//!
//! A client does not know what its snake has just eaten, so it cannot tell whether the server
//! would let a nearly spent snake boost. It therefore asks only for the boost that its snapshot
//! can pay for. Mass that is lost to venom meanwhile is corrected as any other error is.

use super::input_history::InputHistory;
use crate::arena::{Head, MIN_SEGMENTS, Steer, Tick};
use crate::client::snapshot_history::ReceivedSnapshot;

/// `steer` for `tick`, without its boost unless the player's snake is known to be able to pay.
pub fn affordable(
    steer: Steer,
    tick: Tick,
    start: &ReceivedSnapshot,
    inputs: &InputHistory,
) -> Steer {
    let snapshot = start.snapshot();
    let own = snapshot.round_state.subject.steered_snake();
    let Some(snake) = snapshot.snakes.iter().find(|snake| Some(snake.id) == own) else {
        return steer;
    };
    let head_in = |tick, steer| Head {
        steer,
        effects: snapshot.inventory.effects_at(tick),
        ..snake.head
    };

    let mut head = head_in(tick, steer);
    if let Some(payments_left) = start.last_boost_payments {
        let payments = inputs
            .between(snapshot.tick, tick)
            .filter(|&(earlier, input)| {
                head_in(earlier, input.steer).pays_for_boost(snake.id, earlier)
            });
        if payments.count() >= payments_left.into() {
            head.segments = MIN_SEGMENTS;
        }
    }
    Steer {
        boost: head.is_boosting(),
        ..steer
    }
}
