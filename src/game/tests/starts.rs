//! When a round starts by itself, and how a pause ends.

use super::*;
use crate::arena::Senses;
use crate::assets::PARTY;
use crate::game::PauseReason;

fn lobby(kind: MatchKind) -> Match {
    Match::new(kind, bare_stage(options(Mode::Timed)), 1, Tick(0))
}

fn is_in_lobby(game: &Match) -> bool {
    matches!(phase(game), Phase::Lobby(_))
}

#[test]
fn one_ready_player_does_not_start_the_round_for_a_room() {
    let mut game = lobby(MatchKind::Dedicated);
    join_and_enter(&mut game, "A");
    join(&mut game, "B");
    join(&mut game, "C");
    run(&mut game, seconds(120));
    assert_eq!(phase(&game), Phase::Lobby(None));
}

#[test]
fn each_arrival_holds_a_ready_room_for_five_more_seconds() {
    let mut game = lobby(MatchKind::Dedicated);
    for name in ["A", "B", "C"] {
        join_and_enter(&mut game, name);
        run(&mut game, seconds(4));
        assert!(is_in_lobby(&game), "{name}");
    }
    run(&mut game, seconds(1));
    assert_eq!(phase(&game), Phase::Countdown(3));
}

#[test]
fn a_round_starts_twenty_seconds_after_most_are_ready_without_the_rest() {
    let mut game = lobby(MatchKind::Dedicated);
    join_and_enter(&mut game, "A");
    join_and_enter(&mut game, "B");
    let absent = join(&mut game, "C");
    run(&mut game, seconds(19));
    assert_eq!(phase(&game), Phase::Lobby(Some(1)));
    run(&mut game, seconds(1));
    assert_eq!(phase(&game), Phase::Countdown(3));
    assert!(game.snake_of(absent).is_none());
}

#[test]
fn nobody_waits_for_a_tv() {
    let mut game = lobby(MatchKind::Dedicated);
    let tv = join(&mut game, "TV");
    game.step(MatchInput::SetRole(tv, Role::Tv));
    join_and_enter(&mut game, "A");
    run(&mut game, seconds(5));
    assert_eq!(phase(&game), Phase::Countdown(3));
}

#[test]
fn a_hosted_game_starts_by_itself_only_if_its_host_is_a_tv() {
    for (role, stays) in [(Role::Player, true), (Role::Tv, false)] {
        let mut game = lobby(MatchKind::Hosted);
        let id = game.next_player_id();
        game.step(MatchInput::Join(Newcomer {
            id,
            profile: Profile::default(),
            token: PlayerToken::of("host"),
            role,
            is_host: true,
        }));
        game.step(MatchInput::Enter(id));
        join_and_enter(&mut game, "A");
        run(&mut game, seconds(6));
        assert_eq!(is_in_lobby(&game), stays, "{role:?}");
    }
}

#[test]
fn a_start_with_nobody_ready_takes_everyone() {
    let mut game = lobby(MatchKind::Dedicated);
    let player = join(&mut game, "A");
    game.step(MatchInput::StartRound);
    assert!(game.snake_of(player).is_some());
}

#[test]
fn a_paused_round_counts_down_before_it_moves_again() {
    let mut game = lobby(MatchKind::Hosted);
    join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);
    run(&mut game, seconds(4));
    game.step(MatchInput::SetPaused(true));
    let paused_at = game.world().now();

    game.step(MatchInput::SetPaused(false));
    run(&mut game, seconds(2));
    let pause = game.round_state(Subject::default()).pause;
    assert_eq!(pause, Some(PauseReason::Resuming(1)));
    assert_eq!(game.world().now(), paused_at);

    run(&mut game, seconds(1));
    assert!(game.is_ticking());
}

#[test]
fn only_a_solo_player_can_restart_the_arena() {
    for (kind, restarts) in [(MatchKind::Solo, true), (MatchKind::Hosted, false)] {
        let mut game = new_match(kind, "endless-small", Mode::Stage);
        let player = join_and_enter(&mut game, "A");
        game.step(MatchInput::BeginSteering);
        run(&mut game, 30);
        game.step(MatchInput::Restart);
        assert_eq!(game.world().elapsed_ticks() == 0, restarts, "{kind:?}");
        assert!(game.snake_of(player).is_some(), "{kind:?}");
    }
}

#[test]
fn each_new_arena_of_a_solo_game_stands_still_until_a_player_steers() {
    for mode in [Mode::Stage, Mode::Timed, Mode::LastStanding] {
        let mut game = new_match(MatchKind::Solo, "meadow", mode);
        join_and_enter(&mut game, "A");
        for _ in 0..2 {
            run(&mut game, seconds(10));
            assert_eq!(game.world().elapsed_ticks(), 0, "{mode:?}");

            game.step(MatchInput::BeginSteering);
            run(&mut game, 30);
            assert_eq!(game.world().elapsed_ticks(), 30, "{mode:?}");
            game.step(MatchInput::Restart);
        }
    }
}

#[test]
fn the_autopilot_keeps_a_snake_that_nobody_has_steered_off_the_rocks_and_the_edge() {
    for (stage, seed) in PARTY
        .iter()
        .flat_map(|stage| (0..12).map(move |seed| (stage.id, seed)))
    {
        let no_npcs = HostOptions {
            npcs: Some(0),
            ..options(Mode::Timed)
        };
        let playlist = Playlist::new(&Stage::built_in(stage).unwrap(), &[], no_npcs);
        let mut game = Match::new(MatchKind::Dedicated, playlist, seed, Tick(0));
        let player = join_and_enter(&mut game, "A");
        run_until(&mut game, |phase| phase == Phase::Running);

        let order = Order::Autopilot;
        for _ in 0..seconds(15) {
            game.step(MatchInput::Tick(vec![PlayerOrder { player, order }]));
        }
        assert!(game.snake_of(player).is_some(), "{stage}, seed {seed}");
    }
}

#[test]
fn the_field_does_not_close_on_a_lobby() {
    for kind in [MatchKind::Hosted, MatchKind::Solo] {
        let mut game = new_match(kind, "endless-small", Mode::LastStanding);
        let radius = game.world().field().radius;
        run(&mut game, seconds(2 * ROUND_SECONDS));
        assert_eq!(game.world().field().radius, radius);
    }
}
