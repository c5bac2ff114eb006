//! What a follower makes of a host that sends too much, or facts that cannot be.

use super::*;
use crate::arena::{PlayerId, Tick};
use crate::assets::Stage;
use crate::bounded_text::Name;
use crate::game::{HostOptions, Match, MatchInput, MatchKind, Playlist};
use crate::protocol::{Nonce, Password, SecretKey};
use crate::server::handover::link::ReplicationLink;
use crate::server::handover::log::{GameFacts, MachineHash};
use crate::server::handover::stream::StreamSender;
use crate::server::records::series_log::SeriesLog;
use std::collections::BTreeMap;

const HOST: &str = "10.0.0.1:10960";

fn appointment() -> Appointment {
    Appointment::new(Epoch::default(), PlayerId(1), SecretKey([1; 32]))
}

fn follower(now: Instant) -> Follower {
    Follower::new(
        appointment(),
        HOST.parse().unwrap(),
        [127, 0, 0, 1].into(),
        now,
    )
}

fn checkpoint() -> LogEntry {
    let stage = Stage::built_in("endless-small").unwrap();
    let playlist = Playlist::new(&stage, &[], HostOptions::default());
    LogEntry::Checkpoint(encode(&Checkpoint {
        game: Match::new(MatchKind::Dedicated, playlist, 1, Tick(0)),
        series_log: SeriesLog::default(),
        open_runs: BTreeMap::new(),
        update_count: 0,
    }))
}

fn facts(change: impl FnOnce(&mut GameFacts)) -> LogEntry {
    let mut facts = GameFacts {
        game_id: Nonce([1; 8]),
        name: Name::new("Den"),
        password: Password::default(),
        max_players: 8,
        shares_game: false,
        offers_page: false,
        bans: Vec::new(),
        members: BTreeMap::new(),
        awaited: Vec::new(),
        successors: Vec::new(),
    };
    change(&mut facts);
    LogEntry::Facts(Box::new(facts))
}

/// Sends a log as a host would, and calls `observe` after each of the follower's updates.
fn follow(log: Vec<LogEntry>, mut observe: impl FnMut(&Follower)) -> Follower {
    let now = Instant::now();
    let mut follower = follower(now);
    let mut link = ReplicationLink::new(&appointment(), HOST.parse().unwrap(), now);
    for entry in log {
        link.push(entry);
    }

    for _ in 0..400 {
        let mut datagrams = Vec::new();
        link.send(now, &mut datagrams);
        for datagram in datagrams {
            let packet = ConnectionlessPacket::parse(&datagram.bytes).unwrap().packet;
            if let Some(ConnectionlessPacket::Replication(_, chunk)) = packet
                && let Some(ConnectionlessPacket::Replication(_, report)) =
                    follower.receive(&chunk, now)
            {
                link.receive(&report, now);
            }
        }
        follower.apply_log(0);
        observe(&follower);
    }
    follower
}

fn update_count(follower: &Follower) -> usize {
    match &follower.copy {
        CopyState::Following(copy) => copy.state.update_count as usize,
        CopyState::AwaitingCheckpoint | CopyState::Broken => 0,
    }
}

#[test]
fn a_flood_of_entries_is_applied_a_few_at_a_time_and_none_is_lost() {
    let mut log = vec![checkpoint(), facts(|_| {})];
    log.extend(vec![LogEntry::Step(MatchInput::AdvanceTimer); 10_000]);

    let mut count_before = 0;
    let follower = follow(log, |follower| {
        assert!(update_count(follower) - count_before <= MAX_ENTRIES_PER_UPDATE);
        count_before = update_count(follower);
    });

    assert_eq!(update_count(&follower), 10_000);
}

#[test]
fn a_message_of_too_many_entries_is_refused() {
    let mut entries = vec![checkpoint(), facts(|_| {})];
    entries.extend(vec![LogEntry::Confirmed; 100_000]);
    let mut sender = StreamSender::default();
    sender.push(&LogBatch(entries));

    let mut follower = follower(Instant::now());
    for _ in 0..100 {
        for chunk in sender.next_burst() {
            follower.stream.receive(chunk);
        }
        sender.acknowledge(follower.stream.ack());
    }
    follower.apply_log(0);

    assert!(matches!(follower.copy, CopyState::Broken));
}

#[test]
fn facts_that_no_server_could_have_are_refused_at_the_start_and_later() {
    let stranger = Member {
        link: crate::net::LinkKind::Udp,
        machine: MachineHash::of(Nonce([2; 8])),
        address: HOST.parse().unwrap(),
        is_admin: true,
        voter: None,
    };
    for false_facts in [
        facts(|facts| facts.max_players = 0),
        facts(|facts| facts.max_players = u16::MAX),
        facts(|facts| facts.password = Password::new(&"koi".repeat(10_000))),
        facts(|facts| facts.members = [(PlayerId(7), stranger)].into()),
    ] {
        let at_start = vec![checkpoint(), false_facts.clone()];
        let later = vec![checkpoint(), facts(|_| {}), false_facts];
        for log in [at_start, later] {
            assert!(matches!(follow(log, |_| {}).copy, CopyState::Broken));
        }
    }
}
