//! Finds what has happened to the snakes by comparing each frame's state with the last, and
//! answers with sparks and sounds.
//!
//! A snapshot holds states, not events: an effect that was not there before has just begun, and a
//! snake that has gone from the middle of the view has died.

use super::snake::{SnakeAnimation, SnakeDrawing};
use super::sparks::{SparkBurst, Sparks};
use super::{DetailLevel, SnakeLooks};
use crate::arena::{Effect, Owner, SnakeId};
use crate::client::{PredictedSnake, PredictedState, to_vec2};
use crate::draw::Rect;
use crate::gui::theme;
use crate::sound::{Cue, Sound};
use glam::Vec2;

/// A sound fades to nothing at this distance from the middle of the screen.
const EARSHOT_UNITS: f32 = 1100.0;
/// How far to one side a sound at the screen's edge is heard, where 1 is in one ear only.
const PAN_AT_SCREEN_EDGE: f32 = 0.8;

const VENOM_HIT_BURST: SparkBurst = SparkBurst {
    count: 14,
    reach_units: 60.0,
};
const BOSS_HIT_BURST: SparkBurst = SparkBurst {
    count: 60,
    reach_units: 170.0,
};
const DEAD_HEAD_BURST: SparkBurst = SparkBurst {
    count: 18,
    reach_units: 90.0,
};
const DEAD_SEGMENT_BURST: SparkBurst = SparkBurst {
    count: 2,
    reach_units: 35.0,
};

/// What the last frame showed, to compare the next one with.
#[derive(Default)]
pub struct VisualEvents {
    living: Vec<AnimatedSnake>,
    /// Snakes that have died, and are fading out where they were last seen.
    dissolving: Vec<AnimatedSnake>,
    subject: Option<SnakeId>,
    venom_count: usize,
}

/// A snake as it was last seen, with its eased values.
struct AnimatedSnake {
    snake: PredictedSnake,
    animation: SnakeAnimation,
}

impl VisualEvents {
    /// Compares `state` with the last one, adds to `sparks`, and returns the sounds to play.
    /// `visible` is the part of the arena that is on the screen.
    pub fn update(
        &mut self,
        state: &PredictedState,
        looks: &SnakeLooks,
        visible: Rect,
        seconds: f32,
        sparks: &mut Sparks,
    ) -> Vec<Sound> {
        let mut feedback = EventFeedback {
            visible,
            sparks,
            sounds: Vec::new(),
        };

        let missing = self.update_living(state, seconds, &mut feedback);
        self.update_dissolving(seconds);

        // When the camera jumps to another snake, those that drop out of view have not died.
        let subject = state.round_state.subject.snake();
        let camera_has_jumped = subject.is_some() && subject != self.subject;
        self.subject = subject;
        if !camera_has_jumped {
            self.dissolve_the_dead(missing, looks, &mut feedback);
        }

        if state.venom.len() > self.venom_count
            && let Some(newest) = state.venom.last()
        {
            feedback.play_at(Cue::Spit, newest.at);
        }
        self.venom_count = state.venom.len();

        feedback.sounds
    }

    /// Replaces the living snakes with `state`'s, and returns those that are no longer among them.
    fn update_living(
        &mut self,
        state: &PredictedState,
        seconds: f32,
        feedback: &mut EventFeedback,
    ) -> Vec<AnimatedSnake> {
        let mut unmatched = std::mem::take(&mut self.living);
        for snake in &state.snakes {
            let animation = match unmatched.iter().position(|old| old.snake.id == snake.id) {
                Some(index) => {
                    let old = unmatched.swap_remove(index);
                    feedback.show_changes(&old.snake, snake);
                    old.animation.eased_toward(snake, seconds)
                }
                None => SnakeAnimation::settled(snake),
            };
            self.living.push(AnimatedSnake {
                snake: snake.clone(),
                animation,
            });
        }
        unmatched
    }

    fn update_dissolving(&mut self, seconds: f32) {
        self.dissolving.retain_mut(|dead| {
            dead.animation.dissolve(seconds);
            dead.animation.is_visible()
        });
    }

    /// A missing snake that was on the screen has died. Any other may only have moved away.
    fn dissolve_the_dead(
        &mut self,
        missing: Vec<AnimatedSnake>,
        looks: &SnakeLooks,
        feedback: &mut EventFeedback,
    ) {
        for mut gone in missing {
            let was_on_screen = visible_segments(&gone.snake, feedback.visible)
                .next()
                .is_some();
            if was_on_screen {
                feedback.show_death(&gone.snake, looks);
                gone.animation.start_dissolving();
                self.dissolving.push(gone);
            }
        }
    }

    /// The living and the dissolving snakes, in the order to draw them: the subject goes on top.
    pub(super) fn snake_drawings(
        &self,
        state: &PredictedState,
        looks: &SnakeLooks,
        detail: DetailLevel,
    ) -> Vec<SnakeDrawing> {
        let subject = state.round_state.subject.snake();
        let mut snakes: Vec<&AnimatedSnake> = self.dissolving.iter().chain(&self.living).collect();
        snakes.sort_by_key(|animated| {
            let is_subject = Some(animated.snake.id) == subject;
            (is_subject, animated.snake.id)
        });

        snakes
            .into_iter()
            .map(|AnimatedSnake { snake, animation }| {
                SnakeDrawing::new(snake, *animation, looks.skin(snake.owner), detail)
            })
            .collect()
    }
}

/// Where one frame's events are made seen and heard.
struct EventFeedback<'a> {
    /// The part of the arena that is on the screen.
    visible: Rect,
    sparks: &'a mut Sparks,
    sounds: Vec<Sound>,
}

impl EventFeedback<'_> {
    /// Shows what has begun between two sights of one snake.
    fn show_changes(&mut self, old: &PredictedSnake, new: &PredictedSnake) {
        let began = |effect| new.head.effects.has(effect) && !old.head.effects.has(effect);

        if began(Effect::ChargeWarning) || began(Effect::VolleyWarning) {
            self.play(Cue::Warning);
        } else if began(Effect::Slowed) {
            self.sparks.emit(VENOM_HIT_BURST, new.at, theme::VENOM);
            self.play_at(Cue::VenomHit, new.at);
        } else if new.owner == Owner::Boss && began(Effect::Ghost) {
            // The boss turns into a ghost when it loses a life.
            self.sparks.emit(BOSS_HIT_BURST, new.at, theme::DANGER);
            self.play(Cue::Kill);
        }

        if new.head.is_boosting() && !old.head.is_boosting() {
            self.play_at(Cue::Boost, new.at);
        }
    }

    fn show_death(&mut self, snake: &PredictedSnake, looks: &SnakeLooks) {
        self.sparks.emit(DEAD_HEAD_BURST, snake.at, theme::TEXT);
        let color = looks.skin(snake.owner).glow();
        for segment in visible_segments(snake, self.visible) {
            self.sparks.emit(DEAD_SEGMENT_BURST, segment, color);
        }
        self.play_at(Cue::Burst, snake.at);
    }

    /// Plays a sound at full volume, wherever its cause is.
    fn play(&mut self, cue: Cue) {
        self.sounds.push(Sound::from(cue));
    }

    /// Plays a sound that comes from a place in the arena.
    fn play_at(&mut self, cue: Cue, at: Vec2) {
        let offset = at - self.visible.centre();
        let nearness = (1.0 - offset.length() / EARSHOT_UNITS).max(0.0);
        self.sounds.push(Sound {
            gain: nearness.powi(2),
            pan: PAN_AT_SCREEN_EDGE * offset.x / (self.visible.width() / 2.0),
            ..Sound::from(cue)
        });
    }
}

fn visible_segments(snake: &PredictedSnake, visible: Rect) -> impl Iterator<Item = Vec2> {
    snake
        .body
        .iter()
        .map(|&segment| to_vec2(segment))
        .filter(move |&at| visible.contains(at))
}
