//! A host that lies to its successor. A false checkpoint or log entry is refused, or else leaves a
//! match that can be played, hosted and handed over again.

use super::arbitrary::try_arbitrary;
use super::honest_host::{HonestHost, copy_of, newcomer};
use crate::arena::{GameRng, Order, PlayerId, TeamCount, seconds};
use crate::assets::Stage;
use crate::assets::stage_limits::MAX_FILE_BYTES;
use crate::game::{
    HostOptions, MAX_PLAYERS, MAX_PLAYERS_AND_TVS, MAX_PLAYLIST_STAGES, Match, MatchInput,
    MatchStage, Mode, Phase, PlayerOrder, Playlist, Role, RunId,
};
use crate::net_tests::network::{CLEAN, TestNetwork, join_request, stage};
use crate::protocol::{ClientCommand, decode, encode};
use crate::server::{Checkpoint, LogEntry, MAX_MATCH_BYTES, MatchCopy};
use crate::test_support::{mangle, scale};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use strum::VariantArray;

/// The grids of the widest field that a stage may have take 60 MB.
const MAX_ALLOCATED_BYTES: u64 = 100_000_000;
/// A larger stage may be valid, but would make these tests slow.
const MAX_PLAYED_POPULATION: u16 = 50;

/// A bit of everything, and so little of each that most bytes of its checkpoint matter.
fn small_stage() -> Stage {
    stage(
        "field.radius = 900\nsnakes = { population = 6, segments = [8, 14] }\n\
         food = { pellets = 6, items = 4, prey = 2, refill = false }\n\
         boss = { segments = 20, lives = 2, escort = 1 }\ngoal.kind = \"boss\"",
    )
}

fn options(mode: Mode) -> HostOptions {
    HostOptions {
        mode,
        team_count: Some(TeamCount::Two),
        rounds: 3,
        round_seconds: 5,
        intermission_seconds: 1,
        ..HostOptions::default()
    }
}

fn small_game(mode: Mode) -> HonestHost {
    HonestHost::new(vec![small_stage()], options(mode), 1)
}

fn play_until(host: &mut HonestHost, is_reached: impl Fn(&Match) -> bool) {
    for _ in 0..seconds(600) {
        if is_reached(host.game()) {
            return;
        }
        host.update();
    }
    panic!("the game never got there");
}

/// Whether a later round of a series is under way, with a shot in the air.
fn is_in_full_swing(game: &Match) -> bool {
    game.has_table() && game.is_ticking() && !game.world().venom().is_empty()
}

/// Checkpoints of every mode, and of every phase of a round.
fn honest_checkpoints() -> Vec<Vec<u8>> {
    let mut checkpoints = Vec::new();
    for &mode in Mode::VARIANTS {
        let mut host = small_game(mode);
        play_until(&mut host, |game| {
            game.world().recent_deaths().count() > 0 && game.world().players().count() > 0
        });
        checkpoints.push(host.checkpoint());
    }

    let mut host = small_game(Mode::Timed);
    checkpoints.push(host.checkpoint());
    play_until(&mut host, is_in_full_swing);
    checkpoints.push(host.checkpoint());
    play_until(&mut host, |game| {
        matches!(game.round_facts().phase, Phase::Over(_))
    });
    checkpoints.push(host.checkpoint());
    host.step(MatchInput::OpenLobby);
    checkpoints.push(host.checkpoint());
    checkpoints
}

/// A copy of `bytes` with one number changed. The rest keeps its meaning, so it often decodes.
fn with_false_number(bytes: &[u8], rng: &mut GameRng) -> Vec<u8> {
    let is_last_byte = |byte: &u8| byte & 0x80 == 0;
    let inside = rng.random_range(0..bytes.len());
    let before = bytes[..inside].iter().rposition(is_last_byte);
    let start = before.map_or(0, |index| index + 1);
    let rest = bytes[inside..].iter().position(is_last_byte);
    let end = rest.map_or(bytes.len(), |length| inside + length + 1);

    let old: u64 = decode(&bytes[start..end]).unwrap_or(0);
    let limit = *[0x7f, 0xffff, 0xffff_ffff_u64].choose(rng).unwrap();
    let new = match rng.random_range(0..6) {
        0 => rng.random_range(0..4),
        1 => old.wrapping_add_signed(rng.random_range(-4..=4)),
        2 | 3 => limit - rng.random_range(0..3),
        4 => limit / 2 + rng.random_range(0..2),
        _ => rng.random_range(0..=limit),
    };
    [&bytes[..start], &encode(&new), &bytes[end..]].concat()
}

fn falsify(bytes: &[u8], rng: &mut GameRng) -> Vec<u8> {
    if rng.random_ratio(1, 8) {
        return mangle(bytes, rng);
    }
    let mut bytes = with_false_number(bytes, rng);
    while rng.random_ratio(1, 4) {
        bytes = with_false_number(&bytes, rng);
    }
    bytes
}

/// Reads a checkpoint, and asserts that this takes bounded memory.
fn read_within_memory(bytes: &[u8]) -> Option<Checkpoint> {
    let mut checkpoint = None;
    let allocated = allocation_counter::measure(|| checkpoint = Checkpoint::read(bytes).ok());
    assert!(allocated.bytes_max < MAX_ALLOCATED_BYTES, "{allocated:?}");
    checkpoint
}

fn is_small(stages: &[MatchStage]) -> bool {
    let mut populations = stages.iter().map(|stage| stage.rules.population);
    populations.all(|population| population <= MAX_PLAYED_POPULATION)
}

fn apply_step(copy: &mut MatchCopy, input: MatchInput) -> bool {
    copy.apply(LogEntry::Step(input), 0).is_ok()
}

/// Plays on, and checks that what has become of the match would be accepted too.
fn assert_playable(copy: &mut MatchCopy, ticks: i32) {
    let id = copy.state.game.next_player_id();
    apply_step(copy, MatchInput::Join(newcomer(id, "Ren")));
    apply_step(copy, MatchInput::Enter(id));
    for _ in 0..ticks {
        assert!(apply_step(copy, MatchInput::AdvanceTimer));
        assert!(apply_step(copy, MatchInput::Tick(Vec::new())));
    }

    let game = &copy.state.game;
    game.world().assert_consistent();
    assert!(game.board().players.len() <= game.players().len());
    Checkpoint::read(&encode(&copy.state)).unwrap();
}

/// Hosts the match for a player and a TV, who must both be able to follow it.
fn assert_hostable(game: Match) {
    let mut network = TestNetwork::hosting(stage("snakes.population = 1"), CLEAN);
    network.server.replace_game(game);
    let player = network.connect("New", "");
    let mut request = join_request("Screen", "", "screen");
    request.role = Role::Tv;
    network.connect_with(request);
    network.await_stage(player);
    network.command(player, ClientCommand::Enter);
    network.run(1.2);
    assert_eq!(network.session(player).traffic().mismatches, 0);
}

#[test]
fn a_false_checkpoint_is_refused_or_playable() {
    let mut rng = GameRng::seed_from_u64(1);
    let originals = honest_checkpoints();
    let case_count = scale(10_000, 1_000_000);
    let mut accepted = 0;

    for original in originals.iter().cycle().take(case_count) {
        let Some(checkpoint) = read_within_memory(&falsify(original, &mut rng)) else {
            continue;
        };
        if !is_small(checkpoint.game.playlist().stages()) {
            continue;
        }
        accepted += 1;
        let mut copy = copy_of(checkpoint);
        match accepted % 16 {
            0 => assert_hostable(copy.state.game),
            1 | 2 => assert_playable(&mut copy, seconds(10)),
            _ => assert_playable(&mut copy, 20),
        }
    }
    println!("{accepted} of {case_count} were accepted");
    assert!(accepted > case_count / 20);
}

#[test]
fn a_checkpoint_that_ends_in_one_huge_list_takes_bounded_memory() {
    const LENGTH: usize = MAX_MATCH_BYTES / 2;
    let mut host = small_game(Mode::Timed);
    play_until(&mut host, is_in_full_swing);
    let original = host.checkpoint();

    // Zeros are the shortest form of nearly any element.
    let mut bytes = vec![0; 2 * MAX_MATCH_BYTES];
    let length = encode(&LENGTH);
    for start in 0..original.len() {
        bytes[..start].copy_from_slice(&original[..start]);
        bytes[start..][..length.len()].copy_from_slice(&length);
        read_within_memory(&bytes);
    }
}

#[test]
fn a_false_log_entry_is_refused_or_leaves_the_match_playable() {
    let mut rng = GameRng::seed_from_u64(1);
    let mut host = small_game(Mode::Timed);
    let playlist = Playlist::new(&small_stage(), &[small_stage()], options(Mode::Timed));
    let originals = [
        MatchInput::ChangeStage(Box::new(playlist.present().clone())),
        MatchInput::ChangeRules(Box::new(playlist)),
    ];
    let originals = originals.map(|input| encode(&LogEntry::Step(input)));
    let mut accepted = 0;

    for _ in 0..scale(400, 40_000) {
        for _ in 0..10 {
            host.update();
        }
        let mut copy = copy_of(Checkpoint::read(&host.checkpoint()).unwrap());
        for _ in 0..50 {
            let entry = if rng.random_ratio(1, 3) {
                decode(&falsify(originals.choose(&mut rng).unwrap(), &mut rng))
            } else if rng.random() {
                try_arbitrary(&mut rng).map(LogEntry::Step)
            } else {
                try_arbitrary(&mut rng)
            };
            if let Some(entry) = entry.filter(keeps_stages_small) {
                accepted += usize::from(copy.apply(entry, 0).is_ok());
            }
        }
        assert_playable(&mut copy, 20);
    }
    assert!(accepted > 1000, "{accepted}");
}

fn keeps_stages_small(entry: &LogEntry) -> bool {
    match entry {
        LogEntry::Step(MatchInput::ChangeRules(playlist)) => is_small(playlist.stages()),
        LogEntry::Step(MatchInput::ChangeStage(stage)) => is_small(std::slice::from_ref(stage)),
        _ => true,
    }
}

/// Whether the copy of a small game takes `input`, once that has crossed the network.
fn is_taken(input: MatchInput) -> bool {
    let mut copy = small_game(Mode::Timed).copy;
    decode(&encode(&input)).is_some_and(|input| apply_step(&mut copy, input))
}

#[test]
fn a_stage_in_the_log_is_held_to_the_rules_for_a_file() {
    let honest = MatchStage::new(&small_stage(), &options(Mode::Timed));
    assert!(is_taken(MatchInput::ChangeStage(Box::new(honest.clone()))));

    let too_large = format!("{}\n#{}", honest.source, "x".repeat(MAX_FILE_BYTES));
    for source in [too_large, honest.source.replace("900", "0")] {
        let mut stage = honest.clone();
        stage.source = source;
        assert!(!is_taken(MatchInput::ChangeStage(Box::new(stage))));
    }
}

#[test]
fn a_stage_s_rules_are_those_of_its_source() {
    let honest = MatchStage::new(&small_stage(), &options(Mode::Timed));
    let mut stage = honest.clone();
    stage.rules.radius_units = 0;
    assert_eq!(decode(&encode(&stage)), Some(honest));
}

#[test]
fn a_stage_under_other_options_than_its_series_is_refused() {
    let stage = MatchStage::new(&small_stage(), &options(Mode::LastStanding));
    assert!(!is_taken(MatchInput::ChangeStage(Box::new(stage))));
}

#[test]
fn a_playlist_that_is_too_long_is_refused() {
    for (later_count, is_valid) in [
        (MAX_PLAYLIST_STAGES - 1, true),
        (MAX_PLAYLIST_STAGES, false),
    ] {
        let later = vec![small_stage(); later_count];
        let playlist = Playlist::new(&small_stage(), &later, options(Mode::Timed));
        assert_eq!(
            is_taken(MatchInput::ChangeRules(Box::new(playlist))),
            is_valid
        );
    }
}

#[test]
fn a_stage_s_id_is_cleaned_as_in_a_packet() {
    for (sent, kept) in [
        ("../../etc/passwd", "passwd.toml"),
        ("a\u{1b}[2J\u{202e}b\0.toml", "a[2Jb.toml"),
        (&"x".repeat(10_000), &format!("{}.toml", "x".repeat(60))),
    ] {
        let named = Stage {
            id: sent.into(),
            ..small_stage()
        };
        let host = HonestHost::new(vec![named], options(Mode::Timed), 1);
        let checkpoint = Checkpoint::read(&host.checkpoint()).unwrap();
        assert_eq!(checkpoint.game.stage().id, kept);
    }
}

#[test]
fn players_join_under_the_next_id_until_the_match_is_full() {
    assert!(!is_taken(MatchInput::Join(newcomer(PlayerId(900), "A"))));
    assert!(!is_taken(MatchInput::Join(newcomer(PlayerId(1), "Other"))));

    let mut copy = small_game(Mode::Timed).copy;
    for _ in 0..2 * MAX_PLAYERS {
        let id = copy.state.game.next_player_id();
        apply_step(&mut copy, MatchInput::Join(newcomer(id, &id.0.to_string())));
    }
    assert_eq!(copy.state.game.players().len(), usize::from(MAX_PLAYERS));
    assert!(Checkpoint::read(&encode(&copy.state)).is_ok());
}

#[test]
fn orders_for_more_players_than_a_match_holds_are_refused() {
    let orders = (0..=MAX_PLAYERS_AND_TVS).map(|id| PlayerOrder {
        player: PlayerId(id),
        order: Order::Autopilot,
    });
    assert!(!is_taken(MatchInput::Tick(orders.collect())));
}

#[test]
fn only_a_player_with_a_snake_has_an_open_run() {
    let mut copy = small_game(Mode::Timed).copy;
    let stranger = PlayerId(900);
    let entry = LogEntry::RunStarted(stranger, RunId(1));
    assert!(copy.apply(entry, 0).is_err());

    copy.state.open_runs.insert(stranger, RunId(1));
    assert!(Checkpoint::read(&encode(&copy.state)).is_err());
}
