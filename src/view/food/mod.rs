//! Animates pellets and items. [`drawing`] draws them.
//!
//! A snapshot says only what food there is, so the rest is worked out from frame to frame:
//!
//! - food that is new swells into view;
//! - food that has gone near a mouth was eaten, and flies into that mouth;
//! - a pellet that a mouth has reached flies into it at once. Heads are predicted and food is not,
//!   so it would otherwise lie under the head until the server said so. It stays hidden for a
//!   while, and comes back if the server never does.

mod drawing;

use crate::arena::{Food, FoodKind, Point, SnakeId};
use crate::client::{PredictedSnake, PredictedState};

/// How long new food takes to swell to its full size.
const APPEAR_SECONDS: f32 = 0.35;
/// How long eaten food takes to fly into the mouth.
const SWALLOW_SECONDS: f32 = 0.22;
/// How long a pellet that was predicted to be eaten stays hidden.
const PREDICTION_TIMEOUT_SECONDS: f32 = 0.8;

/// How near a mouth food must be to count as eaten, in multiples of the mouth's reach. Food that
/// the server has removed gets more, since the head has moved on in the meantime.
const PREDICTED_REACH_FACTOR: i32 = 1;
const REMOVED_REACH_FACTOR: i32 = 2;

/// The animation of all the food in view.
#[derive(Default)]
pub struct FoodView {
    /// The food of the last update's state, sorted as it is there.
    resting: Vec<RestingFood>,
    swallowed: Vec<SwallowedFood>,
    has_updated: bool,
}

/// Food that the server says is on the ground.
#[derive(Clone, Copy)]
struct RestingFood {
    food: Food,
    /// The time since it appeared. While it is predicted to be eaten, this is negative, and counts
    /// up to the moment when it appears again.
    age_seconds: f32,
}

impl RestingFood {
    fn is_shown(&self) -> bool {
        self.age_seconds >= 0.0
    }
}

/// Food on its way into a mouth.
struct SwallowedFood {
    food: Food,
    eater: SnakeId,
    age_seconds: f32,
}

/// Where a snake eats, in the rules' fixed point. It is worked out once a frame, since every pellet
/// is tested against every mouth.
struct Mouth {
    snake: SnakeId,
    at: Point,
    reach: i32,
}

impl Mouth {
    fn of(snake: &PredictedSnake) -> Mouth {
        Mouth {
            snake: snake.id,
            at: snake.head.at,
            reach: snake.head.food_reach(),
        }
    }
}

impl FoodView {
    /// Advances the animations by `seconds`. Returns whether the camera's subject has just eaten.
    pub fn update(&mut self, state: &PredictedState, seconds: f32) -> bool {
        self.swallowed.retain_mut(|swallowed| {
            swallowed.age_seconds += seconds;
            swallowed.age_seconds < SWALLOW_SECONDS
        });

        let already_swallowed = self.swallowed.len();
        self.update_resting(state, seconds);
        self.has_updated = true;

        let subject = state.round_state.subject.snake();
        self.swallowed[already_swallowed..]
            .iter()
            .any(|swallowed| Some(swallowed.eater) == subject)
    }

    /// Replaces the last update's food with `state`'s. Both lists are sorted, so one pass down the
    /// two finds what has gone, what has stayed and what is new.
    fn update_resting(&mut self, state: &PredictedState, seconds: f32) {
        let mouths: Vec<Mouth> = state.snakes.iter().map(Mouth::of).collect();
        let is_running = seconds > 0.0;
        // What is there in the first frame, or comes while the game is paused, does not swell.
        let new_food_age = if self.has_updated && is_running {
            0.0
        } else {
            APPEAR_SECONDS
        };

        let mut previous = std::mem::take(&mut self.resting).into_iter().peekable();
        self.resting.reserve_exact(state.food.len());

        for &food in &state.food {
            while let Some(removed) = previous.next_if(|old| old.food < food) {
                self.animate_removal(removed, &mouths);
            }

            let age_seconds = match previous.next_if(|old| old.food == food) {
                Some(old) => old.age_seconds + seconds,
                None => new_food_age,
            };
            let mut resting = RestingFood { food, age_seconds };
            if is_running {
                self.predict_eating(&mut resting, &mouths);
            }
            self.resting.push(resting);
        }

        for removed in previous {
            self.animate_removal(removed, &mouths);
        }
    }

    /// Shows food that the server has removed as eaten, unless that has been shown already. With
    /// no mouth near, it has only left the view.
    fn animate_removal(&mut self, removed: RestingFood, mouths: &[Mouth]) {
        if removed.is_shown()
            && let Some(eater) = find_eater(removed.food, mouths, REMOVED_REACH_FACTOR)
        {
            self.swallow(removed.food, eater);
        }
    }

    /// Shows a pellet that a mouth has reached as eaten. Items wait for the server.
    fn predict_eating(&mut self, resting: &mut RestingFood, mouths: &[Mouth]) {
        let is_pellet = matches!(resting.food.kind, FoodKind::Pellet { .. });
        if is_pellet
            && resting.is_shown()
            && let Some(eater) = find_eater(resting.food, mouths, PREDICTED_REACH_FACTOR)
        {
            self.swallow(resting.food, eater);
            resting.age_seconds = -PREDICTION_TIMEOUT_SECONDS;
        }
    }

    fn swallow(&mut self, food: Food, eater: SnakeId) {
        self.swallowed.push(SwallowedFood {
            food,
            eater,
            age_seconds: 0.0,
        });
    }
}

/// The first snake whose mouth has `food` within `reach_factor` times its reach.
fn find_eater(food: Food, mouths: &[Mouth], reach_factor: i32) -> Option<SnakeId> {
    mouths
        .iter()
        .find(|mouth| food.at.is_within(mouth.reach * reach_factor, mouth.at))
        .map(|mouth| mouth.snake)
}
