//! A recording, made by a client in a real game, against what the server had.

use super::network::{CLEAN, LinkConditions, POOR, TestNetwork, config, stage};
use crate::arena::{Owner, Point, Prize, SnakeId, TeamCount, Tick, Twist, Twists, UNIT};
use crate::assets::Stage;
use crate::client::to_vec2;
use crate::game::{HostOptions, Mode, Role};
use crate::protocol::{ClientCommand, ServerEvent};
use crate::replay::library::ReplayShelf;
use crate::replay::{
    MAX_BOARD_LINES, RecordedOwner, RecordedResult, Recorder, RecordingPolicy, Replay,
    ReplayCursor, ScoringSide,
};
use crate::server::HostKind;
use crate::store::Folders;
use glam::Vec2;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use tempfile::TempDir;

const RECORDING: RecordingPolicy = RecordingPolicy {
    is_on: true,
    is_alone: false,
};

/// A recorder on one client of a test network, with a data folder of its own.
struct RecordingClient {
    index: usize,
    recorder: Recorder,
    heard_count: usize,
    folders: Folders,
    _folder: TempDir,
}

impl RecordingClient {
    fn new(index: usize) -> RecordingClient {
        let folder = TempDir::new().unwrap();
        let folders = Folders::new(Some(folder.path())).unwrap();
        RecordingClient {
            index,
            recorder: Recorder::new(folders.clone()),
            heard_count: 0,
            folders,
            _folder: folder,
        }
    }

    fn update(&mut self, network: &TestNetwork, policy: RecordingPolicy) {
        let events = &network.clients[self.index].events;
        self.recorder.update(
            network.session(self.index),
            &events[self.heard_count..],
            policy,
        );
        self.heard_count = events.len();
        if network.server.world().now().is_every(120, 0) {
            self.recorder.wait_for_thread();
        }
    }

    fn latest(&mut self) -> PathBuf {
        self.recorder.latest().wait().unwrap()
    }
}

/// Each head at each tick of a round, as the server had it.
type TrueHeads = HashMap<u32, BTreeMap<SnakeId, Vec2>>;

/// A timed round of 20 snakes, of which 8 are players', recorded by a TV and by the first of them.
fn record_round(
    seconds: u16,
    link: LinkConditions,
) -> (TestNetwork, [RecordingClient; 2], TrueHeads) {
    let options = HostOptions {
        mode: Mode::Timed,
        round_seconds: seconds,
        snakes: Some(20),
        team_count: Some(TeamCount::Two),
        ..HostOptions::default()
    };
    let mut network = TestNetwork::new(
        config(HostKind::Dedicated),
        Stage::built_in("endless").unwrap(),
        options,
        link,
    );
    let tv = network.join("TV");
    network.command(tv, ClientCommand::SetRole(Role::Tv));
    for number in 1..=8 {
        network.join_as_bot(&format!("Bot {number}"));
    }

    let mut recording = [tv, tv + 1].map(RecordingClient::new);
    let mut heads = TrueHeads::new();
    let has_ended = network.run_until(f64::from(seconds) + 120.0, |network| {
        for client in &mut recording {
            client.update(network, RECORDING);
        }
        let world = network.server.world();
        heads.insert(
            world.now().0,
            world
                .snakes()
                .map(|snake| (snake.id, to_vec2(snake.head.at)))
                .collect(),
        );
        recording
            .iter()
            .all(|client| !network.clients[client.index].round_results().is_empty())
    });
    assert!(has_ended);
    (network, recording, heads)
}

/// The server's tick at which a recording starts: the one whose heads its first frame shows.
fn first_tick(cursor: &ReplayCursor, heads: &TrueHeads) -> Tick {
    let ticks = heads
        .iter()
        .filter(|(_, heads)| worst_error(cursor, heads) < 1.0);
    Tick(
        *ticks
            .map(|(tick, _)| tick)
            .min()
            .expect("no tick has the first frame's heads"),
    )
}

fn worst_error(cursor: &ReplayCursor, heads: &BTreeMap<SnakeId, Vec2>) -> f32 {
    let snakes = cursor.state().snakes.iter();
    let errors = snakes.map(|snake| match heads.get(&snake.id) {
        Some(head) => head.distance(snake.at),
        None => f32::MAX,
    });
    errors.reduce(f32::max).unwrap_or(f32::MAX)
}

#[test]
fn a_played_back_round_matches_the_live_one_and_three_minutes_take_under_a_megabyte() {
    let (network, recording, heads) = record_round(180, CLEAN);

    for mut client in recording {
        let path = client.latest();
        let mut cursor = ReplayCursor::new(Replay::open(&path).unwrap()).unwrap();
        let first_tick = first_tick(&cursor, &heads);
        let mut worst: f32 = 0.0;
        for tick in (0..=cursor.summary().last_tick).step_by(2) {
            cursor.move_to(tick.into()).unwrap();
            let true_heads = &heads[&(first_tick + tick as i32).0];
            assert!(
                cursor
                    .state()
                    .snakes
                    .iter()
                    .all(|snake| true_heads.contains_key(&snake.id))
            );
            if cursor.summary().viewer().is_none() {
                assert_eq!(
                    cursor.state().snakes.len(),
                    true_heads.len(),
                    "at tick {tick}"
                );
            }
            if !cursor.state().snakes.is_empty() {
                worst = worst.max(worst_error(&cursor, true_heads));
            }
        }

        let bytes = path.metadata().unwrap().len();
        println!("{bytes} bytes; every head within {worst} units");
        assert!(worst < 1.0);
        assert!(bytes < 1_000_000);
        assert!((179.0..=180.1).contains(&cursor.summary().seconds()));
        assert_same_kills_and_scores(&cursor, &network, client.index);
    }
}

#[test]
fn a_replay_has_the_prize_the_fireflies_and_the_dark_of_its_round() {
    for mode in [Mode::Hill, Mode::Crown, Mode::Football, Mode::LastStanding] {
        let options = HostOptions {
            mode,
            round_seconds: 40,
            twists: Twists::default().with(Twist::Dark),
            ..HostOptions::default()
        };
        let stage = Stage::built_in("endless-small").unwrap();
        let mut network = TestNetwork::new(config(HostKind::Dedicated), stage, options, CLEAN);
        let mut tv = RecordingClient::new(network.join("TV"));
        network.command(tv.index, ClientCommand::SetRole(Role::Tv));
        for number in 1..=8 {
            network.join_as_bot(&format!("Bot {number}"));
        }

        let mut holders = Vec::new();
        let mut places = Vec::new();
        assert!(network.run_until(120.0, |network| {
            tv.update(network, RECORDING);
            let world = network.server.world();
            holders.extend(world.prize.and_then(Prize::holder));
            places.extend(world.prize.map(Prize::at));
            places.extend(world.fireflies().map(|firefly| firefly.at));
            !network.clients[tv.index].round_results().is_empty()
        }));

        let mut cursor = ReplayCursor::new(Replay::open(&tv.latest()).unwrap()).unwrap();
        let mut shown = Vec::new();
        for tick in (0..=cursor.summary().last_tick).step_by(30) {
            cursor.move_to(tick.into()).unwrap();
            let state = cursor.state();
            assert!(state.field.is_dark);
            assert_eq!(state.prize.is_some(), mode != Mode::LastStanding);
            let holder = state.prize.and_then(|shown| shown.prize.holder());
            assert!(holder.is_none_or(|holder| holders.contains(&holder)));
            shown.extend(state.prize.map(|shown| shown.prize.at()));
            shown.extend(state.fireflies.iter().map(|shown| shown.firefly.at));
        }
        assert!(shown.iter().any(|&at| at != Point::ZERO), "{mode:?}");
        let was_true = |at: &Point| places.iter().any(|place| at.is_within(2 * UNIT, *place));
        assert!(shown.iter().all(was_true), "{mode:?}");
    }
}

#[test]
fn a_replay_has_the_points_for_a_held_prize_as_they_stood() {
    for (mode, team_count) in [(Mode::Hill, None), (Mode::Crown, Some(TeamCount::Two))] {
        let options = HostOptions {
            mode,
            team_count,
            round_seconds: 30,
            ..HostOptions::default()
        };
        let stage = Stage::built_in("endless-small").unwrap();
        let mut network = TestNetwork::new(config(HostKind::Dedicated), stage, options, CLEAN);
        let mut viewer = RecordingClient::new(network.join_as_bot("Viewer"));
        for number in 1..=7 {
            network.join_as_bot(&format!("Bot {number}"));
        }

        let mut true_scores = Vec::new();
        assert!(network.run_until(120.0, |network| {
            viewer.update(network, RECORDING);
            let roster = &network.session(viewer.index).roster;
            for line in &roster.team_places {
                true_scores.push((ScoringSide::Team(line.team), line.performance.score));
            }
            for line in roster.people().filter_map(|player| player.in_round) {
                let side = ScoringSide::Snake(Owner::Player(line.player));
                true_scores.push((side, line.performance.score));
            }
            !network.clients[viewer.index].round_results().is_empty()
        }));

        let mut cursor = ReplayCursor::new(Replay::open(&viewer.latest()).unwrap()).unwrap();
        cursor.move_to(60.0).unwrap();
        assert_eq!(cursor.scores()[0].points, 0);
        cursor.move_to(cursor.summary().last_tick.into()).unwrap();
        let scores = cursor.scores();
        let line_count = team_count.map_or(MAX_BOARD_LINES, |count| count.teams().len());
        assert_eq!(scores.len(), line_count);
        assert!(scores[0].points > 0);
        for score in scores {
            assert!(true_scores.contains(&(score.side, score.points)));
        }
    }
}

#[test]
fn a_race_s_replay_has_how_far_each_had_got() {
    let stage = Stage::built_in("river-race").unwrap();
    let options = HostOptions::default();
    let mut network = TestNetwork::new(config(HostKind::Dedicated), stage, options, CLEAN);
    let mut viewer = RecordingClient::new(network.join_as_bot("Viewer"));
    network.join_as_bot("Rival");
    assert!(network.run_until(180.0, |network| {
        viewer.update(network, RECORDING);
        !network.clients[viewer.index].round_results().is_empty()
    }));
    let winner = network.clients[viewer.index].round_results()[0].placings[0].player;

    let mut cursor = ReplayCursor::new(Replay::open(&viewer.latest()).unwrap()).unwrap();
    let last_tick = cursor.summary().last_tick;
    let [halfway, at_end] = [last_tick / 2, last_tick].map(|tick| {
        cursor.move_to(tick.into()).unwrap();
        cursor.scores()[0]
    });

    assert!((20..80).contains(&halfway.points), "{halfway:?}");
    assert_eq!(at_end.side, ScoringSide::Snake(Owner::Player(winner)));
    let percents: Vec<u32> = cursor.scores().iter().map(|score| score.points).collect();
    assert_eq!(percents, [100, 100]);
}

#[test]
fn a_round_over_a_poor_link_has_the_same_kills_and_scores() {
    let (network, recording, _) = record_round(60, POOR);
    for mut client in recording {
        let cursor = ReplayCursor::new(Replay::open(&client.latest()).unwrap()).unwrap();
        assert_same_kills_and_scores(&cursor, &network, client.index);
    }
}

fn assert_same_kills_and_scores(cursor: &ReplayCursor, network: &TestNetwork, client: usize) {
    let summary = cursor.summary();
    let client = &network.clients[client];

    let placings = &client.round_results()[0].placings;
    assert_eq!(summary.notes.players.len(), placings.len());
    for placing in placings {
        let player = summary.player(placing.player.0).unwrap();
        assert_eq!(
            (&player.name, player.score, player.kills),
            (&placing.profile.name, placing.score, placing.kills)
        );
    }
    assert!(matches!(
        summary.notes.result,
        Some(RecordedResult::TeamWon(_))
    ));

    let sorted = |mut deaths: Vec<(RecordedOwner, Option<RecordedOwner>)>| {
        deaths.sort_by_key(|death| format!("{death:?}"));
        deaths
    };
    let told = client.events.iter().filter_map(|event| match *event {
        ServerEvent::Died(victim, crate::arena::DeathCause::Snake(_, killer)) => {
            Some((victim.into(), Some(killer.into())))
        }
        ServerEvent::Died(victim, _) => Some((victim.into(), None)),
        _ => None,
    });
    let recorded = summary
        .notes
        .deaths
        .iter()
        .map(|death| (death.victim, death.killer().map(Owner::into)));
    assert_eq!(sorted(recorded.collect()), sorted(told.collect()));
    assert!(
        summary
            .notes
            .deaths
            .iter()
            .any(|death| death.killer().is_some())
    );
    if summary.viewer().is_none() {
        assert_eq!(summary.seen_deaths().count(), summary.notes.deaths.len());
    }
}

#[test]
fn each_run_in_an_endless_arena_has_a_recording_unless_that_is_turned_off() {
    for is_on in [true, false] {
        let mut network =
            TestNetwork::hosting(stage("field.radius = 700\nsnakes.population = 1"), CLEAN);
        let mut client = RecordingClient::new(network.join("Mio"));
        network.clients[0].script = Some(Box::new(|_| {
            Some(super::network::cruise(crate::arena::Heading(0)))
        }));

        for _ in 0..2 {
            network.command(0, ClientCommand::Enter);
            network.run_observing(15.0, |network| {
                client.update(network, RecordingPolicy { is_on, ..RECORDING })
            });
        }
        client.recorder.wait_for_thread();

        let shelf = ReplayShelf::read(&client.folders).unwrap();
        let runs = network.take_runs();
        assert_eq!(shelf.files().len(), if is_on { 2 } else { 0 });
        for (id, path) in shelf.files_of_runs() {
            let summary = Replay::open(&path).unwrap().summary;
            let run = runs
                .iter()
                .rfind(|run| run.id.is_some_and(|run| run.0 == id))
                .unwrap();
            assert!(summary.is_complete);
            assert_eq!(summary.notes.players[0].score, run.score);
            assert_eq!(summary.seen_deaths().count(), 1);
        }
        assert_eq!(shelf.files_of_runs().len(), shelf.files().len());
    }
}
