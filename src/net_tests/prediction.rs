//! Prediction and the client's clock: what is drawn, and when, on good and bad links.

use super::network::{
    AWFUL, CLEAN, EMPTY_STAGE, LinkConditions, POOR, ScriptSpeed, TestNetwork, cruise, stage,
    wander,
};
use crate::arena::{
    Angle, Head, Input, Point, START_SEGMENTS, SnakeId, TICKS_PER_SECOND, Tick, World,
};
use crate::client::{Session, to_vec2};
use crate::protocol::{ClientCommand, SnapshotPacket};
use crate::test_support::scale;
use glam::Vec2;
use std::cell::Cell;
use std::collections::HashMap;
use std::rc::Rc;
use std::time::Duration;

/// So small that the players are nearly always in one another's view.
const TIGHT_STAGE: &str = "field.radius = 1200
snakes = { population = 1, venom = false }
food = { pellets = 2000, items = 0 }";

/// Where a client drew a head, `fraction` of the way from `tick` to the next.
struct DrawnHead {
    snake: SnakeId,
    tick: Tick,
    fraction: f32,
    at: Vec2,
}

/// Where heads were drawn and where they were. A client draws a tick before the server runs it, so
/// the two can only be compared afterwards.
#[derive(Default)]
struct HeadSamples {
    /// Each player's own head, on their own screen.
    own: Vec<DrawnHead>,
    /// The other players' heads there.
    others: Vec<DrawnHead>,
    /// By snake and tick.
    truth: HashMap<(SnakeId, u32), Vec2>,
}

impl HeadSamples {
    fn record_server(&mut self, world: &World) {
        for snake in world.snakes() {
            let key = (snake.id, world.now().0);
            self.truth.insert(key, to_vec2(snake.head.at));
        }
    }

    fn record_client(&mut self, session: &Session) {
        let state = session.state();
        for snake in &state.snakes {
            let head = DrawnHead {
                snake: snake.id,
                tick: state.tick,
                fraction: state.fraction,
                at: snake.at,
            };
            match snake.owner.player() {
                Some(player) if player == session.me => self.own.push(head),
                Some(_) => self.others.push(head),
                None => {}
            }
        }
    }

    /// `None` if the snake was dead by then.
    fn distance_from_truth(&self, head: &DrawnHead) -> Option<f32> {
        let before = self.truth.get(&(head.snake, head.tick.0))?;
        let after = self.truth.get(&(head.snake, (head.tick + 1).0))?;
        Some(before.lerp(*after, head.fraction).distance(head.at))
    }

    /// The distance from the truth, in units, that `percent` of these heads were within.
    fn error_percentile(&self, heads: &[DrawnHead], percent: usize) -> f32 {
        let mut errors: Vec<f32> = heads
            .iter()
            .filter_map(|head| self.distance_from_truth(head))
            .collect();
        assert!(errors.len() > 1000, "only {} samples", errors.len());
        errors.sort_by(f32::total_cmp);
        errors[(errors.len() - 1) * percent / 100]
    }
}

/// Lets four players wander, and enter again whenever they die.
fn sample_heads(link: LinkConditions, speed: ScriptSpeed) -> HeadSamples {
    let mut network = TestNetwork::hosting(stage(TIGHT_STAGE), link);
    for seed in 0..4 {
        let player = network.enter("P");
        network.clients[player].script = Some(wander(seed, speed));
    }
    network.run(5.0);

    let mut samples = HeadSamples::default();
    network.run_observing(scale(60.0, 600.0), |network| {
        samples.record_server(network.server.world());
        for player in 0..network.clients.len() {
            let session = network.session_mut(player);
            samples.record_client(session);
            if session.state().own().is_none() {
                session.send_command(&ClientCommand::Enter);
            }
        }
    });
    samples
}

/// How far a client draws past its newest snapshot when the link is at its slowest. That is the
/// round trip, the clock's two ticks of margin, and the waits for the next snapshot and frame.
fn blind_ticks(link: LinkConditions) -> u16 {
    let round_trip_seconds = 2.0 * (link.delay_ms + link.jitter_ms) / 1e3;
    let round_trip_ticks = (round_trip_seconds * f64::from(TICKS_PER_SECOND)).round() as u16;
    round_trip_ticks + 2 + SnapshotPacket::PERIOD_TICKS as u16 + 1
}

/// A head at its full speed, facing right, that steers this many degrees away from there.
fn moving_head(speed: ScriptSpeed, segments: u16, turn_degrees: i32) -> Head {
    let mut head = Head {
        segments,
        ..Head::default()
    };
    head.steer.boost = speed == ScriptSpeed::Boosting;
    for _ in 0..TICKS_PER_SECOND {
        head.advance();
    }
    head.at = Point::ZERO;
    head.steer.heading = head.facing.turned(Angle::degrees(turn_degrees)).into();
    head
}

/// How far apart the motion function takes two heads in this many ticks, in units.
fn separation(mut first: Head, mut second: Head, ticks: u16) -> f32 {
    for _ in 0..ticks {
        first.advance();
        second.advance();
    }
    to_vec2(first.at).distance(to_vec2(second.at))
}

/// What a turn that goes unseen for `ticks` does to a prediction. A new snake turns fastest.
fn error_of_unseen_turn(speed: ScriptSpeed, ticks: u16) -> f32 {
    let straight = moving_head(speed, START_SEGMENTS, 0);
    let turning = moving_head(speed, START_SEGMENTS, 90);
    separation(straight, turning, ticks)
}

/// What a segment that is gained unseen in each of `ticks` does to it, since a longer snake is a
/// little faster and turns a little wider.
fn error_of_unseen_growth(speed: ScriptSpeed, ticks: u16) -> f32 {
    let known = moving_head(speed, START_SEGMENTS, 90);
    let grown = moving_head(speed, START_SEGMENTS + ticks, 90);
    separation(known, grown, ticks)
}

/// A client knows its own turns, and not what it eats. It knows neither of another player.
#[track_caller]
fn assert_heads_are_drawn_near_the_truth(link: LinkConditions) {
    for speed in [ScriptSpeed::Cruising, ScriptSpeed::Boosting] {
        let samples = sample_heads(link, speed);
        let own_usual = samples.error_percentile(&samples.own, 99);
        let own_largest = samples.error_percentile(&samples.own, 100);
        let others_usual = samples.error_percentile(&samples.others, 99);

        let turn = error_of_unseen_turn(speed, blind_ticks(link));
        let growth = error_of_unseen_growth(speed, blind_ticks(link));
        println!(
            "{} ms, {speed:?}: own {own_usual:.2}, at most {own_largest:.2}; others \
             {others_usual:.2}; unseen growth {growth:.2}, unseen turn {turn:.2}",
            link.delay_ms
        );

        assert!(own_usual <= growth);
        // The server misses a turn only if its input is late, and on a steady link none is.
        let is_steady = link.loss == 0.0 && link.jitter_ms == 0.0;
        assert!(own_largest <= if is_steady { growth } else { turn });
        // A lost snapshot, or a turn that changes sides, can do worse, but both are rare.
        assert!(others_usual <= turn);
    }
}

#[test]
fn heads_are_drawn_near_the_truth_on_a_clean_link() {
    assert_heads_are_drawn_near_the_truth(CLEAN);
}

#[test]
fn heads_are_drawn_near_the_truth_on_a_poor_link() {
    assert_heads_are_drawn_near_the_truth(POOR);
}

#[test]
fn heads_are_drawn_near_the_truth_on_an_awful_link() {
    assert_heads_are_drawn_near_the_truth(AWFUL);
}

#[test]
fn a_boost_that_runs_out_and_is_fed_again_is_predicted() {
    let link = LinkConditions {
        delay_ms: 25.0,
        ..CLEAN
    };
    let sparse = "field.radius = 20000
snakes.population = 1
food = { pellets = 8000, items = 0 }";
    let mut network = TestNetwork::hosting(stage(sparse), link);
    let player = network.enter("A");
    network.clients[player].script = Some(wander(0, ScriptSpeed::Boosting));
    network.run(1.0);

    let mut samples = HeadSamples::default();
    let mut boosts = Vec::new();
    network.run_observing(30.0, |network| {
        let world = network.server.world();
        samples.record_server(world);
        samples.record_client(network.session(player));
        boosts.extend(world.players().map(|snake| snake.head.is_boosting()));
    });

    boosts.dedup();
    assert!(boosts.len() > 4, "the boost never started again");
    let largest = samples.error_percentile(&samples.own, 100);
    let growth = error_of_unseen_growth(ScriptSpeed::Boosting, blind_ticks(link));
    assert!(largest <= growth, "{largest} against {growth}");
}

#[test]
fn steering_shows_on_the_next_frame_whatever_the_delay() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), AWFUL);
    let player = network.enter("A");
    network.run(3.0);
    let facing = network.session(player).state().own().unwrap().facing;

    let turn_and_attack = Input {
        attack: true,
        ..cruise(facing.turned(16_000))
    };
    network.clients[player].script = Some(Box::new(move |_| Some(turn_and_attack)));
    network.run(0.034);

    let state = network.session(player).state();
    assert!(facing.turn_to(state.own().unwrap().facing) > 0);
    assert_eq!(state.venom.len(), 1);
    assert!(
        network.server.world().venom().is_empty(),
        "the input has yet to reach the server"
    );
}

#[test]
fn on_a_fast_display_a_turn_shows_in_the_frame_of_its_key_and_the_server_agrees() {
    const FRAMES_PER_TICK: u32 = 6;
    let frame_period = Duration::from_secs(1) / TICKS_PER_SECOND as u32 / FRAMES_PER_TICK;
    let link = LinkConditions {
        delay_ms: 25.0,
        ..CLEAN
    };
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), link);
    let player = network.enter("A");
    let facing = |network: &TestNetwork| network.session(player).state().own().unwrap().facing;
    network.clients[player].frame_period = frame_period;
    network.clients[player].held = Some(cruise(facing(&network)));
    network.run(2.0);

    for frames_into_tick in 0..FRAMES_PER_TICK {
        network.run((frame_period * frames_into_tick).as_secs_f64());
        let before = facing(&network);
        network.clients[player].held = Some(cruise(before.turned(Angle::degrees(60))));
        network.run_frame_of(player);
        assert!(before.turn_to(facing(&network)) > 0, "{frames_into_tick}");

        let mut samples = HeadSamples::default();
        network.run_observing(0.5, |network| {
            samples.record_server(network.server.world());
            samples.record_client(network.session(player));
        });
        let heads = samples.own.iter();
        let errors = heads.filter_map(|head| samples.distance_from_truth(head));
        let largest = errors.fold(0.0, f32::max);
        assert!(largest < 0.01, "{largest} at {frames_into_tick}");
    }
}

#[test]
fn the_ping_is_the_link_s_own_on_any_display() {
    for hertz in [20, 60, 144] {
        let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), CLEAN);
        let player = network.enter("A");
        network.clients[player].frame_period = Duration::from_secs(1) / hertz;
        network.run(5.0);

        let ping_ms = network.session(player).traffic().ping.as_millis();
        assert!((2..=3).contains(&ping_ms), "{ping_ms} ms at {hertz} Hz");
    }
}

#[test]
fn the_game_runs_at_one_speed_on_any_display() {
    for hertz in [30, 60, 144] {
        let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), CLEAN);
        let player = network.enter("A");
        network.clients[player].frame_period = Duration::from_secs(1) / hertz;
        network.run(3.0);

        let start = network.session(player).state().tick;
        network.run(10.0);
        let ticks = network.session(player).state().tick.since(start);
        assert!((597..=603).contains(&ticks), "{ticks} ticks at {hertz} Hz");
    }
}

#[test]
fn after_a_stall_the_client_does_not_race_to_catch_up() {
    let mut network = TestNetwork::hosting(stage(EMPTY_STAGE), CLEAN);
    let player = network.enter("A");
    network.clients[player].frame_period = Duration::from_secs(30);
    network.run(1.0);

    // The script is asked once for each tick that the client runs.
    let ticks_run = Rc::new(Cell::new(0));
    let counter = Rc::clone(&ticks_run);
    network.clients[player].script = Some(Box::new(move |_| {
        counter.set(counter.get() + 1);
        None
    }));
    // The stall takes all but the last of these seconds.
    network.clients[player].frame_period = Duration::from_secs(1) / 60;
    network.run(30.0);

    assert!(ticks_run.get() < 80, "{} ticks", ticks_run.get());
    assert_eq!(network.error(player), None);
    let server_tick = network.server.world().now();
    let lead = network.session(player).state().tick.since(server_tick);
    assert!((0..6).contains(&lead), "{lead} ticks ahead");
}
