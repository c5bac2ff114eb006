//! Finds what has happened to the snakes by comparing each frame's state with the last, and
//! answers with sparks and sounds.
//!
//! A snapshot holds states, not events: an effect that was not there before has just begun. A
//! snake that has gone fades out, and bursts only if the server has said that it died.

use super::camera::Camera;
use super::snake::{SnakeAnimation, SnakeDrawing};
use super::sparks::{SparkBurst, Sparks};
use super::{DetailLevel, SnakeLooks};
use crate::arena::{Effect, Owner};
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
    /// Snakes that have died or dropped out of sight, and are fading where they were last seen.
    dissolving: Vec<AnimatedSnake>,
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
        self.dissolve_missing(missing, state, looks, &mut feedback);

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
        // One that comes back while it fades goes on from the opacity that it has.
        let has_returned = |gone: &mut AnimatedSnake| state.snake(gone.snake.id).is_some();
        unmatched.extend(self.dissolving.extract_if(.., has_returned));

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
        self.dissolving.retain_mut(|gone| {
            gone.animation.dissolve(seconds);
            gone.animation.is_visible()
        });
    }

    /// Lets each missing snake that was on the screen fade, with a burst if it has died.
    fn dissolve_missing(
        &mut self,
        missing: Vec<AnimatedSnake>,
        state: &PredictedState,
        looks: &SnakeLooks,
        feedback: &mut EventFeedback,
    ) {
        for mut gone in missing {
            let was_on_screen = visible_segments(&gone.snake, feedback.visible)
                .next()
                .is_some();
            if !was_on_screen {
                continue;
            }
            if state.deaths.contains(&gone.snake.id) {
                feedback.show_death(&gone.snake, looks);
                gone.animation.start_dissolving();
            }
            self.dissolving.push(gone);
        }
    }

    /// The living and the dissolving snakes, in the order to draw them: the subject goes on top.
    pub(super) fn snake_drawings(
        &self,
        state: &PredictedState,
        looks: &SnakeLooks,
        camera: &Camera,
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
                SnakeDrawing::new(snake, *animation, looks, camera, detail)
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

        if new.head.is_racing() && !old.head.is_racing() {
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::{Rules, SnakeId, Tick, World};
    use crate::assets::{Language, Translations};
    use crate::client::Roster;

    const FRAME_SECONDS: f32 = 1.0 / 60.0;

    fn state_with_one_snake() -> PredictedState {
        let world = World::new(Rules::endless(1), 1, Tick(0), &[]);
        PredictedState::of_world(&world, SnakeId::default(), 0.0)
    }

    /// Shows a frame with the whole field on the screen, and returns the cues that it plays.
    fn show(events: &mut VisualEvents, state: &PredictedState) -> Vec<Cue> {
        let looks = SnakeLooks {
            roster: &Roster::default(),
            me: None,
            translations: &Translations::new(Language::En),
        };
        let visible = Rect::around(Vec2::ZERO, Vec2::splat(2000.0));
        let mut sparks = Sparks::default();
        let sounds = events.update(state, &looks, visible, FRAME_SECONDS, &mut sparks);
        sounds.iter().map(|sound| sound.cue).collect()
    }

    #[test]
    fn a_snake_that_drops_out_of_sight_fades_in_silence() {
        let mut events = VisualEvents::default();
        show(&mut events, &state_with_one_snake());

        let cues = show(&mut events, &PredictedState::default());

        assert_eq!(cues, []);
        assert_eq!(events.dissolving.len(), 1);
    }

    #[test]
    fn a_snake_that_has_died_bursts_once() {
        let mut events = VisualEvents::default();
        show(&mut events, &state_with_one_snake());
        let after_death = PredictedState {
            deaths: vec![SnakeId::default()],
            ..PredictedState::default()
        };

        assert_eq!(show(&mut events, &after_death), [Cue::Burst]);
        assert_eq!(show(&mut events, &after_death), []);
    }

    #[test]
    fn a_snake_that_comes_back_while_it_fades_is_drawn_once() {
        let mut events = VisualEvents::default();
        show(&mut events, &state_with_one_snake());
        show(&mut events, &PredictedState::default());

        show(&mut events, &state_with_one_snake());

        assert_eq!(events.living.len() + events.dissolving.len(), 1);
    }
}
