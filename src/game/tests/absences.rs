//! Those who sit out, say nothing, or are away: none of them holds a round up.

use super::*;
use crate::arena::TeamCount;
use strum::VariantArray;

fn server(options: HostOptions) -> Match {
    Match::new(MatchKind::Dedicated, bare_stage(options), 1, Tick(0))
}

fn series() -> HostOptions {
    HostOptions {
        rounds: 3,
        round_seconds: 2,
        ..options(Mode::Timed)
    }
}

fn join_and_sit_out(game: &mut Match, name: &str) -> PlayerId {
    let player = join(game, name);
    game.step(MatchInput::Watch(player));
    player
}

#[test]
fn a_lobby_does_not_wait_for_those_who_sit_out_in_any_mode() {
    for &mode in Mode::VARIANTS {
        let mut game = new_match(MatchKind::Dedicated, "meadow", mode);
        let player = join_and_enter(&mut game, "A");
        let sitters = ["B", "C"].map(|name| join_and_sit_out(&mut game, name));

        run(&mut game, seconds(5));

        assert!(matches!(phase(&game), Phase::Countdown(_)), "{mode:?}");
        assert!(game.snake_of(player).is_some());
        assert_eq!(without_snake(&game), sitters);
    }
}

#[test]
fn one_who_says_nothing_holds_another_up_for_twenty_seconds_after_coming() {
    let mut game = server(series());
    join_and_enter(&mut game, "A");
    run(&mut game, seconds(3));
    join(&mut game, "B");

    run(&mut game, seconds(19));
    assert_eq!(phase(&game), Phase::Lobby(Some(1)));
    run(&mut game, seconds(1));
    assert_eq!(phase(&game), Phase::Countdown(3));
}

#[test]
fn two_who_are_ready_wait_a_minute_for_many_who_say_nothing() {
    let mut game = server(series());
    for _ in 0..5 {
        join(&mut game, "Watcher");
    }
    join_and_enter(&mut game, "A");
    join_and_enter(&mut game, "B");

    run(&mut game, seconds(59));
    assert_eq!(phase(&game), Phase::Lobby(Some(1)));
    run(&mut game, seconds(1));
    assert_eq!(phase(&game), Phase::Countdown(3));
}

#[test]
fn a_start_with_nobody_ready_leaves_out_those_who_sit_out_or_are_away() {
    let mut game = server(series());
    join(&mut game, "A");
    let sitter = join_and_sit_out(&mut game, "B");
    let crashed = join_and_enter(&mut game, "C");
    game.step(MatchInput::SetAway(crashed, true));

    game.step(MatchInput::StartRound);

    assert_eq!(without_snake(&game), [sitter, crashed]);
}

#[test]
fn a_series_in_which_everyone_sits_out_waits_with_its_points_until_one_is_ready() {
    let mut game = server(series());
    let players = ["A", "B"].map(|name| join_and_enter(&mut game, name));
    run_until(&mut game, |phase| matches!(phase, Phase::Over(_)));
    for player in players {
        game.step(MatchInput::Watch(player));
    }

    for _ in 0..seconds(700) {
        game.step(MatchInput::AdvanceTimer);
    }
    assert_eq!(phase(&game), Phase::Lobby(None));
    assert_eq!(game.table().rounds_played, 1);

    game.step(MatchInput::Enter(players[0]));
    run(&mut game, 1);
    assert_eq!(phase(&game), Phase::Countdown(3));
}

#[test]
fn someone_who_was_away_at_the_start_comes_in_as_a_latecomer_would() {
    for (mode, gets_snake) in [(Mode::Timed, true), (Mode::LastStanding, false)] {
        let mut game = server(options(mode));
        let [_, _, silent] = ["A", "B", "C"].map(|name| join_and_enter(&mut game, name));
        game.step(MatchInput::SetAway(silent, true));
        run_until(&mut game, |phase| phase == Phase::Running);
        assert_eq!(without_snake(&game), [silent]);

        game.step(MatchInput::SetAway(silent, false));

        assert_eq!(game.snake_of(silent).is_some(), gets_snake, "{mode:?}");
        assert!(state_of(&game, silent).is_ready());
    }
}

#[test]
fn coming_back_gives_no_new_snake_to_someone_who_has_died() {
    let mut game = server(options(Mode::Timed));
    let [_, silent] = ["A", "B"].map(|name| join_and_enter(&mut game, name));
    run_until(&mut game, |phase| phase == Phase::Running);
    game.step(MatchInput::SetAway(silent, true));
    game.kill(silent);

    game.step(MatchInput::SetAway(silent, false));

    assert!(game.snake_of(silent).is_none());
}

#[test]
fn a_lobby_shows_the_teams_as_they_will_be_without_those_who_sit_out() {
    let mut game = server(HostOptions {
        team_count: Some(TeamCount::Two),
        ..series()
    });
    let [a, b, c, d] = ["A", "B", "C", "D"].map(|name| join(&mut game, name));

    game.step(MatchInput::Watch(b));
    game.step(MatchInput::Watch(d));

    assert_ne!(state_of(&game, a).team, state_of(&game, c).team);
}
