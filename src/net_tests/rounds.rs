//! Lives, pauses and rounds.

use super::network::*;
use crate::arena::{DeathCause, HostOptions, Input, Mode, Owner, RoundOutcome};
use crate::client::{Bot, ConnectionError};
use crate::protocol::{ClientCommand, Phase, RoundResult, ServerEvent, Subject};
use crate::server::{AdminCommand, HostKind};

const SMALL: &str = "field.radius = 1400\nsnakes.population = 6";

fn finishes(party: &TestNetwork, guest: usize) -> Vec<&RoundResult> {
    party.clients[guest]
        .events
        .iter()
        .filter_map(|news| {
            if let ServerEvent::RoundEnded(finish) = news {
                Some(finish)
            } else {
                None
            }
        })
        .collect()
}

fn phase(party: &TestNetwork) -> Phase {
    party.session(0).state().round_state.phase
}

#[test]
fn the_arena_is_made_anew_only_for_a_player_who_is_alone() {
    let mut party = TestNetwork::on(stage(SMALL), CLEAN);
    party.run(5.0);
    let first = party.server.world().started();
    party.enter("A");
    let second = party.server.world().started();
    party.enter("B");
    assert!(second != first && party.server.world().started() == second);
}

#[test]
fn a_player_is_in_the_standings_as_soon_as_their_snake_shows() {
    let mut party = TestNetwork::on(stage(SMALL), POOR);
    for name in ["A", "B", "C", "D"] {
        let guest = party.enter(name);
        let session = party.session(guest);
        let standings = &session.roster.standings;
        assert!(
            standings
                .players
                .iter()
                .any(|standing| standing.player == session.me && standing.at.is_some())
        );
        assert!(
            standings
                .leaders
                .iter()
                .any(|leader| leader.owner == Owner::Player(session.me))
        );
    }
}

#[test]
fn a_menu_stops_every_tick_and_effect_only_while_the_host_is_alone() {
    let mut party = TestNetwork::on(stage(SMALL), CLEAN);
    party.enter("A");
    party.apply(AdminCommand::InMenu(true));
    party.run(2.5);
    let state = |party: &TestNetwork| {
        (
            party.server.world().now(),
            party.session(0).state().own().map(|own| own.at),
            party.session(0).replica().cloned(),
        )
    };
    let before = state(&party);
    party.run(600.0);
    assert!(state(&party) == before && !party.snake(0).unwrap().head.is_solid());
    party.join("B");
    party.run(1.0);
    assert!(state(&party).0 != before.0);
}

#[test]
fn a_client_is_sent_the_totals_the_top_ten_and_every_player_even_in_a_crowd() {
    let mut party = TestNetwork::on(stage("snakes.population = 40"), CLEAN);
    (0..20).for_each(|_| _ = party.enter("P"));
    party.apply(AdminCommand::Pause(true));
    party.run(3.0);
    let roster = &party.session(0).roster;
    assert_eq!(
        (
            roster.standings.totals,
            roster.standings.leaders.len(),
            roster.players().len()
        ),
        (party.server.world().totals(), 10, 20)
    );
    for member in roster.players() {
        assert_eq!(
            member.standing.map(|standing| standing.score),
            Some(
                party
                    .server
                    .world()
                    .snake_of(member.id)
                    .map_or(0, |snake| snake.score)
            )
        );
    }
}

#[test]
fn a_death_is_told_ranked_and_replayable_and_the_killer_hears_whom_they_got() {
    let mut party = TestNetwork::on(stage("field.radius = 900\nsnakes.population = 1"), CLEAN);
    let (rammer, target) = (party.enter("Rammer"), party.enter("Target"));
    party.clients[rammer].script = Some(Box::new(|picture| {
        let (own, other) = (
            picture.own()?,
            picture
                .snakes
                .iter()
                .find(|figure| Some(figure.id) != picture.round_state.subject.snake()),
        );
        let aim = other
            .and_then(|other| other.body.get(3).copied())
            .unwrap_or_default();
        Some(Input {
            steer: crate::arena::Steer {
                heading: (aim - own.head.at).angle().into(),
                boost: true,
            },
            attack: false,
        })
    }));
    party.clients[target].script = Some(Box::new(|picture| {
        Some(Input {
            steer: crate::arena::Steer {
                heading: picture.own()?.facing.turned(9000).into(),
                boost: false,
            },
            attack: false,
        })
    }));
    let (victim, killer) = (
        Owner::Player(party.session(rammer).me),
        party
            .snake(target)
            .map(|snake| DeathCause::Snake(snake.id, snake.owner))
            .unwrap(),
    );
    assert!(party.run_until(30.0, |party| {
        party.clients[target]
            .events
            .contains(&ServerEvent::Died(victim, killer))
    }));
    party.command(rammer, ClientCommand::SendRanking);
    party.run(0.5);
    let (_, run) = party.server.take_runs().next().unwrap();
    assert!(
        party.clients[rammer]
            .events
            .iter()
            .any(|news| matches!(news, ServerEvent::RunEnded(told, Some(death)) if *told == run && death.cause == killer))
    );
    assert!(
        party.clients[rammer]
            .events
            .contains(&ServerEvent::Ranking(vec![run]))
    );
    assert!(
        party
            .session(rammer)
            .death_replay()
            .unwrap()
            .state()
            .own()
            .is_some()
    );
}

#[test]
fn a_watcher_follows_any_snake() {
    let mut party = TestNetwork::on(stage(SMALL), CLEAN);
    party.join("A");
    party.apply(AdminCommand::Pause(true));
    let mut followed = Vec::new();
    for _ in 0..6 {
        party.command(0, ClientCommand::FollowNext(1));
        party.run(0.5);
        followed.push(party.session(0).state().subject().unwrap().id);
    }
    party.command(0, ClientCommand::Follow(followed[2]));
    party.run(0.5);
    assert_eq!(
        party.session(0).state().round_state.subject,
        Subject::Following(followed[2])
    );
    followed.sort_unstable();
    assert!(
        followed
            .into_iter()
            .eq(party.server.world().snakes().map(|snake| snake.id))
    );
}

#[test]
fn a_host_s_timed_round_goes_from_the_lobby_to_the_podium_and_round_again() {
    let mut party = TestNetwork::new(
        config(HostKind::Host(HOST_NONCE)),
        stage(SMALL),
        HostOptions {
            mode: Mode::Timed,
            round_seconds: 10,
            ..HostOptions::default()
        },
        POOR,
    );
    let (_, player, watcher) = (
        party.join("Host"),
        party.join("Player"),
        party.join("Watcher"),
    );
    party.command(player, ClientCommand::Enter);
    party.run(8.0);
    assert_eq!(
        (phase(&party), party.snake(player).is_some()),
        (Phase::Lobby(None), false)
    );
    for round in 1..=2 {
        party.apply(AdminCommand::StartRound);
        party.run(0.5);
        assert!(
            phase(&party) == Phase::Countdown(3)
                && party.snake(player).is_some()
                && party.snake(watcher).is_none()
        );
        party.run(14.0);
        let podium = &finishes(&party, watcher)[round - 1].podium;
        assert!(
            phase(&party) == Phase::Over(None)
                && podium.len() == 2
                && podium[0].score >= podium[1].score
        );
    }
}

#[test]
fn a_server_without_a_host_runs_last_standing_rounds_by_itself() {
    let options = HostOptions {
        mode: Mode::LastStanding,
        round_seconds: 20,
        ..HostOptions::default()
    };
    let mut party = TestNetwork::new(config(HostKind::Dedicated), stage(SMALL), options, POOR);
    for guest in 0..3 {
        party.join("Bot");
        party.clients[guest].bot = Some(Bot::new(guest as u64));
    }
    assert!(party.run_until(120.0, |party| finishes(party, 0).len() == 2));
    let fallen = party.clients[0].events.iter().find_map(|news| {
        if let ServerEvent::Died(Owner::Player(player), _) = news {
            Some(*player)
        } else {
            None
        }
    });
    assert_eq!(
        finishes(&party, 0)[0]
            .podium
            .get(2)
            .map(|placing| placing.player),
        fallen
    );
}

#[test]
fn players_share_a_goal_and_can_run_out_of_time() {
    for (target, verdict) in [
        (60, RoundOutcome::Cleared),
        (60_000, RoundOutcome::OutOfTime),
    ] {
        let mut party = TestNetwork::on(
            stage(&format!(
                "{SMALL}\ngoal = {{ kind = \"score\", target = {target}, time_limit = 30 }}"
            )),
            CLEAN,
        );
        let (_, guest) = (party.join("Host"), party.join("Guest"));
        party.command(guest, ClientCommand::Enter);
        party.run(0.5);
        party.apply(AdminCommand::StartRound);
        party.run(35.0);
        assert_eq!(finishes(&party, guest)[0].outcome, verdict);
    }
}

#[test]
fn when_the_host_quits_everyone_is_told_and_each_score_is_recorded() {
    let mut party = TestNetwork::on(stage(SMALL), POOR);
    let guests = ["A", "B", "C"].map(|name| party.enter(name));
    party.server.close(party.now);
    party.run(0.1);
    assert!(
        guests
            .into_iter()
            .all(|guest| party.clients[guest].client.error() == Some(&ConnectionError::HostLeft))
    );
    assert_eq!(party.server.take_runs().count(), 3);
}
