//! A round of teams has two teams in it, or does not count.

use super::*;
use crate::arena::{Team, TeamCount};
use strum::VariantArray;

/// A series whose first round has just begun to run. The players take turns at the teams.
fn running<const N: usize>(mode: Mode, teams: TeamCount) -> (Match, [PlayerId; N]) {
    let options = HostOptions {
        team_count: Some(teams),
        rounds: 5,
        round_seconds: 4,
        ..options(mode)
    };
    let mut game = Match::new(MatchKind::Dedicated, bare_stage(options), 1, Tick(0));
    let players = std::array::from_fn(|index| join_and_enter(&mut game, &format!("P{index}")));
    run_until(&mut game, |phase| phase == Phase::Running);
    (game, players)
}

fn finish_round(game: &mut Match) {
    run_until(game, |phase| matches!(phase, Phase::Over(_)));
}

fn start_next_round(game: &mut Match) {
    run_until(game, |phase| matches!(phase, Phase::Countdown(_)));
}

fn teams_in_round(game: &Match) -> usize {
    game.board().teams.len()
}

#[test]
fn a_team_whose_opponents_go_between_rounds_is_split() {
    let ways_to_go: [fn(PlayerId) -> MatchInput; 4] = [
        MatchInput::Leave,
        MatchInput::Watch,
        |player| MatchInput::SetRole(player, Role::Tv),
        |player| MatchInput::SetAway(player, true),
    ];
    for go in ways_to_go {
        for mode in [Mode::Timed, Mode::LastStanding] {
            let (mut game, [a, b, c, d]) = running(mode, TeamCount::Two);
            finish_round(&mut game);
            game.step(go(b));
            game.step(go(d));

            start_next_round(&mut game);

            assert_eq!(teams_in_round(&game), 2, "{:?} in {mode:?}", go(b));
            assert_ne!(state_of(&game, a).team, state_of(&game, c).team);
        }
    }
}

#[test]
fn picked_teams_are_split_too_however_many_teams_there_are() {
    for &count in TeamCount::VARIANTS {
        let (mut game, players) = running::<4>(Mode::Timed, count);
        finish_round(&mut game);
        for player in players {
            game.step(MatchInput::MoveToTeam(player, Team::Blue));
        }

        start_next_round(&mut game);

        assert_eq!(teams_in_round(&game), count.teams().len());
    }
}

#[test]
fn someone_who_was_lent_goes_back_when_the_other_team_returns() {
    let (mut game, players) = running::<4>(Mode::Timed, TeamCount::Two);
    let teams = |game: &Match| players.map(|player| state_of(game, player).team);
    let at_first = teams(&game);
    let [_, b, _, d] = players;
    finish_round(&mut game);
    game.step(MatchInput::Watch(b));
    game.step(MatchInput::Watch(d));
    start_next_round(&mut game);
    finish_round(&mut game);

    game.step(MatchInput::Enter(b));
    game.step(MatchInput::Enter(d));
    start_next_round(&mut game);

    assert_eq!(teams(&game), at_first);
}

#[test]
fn a_round_that_the_other_team_leaves_gives_no_points_and_is_played_again() {
    for mode in [Mode::Timed, Mode::LastStanding] {
        let (mut game, [_, b, _, d]) = running(mode, TeamCount::Two);
        game.step(MatchInput::Leave(b));
        assert_eq!(phase(&game), Phase::Running);
        let events = game.step(MatchInput::Leave(d));
        assert!(events.contains(&MatchEvent::RoundCalledOff));

        start_next_round(&mut game);

        assert_eq!(game.table().rounds_played, 0, "{mode:?}");
        assert_eq!(teams_in_round(&game), 2);
    }
}

#[test]
fn a_round_of_three_teams_goes_on_when_one_leaves() {
    let (mut game, [_, b, _]) = running(Mode::Timed, TeamCount::Three);
    game.step(MatchInput::Leave(b));

    finish_round(&mut game);

    assert_eq!(game.table().teams.len(), 2);
}

#[test]
fn a_round_that_the_host_has_made_one_team_of_does_not_count() {
    let (mut game, [_, b]) = running(Mode::Timed, TeamCount::Two);
    game.step(MatchInput::MoveToTeam(b, Team::Red));

    start_next_round(&mut game);

    assert_eq!(game.table().rounds_played, 0);
}

#[test]
fn a_lone_player_waits_for_an_opponent_and_keeps_their_points() {
    let (mut game, [a, b]) = running(Mode::Timed, TeamCount::Two);
    finish_round(&mut game);
    let record = game.table().record_of(a);
    game.step(MatchInput::Leave(b));

    run(&mut game, seconds(70));
    game.step(MatchInput::StartRound);
    assert_eq!(phase(&game), Phase::Lobby(None));
    assert_eq!(game.table().record_of(a), record);

    join_and_enter(&mut game, "Newcomer");
    start_next_round(&mut game);
    assert_eq!(teams_in_round(&game), 2);
}
