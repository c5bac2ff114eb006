//! The lobby's pond, and the fireflies of those who are out of a round.

use super::*;

#[test]
fn everyone_in_a_lobby_swims_and_nobody_dies_or_scores() {
    let mut game = new_match(MatchKind::Hosted, "orochi", Mode::Timed);
    let players: Vec<PlayerId> = (0..24)
        .map(|number| join(&mut game, &number.to_string()))
        .collect();
    let tv = join(&mut game, "TV");
    game.step(MatchInput::SetRole(tv, Role::Tv));
    run(&mut game, seconds(3));
    let swimmers = |game: &Match| {
        players
            .iter()
            .map(|&player| game.steered_by(player).unwrap())
            .collect::<Vec<_>>()
    };
    let before = swimmers(&game);

    // With no orders, each holds its course into the others and at the boundary.
    let events = run(&mut game, seconds(60));

    assert_eq!(swimmers(&game), before);
    assert_eq!(game.steered_by(tv), None);
    assert_eq!(events, []);
    assert!(!game.has_table());
}

#[test]
fn a_round_takes_nothing_from_the_pond() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Timed);
    let player = join_and_enter(&mut game, "A");
    let onlooker = join(&mut game, "B");
    run(&mut game, seconds(20));

    game.step(MatchInput::StartRound);

    assert_eq!(game.snake_of(player).unwrap().score, 0);
    assert_eq!(game.steered_by(onlooker), None);
}

#[test]
fn whoever_is_out_of_a_round_flies_until_it_ends() {
    let (mut game, [a, b, _]) = started(options(Mode::LastStanding), ["A", "B", "C"]);
    run_until(&mut game, |phase| phase == Phase::Running);

    game.kill(a);
    run(&mut game, seconds(3));
    let latecomer = join_and_enter(&mut game, "D");

    for player in [a, latecomer] {
        assert_eq!(game.steered_by(player), Some(Subject::Firefly(player)));
    }
    game.kill(b);
    run_until(&mut game, |phase| matches!(phase, Phase::Over(_)));
    assert_eq!(game.world().fireflies().count(), 0);
    assert_eq!(game.table().record_of(a).unwrap().place, 3);
}

#[test]
fn a_firefly_goes_with_a_player_who_leaves_or_would_rather_watch() {
    for input in [MatchInput::Leave, MatchInput::Watch] {
        let (mut game, [a, ..]) = started(options(Mode::LastStanding), ["A", "B", "C"]);
        run_until(&mut game, |phase| phase == Phase::Running);
        game.kill(a);
        run(&mut game, seconds(3));

        game.step(input(a));

        assert_eq!(game.world().fireflies().count(), 0);
    }
}
