//! One moment of the arena, ready to be drawn.

use crate::arena::{
    Angle, Field, Food, Head, Inventory, ObservedSnake, Owner, Point, SnakeId, Tick, UNIT, World,
};
use crate::protocol::{RoundState, Subject};
use glam::Vec2;

/// A fixed-point place in units.
pub fn to_vec2(point: Point) -> Vec2 {
    Vec2::new(point.x as f32, point.y as f32) / UNIT as f32
}

pub fn radians(angle: Angle) -> f32 {
    f32::from(angle.0) * std::f32::consts::TAU / Angle::TURN as f32
}

#[derive(Clone, Default)]
pub struct PredictedState {
    pub tick: Tick,
    /// How far toward the next tick, from 0 to 1.
    pub fraction: f32,
    pub round_state: RoundState,
    pub field: Field,
    pub inventory: Inventory,
    pub snakes: Vec<PredictedSnake>,
    /// Sorted.
    pub food: Vec<Food>,
    /// Place and direction.
    pub venom: Vec<(Vec2, Angle)>,
}

/// A snake, carried to the picture's moment.
#[derive(Clone)]
pub struct PredictedSnake {
    pub id: SnakeId,
    pub owner: Owner,
    /// At the picture's whole tick.
    pub head: Head,
    /// Where the head is drawn: between ticks, and with `nudge` added.
    pub at: Vec2,
    pub facing: Angle,
    /// What is left of a correction that is being eased in.
    pub error_offset: Vec2,
    /// Newest segment first.
    pub body: Vec<Point>,
    pub score: u32,
    pub kills: u16,
}

impl PredictedSnake {
    pub fn observed(&self) -> ObservedSnake {
        ObservedSnake {
            id: self.id,
            owner: self.owner,
            head: self.head,
        }
    }
}

impl PredictedState {
    pub fn snake(&self, id: SnakeId) -> Option<&PredictedSnake> {
        self.snakes.iter().find(|figure| figure.id == id)
    }

    /// The snake that the camera is on.
    pub fn subject(&self) -> Option<&PredictedSnake> {
        self.snake(self.round_state.subject.snake()?)
    }

    pub fn own(&self) -> Option<&PredictedSnake> {
        self.subject()
            .filter(|_| matches!(self.round_state.subject, Subject::Own(_)))
    }

    /// Ticks since the arena was made.
    pub fn elapsed(&self) -> i32 {
        self.tick.since(self.round_state.started)
    }

    /// A small world at hand, seen over the shoulder of `followed`.
    pub fn of_world(world: &World, followed: SnakeId, fraction: f32) -> PredictedState {
        let figures = world.snakes().map(|snake| {
            let body = snake.trail.iter().copied().collect();
            PredictedSnake::between_ticks(
                snake.into(),
                snake.head,
                fraction,
                body,
                snake.score,
                snake.kills,
            )
        });
        let mut morsels = Vec::new();
        if let Some(snake) = world.snake(followed) {
            world.food_in(snake.head.view(), |morsel| morsels.push(*morsel));
            morsels.sort_unstable();
        }
        PredictedState {
            tick: world.now(),
            fraction,
            round_state: RoundState {
                started: world.started(),
                subject: Subject::Following(followed),
                ..RoundState::default()
            },
            field: crate::arena::Senses::field(world).clone(),
            snakes: figures.collect(),
            food: morsels,
            ..PredictedState::default()
        }
    }
}

impl PredictedSnake {
    /// `next` is the head with the steering of the coming tick.
    pub(super) fn between_ticks(
        snake: ObservedSnake,
        mut next: Head,
        fraction: f32,
        body: Vec<Point>,
        score: u32,
        kills: u16,
    ) -> PredictedSnake {
        let ObservedSnake {
            id,
            owner: who,
            head,
        } = snake;
        next.advance();
        PredictedSnake {
            id,
            owner: who,
            head: Head {
                steer: next.steer,
                ..head
            },
            at: to_vec2(head.at).lerp(to_vec2(next.at), fraction),
            facing: head
                .facing
                .turned((head.facing.turn_to(next.facing) as f32 * fraction) as i32),
            error_offset: Vec2::ZERO,
            body,
            score,
            kills,
        }
    }
}
