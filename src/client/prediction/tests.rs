//! Prediction of a snapshot with one snake, against the motion function run by hand.

use super::error_offsets::MAX_SMOOTHED_ERROR_UNITS;
use super::*;
use crate::arena::{Heading, Input, Owner, PlayerId, START_SEGMENTS, Steer};
use crate::client::to_vec2;
use crate::game::Subject;
use glam::Vec2;

const SNAKE: SnakeId = SnakeId {
    slot: 0,
    generation: 0,
};
const OWN: Subject = Subject::Own(SNAKE);
const OTHER: Subject = Subject::Following(SNAKE);
const RIGHT: Heading = Heading(0);
const DOWN: Heading = Heading(64);

/// The head at tick 0: at the origin, heading right.
fn first_head() -> Head {
    Head {
        segments: START_SEGMENTS,
        ..Head::default()
    }
}

/// Where the server has the head after steering it toward `heading` for the first `ticks`.
fn server_head(heading: Heading, ticks: i32) -> Head {
    let mut head = first_head();
    head.steer.heading = heading;
    for _ in 0..ticks {
        head.advance();
    }
    head
}

fn snapshot(tick: u32, subject: Subject, head: Head) -> Arc<ReceivedSnapshot> {
    let mut received = ReceivedSnapshot::default();
    received.replica.bodies.push(Vec::new());
    let snapshot = &mut received.replica.snapshot;
    snapshot.tick = Tick(tick);
    snapshot.round_state.subject = subject;
    snapshot.snakes.push(SnakeState {
        id: SNAKE,
        owner: Owner::Player(PlayerId(1)),
        head,
        score: 0,
        kills: 0,
        segments_sent: 0,
    });
    Arc::new(received)
}

fn at_tick(tick: u32) -> Moment {
    Moment::start_of(Tick(tick))
}

/// A prediction from tick 0, in which the player steers down for the first ten ticks.
fn steering_down(subject: Subject) -> Prediction {
    let mut prediction = Prediction::default();
    prediction.reconcile(snapshot(0, subject, first_head()), at_tick(0));
    let input = Input {
        steer: Steer {
            heading: DOWN,
            boost: false,
        },
        attack: false,
    };
    for tick in 1..=10 {
        prediction.inputs.push(Tick(tick), Some(input));
    }
    prediction
}

fn predicted_snake(prediction: &Prediction, now: Moment) -> PredictedSnake {
    let mut state = PredictedState::default();
    prediction.predict(now, &mut state);
    state.snakes.remove(0)
}

#[test]
fn the_own_snake_replays_the_inputs_that_the_server_has_yet_to_use() {
    let snake = predicted_snake(&steering_down(OWN), at_tick(10));

    assert_eq!(snake.head, server_head(DOWN, 10));
}

#[test]
fn another_snake_is_extrapolated_along_its_course() {
    let snake = predicted_snake(&steering_down(OTHER), at_tick(10));

    assert_eq!(snake.head, server_head(RIGHT, 10));
}

#[test]
fn between_two_ticks_a_head_is_drawn_between_their_positions() {
    let mut now = at_tick(10);
    now.advance(0.5);

    let snake = predicted_snake(&steering_down(OTHER), now);

    let before = to_vec2(server_head(RIGHT, 10).at);
    let after = to_vec2(server_head(RIGHT, 11).at);
    assert_eq!(snake.at, before.midpoint(after));
}

#[test]
fn extrapolation_stops_when_snapshots_do() {
    let snake = predicted_snake(&steering_down(OTHER), at_tick(1000));

    assert_eq!(snake.head, server_head(RIGHT, MAX_EXTRAPOLATION_TICKS));
}

#[test]
fn a_snapshot_that_agrees_with_the_prediction_corrects_nothing() {
    let mut prediction = steering_down(OWN);

    prediction.reconcile(snapshot(4, OWN, server_head(DOWN, 4)), at_tick(10));

    let snake = predicted_snake(&prediction, at_tick(10));
    assert_eq!(snake.error_offset, Vec2::ZERO);
}

#[test]
fn a_snapshot_that_disagrees_corrects_the_head_at_once_and_its_drawing_gradually() {
    let now = at_tick(10);
    let mut prediction = steering_down(OTHER);
    let mispredicted = predicted_snake(&prediction, now);
    let truth = server_head(DOWN, 10);

    // The other snake had in fact turned.
    prediction.reconcile(snapshot(4, OTHER, server_head(DOWN, 4)), now);
    let reconciled = predicted_snake(&prediction, now);
    assert_eq!(reconciled.head, truth);
    assert!(reconciled.at.distance(to_vec2(truth.at)) > 1.0);
    assert!(reconciled.at.distance(mispredicted.at) < 0.001);

    prediction.smooth_errors(20.0);
    let smoothed = predicted_snake(&prediction, now);
    assert!(smoothed.at.distance(to_vec2(truth.at)) < 0.1);
}

#[test]
fn an_error_too_large_to_smooth_is_shown_at_once() {
    let mut prediction = steering_down(OTHER);
    let far_away = Head {
        at: Point::units(0, MAX_SMOOTHED_ERROR_UNITS as i32 + 1),
        ..first_head()
    };

    prediction.reconcile(snapshot(4, OTHER, far_away), at_tick(4));

    let snake = predicted_snake(&prediction, at_tick(4));
    assert_eq!(snake.at, to_vec2(far_away.at));
}
