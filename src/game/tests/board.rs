//! Who is ahead in a round, and when a last-standing round is decided.

use super::*;
use crate::arena::{Team, TeamCount};
use crate::game::{Handicap, SnakeStatus};

/// A round without NPCs or food that has just begun to run.
fn running_round(options: HostOptions, player_count: usize) -> (Match, Vec<PlayerId>) {
    let mut game = Match::new(MatchKind::Hosted, bare_stage(options), 1, Tick(0));
    let players = (0..player_count)
        .map(|_| join_and_enter(&mut game, "A"))
        .collect();
    game.step(MatchInput::StartRound);
    run(&mut game, seconds(3));
    (game, players)
}

fn with_two_teams(mode: Mode) -> HostOptions {
    HostOptions {
        team_count: Some(TeamCount::Two),
        ..options(mode)
    }
}

fn places(game: &Match) -> Vec<(PlayerId, u16)> {
    let lines = game.board().players.into_iter();
    lines
        .map(|line| (line.player, line.performance.place))
        .collect()
}

fn team_scores(game: &Match) -> Vec<(Team, u32)> {
    let lines = game.board().teams.into_iter();
    lines
        .map(|line| (line.team, line.performance.score))
        .collect()
}

#[test]
fn a_player_s_best_life_keeps_their_place_after_it_has_ended() {
    let (mut game, players) = running_round(options(Mode::Timed), 2);
    game.set_score(players[0], 40);
    game.set_score(players[1], 90);

    game.kill(players[1]);
    game.step(MatchInput::Enter(players[1]));

    assert_eq!(places(&game), [(players[1], 1), (players[0], 2)]);
}

#[test]
fn a_handicap_multiplies_the_score_that_counts() {
    let (mut game, players) = running_round(options(Mode::Timed), 2);
    game.set_score(players[0], 100);
    game.set_score(players[1], 60);

    game.step(MatchInput::SetHandicap(players[1], Handicap::Medium));

    let best = game.board().players[0];
    assert_eq!(best.player, players[1]);
    assert_eq!(best.performance.score, 120);
}

#[test]
fn a_team_with_fewer_players_wins_on_its_average() {
    let (mut game, players) = running_round(with_two_teams(Mode::Timed), 3);
    for (&player, score) in players.iter().zip([100, 90, 60]) {
        game.set_score(player, score);
    }

    assert_eq!(team_scores(&game), [(Team::Blue, 90), (Team::Red, 80)]);
}

#[test]
fn a_latecomer_can_only_raise_their_team_s_average() {
    let (mut game, players) = running_round(with_two_teams(Mode::Timed), 2);
    game.set_score(players[0], 100);
    run(&mut game, 1);
    let latecomer = join_and_enter(&mut game, "Late");
    assert_eq!(team_scores(&game)[0], (Team::Red, 100));

    game.set_score(latecomer, 300);

    assert_eq!(team_scores(&game)[0], (Team::Red, 200));
}

#[test]
fn a_last_standing_round_ends_when_one_team_is_left() {
    let (mut game, players) = running_round(with_two_teams(Mode::LastStanding), 4);
    game.set_score(players[0], 500);

    game.kill(players[0]);
    assert!(round_results(&run(&mut game, 2)).is_empty());
    game.kill(players[2]);
    assert_eq!(round_results(&run(&mut game, 2)).len(), 1);

    assert_eq!(game.board().teams[0].team, Team::Blue);
}

#[test]
fn a_snake_left_to_the_autopilot_does_not_outlast_one_that_is_steered() {
    let long_round = HostOptions {
        round_seconds: 600,
        ..options(Mode::LastStanding)
    };
    let (mut game, players) = running_round(long_round, 2);
    let away = PlayerOrder {
        player: players[0],
        order: Order::Autopilot,
    };
    for _ in 0..seconds(20) {
        game.step(MatchInput::Tick(vec![away, circle(&game, players[1])]));
    }
    assert_eq!(game.board().players[1].status, SnakeStatus::Away);

    game.kill(players[1]);
    run(&mut game, 1);

    assert_eq!(places(&game), [(players[1], 1), (players[0], 2)]);
}

/// The order that keeps a snake turning.
fn circle(game: &Match, player: PlayerId) -> PlayerOrder {
    let facing = game.snake_of(player).unwrap().head.facing;
    let steer = Steer {
        heading: facing.turned(crate::arena::Angle::degrees(45)).into(),
        boost: false,
    };
    let attack = false;
    let order = Order::Drive(Input { steer, attack });
    PlayerOrder { player, order }
}
