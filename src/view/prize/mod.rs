//! Draws a round's prize: its marks on the ground under the snakes, and the thing itself over them.

mod lantern_ring;
mod pitch;

#[cfg(not(web))]
pub(super) use pitch::draw_placed_goal;

use super::animation::decay;
use super::context::ArenaContext;
use super::sparks::{SparkBurst, Sparks};
use super::{SnakeLooks, team_color, to_units};
use crate::arena::{Ball, Crown, Prize, PrizeKind, Team};
use crate::assets::Art;
use crate::client::{PredictedPrize, PredictedState};
use crate::draw::Color;
use crate::gui::{Ui, theme};
use glam::Vec2;

const LANTERN_SIZE_UNITS: f32 = 84.0;
const CROWN_SIZE_UNITS: f32 = 74.0;
/// A carried crown rides this far above the middle of its carrier's head, in its own size.
const CROWN_LIFT_SHARE: f32 = 0.22;
const HALO_SIZES: f32 = 3.4;
/// From afar a prize is drawn larger than it is, so that it stays in sight.
const MIN_SIZE_POINTS: f32 = 22.0;
const BOB_HERTZ: f32 = 0.7;
/// A prize that is further than this from where it was drawn has leapt, and glides after.
const MIN_LEAP_UNITS: f32 = 100.0;
const GLIDE_RATE_PER_SECOND: f32 = 7.0;
const LEAP_BURST: SparkBurst = SparkBurst {
    count: 26,
    reach_units: 90.0,
};
const GOAL_BURST: SparkBurst = SparkBurst {
    count: 120,
    reach_units: 240.0,
};

/// The picture and the colour of a kind of prize.
pub struct PrizeLook {
    pub art: Art,
    pub glow: Color,

    size_units: f32,
}

impl PrizeLook {
    pub fn of(kind: PrizeKind) -> PrizeLook {
        let (art, glow, size_units) = match kind {
            PrizeKind::Lantern => (Art::Lantern, theme::ACCENT, LANTERN_SIZE_UNITS),
            PrizeKind::Crown => (Art::Crown, theme::ACCENT, CROWN_SIZE_UNITS),
            PrizeKind::Ball => (Art::Ball, theme::SUCCESS, 2.15 * to_units(Ball::RADIUS)),
        };
        PrizeLook {
            art,
            glow,
            size_units,
        }
    }
}

/// The animation of the prize.
#[derive(Default)]
pub struct PrizeView {
    /// As the last frame had it.
    last: Option<PredictedPrize>,
    /// From where it is to where it is drawn, in units, after a leap.
    lag: Vec2,
    /// How far a ball has rolled, in radians.
    roll: f32,
}

impl PrizeView {
    pub fn update(&mut self, state: &PredictedState, seconds: f32, sparks: &mut Sparks) {
        self.lag *= decay(GLIDE_RATE_PER_SECOND, seconds);
        let before = std::mem::replace(&mut self.last, state.prize);
        let (Some(before), Some(now)) = (before, state.prize) else {
            return;
        };

        let step = now.at - before.at;
        if let (Prize::Ball(old), Prize::Ball(new)) = (before.prize, now.prize)
            && old.goals != new.goals
        {
            let scorer = if old.goals[0] != new.goals[0] {
                Team::Red
            } else {
                Team::Blue
            };
            sparks.emit(GOAL_BURST, before.at, team_color(scorer));
        }
        if step.length() > MIN_LEAP_UNITS {
            self.lag -= step;
            sparks.emit(LEAP_BURST, before.at, PrizeLook::of(now.prize.kind()).glow);
        } else {
            self.roll += step.length().copysign(step.x) / to_units(Ball::RADIUS) / 2.0;
        }
    }

    pub(super) fn draw_on_ground(context: &ArenaContext, looks: &SnakeLooks, ui: &mut Ui) {
        match context.state.prize.map(|shown| shown.prize) {
            Some(Prize::Lantern(lantern)) => lantern_ring::draw(lantern, context, looks, ui),
            Some(Prize::Ball(_)) => pitch::draw(context, ui),
            Some(Prize::Crown(_)) | None => {}
        }
    }

    pub(super) fn draw(&self, context: &ArenaContext, ui: &mut Ui) {
        let Some(PredictedPrize { prize, at }) = context.state.prize else {
            return;
        };
        let look = PrizeLook::of(prize.kind());
        let Some(sprite) = ui.sprite(look.art) else {
            return;
        };
        let size = (look.size_units * context.camera.scale()).max(MIN_SIZE_POINTS);
        let mut centre = context.camera.to_screen(at + self.lag);

        let sway = context.clock.wave(BOB_HERTZ, 0.0);
        let (turn, opacity) = match prize {
            Prize::Ball(ball) if ball.wait_ticks > 0 => (0.0, 0.45),
            Prize::Ball(_) => (self.roll, 1.0),
            Prize::Lantern(_) | Prize::Crown(_) => (0.1 * sway, 1.0),
        };
        if let Prize::Crown(Crown {
            carrier: Some(_), ..
        }) = prize
        {
            centre.y -= CROWN_LIFT_SHARE * size;
        }

        ui.icon(
            Art::Glow,
            centre,
            HALO_SIZES * size,
            look.glow.faded(0.45 + 0.1 * sway),
        );
        let tint = Color::WHITE.faded(opacity);
        ui.list.rotated_sprite(
            sprite,
            centre,
            Vec2::splat(size),
            Vec2::from_angle(turn),
            tint,
        );
    }
}
