//! What follows a death.

use super::*;

#[test]
fn a_solo_arena_runs_on_when_its_player_watches_after_a_defeat() {
    for id in ["closing-ring", "orchard"] {
        let mut game = new_match(MatchKind::Solo, id, Mode::Stage);
        let player = join_and_enter(&mut game, "A");
        game.step(MatchInput::BeginSteering);
        game.kill(player);
        while phase(&game) == Phase::Running && game.world().elapsed_ticks() < seconds(300) {
            run(&mut game, 1);
        }
        assert!(!game.is_ticking(), "{id}");
        let elapsed = game.world().elapsed_ticks();

        game.step(MatchInput::Watch(player));
        let events = run(&mut game, 60);

        assert_eq!(game.world().elapsed_ticks(), elapsed + 60, "{id}");
        assert_eq!(events, []);
        let unchecked = postcard::from_bytes(&postcard::to_stdvec(&game).unwrap()).unwrap();
        assert!(Match::restore(unchecked).is_ok());

        game.step(MatchInput::Enter(player));
        assert_eq!(phase(&game), Phase::Running);
        assert!(game.snake_of(player).is_some());
    }
}

#[test]
fn the_results_of_a_game_with_others_stand_still_though_someone_watches() {
    let mut game = new_match(MatchKind::Hosted, "closing-ring", Mode::Stage);
    let player = join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);
    game.kill(player);
    run_until(&mut game, |phase| matches!(phase, Phase::Over(_)));

    game.step(MatchInput::Watch(player));

    assert!(!game.is_ticking());
}
