//! The last seconds of a life again, in slow motion, from snapshots that the client already has.

use super::PredictedState;
use super::clock::{Moment, ticks_in};
use super::prediction::Prediction;
use super::snapshot_history::{ReceivedSnapshot, ReceivedSnapshots};
use crate::arena::{Field, Tick};
use std::sync::Arc;
use std::time::Duration;

/// The replay's speed, as a share of real time.
const PLAYBACK_SPEED: f32 = 0.4;
/// How much of the life is shown.
const REPLAY_TICKS: i32 = 110;
/// The last snapshot of a life is up to this far short of the crash.
const TICKS_TO_CRASH: i32 = 2;
/// How long after the last snapshot the replay starts again, in slowed ticks.
const HOLD_TICKS: i32 = 36;
/// Added to the arena's generation, so that a replay's is far from that of the live arena.
const ARENA_GENERATION_OFFSET: u8 = 128;

/// A looping replay, which runs old snapshots through a [`Prediction`] of its own.
pub struct DeathReplay {
    /// Oldest first.
    snapshots: Vec<Arc<ReceivedSnapshot>>,
    first_tick: Tick,
    last_tick: Tick,
    /// The index of the first snapshot that this loop has not reached.
    next_snapshot: usize,
    loops_started: u8,
    now: Moment,
    prediction: Prediction,
    state: PredictedState,
}

impl DeathReplay {
    /// A replay of the last snake that the player steered, if `history` still has any of it.
    pub(super) fn of_last_life(history: &ReceivedSnapshots, field: &Field) -> Option<DeathReplay> {
        let snapshots = end_of_last_life(history);
        let mut replay = DeathReplay {
            first_tick: snapshots.first()?.snapshot().tick,
            last_tick: snapshots.last()?.snapshot().tick,
            snapshots,
            next_snapshot: 0,
            loops_started: 0,
            now: Moment::default(),
            prediction: Prediction::default(),
            state: PredictedState {
                field: field.clone(),
                ..PredictedState::default()
            },
        };
        replay.restart();
        replay.advance(Duration::ZERO);
        Some(replay)
    }

    /// Plays on for `elapsed` of real time, and returns that time in the replay's slowed seconds.
    pub fn advance(&mut self, elapsed: Duration) -> f32 {
        let ticks = ticks_in(elapsed) * PLAYBACK_SPEED;
        self.now.advance(ticks);
        if self.now.tick.since(self.last_tick) > HOLD_TICKS {
            self.restart();
        }

        let first_due = self.next_snapshot;
        self.reconcile_due_snapshots();
        self.prediction.smooth_errors(ticks);
        self.prediction
            .predict(self.moment_shown(), &mut self.state);
        // A slow frame passes several snapshots, any of which may be the one to tell of a death.
        for passed in &self.snapshots[first_due..self.next_snapshot] {
            self.state.deaths.extend(&passed.replica.deaths);
        }

        // Each loop counts as an arena of its own, so that a view cuts to it and sees no deaths in
        // the jump.
        let generation = &mut self.state.round_state.arena_generation;
        *generation = generation.wrapping_add(ARENA_GENERATION_OFFSET + self.loops_started % 2);

        elapsed.as_secs_f32() * PLAYBACK_SPEED
    }

    /// The moment of the replay to draw.
    pub fn state(&self) -> &PredictedState {
        &self.state
    }

    fn restart(&mut self) {
        self.next_snapshot = 0;
        self.loops_started = self.loops_started.wrapping_add(1);
        self.now = Moment::start_of(self.first_tick);
        self.prediction = Prediction::default();
    }

    fn reconcile_due_snapshots(&mut self) {
        while let Some(next) = self.snapshots.get(self.next_snapshot)
            && self.now.tick.since(next.snapshot().tick) >= 0
        {
            self.prediction.reconcile(Arc::clone(next), self.now);
            self.next_snapshot += 1;
        }
    }

    /// The replay's time, which stands still at the crash.
    fn moment_shown(&self) -> Moment {
        let crash_tick = self.last_tick + TICKS_TO_CRASH;
        if self.now.tick.since(crash_tick) >= 0 {
            Moment::start_of(crash_tick)
        } else {
            self.now
        }
    }
}

/// The snapshots of the last [`REPLAY_TICKS`] in which the player had a snake, oldest first.
fn end_of_last_life(history: &ReceivedSnapshots) -> Vec<Arc<ReceivedSnapshot>> {
    let mut backward = history
        .newest_first()
        .skip_while(|received| {
            received
                .snapshot()
                .round_state
                .subject
                .own_snake()
                .is_none()
        })
        .peekable();
    let Some(last) = backward.peek().map(|&received| received.snapshot()) else {
        return Vec::new();
    };

    let mut snapshots = Vec::new();
    for received in backward {
        let snapshot = received.snapshot();
        let is_same_life = snapshot.round_state.subject == last.round_state.subject;
        if !is_same_life || last.tick.since(snapshot.tick) > REPLAY_TICKS {
            break;
        }
        snapshots.push(Arc::clone(received));
    }
    snapshots.reverse();
    snapshots
}
