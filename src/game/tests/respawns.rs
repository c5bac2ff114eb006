//! Who goes back in after a death without asking.

use super::*;

/// A round of three that has just begun, and one of them, who has just died.
fn round_with_a_death(mode: Mode) -> (Match, PlayerId) {
    let mut game = Match::new(MatchKind::Hosted, bare_stage(options(mode)), 1, Tick(0));
    let [player, ..] = ["A", "B", "C"].map(|name| join_and_enter(&mut game, name));
    game.step(MatchInput::StartRound);
    run_until(&mut game, |phase| phase == Phase::Running);
    game.kill(player);
    (game, player)
}

fn is_in(game: &Match, player: PlayerId) -> bool {
    game.snake_of(player).is_some()
}

#[test]
fn the_dead_of_a_timed_round_are_counted_down_and_go_back_in() {
    let (mut game, player) = round_with_a_death(Mode::Timed);

    for seconds_left in (1..=5).rev() {
        assert_eq!(game.seconds_to_respawn(player), Some(seconds_left));
        assert!(!is_in(&game, player));
        run(&mut game, seconds(1));
    }

    assert!(is_in(&game, player));
    assert_eq!(game.seconds_to_respawn(player), None);
}

#[test]
fn the_dead_of_other_modes_stay_out() {
    for mode in [Mode::Stage, Mode::LastStanding] {
        let (mut game, player) = round_with_a_death(mode);

        run(&mut game, seconds(6));

        assert!(!is_in(&game, player), "{mode:?}");
    }
}

#[test]
fn whoever_watches_sits_out_or_becomes_a_tv_stays_out() {
    let choices: [fn(PlayerId) -> MatchInput; 3] = [MatchInput::StayOut, MatchInput::Watch, |id| {
        MatchInput::SetRole(id, Role::Tv)
    }];
    for choice in choices {
        let (mut game, player) = round_with_a_death(Mode::Timed);

        game.step(choice(player));
        assert_eq!(game.seconds_to_respawn(player), None);

        run(&mut game, seconds(6));
        assert!(!is_in(&game, player), "{:?}", choice(player));
    }
}

#[test]
fn watching_the_rest_of_a_round_does_not_sit_out_the_next() {
    let (mut game, player) = round_with_a_death(Mode::Timed);

    game.step(MatchInput::StayOut(player));

    assert!(state_of(&game, player).is_entrant());
}

#[test]
fn entering_ends_the_countdown_early() {
    let (mut game, player) = round_with_a_death(Mode::Timed);

    game.step(MatchInput::Enter(player));

    assert!(is_in(&game, player));
    assert_eq!(game.seconds_to_respawn(player), None);
}

#[test]
fn someone_whose_link_is_silent_goes_in_when_it_is_back() {
    let (mut game, player) = round_with_a_death(Mode::Timed);
    game.step(MatchInput::SetAway(player, true));
    run(&mut game, seconds(8));
    assert!(!is_in(&game, player));

    game.step(MatchInput::SetAway(player, false));
    run(&mut game, 1);

    assert!(is_in(&game, player));
}

#[test]
fn a_pause_holds_the_countdown() {
    let (mut game, player) = round_with_a_death(Mode::Timed);
    game.step(MatchInput::SetPaused(true));

    run(&mut game, seconds(8));

    assert_eq!(game.seconds_to_respawn(player), Some(5));
}

#[test]
fn nobody_is_counted_down_past_the_end_of_the_round() {
    let (mut game, player) = round_with_a_death(Mode::Timed);
    run(&mut game, seconds(ROUND_SECONDS - 4));

    game.kill(player);

    assert_eq!(game.seconds_to_respawn(player), None);
}
