//! The predicted ball. It is moved tick by tick together with the snakes around it, so the player's
//! own touch sends it off at once.

use crate::arena::{
    Ball, Cushion, Field, Head, Point, Prize, SEGMENT_SPACING, SnakeId, Tick, UNIT,
};
use crate::client::clock::Moment;
use crate::client::{PredictedPrize, ReceivedSnapshot, to_vec2};
use std::collections::VecDeque;

/// Beyond its own length, a snake that is further than this cannot meet the ball while predicted.
const MEETING_RANGE: i32 = 900 * UNIT;

/// A snake near the ball, as it is in the tick that is being predicted.
struct NearSnake {
    id: SnakeId,
    head: Head,
    /// Newest first.
    body: VecDeque<Point>,
}

/// Where the ball of a snapshot is at `now`. `advance` moves a head through a tick, and returns the
/// segment that it lays.
pub fn extrapolate(
    mut ball: Ball,
    start: &ReceivedSnapshot,
    field: &Field,
    now: Moment,
    advance: impl Fn(SnakeId, &mut Head, Tick) -> Option<Point>,
) -> PredictedPrize {
    let mut snakes = snakes_near(ball.at, start);
    let start_tick = start.snapshot().tick;
    let mut at_whole_tick = ball;

    // The moment lies between two ticks, so the ball goes one further than it.
    for step in 1..=now.tick.since(start_tick) + 1 {
        for snake in &mut snakes {
            if let Some(segment) = advance(snake.id, &mut snake.head, start_tick + step) {
                snake.body.push_front(segment);
                snake.body.truncate(snake.head.segments.into());
            }
        }

        at_whole_tick = ball;
        let heads = snakes.iter().map(|snake| &snake.head);
        ball.advance(field, heads, snakes.iter().flat_map(NearSnake::cushions));
    }

    PredictedPrize {
        prize: Prize::Ball(at_whole_tick),
        at: to_vec2(at_whole_tick.at).lerp(to_vec2(ball.at), now.fraction),
    }
}

fn snakes_near(ball: Point, start: &ReceivedSnapshot) -> Vec<NearSnake> {
    let mut near = Vec::new();
    for (snake, body) in start.snapshot().snakes.iter().zip(&start.replica.bodies) {
        let reach = MEETING_RANGE + body.len() as i32 * SEGMENT_SPACING;
        if snake.head.at.is_within(reach, ball) {
            near.push(NearSnake {
                id: snake.id,
                head: snake.head,
                body: body.iter().copied().collect(),
            });
        }
    }
    near
}

impl NearSnake {
    fn cushions(&self) -> impl Iterator<Item = Cushion> {
        let radius = self.head.radius();
        self.body.iter().map(move |&at| Cushion { at, radius })
    }
}
