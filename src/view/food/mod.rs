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

pub(super) use drawing::pellet_color;

use crate::arena::{Food, FoodKind, Point, SnakeId};
use crate::client::{PredictedSnake, PredictedState};
use drawing::FoodLook;

/// How long new food takes to swell to its full size.
const APPEAR_SECONDS: f32 = 0.35;
/// How long eaten food takes to fly into the mouth.
const SWALLOW_SECONDS: f32 = 0.22;
/// How long a pellet that was predicted to be eaten stays hidden.
const PREDICTION_TIMEOUT_SECONDS: f32 = 0.8;

/// How near a mouth food that the server has removed must be to count as eaten, in multiples of
/// the mouth's reach. The head has moved on in the meantime.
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
    look: FoodLook,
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
    look: FoodLook,
    eater: SnakeId,
    age_seconds: f32,
}

/// Where a snake eats, in the rules' fixed point.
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

    fn swallow(&self, look: FoodLook) -> SwallowedFood {
        SwallowedFood {
            look,
            eater: self.snake,
            age_seconds: 0.0,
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
        let mouths: Vec<Mouth> = state.snakes.iter().map(Mouth::of).collect();
        let is_running = seconds > 0.0;
        for resting in &mut self.resting {
            resting.age_seconds += seconds;
        }
        // Most frames have no new snapshot.
        let known_food = self.resting.iter().map(|resting| &resting.food);
        if !known_food.eq(&state.food) {
            self.replace_resting(&state.food, &mouths, is_running);
        }
        if is_running {
            for mouth in &mouths {
                self.predict_eating(mouth);
            }
        }
        self.has_updated = true;

        let subject = state.round_state.subject.snake();
        self.swallowed[already_swallowed..]
            .iter()
            .any(|swallowed| Some(swallowed.eater) == subject)
    }

    /// Both the old list and the new are sorted, so one pass down the two finds what has gone, what
    /// has stayed and what is new.
    fn replace_resting(&mut self, new_food: &[Food], mouths: &[Mouth], is_running: bool) {
        // What is there in the first frame, or comes while the game is paused, does not swell.
        let new_food_age = if self.has_updated && is_running {
            0.0
        } else {
            APPEAR_SECONDS
        };

        let mut previous = std::mem::take(&mut self.resting).into_iter().peekable();
        self.resting.reserve_exact(new_food.len());

        for &food in new_food {
            while let Some(removed) = previous.next_if(|old| old.food < food) {
                self.animate_removal(removed, mouths);
            }
            let stayed = previous.next_if(|old| old.food == food);
            self.resting.push(stayed.unwrap_or_else(|| RestingFood {
                food,
                look: FoodLook::of(food),
                age_seconds: new_food_age,
            }));
        }

        for removed in previous {
            self.animate_removal(removed, mouths);
        }
    }

    /// Shows food that the server has removed as eaten, unless that has been shown already. With
    /// no mouth near, it has only left the view.
    fn animate_removal(&mut self, removed: RestingFood, mouths: &[Mouth]) {
        let is_near = |mouth: &&Mouth| {
            removed
                .food
                .at
                .is_within(mouth.reach * REMOVED_REACH_FACTOR, mouth.at)
        };
        if removed.is_shown()
            && let Some(mouth) = mouths.iter().find(is_near)
        {
            self.swallowed.push(mouth.swallow(removed.look));
        }
    }

    /// Shows the pellets that a mouth has reached as eaten. Items wait for the server.
    fn predict_eating(&mut self, mouth: &Mouth) {
        // Food is sorted by x.
        let first = self
            .resting
            .partition_point(|resting| resting.food.at.x < mouth.at.x - mouth.reach);
        for resting in &mut self.resting[first..] {
            let Food { at, kind } = resting.food;
            if at.x > mouth.at.x + mouth.reach {
                break;
            }
            let is_pellet = matches!(kind, FoodKind::Pellet { .. });
            if at.is_within(mouth.reach, mouth.at) && is_pellet && resting.is_shown() {
                self.swallowed.push(mouth.swallow(resting.look));
                resting.age_seconds = -PREDICTION_TIMEOUT_SECONDS;
            }
        }
    }
}
