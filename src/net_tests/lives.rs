//! A player in a running arena: entering, pausing, the standings, dying and watching.

use super::network::{CLEAN, POOR, TestNetwork, cruise, stage};
use crate::arena::{DeathCause, Heading, Input, Owner, SnakeId};
use crate::client::{ConnectionError, PredictedState};
use crate::game::{RunEnding, Subject};
use crate::protocol::{AdminCommand, ClientCommand, ServerEvent};

const SMALL_STAGE: &str = "field.radius = 1400\nsnakes.population = 6";

#[test]
fn the_arena_is_made_anew_only_for_a_player_who_is_alone() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    network.run(5.0);
    let first_start = network.server.world().started();

    network.enter("A");
    let second_start = network.server.world().started();
    assert_ne!(second_start, first_start);

    network.enter("B");
    assert_eq!(network.server.world().started(), second_start);
}

#[test]
fn a_player_is_in_the_standings_as_soon_as_their_snake_shows() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), POOR);
    for name in ["A", "B", "C", "D"] {
        let player = network.enter(name);
        let me = network.session(player).me;
        let standings = &network.session(player).roster.standings;

        let own_standing = standings.players.iter().find(|entry| entry.player == me);
        assert!(own_standing.unwrap().at.is_some(), "{name} is a watcher");
        let mut leaders = standings.leaders.iter();
        assert!(leaders.any(|leader| leader.owner == Owner::Player(me)));
    }
}

#[test]
fn a_menu_stops_every_tick_and_effect_only_while_the_host_is_alone() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let host = network.enter("A");
    network.server.set_host_in_menu(true);
    network.run(2.5);
    let drawn_head = |network: &TestNetwork| network.session(host).state().own().unwrap().at;
    let tick = network.server.world().now();
    let head = drawn_head(&network);
    let replica = network.session(host).replica().cloned();

    network.run(600.0);
    assert_eq!(network.server.world().now(), tick);
    assert_eq!(drawn_head(&network), head);
    assert_eq!(network.session(host).replica(), replica.as_ref());
    assert!(
        !network.snake(host).unwrap().head.is_solid(),
        "a new snake's protection has run out"
    );

    network.join("B");
    network.run(1.0);
    assert_ne!(network.server.world().now(), tick);
}

#[test]
fn a_client_is_sent_the_totals_the_top_ten_and_every_player_even_in_a_crowd() {
    let mut network = TestNetwork::hosting(stage("snakes.population = 40"), CLEAN);
    for _ in 0..20 {
        network.enter("P");
    }
    network.apply(AdminCommand::Pause(true));
    network.run(3.0);

    let world = network.server.world();
    let roster = &network.session(0).roster;
    assert_eq!(roster.standings.totals, world.totals());
    assert_eq!(roster.standings.leaders.len(), 10);
    assert_eq!(roster.players().len(), 20);
    for entry in roster.players() {
        let true_score = world.snake_of(entry.id).map_or(0, |snake| snake.score);
        assert_eq!(entry.standing.unwrap().score, true_score);
    }
}

/// Boosts at the neck of the other snake in view, or else at the field's centre.
fn ram(state: &PredictedState) -> Option<Input> {
    let own = state.own()?;
    let other = state.snakes.iter().find(|snake| snake.id != own.id);
    let neck = other.and_then(|other| other.body.get(3).copied());
    let mut input = cruise((neck.unwrap_or_default() - own.head.at).angle());
    input.steer.boost = true;
    Some(input)
}

fn circle(state: &PredictedState) -> Option<Input> {
    Some(cruise(state.own()?.facing.turned(9000)))
}

#[test]
fn a_death_is_told_ranked_and_replayable_and_the_killer_hears_whom_they_got() {
    let duel = stage("field.radius = 900\nsnakes.population = 1");
    let mut network = TestNetwork::hosting(duel, CLEAN);
    let victim = network.enter("Rammer");
    let killer = network.enter("Target");
    network.clients[victim].script = Some(Box::new(ram));
    network.clients[killer].script = Some(Box::new(circle));

    let killer_snake = network.snake(killer).unwrap();
    let cause = DeathCause::Snake(killer_snake.id, killer_snake.owner);
    let kill = ServerEvent::Died(Owner::Player(network.session(victim).me), cause);
    let killer_has_heard = network.run_until(30.0, |network| {
        network.clients[killer].events.contains(&kill)
    });
    assert!(killer_has_heard);

    network.command(victim, ClientCommand::SendRanking);
    network.run(0.5);
    let recorded_run = network.take_runs().pop().unwrap();
    let events = &network.clients[victim].events;
    let run_ended = events
        .iter()
        .find(|event| matches!(event, ServerEvent::RunEnded(..)));
    let Some(ServerEvent::RunEnded(run, RunEnding::Died(death))) = run_ended else {
        panic!("the victim was not told");
    };
    assert_eq!(*run, recorded_run);
    assert_eq!(death.cause, cause);
    assert!(events.contains(&ServerEvent::Ranking(vec![recorded_run])));

    let replay = network.session(victim).death_replay().unwrap();
    assert!(replay.state().own().is_some());
}

#[test]
fn a_watcher_follows_any_snake() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let watcher = network.join("A");
    network.apply(AdminCommand::Pause(true));
    let all: Vec<SnakeId> = network
        .server
        .world()
        .snakes()
        .map(|snake| snake.id)
        .collect();

    let mut followed = Vec::new();
    for _ in &all {
        network.command(watcher, ClientCommand::FollowNext(1));
        network.run(0.5);
        followed.push(network.session(watcher).state().subject().unwrap().id);
    }
    let chosen = followed[2];
    followed.sort_unstable();
    assert_eq!(followed, all);

    network.command(watcher, ClientCommand::Follow(chosen));
    network.run(0.5);
    let subject = network.session(watcher).state().round_state.subject;
    assert_eq!(subject, Subject::Following(chosen));
}

#[test]
fn when_the_host_quits_everyone_is_told_and_each_score_is_recorded() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), POOR);
    let players = ["A", "B", "C"].map(|name| network.enter(name));
    network.server.close(network.now);
    network.run(0.1);

    for player in players {
        assert_eq!(network.error(player), Some(&ConnectionError::HostLeft));
    }
    assert_eq!(network.take_runs().len(), players.len());
}

#[test]
fn a_run_is_saved_as_it_goes_on_by_the_server_and_its_player_and_always_under_one_id() {
    let alone = stage("field.radius = 3000\nsnakes.population = 1");
    let mut network = TestNetwork::hosting(alone, POOR);
    let player = network.enter("A");
    network.clients[player].script = Some(Box::new(circle));

    network.run(25.0);

    let saved = network.take_runs();
    let [checkpoint] = saved.as_slice() else {
        panic!("one checkpoint was due: {saved:?}");
    };
    let told = ServerEvent::RunCheckpoint(checkpoint.clone());
    assert!(network.clients[player].events.contains(&told));
    assert!(checkpoint.id.is_some());
    let unfinished = network.session(player).unfinished_run(0).unwrap();
    assert_eq!(unfinished.id, checkpoint.id);

    // A test's client goes on after its goodbye, and with jitter its next packet may overtake that.
    network.clients[player].link = CLEAN;
    network.disconnect(player);
    network.run(25.0);

    let finished = network.take_runs().pop().unwrap();
    assert_eq!(finished.id, checkpoint.id);
    assert!(finished.score >= checkpoint.score);
}

#[test]
fn each_life_of_a_player_is_a_run_with_an_id_of_its_own() {
    let mut network = TestNetwork::hosting(stage(SMALL_STAGE), CLEAN);
    let player = network.enter("A");
    network.clients[player].script = Some(Box::new(|_| Some(cruise(Heading::default()))));

    let mut ids = Vec::new();
    for _ in 0..2 {
        network.run(0.5);
        ids.push(network.session(player).unfinished_run(0).unwrap().id);
        assert!(network.run_until(30.0, |network| network.snake(player).is_none()));
        network.run(0.5);
        assert_eq!(network.session(player).unfinished_run(0), None);
        network.command(player, ClientCommand::Enter);
    }

    assert_ne!(ids[0], ids[1]);
}

#[test]
fn everyone_is_told_when_the_field_is_too_small_for_all() {
    let tiny = stage("field.radius = 700\nsnakes.population = 1");
    let mut network = TestNetwork::hosting(tiny, CLEAN);
    let players: Vec<usize> = (0..60).map(|_| network.join("A")).collect();

    for &player in &players {
        network.command(player, ClientCommand::Enter);
    }
    network.run(1.0);

    for player in players {
        let is_warning = |event: &ServerEvent| matches!(event, ServerEvent::NoRoom { .. });
        assert_eq!(network.clients[player].count_events(is_warning), 1);
    }
}
