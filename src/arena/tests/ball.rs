//! How a ball is kicked, bounces and ends in a goal.

use super::*;
use crate::arena::{Ball, Cushion, Field, GameRng, Pitch, Team, seconds};
use rand::{RngExt, SeedableRng};

fn field() -> Field {
    Field::new(empty_world(1250).rules())
}

fn roll(ball: &mut Ball, ticks: i32, cushions: &[Cushion]) {
    let field = field();
    for _ in 0..ticks {
        ball.advance(&field, [].iter(), cushions.iter().copied());
    }
}

/// A ball that is on the centre spot, and has just been met by a head going right.
fn kicked(boost: bool, wait_ticks: u8) -> Ball {
    let mut world = empty_world(1250);
    let snake = world.add_player(Point::units(-400, 0), RIGHT, 30);
    world.hold_steer(
        snake,
        Steer {
            heading: RIGHT.into(),
            boost,
        },
    );
    let mut ball = Ball::default();
    while !ball.is_touched_by(&world.head(snake)) {
        world.run(1);
    }
    ball.wait_ticks = wait_ticks;
    ball.advance(&field(), [world.head(snake)].iter(), std::iter::empty());
    ball
}

#[test]
fn a_head_sends_the_ball_ahead_of_it_and_further_with_a_boost() {
    let [mut tapped, mut struck] = [false, true].map(|boost| kicked(boost, 0));
    roll(&mut tapped, seconds(10), &[]);
    roll(&mut struck, seconds(10), &[]);

    assert!(tapped.at.x > 0);
    assert!(struck.at.x > tapped.at.x);
    assert_eq!(struck.velocity, Point::ZERO);
}

#[test]
fn nothing_moves_a_ball_that_waits_for_the_kick_off() {
    assert_eq!(kicked(true, 5).at, Point::ZERO);
}

#[test]
fn a_body_sends_the_ball_back() {
    let mut ball = kicked(true, 0);
    let body = Cushion {
        at: Point::units(200, 0),
        radius: 14 * UNIT,
    };

    roll(&mut ball, seconds(1), &[body]);

    assert!(ball.velocity.x < 0);
}

#[test]
fn a_ball_leaves_the_pitch_only_through_a_goal_and_stays_there() {
    let pitch = Pitch::of(&field());
    let mut rng = GameRng::seed_from_u64(1);
    let mut goals = Vec::new();
    for _ in 0..200 {
        let direction = Angle(rng.random());
        let mut ball = Ball {
            at: direction.offset(pitch.radius - 100 * UNIT),
            velocity: direction.offset(10 * UNIT),
            ..Ball::default()
        };

        roll(&mut ball, seconds(1), &[]);

        match pitch.goal_at(ball.at) {
            Some(team) => goals.push(team),
            None => assert!(ball.at.is_within(pitch.radius, Point::ZERO)),
        }
    }
    assert!(goals.contains(&Team::Red));
    assert!(goals.contains(&Team::Blue));
}
