//! Draws prey, and bursts a mote that a mouth has reached.
//!
//! Catching is the server's to decide, but heads and prey are both predicted. So a mote is hidden as
//! soon as a mouth is on it, and comes back if the server does not agree.

use super::animation::ease_toward;
use super::context::ArenaContext;
use super::sparks::{SparkBurst, Sparks};
use super::to_units;
use crate::arena::{Gait, SnakeId};
use crate::assets::Art;
use crate::client::{PredictedPrey, PredictedState, radians};
use crate::draw::Color;
use crate::gui::Ui;
use glam::Vec2;

const FRESH_COLOR: Color = Color::hex(0x9dfff0);
const TIRED_COLOR: Color = Color::hex(0xff9ccf);

const HALO_SIZE_UNITS: f32 = 150.0;
const CORE_SIZE_UNITS: f32 = 46.0;
/// From afar a mote is drawn larger than it is, so that it stays in sight.
const MIN_CORE_SIZE_POINTS: f32 = 9.0;
const PULSE_HERTZ: f32 = 1.6;
const PULSE_SIZE_SHARE: f32 = 0.14;

/// The tail is a row of shrinking dots, which are this many ticks of flight apart.
const TAIL_DOTS: u8 = 5;
const TAIL_DOT_TICKS: f32 = 2.4;

const APPEAR_RATE_PER_SECOND: f32 = 6.0;
/// How long a mote that was predicted to be caught stays hidden.
const PREDICTION_TIMEOUT_SECONDS: f32 = 0.8;
/// A mote that goes missing this many times a mouth's reach from it was caught.
const MISSING_REACH_FACTOR: f32 = 2.5;
const CATCH_BURST: SparkBurst = SparkBurst {
    count: 22,
    reach_units: 70.0,
};

/// The animation of all the prey in view.
#[derive(Default)]
pub struct PreyView {
    motes: Vec<ShownMote>,
}

struct ShownMote {
    predicted: PredictedPrey,
    /// Eases from 0 to 1 as it appears.
    swell: f32,
    hidden_seconds_left: f32,
}

impl ShownMote {
    fn is_hidden(&self) -> bool {
        self.hidden_seconds_left > 0.0
    }

    /// The snake whose mouth has it within `reach_factor` times its reach.
    fn catcher(&self, reach_factor: f32, state: &PredictedState) -> Option<SnakeId> {
        let catcher = state.snakes.iter().find(|snake| {
            let reach = reach_factor * to_units(snake.head.food_reach());
            snake.at.distance(self.predicted.at) < reach
        });
        catcher.map(|snake| snake.id)
    }

    fn color(&self) -> Color {
        match self.predicted.prey.gait {
            Gait::Drifting | Gait::Fleeing => FRESH_COLOR,
            Gait::Tired => TIRED_COLOR,
        }
    }

    /// Points for each unit of its size.
    fn scale(&self, context: &ArenaContext) -> f32 {
        let phase = f32::from(self.predicted.prey.id.0 % 8) / 8.0;
        let pulse = 1.0 + PULSE_SIZE_SHARE * context.clock.wave(PULSE_HERTZ, phase);
        let least_scale = MIN_CORE_SIZE_POINTS / CORE_SIZE_UNITS;
        context.camera.scale().max(least_scale) * self.swell * pulse
    }
}

impl PreyView {
    /// Advances the animations. Returns whether the camera's subject has just made a catch.
    pub fn update(&mut self, state: &PredictedState, seconds: f32, sparks: &mut Sparks) -> bool {
        let mut catchers = Vec::new();
        let mut burst_if_caught = |mote: &mut ShownMote, reach_factor| {
            if !mote.is_hidden()
                && let Some(catcher) = mote.catcher(reach_factor, state)
            {
                sparks.emit(CATCH_BURST, mote.predicted.at, mote.color());
                mote.hidden_seconds_left = PREDICTION_TIMEOUT_SECONDS;
                catchers.push(catcher);
            }
        };

        for mut missing in self.follow(state, seconds) {
            burst_if_caught(&mut missing, MISSING_REACH_FACTOR);
        }
        for mote in &mut self.motes {
            burst_if_caught(mote, 1.0);
        }

        let subject = state.round_state.subject.snake();
        subject.is_some_and(|subject| catchers.contains(&subject))
    }

    /// Replaces the motes with `state`'s, and returns those that are no longer among them.
    fn follow(&mut self, state: &PredictedState, seconds: f32) -> Vec<ShownMote> {
        let mut unmatched = std::mem::take(&mut self.motes);
        for &predicted in &state.prey {
            let is_same = |old: &mut ShownMote| old.predicted.prey.id == predicted.prey.id;
            let old = unmatched.extract_if(.., is_same).next();
            let swell = old.as_ref().map_or(0.0, |old| old.swell);
            self.motes.push(ShownMote {
                predicted,
                swell: ease_toward(swell, 1.0, APPEAR_RATE_PER_SECOND, seconds),
                hidden_seconds_left: old.map_or(0.0, |old| old.hidden_seconds_left - seconds),
            });
        }
        unmatched
    }

    pub(super) fn draw_glow(&self, context: &ArenaContext, ui: &mut Ui) {
        for mote in self.shown() {
            let centre = context.camera.to_screen(mote.predicted.at);
            let size = HALO_SIZE_UNITS * mote.scale(context);
            ui.icon(Art::Glow, centre, size, mote.color().faded(0.55));
        }
    }

    pub(super) fn draw(&self, context: &ArenaContext, ui: &mut Ui) {
        for mote in self.shown() {
            let PredictedPrey { prey, at } = mote.predicted;
            let size = CORE_SIZE_UNITS * mote.scale(context);
            let forward = Vec2::from_angle(radians(prey.facing));
            let dot_step = forward * TAIL_DOT_TICKS * to_units(prey.speed.into());

            for dot in (0..=TAIL_DOTS).rev().map(f32::from) {
                let share = 1.0 - dot / f32::from(TAIL_DOTS + 1);
                let centre = context.camera.to_screen(at - dot_step * dot);
                ui.icon(Art::Pellet, centre, size * share, mote.color().faded(share));
            }
            let centre = context.camera.to_screen(at);
            ui.icon(Art::Disc, centre, 0.3 * size, Color::WHITE);
        }
    }

    fn shown(&self) -> impl Iterator<Item = &ShownMote> {
        self.motes.iter().filter(|mote| !mote.is_hidden())
    }
}
