//! Takes the newest snapshot forward to the client's tick, so that the screen shows one moment.
//!
//! - **Prediction:** the player's snake replays the inputs that the server has yet to use.
//! - **Extrapolation:** other snakes and prey hold their course. Drawing them in the past, as
//!   interpolation does, would kill players who touched nothing on their screens.
//! - **Reconciliation:** each new snapshot replaces the old one as the starting point.
//! - **Error smoothing:** the jump that this would make is spread over the next few ticks.
//!
//! Every frame starts again from the snapshot, with the server's own motion function, so errors
//! never add up. Only motion, venom and a ball are predicted: eating and dying wait for the server.

mod ball;
mod boost;
mod error_offsets;
mod fireflies;
mod input_history;
mod prey;
#[cfg(test)]
mod tests;
mod venom;

use super::clock::Moment;
use super::snapshot_history::ReceivedSnapshot;
use super::{ActiveStage, PredictedFirefly, PredictedPrize, PredictedSnake, PredictedState};
use crate::arena::{Hazards, Head, PlayerId, Point, Prize, SnakeId, Steer, Team, Tick};
use crate::protocol::{SnakeState, Snapshot};
use error_offsets::{ErrorOffsets, Mover, MoverPosition};
use input_history::InputHistory;
use std::collections::BTreeMap;
use std::sync::Arc;
use venom::OwnVenom;

/// This far past the newest snapshot, everything stands still.
const MAX_EXTRAPOLATION_TICKS: i32 = 40;
/// The room left in a body for the segments laid since the snapshot.
const TYPICAL_NEW_SEGMENTS: usize = 4;

/// A snapshot, and what the client knows of the ticks since.
#[derive(Default)]
pub struct Prediction {
    /// The snapshot that prediction starts from.
    start: Arc<ReceivedSnapshot>,
    pub inputs: InputHistory,
    pub own_venom: OwnVenom,
    /// The team of each player who has one, since venom passes through team-mates.
    pub teams: BTreeMap<PlayerId, Team>,
    /// Has the terrain and the boundary that bumpers steer by. Without it they are left out.
    pub stage: Option<Arc<ActiveStage>>,
    error_offsets: ErrorOffsets,
}

impl Prediction {
    /// Whether this is the snapshot that it was last reconciled with.
    pub fn starts_from(&self, snapshot: &Arc<ReceivedSnapshot>) -> bool {
        Arc::ptr_eq(&self.start, snapshot)
    }

    /// Starts from a newer snapshot, and offsets each head and mote so that it is drawn where it was.
    pub fn reconcile(&mut self, newer: Arc<ReceivedSnapshot>, now: Moment) {
        let old_arena = self.snapshot().round_state.arena_generation;
        let is_same_arena = newer.snapshot().round_state.arena_generation == old_arena;
        let before = if is_same_arena {
            self.predict_positions(now)
        } else {
            Vec::new()
        };

        self.start = newer;
        let corrected = self.predict_positions(now);
        self.error_offsets.absorb(&before, &corrected);
    }

    /// What the player's snake can do of `steer` in `tick`.
    pub fn affordable(&self, steer: Steer, tick: Tick) -> Steer {
        boost::affordable(steer, tick, &self.start, &self.inputs)
    }

    /// Shrinks the error offsets by `ticks` worth of smoothing.
    pub fn smooth_errors(&mut self, ticks: f32) {
        self.error_offsets.decay(ticks);
    }

    /// Sets all of `state` but its field to the arena as predicted for `now`.
    pub fn predict(&self, now: Moment, state: &mut PredictedState) {
        let now = self.clamp_to_reach(now);
        let snapshot = self.snapshot();
        state.tick = now.tick;
        state.fraction = now.fraction;
        state.round_state = snapshot.round_state;
        state.inventory = snapshot.inventory;
        state.food.clone_from(&snapshot.food);
        state.deaths.clone_from(&self.start.replica.deaths);

        state.snakes.clear();
        for (snake, body) in snapshot.snakes.iter().zip(&self.start.replica.bodies) {
            let mut predicted = self.extrapolate(snake, body, now);
            predicted.error_offset = self.error_offsets.get(Mover::Head(snake.id));
            predicted.at += predicted.error_offset;
            if let Some(player) = snake.owner.player() {
                predicted.team = self.teams.get(&player).copied();
            }
            state.snakes.push(predicted);
        }

        state.mists.clone_from(&self.start.mists);
        state.fireflies = self.predict_fireflies(now);
        for shown in &mut state.fireflies {
            shown.at += self.error_offsets.get(Mover::Firefly(shown.firefly.player));
        }
        state.prize = match self.predict_ball(now) {
            Some(ball) => Some(PredictedPrize {
                at: ball.at + self.error_offsets.get(Mover::Ball),
                ..ball
            }),
            None => snapshot
                .prize
                .map(|prize| PredictedPrize::among(prize, &state.snakes)),
        };
        self.predict_venom(now, state);
        state.prey = prey::extrapolate(&self.start, now);
        for mote in &mut state.prey {
            mote.at += self.error_offsets.get(Mover::Prey(mote.prey.id));
        }
    }

    /// Where each head and mote is predicted to be at `now`, without its error offset.
    fn predict_positions(&self, now: Moment) -> Vec<MoverPosition> {
        let now = self.clamp_to_reach(now);
        let heads = self.snapshot().snakes.iter().map(|snake| MoverPosition {
            mover: Mover::Head(snake.id),
            at: self.extrapolate(snake, &[], now).at,
        });
        let motes = prey::extrapolate(&self.start, now).into_iter();
        let motes = motes.map(|mote| MoverPosition {
            mover: Mover::Prey(mote.prey.id),
            at: mote.at,
        });
        let ball = self.predict_ball(now).map(|ball| MoverPosition {
            mover: Mover::Ball,
            at: ball.at,
        });
        let fireflies = self
            .predict_fireflies(now)
            .into_iter()
            .map(|shown| MoverPosition {
                mover: Mover::Firefly(shown.firefly.player),
                at: shown.at,
            });
        heads.chain(motes).chain(ball).chain(fireflies).collect()
    }

    fn predict_fireflies(&self, now: Moment) -> Vec<PredictedFirefly> {
        let Some(stage) = &self.stage else {
            return Vec::new();
        };
        fireflies::extrapolate(&self.start, &self.inputs, &stage.rules, now)
    }

    /// The ball at `now`, without its error offset. `None` if the round has none.
    fn predict_ball(&self, now: Moment) -> Option<PredictedPrize> {
        let Prize::Ball(ball) = self.snapshot().prize? else {
            return None;
        };
        let field = &self.stage.as_ref()?.field;
        let advance = |snake, head: &mut Head, tick| self.advance(snake, head, tick);
        Some(ball::extrapolate(ball, &self.start, field, now, advance))
    }

    /// Runs the motion function on one snake, from the snapshot's tick to `now`.
    fn extrapolate(&self, snake: &SnakeState, body: &[Point], now: Moment) -> PredictedSnake {
        let start_tick = self.snapshot().tick;
        let mut head = snake.head;
        let mut segments = Vec::with_capacity(body.len() + TYPICAL_NEW_SEGMENTS);
        for step in 1..=now.tick.since(start_tick) {
            if let Some(segment) = self.advance(snake.id, &mut head, start_tick + step) {
                segments.push(segment);
            }
        }

        // A body is newest first, and its tail goes as its head grows.
        segments.reverse();
        segments.extend(body);
        segments.truncate(head.segments.into());

        let at_whole_tick = PredictedSnake {
            score: snake.score,
            kills: snake.kills,
            ..PredictedSnake::new(snake.id, snake.owner, head, segments)
        };
        self.advance(snake.id, &mut head, now.tick + 1);
        at_whole_tick.between_ticks(head, now.fraction)
    }

    /// Moves `head` through `tick`, and returns the segment that it lays, if any. The player's own
    /// takes that tick's input and effects, and any other holds its course.
    fn advance(&self, snake: SnakeId, head: &mut Head, tick: Tick) -> Option<Point> {
        if self.own_snake() == Some(snake) {
            head.effects = self.snapshot().inventory.effects_at(tick);
            if let Some(input) = self.inputs.get(tick) {
                head.steer = input.steer;
            }
        }
        match &self.stage {
            Some(stage) => head.advance_among(Hazards {
                rules: stage.rules_in(&self.snapshot().round_state),
                terrain: &stage.field_in(&self.snapshot().round_state).terrain,
                elapsed_ticks: tick.since(self.snapshot().round_state.started),
            }),
            None => head.advance(),
        }
    }

    /// Needs the snakes of `state` to be predicted already, since they stop venom.
    fn predict_venom(&self, now: Moment, state: &mut PredictedState) {
        let ticks = now.tick.since(self.snapshot().tick);
        // With no inputs, as in a replay, even the player's own venom comes from the snapshot.
        let has_inputs = !self.inputs.is_empty();

        state.venom.clear();
        for &shot in &self.start.venom {
            let is_predicted_here = has_inputs && self.own_snake() == Some(shot.shooter);
            if !is_predicted_here && let Some(shot) = venom::extrapolate(shot, ticks, state) {
                state.venom.push(venom::between_ticks(shot, now.fraction));
            }
        }
        for &shot in self.own_venom.in_flight() {
            state.venom.push(venom::between_ticks(shot, now.fraction));
        }
    }

    /// The moment nearest to `now` that can be predicted from the snapshot.
    fn clamp_to_reach(&self, now: Moment) -> Moment {
        let start_tick = self.snapshot().tick;
        match now.tick.since(start_tick) {
            ..0 => Moment::start_of(start_tick),
            0..MAX_EXTRAPOLATION_TICKS => now,
            MAX_EXTRAPOLATION_TICKS.. => Moment::start_of(start_tick + MAX_EXTRAPOLATION_TICKS),
        }
    }

    fn snapshot(&self) -> &Snapshot {
        self.start.snapshot()
    }

    fn own_snake(&self) -> Option<SnakeId> {
        self.snapshot().round_state.subject.steered_snake()
    }
}
