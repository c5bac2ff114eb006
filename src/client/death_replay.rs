//! The last seconds of a life again, in slow motion, from snapshots that the client already has.

use super::PredictedState;
use super::clock::{Moment, ticks_in};
use super::prediction::Prediction;
use super::snapshot_history::{ReceivedSnapshot, SnapshotHistory};
use crate::arena::Field;
use crate::protocol::Subject;
use std::sync::Arc;
use std::time::Duration;

const SPEED: f32 = 0.4;
const TICKS_SHOWN: i32 = 110;
/// The moment of the crash is held for this long, in slowed ticks, before the film starts again.
const HOLD: i32 = 36;

pub struct DeathReplay {
    film: Vec<Arc<ReceivedSnapshot>>,
    shown: usize,
    showings: u8,
    now: Moment,
    prediction: Prediction,
    picture: PredictedState,
}

impl DeathReplay {
    pub(super) fn of_last_life(replicas: &SnapshotHistory, field: &Field) -> Option<DeathReplay> {
        let subject = |still: &ReceivedSnapshot| still.replica.snapshot.round_state.subject;
        let mut backward = replicas
            .newest_first()
            .skip_while(|still| !matches!(subject(still), Subject::Own(_)))
            .peekable();
        let last = Arc::clone(backward.peek()?);
        let in_reach = |still: &&Arc<ReceivedSnapshot>| {
            subject(still) == subject(&last)
                && last
                    .replica
                    .snapshot
                    .tick
                    .since(still.replica.snapshot.tick)
                    <= TICKS_SHOWN
        };
        let mut film: Vec<_> = backward.take_while(in_reach).cloned().collect();
        film.reverse();
        let picture = PredictedState {
            field: field.clone(),
            ..PredictedState::default()
        };
        let mut replay = DeathReplay {
            film,
            shown: 0,
            showings: 0,
            now: Moment::default(),
            prediction: Prediction::default(),
            picture,
        };
        replay.advance(Duration::ZERO);
        Some(replay)
    }

    /// Returns how many seconds of the film have passed.
    pub fn advance(&mut self, elapsed: Duration) -> f32 {
        let tick_of = |still: &Arc<ReceivedSnapshot>| still.replica.snapshot.tick;
        let (Some(first), Some(last)) = (
            self.film.first().map(tick_of),
            self.film.last().map(tick_of),
        ) else {
            return 0.0;
        };
        let ticks = ticks_in(elapsed) * SPEED;
        self.now.advance(ticks);
        if self.shown == 0 || self.now.tick.since(last) > HOLD {
            (self.shown, self.now, self.prediction) = (
                0,
                Moment {
                    tick: first,
                    fraction: 0.0,
                },
                Prediction::default(),
            );
            self.showings = self.showings.wrapping_add(1);
        }
        while let Some(still) = self
            .film
            .get(self.shown)
            .filter(|still| self.now.tick.since(tick_of(still)) >= 0)
        {
            self.prediction.reconcile(Arc::clone(still), self.now);
            self.shown += 1;
        }
        self.prediction.ease(ticks);
        // The last snapshot of a life is up to two ticks short of the crash.
        let crash = Moment {
            tick: last + 2,
            fraction: 0.0,
        };
        self.prediction.predict(
            if self.now.tick.since(crash.tick) >= 0 {
                crash
            } else {
                self.now
            },
            &mut self.picture,
        );
        // Each showing counts as an arena of its own, so that a view cuts to it and sees no deaths in the jump.
        self.picture.round_state.arena_generation = self
            .picture
            .round_state
            .arena_generation
            .wrapping_add(128 + self.showings % 2);
        elapsed.as_secs_f32() * SPEED
    }

    pub fn state(&self) -> &PredictedState {
        &self.picture
    }
}
