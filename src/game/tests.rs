//! A match on its own, with no server or network around it.

use super::*;
use crate::arena::{
    GameRng, Heading, HostOptions, Input, Mode, Order, PlayerId, RoundOutcome, Steer, Tick, seconds,
};
use crate::assets::Stage;
use crate::protocol::{Name, Phase, Profile, RoundResult, Subject, decode, encode};
use rand::{RngExt, SeedableRng};

const ROUND_SECONDS: u16 = 20;

fn new_match(kind: MatchKind, stage_id: &str, mode: Mode) -> Match {
    let options = HostOptions {
        mode,
        round_seconds: ROUND_SECONDS,
        ..HostOptions::default()
    };
    let stage = MatchStage::new(&Stage::built_in(stage_id).unwrap(), options);
    Match::new(kind, stage, 1, Tick(0))
}

fn join_input(game: &Match, name: &str) -> MatchInput {
    MatchInput::Join {
        player: game.next_player_id(),
        profile: Profile {
            name: Name::new(name),
            skin: 0,
        },
        is_host: false,
    }
}

fn join(game: &mut Match, name: &str) -> PlayerId {
    let player = game.next_player_id();
    game.step(join_input(game, name));
    player
}

fn join_and_enter(game: &mut Match, name: &str) -> PlayerId {
    let player = join(game, name);
    game.step(MatchInput::Enter(player));
    player
}

fn phase(game: &Match) -> Phase {
    game.round_state(Subject::default()).phase
}

/// Lets time pass as a server does, with every snake holding its course.
fn run(game: &mut Match, ticks: i32) -> Vec<MatchEvent> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        events.extend(game.step(MatchInput::AdvanceTimer));
        events.extend(game.step(MatchInput::Tick(Vec::new())));
    }
    events
}

fn round_results(events: &[MatchEvent]) -> Vec<&RoundResult> {
    let mut results = Vec::new();
    for event in events {
        if let MatchEvent::RoundEnded(result) = event {
            results.push(result);
        }
    }
    results
}

/// A sixtieth of a second of random play, with someone coming or going now and then.
fn random_inputs(game: &Match, rng: &mut GameRng) -> Vec<MatchInput> {
    let mut inputs = Vec::new();
    let mut orders = Vec::new();
    for player in game.players() {
        let Some(snake) = game.snake_of(player.id) else {
            inputs.push(MatchInput::Enter(player.id));
            continue;
        };
        if let Some(item) = snake.inventory.items().next() {
            inputs.push(MatchInput::UseItem(player.id, item));
        }
        if rng.random_ratio(1, 20) {
            let steer = Steer {
                heading: Heading(rng.random()),
                boost: rng.random(),
            };
            let attack = rng.random();
            orders.push(PlayerOrder {
                player: player.id,
                order: Order::Drive(Input { steer, attack }),
            });
        }
        if rng.random_ratio(1, 3000) {
            inputs.push(MatchInput::Leave(player.id));
        }
    }
    if rng.random_ratio(1, 400) {
        inputs.push(join_input(game, "Mio"));
    }
    inputs.push(MatchInput::AdvanceTimer);
    inputs.push(MatchInput::Tick(orders));
    inputs
}

fn hash(game: &Match) -> blake3::Hash {
    blake3::hash(&encode(game))
}

#[test]
fn a_match_restored_in_mid_round_goes_on_exactly_like_the_original() {
    let mut original = new_match(MatchKind::Dedicated, "orochi", Mode::Timed);
    let mut rng = GameRng::seed_from_u64(1);
    for name in ["A", "B", "C"] {
        join(&mut original, name);
    }
    for _ in 0..seconds(18) {
        for input in random_inputs(&original, &mut rng) {
            original.step(input);
        }
    }
    assert_eq!(phase(&original), Phase::Running);

    let mut restored: Match = decode(&encode(&original)).unwrap();

    let mut all_events = Vec::new();
    for tick in 0..seconds(50) {
        for input in random_inputs(&original, &mut rng) {
            let sent_input = decode(&encode(&input)).unwrap();
            let events = original.step(input);
            assert_eq!(restored.step(sent_input), events, "tick {tick}");
            all_events.extend(events);
        }
        if tick % 30 == 0 {
            assert_eq!(hash(&restored), hash(&original), "tick {tick}");
        }
    }
    assert_eq!(round_results(&all_events).len(), 2);
}

#[test]
fn a_dedicated_server_s_round_goes_from_lobby_to_podium_and_on_by_itself() {
    let mut game = new_match(MatchKind::Dedicated, "endless-small", Mode::Timed);
    run(&mut game, seconds(10));
    assert_eq!(phase(&game), Phase::Lobby(None));

    join_and_enter(&mut game, "A");
    assert_eq!(phase(&game), Phase::Lobby(Some(5)));
    run(&mut game, seconds(5));
    assert_eq!(phase(&game), Phase::Countdown(3));
    run(&mut game, seconds(3));
    assert_eq!(phase(&game), Phase::Running);

    let events = run(&mut game, seconds(ROUND_SECONDS));
    assert_eq!(round_results(&events)[0].outcome, RoundOutcome::Cleared);
    assert_eq!(phase(&game), Phase::Over(Some(10)));
    run(&mut game, seconds(10));
    assert_eq!(phase(&game), Phase::Countdown(3));
}

#[test]
fn a_latecomer_enters_a_timed_round_but_waits_out_a_last_standing_one() {
    for (mode, gets_snake) in [(Mode::Timed, true), (Mode::LastStanding, false)] {
        let mut game = new_match(MatchKind::Hosted, "endless-small", mode);
        join_and_enter(&mut game, "A");
        game.step(MatchInput::StartRound);
        run(&mut game, seconds(4));

        let latecomer = join_and_enter(&mut game, "B");

        assert_eq!(game.snake_of(latecomer).is_some(), gets_snake, "{mode:?}");
    }
}

#[test]
fn a_pause_holds_both_the_arena_and_the_countdown() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Timed);
    join_and_enter(&mut game, "A");
    game.step(MatchInput::StartRound);
    game.step(MatchInput::SetPaused(true));
    let before = hash(&game);

    run(&mut game, seconds(5));

    assert_eq!(hash(&game), before);
}

#[test]
fn leaving_ends_the_player_s_run_first() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Stage);
    let player = join_and_enter(&mut game, "A");

    let events = game.step(MatchInput::Leave(player));

    let [MatchEvent::RunEnded(run), left] = events.as_slice() else {
        panic!("{events:?}");
    };
    assert_eq!(run.end, RunEnd::Left);
    assert_eq!(*left, MatchEvent::Left(player, Name::new("A")));
    assert_eq!(game.world().totals().players, 0);
}
