//! A host that hands over rounds that its match has never had.

use super::honest_host::{HonestHost, copy_of};
use crate::arena::{PlayerId, Twists, seconds};
use crate::bounded_text::Name;
use crate::game::{HostOptions, MatchInput, Mode};
use crate::net_tests::network::stage;
use crate::protocol::encode;
use crate::server::{Checkpoint, LogEntry, MatchCopy};
use crate::store::{SavedPlacing, SavedRound, SavedSeries};
use std::collections::BTreeMap;

/// Lets time pass until a round ends, and returns the series as it would then be saved.
fn finish_round(copy: &mut MatchCopy) -> SavedSeries {
    for _ in 0..seconds(10) {
        for input in [MatchInput::AdvanceTimer, MatchInput::Tick(Vec::new())] {
            assert!(copy.apply(LogEntry::Step(input), 0).is_ok());
        }
        if let Some((_, series)) = copy.last_round.take() {
            return series;
        }
    }
    panic!("no round has ended");
}

/// Reads the checkpoint of three players after their first round, whose log is said to be `rounds`.
fn read_with_log(rounds: Vec<SavedRound>) -> Option<Checkpoint> {
    let options = HostOptions {
        mode: Mode::Timed,
        rounds: 3,
        round_seconds: 1,
        intermission_seconds: 1,
        ..HostOptions::default()
    };
    let mut host = HonestHost::new(vec![stage("snakes.population = 8")], options, 1);
    finish_round(&mut host.copy);

    let checkpoint = Checkpoint {
        game: host.game(),
        series_log: (7_u32, rounds, BTreeMap::<PlayerId, Name>::new()),
        open_runs: BTreeMap::new(),
        update_count: 0,
    };
    Checkpoint::read(&encode(&checkpoint)).ok()
}

fn round_of(player_count: usize) -> SavedRound {
    let placing = SavedPlacing {
        finish_ms: None,
        place: 1,
        name: "Mio".into(),
        score: 0,
        kills: 0,
        points: 15,
    };
    SavedRound {
        stage: "meadow".into(),
        mode: None,
        twists: Twists::default(),
        players: vec![placing; player_count],
        teams: Vec::new(),
    }
}

#[test]
fn a_log_must_have_as_many_rounds_as_its_match_has_played() {
    assert!(read_with_log(vec![round_of(3)]).is_some());
    for count in [0, 2, 13_000] {
        assert!(read_with_log(vec![round_of(3); count]).is_none(), "{count}");
    }
}

#[test]
fn a_round_with_more_placings_than_the_table_has_rows_is_refused() {
    for count in [4, 39_990] {
        assert!(read_with_log(vec![round_of(count)]).is_none(), "{count}");
    }
    let with_teams = SavedRound {
        teams: round_of(1).players,
        ..round_of(3)
    };
    assert!(read_with_log(vec![with_teams]).is_none());
}

#[test]
fn a_log_s_text_is_cleaned_before_it_is_saved() {
    let mut round = round_of(1);
    round.stage = "../a\u{1b}[2J.toml".into();
    round.players[0].name = format!("\u{1b}\u{202e}{}", "x".repeat(100_000));

    let mut copy = copy_of(read_with_log(vec![round]).unwrap());
    let saved = finish_round(&mut copy);

    assert_eq!(saved.results[0].stage, "a[2J.toml");
    assert_eq!(saved.results[0].players[0].name, "x".repeat(Name::LETTERS));
}
