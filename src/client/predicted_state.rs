//! The result of prediction: one moment of the arena, ready to be drawn.

use crate::arena::{
    Angle, Field, Firefly, Food, Head, Inventory, Mist, ObservedSnake, Owner, Point, Prey, Prize,
    Senses, Snake, SnakeId, Team, Tick, UNIT, ViewShape, World,
};
use crate::game::{RoundState, Subject};
use glam::Vec2;

/// Converts a fixed-point position to units.
pub fn to_vec2(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32) / UNIT as f32
}

/// Converts a fixed-point angle to radians.
pub fn radians(angle: Angle) -> f32 {
    f32::from(angle.0) * std::f32::consts::TAU / Angle::TURN as f32
}

/// All that a client can see of the arena, at a moment that may lie between two ticks.
#[derive(Clone, Default)]
pub struct PredictedState {
    /// The last whole tick.
    pub tick: Tick,
    /// How far the moment is toward the next tick, from 0 to 1.
    pub fraction: f32,
    pub round_state: RoundState,
    pub field: Field,
    /// The inventory of the player's own snake.
    pub inventory: Inventory,
    pub snakes: Vec<PredictedSnake>,
    /// The snakes that have just died. One that goes missing without being here is only out of
    /// sight.
    pub deaths: Vec<SnakeId>,
    /// The food in view, sorted.
    pub food: Vec<Food>,
    pub venom: Vec<PredictedVenom>,
    pub prey: Vec<PredictedPrey>,
    pub prize: Option<PredictedPrize>,
    pub fireflies: Vec<PredictedFirefly>,
    pub mists: Vec<Mist>,
}

/// A firefly, at the moment that is drawn.
#[derive(Clone, Copy, Debug)]
pub struct PredictedFirefly {
    /// As it is at the last whole tick, with the heading of the coming one.
    pub firefly: Firefly,
    /// Where it is drawn, in units: between ticks, and with its error offset added.
    pub at: Vec2,
}

/// The prize, at the moment that is drawn.
#[derive(Clone, Copy, Debug)]
pub struct PredictedPrize {
    /// As it is at the last whole tick.
    pub prize: Prize,
    /// Where it is drawn, in units: between ticks, and with its error offset added.
    pub at: Vec2,
}

impl PredictedPrize {
    /// A prize that is drawn on its carrier's head if that is among `snakes`, and otherwise where it is.
    pub fn among(prize: Prize, snakes: &[PredictedSnake]) -> PredictedPrize {
        let carrier = match prize {
            Prize::Crown(crown) => crown.carrier,
            Prize::Lantern(_) | Prize::Ball(_) => None,
        };
        let snake =
            carrier.and_then(|carrier| snakes.iter().find(|snake| snake.owner == carrier.owner));
        PredictedPrize {
            prize,
            at: snake.map_or(to_vec2(prize.at()), |snake| snake.at),
        }
    }
}

/// A mote, at the moment that is drawn.
#[derive(Clone, Copy, Debug)]
pub struct PredictedPrey {
    /// As it is at the last whole tick.
    pub prey: Prey,
    /// Where it is drawn, in units: between ticks, and with its error offset added.
    pub at: Vec2,
}

/// A shot of venom, at the moment that is drawn.
#[derive(Clone, Copy, Debug)]
pub struct PredictedVenom {
    /// In units.
    pub at: Vec2,
    pub direction: Angle,
}

impl PredictedState {
    /// The state of a small world on this machine, as a client that follows one snake would see it.
    pub fn of_world(world: &World, followed: SnakeId, fraction: f32) -> PredictedState {
        let snakes = world
            .snakes()
            .map(|snake| {
                let mut next = snake.head;
                next.advance();
                PredictedSnake::of_snake(snake).between_ticks(next, fraction)
            })
            .collect();

        let mut food = Vec::new();
        if let Some(snake) = world.snake(followed) {
            world.food_in(snake.head.view(ViewShape::default()), |in_view| {
                food.push(*in_view)
            });
            food.sort_unstable();
        }

        PredictedState {
            tick: world.now(),
            fraction,
            round_state: RoundState {
                started: world.started(),
                subject: Subject::Following(followed),
                ..RoundState::default()
            },
            field: Senses::field(world).clone(),
            snakes,
            deaths: world.recent_deaths().map(|dead| dead.snake.id).collect(),
            food,
            ..PredictedState::default()
        }
    }

    pub fn snake(&self, id: SnakeId) -> Option<&PredictedSnake> {
        self.snakes.iter().find(|snake| snake.id == id)
    }

    /// The snake that the camera is on, whether the player's own or another's.
    pub fn subject(&self) -> Option<&PredictedSnake> {
        self.snake(self.round_state.subject.snake()?)
    }

    /// The snake that the player steers, in a run or in the pond.
    pub fn steered(&self) -> Option<&PredictedSnake> {
        self.snake(self.round_state.subject.steered_snake()?)
    }

    /// The snake of the player's run.
    pub fn own(&self) -> Option<&PredictedSnake> {
        self.snake(self.round_state.subject.own_snake()?)
    }

    /// The player's own firefly.
    pub fn own_firefly(&self) -> Option<&PredictedFirefly> {
        let is_own = |shown: &&PredictedFirefly| {
            self.round_state.subject == Subject::Firefly(shown.firefly.player)
        };
        self.fireflies.iter().find(is_own)
    }

    /// The ticks since the arena was made.
    pub fn elapsed_ticks(&self) -> i32 {
        self.tick.since(self.round_state.started)
    }
}

/// One snake of a [`PredictedState`].
#[derive(Clone)]
pub struct PredictedSnake {
    pub id: SnakeId,
    pub owner: Owner,
    pub team: Option<Team>,
    /// The head at the last whole tick, with the steering of the coming one.
    pub head: Head,
    /// Where the head is drawn, in units: between ticks, and with `error_offset` added.
    pub at: Vec2,
    /// The direction in which the head is drawn.
    pub facing: Angle,
    /// What is left of a prediction error that is being smoothed away, in units.
    pub error_offset: Vec2,
    /// The segments, newest first.
    pub body: Vec<Point>,
    pub score: u32,
    pub kills: u16,
}

impl PredictedSnake {
    /// A snake at a whole tick, with no score and no kills. A player's has no team yet.
    pub(super) fn new(id: SnakeId, owner: Owner, head: Head, body: Vec<Point>) -> PredictedSnake {
        PredictedSnake {
            id,
            owner,
            team: owner.npc_team(),
            head,
            at: to_vec2(head.at),
            facing: head.facing,
            error_offset: Vec2::ZERO,
            body,
            score: 0,
            kills: 0,
        }
    }

    fn of_snake(snake: &Snake) -> PredictedSnake {
        let body = snake.trail.iter().copied().collect();
        PredictedSnake {
            score: snake.score,
            kills: snake.kills,
            ..PredictedSnake::new(snake.id, snake.owner, snake.head, body)
        }
    }

    /// Moves the drawn head `fraction` of the way through the coming tick. `next` is the head
    /// after that tick.
    pub(super) fn between_ticks(mut self, next: Head, fraction: f32) -> PredictedSnake {
        let turn = self.head.facing.turn_to(next.facing);

        self.head.steer = next.steer;
        self.at = to_vec2(self.head.at).lerp(to_vec2(next.at), fraction);
        self.facing = self.head.facing.turned((turn as f32 * fraction) as i32);
        self
    }

    /// This snake as an NPC's brain sees it.
    pub fn observed(&self) -> ObservedSnake {
        ObservedSnake {
            id: self.id,
            owner: self.owner,
            team: self.team,
            head: self.head,
        }
    }
}
