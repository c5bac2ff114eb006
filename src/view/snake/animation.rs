//! Smooths the parts of a snake's look that the rules change in steps.

use super::spline::SPACING_UNITS;
use crate::arena::SizeStats;
use crate::client::PredictedSnake;
use crate::view::animation::ease_toward;
use crate::view::to_units;

const WIDTH_RATE_PER_SECOND: f32 = 3.0;
const LENGTH_RATE_PER_SECOND: f32 = 7.0;
const BOOST_RATE_PER_SECOND: f32 = 9.0;
const OPACITY_RATE_PER_SECOND: f32 = 10.0;

/// A body that gains more than this at once is not growing, but still arriving from the server.
const MAX_EASED_GROWTH_SEGMENTS: f32 = 8.0;
/// How far the drawn tail may lag behind a body that shrinks.
const MAX_TAIL_LAG_SEGMENTS: f32 = 1.0;
/// The drawn length leaves this much out of the body's segments, and adds a radius for the tip.
const TAIL_TRIM_SEGMENTS: f32 = 0.6;

/// The opacity of a snake that others pass through.
const GHOST_OPACITY: f32 = 0.55;
const DISSOLVE_SECONDS: f32 = 0.45;

/// The eased values of one snake, which are kept from frame to frame.
#[derive(Clone, Copy)]
pub struct SnakeAnimation {
    /// The length that the snake has earned, which sets its width.
    earned_segments: f32,
    /// The length that its body has, which lags behind while it grows.
    body_segments: f32,
    /// The strength of the boost's glow, from 0 to 1.
    pub(super) boost: f32,
    pub(super) opacity: f32,
}

impl SnakeAnimation {
    /// The values that `snake` has now, with nothing left to ease.
    pub fn settled(snake: &PredictedSnake) -> SnakeAnimation {
        let head = &snake.head;
        SnakeAnimation {
            earned_segments: f32::from(head.segments),
            body_segments: snake.body.len() as f32,
            boost: if head.is_racing() { 1.0 } else { 0.0 },
            opacity: if head.is_solid() { 1.0 } else { GHOST_OPACITY },
        }
    }

    /// The values after `seconds` of easing toward those that `snake` has now.
    pub fn eased_toward(self, snake: &PredictedSnake, seconds: f32) -> SnakeAnimation {
        let target = SnakeAnimation::settled(snake);
        let ease = |from, to, rate| ease_toward(from, to, rate, seconds);

        let growth = target.body_segments - self.body_segments;
        let body_segments = if growth > MAX_EASED_GROWTH_SEGMENTS {
            target.body_segments
        } else {
            let longest = target.body_segments + MAX_TAIL_LAG_SEGMENTS;
            let from = self.body_segments.min(longest);
            ease(from, target.body_segments, LENGTH_RATE_PER_SECOND)
        };

        SnakeAnimation {
            earned_segments: ease(
                self.earned_segments,
                target.earned_segments,
                WIDTH_RATE_PER_SECOND,
            ),
            body_segments,
            boost: ease(self.boost, target.boost, BOOST_RATE_PER_SECOND),
            opacity: ease(self.opacity, target.opacity, OPACITY_RATE_PER_SECOND),
        }
    }

    /// Lights up a snake that has just died.
    pub fn start_dissolving(&mut self) {
        self.boost = 1.0;
    }

    /// Fades a snake that has gone by `seconds` more.
    pub fn dissolve(&mut self, seconds: f32) {
        self.opacity -= seconds / DISSOLVE_SECONDS;
    }

    pub fn is_visible(&self) -> bool {
        self.opacity > 0.0
    }

    /// The body's radius, between those that the rules give to the two nearest whole lengths.
    pub(super) fn radius_units(&self) -> f32 {
        let radius_of = |segments: f32| to_units(SizeStats::of(segments as u16).radius);
        let narrower = radius_of(self.earned_segments);
        let wider = radius_of(self.earned_segments + 1.0);
        narrower + (wider - narrower) * self.earned_segments.fract()
    }

    /// The distance from the head to the very end of the tail.
    pub(super) fn length_units(&self) -> f32 {
        let segments = (self.body_segments - TAIL_TRIM_SEGMENTS).max(1.0);
        segments * SPACING_UNITS + self.radius_units()
    }
}
