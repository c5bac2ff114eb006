//! What follows a death.

use super::*;
use strum::VariantArray;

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

/// The deaths of two snakes with these scores that steer at each other's heads.
fn crash_head_on(mode: Mode, scores: [u32; 2]) -> Vec<Death> {
    let source = "version = 1\nname = \"Duel\"\nfield.radius = 3000\nsnakes.population = 1\n\
                  food = { pellets = 0, items = 0, refill = false }";
    let options = HostOptions {
        npcs: Some(0),
        round_seconds: 600,
        ..options(mode)
    };
    let playlist = Playlist::new(&Stage::parse("duel.toml", source).unwrap(), &[], options);
    let mut game = Match::new(MatchKind::Hosted, playlist, 1, Tick(0));
    let [a, b] = ["A", "B"].map(|name| join_and_enter(&mut game, name));
    game.step(MatchInput::StartRound);
    run_until(&mut game, |phase| phase == Phase::Running);
    game.set_score(a, scores[0]);
    game.set_score(b, scores[1]);

    for _ in 0..seconds(30) {
        let at = |player| game.snake_of(player).unwrap().head.at;
        let orders = [(a, b), (b, a)].map(|(player, other)| {
            let steer = Steer {
                heading: (at(other) - at(player)).angle().into(),
                boost: false,
            };
            let order = Order::Drive(Input {
                steer,
                attack: false,
            });
            PlayerOrder { player, order }
        });
        let mut deaths = Vec::new();
        for event in game.step(MatchInput::Tick(orders.to_vec())) {
            if let MatchEvent::RunEnded(run) = event
                && let RunEnd::Died { death, .. } = run.end
            {
                deaths.push(death);
            }
        }
        if !deaths.is_empty() {
            return deaths;
        }
    }
    panic!("they never met");
}

#[test]
fn two_who_die_together_are_placed_among_all_who_were_there() {
    for &mode in Mode::VARIANTS {
        for (scores, expected) in [([10, 30], [(1, 2), (2, 2)]), ([20, 20], [(1, 2), (1, 2)])] {
            let deaths = crash_head_on(mode, scores);

            let mut places: Vec<_> = deaths.iter().map(|one| (one.place, one.out_of)).collect();
            places.sort_unstable();
            assert_eq!(places, expected, "{mode:?}");
        }
    }
}
