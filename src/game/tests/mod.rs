//! A match on its own, with no server or network around it.

mod absences;
mod awards;
mod board;
mod bumpers;
mod deaths;
mod host_options;
mod mix;
mod nobody_idle;
mod opponents;
mod places;
mod players;
mod prizes;
mod races;
mod respawns;
mod series;
mod starts;
mod teams;

use super::*;
use crate::arena::{
    Angle, GameRng, Head, Heading, Input, Order, PlayerId, RoundOutcome, Steer, Tick, Twist,
    Twists, seconds,
};
use crate::assets::Stage;
use crate::bounded_text::Name;
use crate::game::{
    HostOptions, Mode, Phase, PlayerState, PlayerToken, Profile, Role, RoundResult, Subject,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

use rand::{RngExt, SeedableRng};
use strum::VariantArray;

const ROUND_SECONDS: u16 = 20;

fn new_match(kind: MatchKind, stage_id: &str, mode: Mode) -> Match {
    match_with(kind, stage_id, options(mode))
}

fn options(mode: Mode) -> HostOptions {
    HostOptions {
        mode,
        round_seconds: ROUND_SECONDS,
        ..HostOptions::default()
    }
}

fn match_with(kind: MatchKind, stage_id: &str, options: HostOptions) -> Match {
    let playlist = Playlist::new(&Stage::built_in(stage_id).unwrap(), &[], options);
    Match::new(kind, playlist, 1, Tick(0))
}

/// A field with no NPCs and no food, so wide that a snake is far from all else for a round.
fn bare_stage(options: HostOptions) -> Playlist {
    let source = "version = 1\nname = \"Bare\"\nfield.radius = 60000\nsnakes.population = 1\n\
                  food = { pellets = 0, items = 0, refill = false }";
    let no_npcs = HostOptions {
        npcs: Some(0),
        ..options
    };
    Playlist::new(&Stage::parse("bare.toml", source).unwrap(), &[], no_npcs)
}

/// Each name has its own token.
fn join_input(game: &Match, name: &str) -> MatchInput {
    join_input_as(game, name, PlayerToken::of(name))
}

fn join_input_as(game: &Match, name: &str, token: PlayerToken) -> MatchInput {
    MatchInput::Join(Newcomer {
        id: game.next_player_id(),
        profile: Profile {
            name: Name::new(name),
            skin: 0,
            custom_skin: None,
        },
        token,
        role: Role::Player,
        is_host: false,
    })
}

fn join(game: &mut Match, name: &str) -> PlayerId {
    let player = game.next_player_id();
    game.step(join_input(game, name));
    player
}

/// Joins under `name`, with the token of whoever first joined as `owner`.
fn join_as(game: &mut Match, name: &str, owner: &str) -> PlayerId {
    let player = game.next_player_id();
    game.step(join_input_as(game, name, PlayerToken::of(owner)));
    player
}

fn join_and_enter(game: &mut Match, name: &str) -> PlayerId {
    let player = join(game, name);
    game.step(MatchInput::Enter(player));
    player
}

fn state_of(game: &Match, player: PlayerId) -> PlayerState {
    game.player(player).unwrap().state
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

fn run_until(game: &mut Match, is_reached: impl Fn(Phase) -> bool) {
    for _ in 0..seconds(60) {
        if is_reached(phase(game)) {
            return;
        }
        run(game, 1);
    }
    panic!("still in {:?}", phase(game));
}

/// A series whose first round is counting down, and its players.
fn started<const N: usize>(options: HostOptions, names: [&str; N]) -> (Match, [PlayerId; N]) {
    let mut game = Match::new(MatchKind::Dedicated, bare_stage(options), 1, Tick(0));
    let players = names.map(|name| join_and_enter(&mut game, name));
    game.step(MatchInput::StartRound);
    (game, players)
}

/// Plays the next round to its end, with these scores.
fn play_round(game: &mut Match, scores: &[(PlayerId, u32)]) {
    run_until(game, |phase| phase == Phase::Running);
    for &(player, score) in scores {
        game.set_score(player, score);
    }
    run_until(game, |phase| matches!(phase, Phase::Over(_)));
}

/// Runs for some ticks, with each of `players` heading where `steer` says, and returns the events.
fn run_steered(
    game: &mut Match,
    players: &[PlayerId],
    ticks: i32,
    steer: impl Fn(&Match, &Head) -> Angle,
) -> Vec<MatchEvent> {
    let mut events = Vec::new();
    for _ in 0..ticks {
        let mut orders = Vec::new();
        for &player in players {
            if let Some(snake) = game.snake_of(player) {
                let input = Input {
                    steer: Steer {
                        heading: steer(game, &snake.head).into(),
                        boost: false,
                    },
                    attack: false,
                };
                orders.push(PlayerOrder {
                    player,
                    order: Order::Drive(input),
                });
            }
        }
        events.extend(game.step(MatchInput::AdvanceTimer));
        events.extend(game.step(MatchInput::Tick(orders)));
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
    blake3::hash(&postcard::to_stdvec(game).unwrap())
}

fn serialised_and_restored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    postcard::from_bytes(&postcard::to_stdvec(value).unwrap()).unwrap()
}

#[test]
fn a_match_restored_in_mid_round_goes_on_exactly_like_the_original() {
    assert_eq!(
        rounds_ended_alike(new_match(MatchKind::Dedicated, "orochi", Mode::Timed)),
        2
    );
}

#[test]
fn so_does_a_match_of_any_other_mode_under_any_twist() {
    let modes = [
        Mode::Hill,
        Mode::Crown,
        Mode::Football,
        Mode::LastStanding,
        Mode::Mix,
    ];
    for (mode, &twist) in modes.into_iter().cycle().zip(Twist::VARIANTS) {
        let options = HostOptions {
            twists: Twists::default().with(twist),
            rounds: 6,
            ..options(mode)
        };
        let game = match_with(MatchKind::Dedicated, "orchard", options);
        assert!(rounds_ended_alike(game) > 0, "{mode:?}");
    }
}

/// Copies a match in its first round, asserts that both go on alike, and counts the rounds that end.
fn rounds_ended_alike(mut original: Match) -> usize {
    let mut rng = GameRng::seed_from_u64(1);
    for name in ["A", "B", "C"] {
        join(&mut original, name);
    }
    for _ in 0..seconds(18) {
        for input in random_inputs(&original, &mut rng) {
            original.step(input);
        }
    }

    let unchecked = postcard::from_bytes(&postcard::to_stdvec(&original).unwrap()).unwrap();
    let mut restored = Match::restore(unchecked).unwrap();
    assert!(!restored.is_in_pond());

    let mut all_events = Vec::new();
    for tick in 0..seconds(50) {
        for input in random_inputs(&original, &mut rng) {
            let sent_input = serialised_and_restored(&input);
            let events = original.step(input);
            assert_eq!(restored.step(sent_input), events, "tick {tick}");
            all_events.extend(events);
        }
        if tick % 30 == 0 {
            assert_eq!(hash(&restored), hash(&original), "tick {tick}");
        }
    }
    round_results(&all_events).len()
}

#[test]
fn a_dedicated_server_s_round_goes_from_lobby_to_podium_and_on_by_itself() {
    let mut game = new_match(MatchKind::Dedicated, "endless-small", Mode::Timed);
    run(&mut game, seconds(10));
    assert_eq!(phase(&game), Phase::Lobby(None));

    join_and_enter(&mut game, "A");
    run(&mut game, 1);
    assert_eq!(phase(&game), Phase::Lobby(Some(5)));
    run(&mut game, seconds(5) - 1);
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
fn a_change_of_stage_ends_the_host_s_pause() {
    let mut game = new_match(MatchKind::Hosted, "endless-small", Mode::Stage);
    game.step(MatchInput::SetPaused(true));

    game.step(MatchInput::ChangeStage(Box::new(game.stage().clone())));

    assert!(game.is_ticking());
}

/// A round that has just started with more players than its field holds, and the events so far.
fn overfull_round(mode: Mode) -> (Match, Vec<MatchEvent>) {
    let source = "version = 1\nname = \"Tiny\"\nfield.radius = 700\nsnakes.population = 1";
    let options = HostOptions {
        mode,
        round_seconds: ROUND_SECONDS,
        ..HostOptions::default()
    };
    let stage = Playlist::new(&Stage::parse("tiny.toml", source).unwrap(), &[], options);
    let mut game = Match::new(MatchKind::Hosted, stage, 1, Tick(0));
    for _ in 0..60 {
        join_and_enter(&mut game, "A");
    }
    let events = game.step(MatchInput::StartRound);
    (game, events)
}

fn without_snake(game: &Match) -> Vec<PlayerId> {
    let watchers = game.players().filter(|player| player.snake.is_none());
    watchers.map(|player| player.id).collect()
}

fn count_spawns(events: &[MatchEvent]) -> usize {
    let spawns = events.iter().filter(|&event| *event == MatchEvent::Spawned);
    spawns.count()
}

#[test]
fn a_lack_of_room_is_reported_once_a_round() {
    let (mut game, mut events) = overfull_round(Mode::Timed);
    let waiting = without_snake(&game).len() as u16;

    join_and_enter(&mut game, "B");
    for player in without_snake(&game) {
        events.extend(game.step(MatchInput::Enter(player)));
    }
    events.extend(run(&mut game, seconds(5)));

    events.retain(|event| matches!(event, MatchEvent::NoRoom { .. }));
    assert_eq!(events, [MatchEvent::NoRoom { waiting }]);
}

#[test]
fn those_who_wait_for_room_get_snakes_unless_they_have_given_up() {
    let (mut game, _) = overfull_round(Mode::Timed);
    let waiting = without_snake(&game);
    game.step(MatchInput::Watch(waiting[0]));
    game.step(MatchInput::Leave(waiting[1]));

    let mut events = Vec::new();
    for _ in 0..seconds(15) {
        events.extend(run(&mut game, 1));
        // The dead watch, so that each new snake is that of someone who has waited.
        for player in without_snake(&game) {
            game.step(MatchInput::StayOut(player));
        }
    }

    assert_eq!(count_spawns(&events), waiting.len() - 2);
}

#[test]
fn those_left_out_of_a_last_standing_round_go_first_in_the_next() {
    let (mut game, _) = overfull_round(Mode::LastStanding);
    let left_out = without_snake(&game)[0];

    let events = run(&mut game, seconds(ROUND_SECONDS));
    assert_eq!(count_spawns(&events), 0);

    game.step(MatchInput::StartRound);
    assert!(game.snake_of(left_out).is_some());
}

#[test]
fn a_stage_refills_empty_cells_unless_its_file_says_not_to() {
    for (line, refill) in [("", true), ("food.refill = false", false)] {
        let source = format!("version = 1\nname = \"A\"\nsnakes.population = 1\n{line}");
        let stage = Stage::parse("a.toml", &source).unwrap();
        assert_eq!(stage.rules.refill, refill, "{line:?}");
    }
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
