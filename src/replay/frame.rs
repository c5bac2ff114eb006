//! One recorded moment of the arena.

use super::scores::RecordedScore;
use crate::arena::{
    Firefly, Food, Head, Mist, Owner, Point, Prey, Prize, SnakeId, Venom, ViewShape, World,
};
use crate::client::ReceivedSnapshot;
use crate::game::Subject;

/// All that could be seen at one tick.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReplayFrame {
    /// Counted from the recording's first frame.
    pub tick: u32,
    pub field_radius: i32,
    /// What the recording window looked at.
    pub subject: Subject,
    /// The shape of what it was sent. A file keeps that only while the subject is a snake.
    pub view_shape: ViewShape,
    /// In the order of their ids.
    pub snakes: Vec<RecordedSnake>,
    /// The snakes that have just died.
    pub deaths: Vec<SnakeId>,
    pub food: Vec<Food>,
    pub venom: Vec<Venom>,
    pub prey: Vec<Prey>,
    pub prize: Option<Prize>,
    pub fireflies: Vec<Firefly>,
    pub mists: Vec<Mist>,
    /// Empty unless the prize is one that is held.
    pub scores: Vec<RecordedScore>,
}

/// One snake of a [`ReplayFrame`].
#[derive(Clone, Debug, PartialEq)]
pub struct RecordedSnake {
    pub id: SnakeId,
    pub owner: Owner,
    /// Only what shows of it is kept in a file: not its speed, for one.
    pub head: Head,
    pub score: u32,
    pub kills: u16,
    /// The segments, newest first, on whole units.
    pub body: Vec<Point>,
}

impl ReplayFrame {
    pub(super) fn of_snapshot(
        received: &ReceivedSnapshot,
        tick: u32,
        field_radius: i32,
        scores: Vec<RecordedScore>,
    ) -> ReplayFrame {
        let snapshot = received.snapshot();
        let snakes = snapshot.snakes.iter().zip(&received.replica.bodies);
        let snakes = snakes.map(|(snake, body)| RecordedSnake {
            id: snake.id,
            owner: snake.owner,
            head: snake.head,
            score: snake.score,
            kills: snake.kills,
            body: body.clone(),
        });

        ReplayFrame {
            tick,
            field_radius,
            subject: snapshot.round_state.subject,
            view_shape: snapshot.round_state.view_shape,
            snakes: in_id_order(snakes),
            deaths: received.replica.deaths.clone(),
            food: snapshot.food.clone(),
            venom: received.venom.clone(),
            prey: received.prey.clone(),
            prize: snapshot.prize,
            fireflies: received.fireflies.clone(),
            mists: received.mists.clone(),
            scores,
        }
    }

    /// Every snake of a world on this machine, and the food that `followed` sees.
    pub fn of_world(world: &World, followed: SnakeId, tick: u32) -> ReplayFrame {
        let seen = crate::client::PredictedState::of_world(world, followed, 0.0);
        let snakes = seen.snakes.into_iter().map(|snake| RecordedSnake {
            id: snake.id,
            owner: snake.owner,
            head: snake.head,
            score: snake.score,
            kills: snake.kills,
            body: snake.body.into_iter().map(Point::rounded).collect(),
        });

        ReplayFrame {
            tick,
            field_radius: seen.field.radius,
            subject: Subject::Following(followed),
            view_shape: seen.round_state.view_shape,
            snakes: in_id_order(snakes),
            deaths: seen.deaths,
            food: seen.food,
            venom: world.venom().to_vec(),
            prey: world.prey().copied().collect(),
            prize: world.prize,
            fireflies: world.fireflies().copied().collect(),
            mists: world.mists().to_vec(),
            scores: Vec::new(),
        }
    }

    pub(super) fn snake(&self, id: SnakeId) -> Option<&RecordedSnake> {
        let index = self.snakes.binary_search_by_key(&id, |snake| snake.id);
        self.snakes.get(index.ok()?)
    }
}

fn in_id_order(snakes: impl Iterator<Item = RecordedSnake>) -> Vec<RecordedSnake> {
    let mut snakes: Vec<RecordedSnake> = snakes.collect();
    snakes.sort_by_key(|snake| snake.id);
    snakes.dedup_by_key(|snake| snake.id);
    snakes
}
