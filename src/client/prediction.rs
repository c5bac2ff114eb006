//! Carries a replica forward to the present, so that the screen shows one moment.
//!
//! The player's snake follows the inputs that the server has yet to use, and the others hold their
//! course. Drawing them in the past instead would kill players who touched nothing.

use super::clock::Moment;
use super::snapshot_history::ReceivedSnapshot;
use super::{PredictedSnake, PredictedState, to_vec2};
use crate::arena::{Effect, Head, Input, ObservedSnake, SnakeId, Tick, Venom};
use crate::protocol::{SnakeState, Subject};
use glam::Vec2;
use std::collections::VecDeque;
use std::sync::Arc;

/// Past this many ticks without a snapshot the picture stands still.
const FURTHEST: i32 = 40;
const INPUTS_KEPT: usize = 64;
/// The share of a correction that is left after a tick.
const EASING: f32 = 0.68;
/// In units. A larger correction is shown at once.
const LARGEST_EASED: f32 = 90.0;

#[derive(Default)]
pub struct Prediction {
    still: Arc<ReceivedSnapshot>,
    /// Consecutive, oldest first.
    inputs: VecDeque<(Tick, Option<Input>)>,
    nudges: Vec<(SnakeId, Vec2)>,
    own_venom: Vec<Venom>,
    last_spat: Option<Tick>,
    /// How far the last snapshot moved the player's own head, in units.
    pub own_correction: Option<f32>,
}

impl Prediction {
    /// Goes over to a newer snapshot without a jump on the screen.
    pub fn reconcile(&mut self, still: Arc<ReceivedSnapshot>, now: Moment) {
        let places = |this: &Prediction| -> Vec<(SnakeId, Vec2)> {
            this.still
                .replica
                .snapshot
                .snakes
                .iter()
                .map(|seen| (seen.id, this.extrapolate(seen, &[], now).at))
                .collect()
        };
        let same_arena = still.replica.snapshot.round_state.arena_generation
            == self.still.replica.snapshot.round_state.arena_generation;
        let before = if same_arena { places(self) } else { Vec::new() };
        self.still = still;
        self.own_correction = None;
        let mut nudges = Vec::new();
        for (id, after) in places(self) {
            let Some(correction) = before
                .iter()
                .find(|(known, _)| *known == id)
                .map(|(_, before)| *before - after)
            else {
                continue;
            };
            if self.own_id() == Some(id) {
                self.own_correction = Some(correction.length());
            }
            nudges.extend(
                Some((id, self.error_offset(id) + correction))
                    .filter(|(_, nudge)| nudge.length() < LARGEST_EASED),
            );
        }
        self.nudges = nudges;
    }

    pub fn ease(&mut self, ticks: f32) {
        self.nudges
            .iter_mut()
            .for_each(|(_, nudge)| *nudge *= EASING.powf(ticks));
    }

    /// Notes what is held for `tick`, and lets the player's own venom fly without waiting.
    pub fn hold(
        &mut self,
        tick: Tick,
        input: Option<Input>,
        picture: &PredictedState,
        venom_allowed: bool,
    ) {
        if self
            .inputs
            .back()
            .is_some_and(|&(last, _)| last + 1 != tick)
        {
            self.inputs.clear();
        }
        if self.inputs.len() == INPUTS_KEPT {
            self.inputs.pop_front();
        }
        self.inputs.push_back((tick, input));

        self.own_venom
            .retain_mut(|venom| venom.fly() && !strikes(venom, picture));
        let reloaded = self
            .last_spat
            .is_none_or(|spat| !(0..Effect::Reloading.ticks()).contains(&tick.since(spat)));
        if let Some(own) = picture
            .own()
            .filter(|_| venom_allowed && reloaded && input.is_some_and(|input| input.attack))
        {
            let head = Head {
                effects: { picture.inventory }.expire(tick),
                ..own.head
            };
            for venom in Venom::spat_by(own.id, &head) {
                self.own_venom.push(venom);
                self.last_spat = Some(tick);
            }
        }
    }

    /// The last `count` inputs, oldest first, and the tick of the newest.
    pub fn last_inputs(&self, count: usize) -> (Vec<Option<Input>>, Tick) {
        let inputs = self
            .inputs
            .iter()
            .skip(self.inputs.len().saturating_sub(count))
            .map(|&(_, input)| input);
        (
            inputs.collect(),
            self.inputs
                .back()
                .map_or(Tick::default(), |&(tick, _)| tick),
        )
    }

    /// Fills in all of `picture` but its field.
    pub fn predict(&self, now: Moment, picture: &mut PredictedState) {
        let (frame, bodies) = (&self.still.replica.snapshot, &self.still.replica.bodies);
        let (ticks, fraction) = self.reach(now);
        (picture.tick, picture.fraction) = (frame.tick + ticks, fraction);
        (picture.round_state, picture.inventory) = (frame.round_state, frame.inventory);
        picture.food.clone_from(&frame.food);
        picture.snakes.clear();
        picture
            .snakes
            .extend(frame.snakes.iter().zip(bodies).map(|(seen, body)| {
                let (figure, nudge) = (
                    self.extrapolate(seen, body, now),
                    self.error_offset(seen.id),
                );
                PredictedSnake {
                    at: figure.at + nudge,
                    error_offset: nudge,
                    ..figure
                }
            }));

        let predicted = self.own_id().filter(|_| !self.inputs.is_empty());
        let others = self
            .still
            .venom
            .iter()
            .filter(|venom| Some(venom.shooter) != predicted)
            .filter_map(|&(mut venom)| {
                (0..ticks)
                    .all(|_| venom.fly() && !strikes(&venom, picture))
                    .then_some(venom)
            });
        let between_ticks = |venom: Venom| {
            let mut next = venom;
            next.fly();
            (
                to_vec2(venom.at).lerp(to_vec2(next.at), fraction),
                venom.direction,
            )
        };
        picture.venom = others
            .chain(self.own_venom.iter().copied())
            .map(between_ticks)
            .collect();
    }

    fn extrapolate(
        &self,
        seen: &SnakeState,
        body: &[crate::arena::Point],
        now: Moment,
    ) -> PredictedSnake {
        let (frame, (ticks, fraction)) = (&self.still.replica.snapshot, self.reach(now));
        let steered = |mut head: Head, tick: Tick| {
            if self.own_id() == Some(seen.id) {
                head.effects = { frame.inventory }.expire(tick);
                head.steer = self.input_at(tick).map_or(head.steer, |input| input.steer);
            }
            head
        };
        let (mut head, mut segments) = (seen.head, Vec::with_capacity(body.len() + 4));
        for tick in 1..=ticks {
            head = steered(head, frame.tick + tick);
            segments.extend(head.advance());
        }
        segments.reverse();
        segments.extend(body);
        segments.truncate(head.segments.into());
        let next = steered(head, frame.tick + ticks + 1);
        PredictedSnake::between_ticks(
            ObservedSnake {
                id: seen.id,
                owner: seen.owner,
                head,
            },
            next,
            fraction,
            segments,
            seen.score,
            seen.kills,
        )
    }

    fn reach(&self, now: Moment) -> (i32, f32) {
        match now.tick.since(self.still.replica.snapshot.tick) {
            ..0 => (0, 0.0),
            FURTHEST.. => (FURTHEST, 0.0),
            ticks => (ticks, now.fraction),
        }
    }

    fn input_at(&self, tick: Tick) -> Option<Input> {
        let index = usize::try_from(tick.since(self.inputs.front()?.0)).ok()?;
        self.inputs.get(index)?.1
    }

    fn own_id(&self) -> Option<SnakeId> {
        match self.still.replica.snapshot.round_state.subject {
            Subject::Own(id) => Some(id),
            _ => None,
        }
    }

    fn error_offset(&self, id: SnakeId) -> Vec2 {
        self.nudges
            .iter()
            .find(|(known, _)| *known == id)
            .map_or(Vec2::ZERO, |(_, nudge)| *nudge)
    }
}

fn strikes(venom: &Venom, picture: &PredictedState) -> bool {
    let mut targets = picture
        .snakes
        .iter()
        .filter(|figure| figure.id != venom.shooter && figure.head.is_solid());
    targets.any(|figure| {
        figure.body.iter().any(|&segment| {
            venom
                .at
                .is_within(figure.head.radius() + Venom::RADIUS, segment)
        })
    })
}
