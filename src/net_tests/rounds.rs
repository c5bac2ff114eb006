//! Rounds: the lobby, the countdown, the goal and the podium.

use super::network::{
    CLEAN, EMPTY_STAGE, HOST_NONCE, POOR, SILENT, TestNetwork, config, cruise, stage,
};
use crate::arena::{DeathCause, Owner, Point, RoundOutcome, TeamCount};
use crate::bounded_text::Name;
use crate::game::{HostOptions, Mode, Phase, Profile, Subject};
use crate::protocol::{AdminCommand, ClientCommand, ServerEvent};
use crate::server::{HostKind, ServerReport};

const SMALL_STAGE: &str = "field.radius = 1400\nsnakes.population = 6";

/// The phase that the first client shows.
fn phase(network: &TestNetwork) -> Phase {
    network.session(0).state().round_state.phase
}

#[test]
fn a_host_s_timed_round_goes_from_the_lobby_to_the_podium_and_round_again() {
    let options = HostOptions {
        mode: Mode::Timed,
        round_seconds: 10,
        ..HostOptions::default()
    };
    let config = config(HostKind::Hosted(HOST_NONCE));
    let mut network = TestNetwork::new(config, stage(SMALL_STAGE), options, POOR);
    network.join("Host");
    let player = network.join("Player");
    let watcher = network.join("Watcher");
    network.command(player, ClientCommand::Enter);
    network.run(8.0);
    assert_eq!(phase(&network), Phase::Lobby(None));
    assert!(network.session(player).state().own().is_none());

    for round in 0..2 {
        network.apply(AdminCommand::StartRound);
        network.run(0.5);
        assert_eq!(phase(&network), Phase::Countdown(3));
        assert!(network.snake(player).is_some());
        assert!(network.snake(watcher).is_none());

        network.run(14.0);
        assert_eq!(phase(&network), Phase::Over(None));
        let podium = &network.clients[watcher].round_results()[round].placings;
        assert_eq!(podium.len(), 2);
        assert!(podium[0].score >= podium[1].score);
    }
}

#[test]
fn a_server_without_a_host_runs_last_standing_rounds_by_itself() {
    let options = HostOptions {
        mode: Mode::LastStanding,
        round_seconds: 20,
        ..HostOptions::default()
    };
    let config = config(HostKind::Dedicated);
    let mut network = TestNetwork::new(config, stage(SMALL_STAGE), options, POOR);
    for _ in 0..3 {
        network.join_as_bot("Bot");
    }
    let has_run_twice = network.run_until(120.0, |network| {
        network.clients[0].round_results().len() == 2
    });
    assert!(has_run_twice);

    let client = &network.clients[0];
    let mut deaths = client.events.iter().filter_map(|event| match event {
        ServerEvent::Died(Owner::Player(player), cause) => Some((*player, *cause)),
        _ => None,
    });
    let (first_to_die, _) = deaths.next().unwrap();
    // Two who meet head-on die in one tick, and then their scores place them.
    let died_head_on = deaths.next().and_then(|(player, cause)| {
        let is_by_first =
            matches!(cause, DeathCause::Snake(_, Owner::Player(by)) if by == first_to_die);
        is_by_first.then_some(player)
    });
    let placings = &client.round_results()[0].placings;
    let expected_last = placings
        .iter()
        .filter(|placing| placing.player == first_to_die || Some(placing.player) == died_head_on)
        .min_by_key(|placing| placing.score);
    assert_eq!(placings.get(2), expected_last);
}

/// How a round ends in which two bots have 30 seconds to score `target` between them.
fn outcome_with_score_target(target: u32) -> RoundOutcome {
    let goal = format!("goal = {{ kind = \"score\", target = {target}, time_limit = 30 }}");
    let mut network = TestNetwork::hosting(stage(&format!("{SMALL_STAGE}\n{goal}")), CLEAN);
    network.join_as_bot("Host");
    let guest = network.join_as_bot("Guest");
    network.command(guest, ClientCommand::Enter);
    network.run(0.5);

    network.apply(AdminCommand::StartRound);
    network.run(35.0);
    network.clients[guest].round_results()[0].outcome
}

#[test]
fn players_share_a_goal_and_can_run_out_of_time() {
    assert_eq!(outcome_with_score_target(60), RoundOutcome::Cleared);
    assert_eq!(outcome_with_score_target(60_000), RoundOutcome::OutOfTime);
}

#[test]
fn a_saved_series_follows_a_player_s_new_name_into_its_earlier_rounds() {
    let options = HostOptions {
        mode: Mode::Timed,
        rounds: 2,
        round_seconds: 1,
        ..HostOptions::default()
    };
    let pond = stage("field.radius = 3000\nsnakes.population = 1");
    let mut network = TestNetwork::new(config(HostKind::Dedicated), pond, options, POOR);
    let player = network.join_as_bot("Mio");
    let has_played = |rounds| {
        move |network: &mut TestNetwork| network.clients[player].round_results().len() == rounds
    };
    assert!(network.run_until(30.0, has_played(1)));
    let profile = Profile {
        name: Name::new("Ren"),
        skin: 0,
        custom_skin: None,
    };
    network.command(player, ClientCommand::SetProfile(profile));
    assert!(network.run_until(30.0, has_played(2)));

    let mut reports = network.server.take_reports();
    let series = reports.find_map(|report| match report {
        ServerReport::RoundEnded(_, series) if series.is_finished() => Some(series),
        _ => None,
    });
    assert_eq!(series.unwrap().results[0].players[0].name, "Ren");
}

#[test]
fn a_player_whose_link_is_silent_is_not_put_into_a_round_until_it_is_back() {
    let options = HostOptions {
        mode: Mode::Timed,
        ..HostOptions::default()
    };
    let config = config(HostKind::Dedicated);
    let mut network = TestNetwork::new(config, stage(EMPTY_STAGE), options, CLEAN);
    let [player, silent] = ["Player", "Silent"].map(|name| network.join(name));
    network.command(silent, ClientCommand::Enter);
    network.run(0.5);
    network.clients[silent].link = SILENT;
    network.command(player, ClientCommand::Enter);

    assert!(network.run_until(10.0, |network| phase(network) == Phase::Running));
    assert!(network.snake(player).is_some());
    assert!(network.snake(silent).is_none());

    network.clients[silent].link = CLEAN;
    assert!(network.run_until(2.0, |network| network.snake(silent).is_some()));
}

#[test]
fn a_watcher_s_camera_passes_over_a_snake_that_nobody_steers() {
    let field = stage("field.radius = 9000\nsnakes.population = 1");
    let mut network = TestNetwork::hosting(field, CLEAN);
    let [idle, active] = ["A", "B"].map(|name| network.enter(name));
    network.clients[idle].script = Some(Box::new(|_| None));
    let inward = (Point::ZERO - network.snake(active).unwrap().head.at).angle();
    network.clients[active].script = Some(Box::new(move |_| Some(cruise(inward))));
    network.run(1.0);

    let watcher = network.join("C");
    network.run(0.5);
    let subject = network.session(watcher).state().round_state.subject;
    assert_eq!(
        subject,
        Subject::Following(network.snake(active).unwrap().id)
    );
}

#[test]
fn the_camera_of_a_player_who_would_rather_watch_goes_on_to_a_team_mate_and_then_to_the_others() {
    let options = HostOptions {
        mode: Mode::LastStanding,
        round_seconds: 600,
        npcs: Some(0),
        team_count: Some(TeamCount::Three),
        ..HostOptions::default()
    };
    let field = stage("field.radius = 3000\nsnakes.population = 1");
    let mut network = TestNetwork::new(config(HostKind::Dedicated), field, options, CLEAN);
    let [player, .., team_mate] = ["A", "B", "C", "D"].map(|name| network.join(name));
    network.apply(AdminCommand::StartRound);
    let crash = |network: &mut TestNetwork, client: usize| {
        let outward = network.snake(client).unwrap().head.at.angle();
        network.clients[client].script = Some(Box::new(move |_| Some(cruise(outward))));
        assert!(network.run_until(30.0, |network| network.snake(client).is_none()));
        network.run(1.0);
    };
    let subject = |network: &TestNetwork| network.session(player).state().round_state.subject;

    crash(&mut network, player);
    assert!(matches!(subject(&network), Subject::Place { .. }));
    network.command(player, ClientCommand::Watch);
    network.run(2.0);
    let mate_s_snake = network.snake(team_mate).unwrap().id;
    assert_eq!(subject(&network), Subject::Following(mate_s_snake));

    crash(&mut network, team_mate);
    let followed = subject(&network).snake().unwrap();
    assert!(network.server.world().snake(followed).is_some());
}
