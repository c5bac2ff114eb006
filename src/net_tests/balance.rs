//! The campaign's difficulty, measured by a bot that has only a player's inputs and view.

use super::network::{CLEAN, HOST_NONCE, TestClient, TestNetwork, config, cruise};
use crate::arena::{Heading, RoundOutcome};
use crate::assets::{CAMPAIGN, Stage};
use crate::client::Bot;
use crate::game::{HostOptions, RoundResult};
use crate::protocol::{ClientCommand, ServerEvent};
use crate::server::{HostKind, ServerConfig};
use crate::test_support::scale;

const MAX_ATTEMPT_SECONDS: f64 = 600.0;
/// A stage that none of this many seeds clears cannot be cleared.
const MAX_SEEDS: u64 = 200;

/// Who plays an attempt at a stage.
#[derive(Clone, Copy)]
enum AttemptDriver {
    Bot,
    FixedHeading(Heading),
}

/// Plays one life, and returns the result if it cleared the stage.
fn attempt(stage_id: &str, seed: u64, driver: AttemptDriver) -> Option<RoundResult> {
    let config = ServerConfig {
        seed,
        ..config(HostKind::Solo(HOST_NONCE))
    };
    let stage = Stage::built_in(stage_id).unwrap();
    let mut network = TestNetwork::new(config, stage, HostOptions::default(), CLEAN);
    let player = network.enter("Script");
    let client = &mut network.clients[player];
    match driver {
        AttemptDriver::Bot => client.bot = Some(Bot::new(seed)),
        AttemptDriver::FixedHeading(heading) => {
            client.script = Some(Box::new(move |_| Some(cruise(heading))));
            network.command(player, ClientCommand::BeginSteering);
        }
    }

    network.run_until(MAX_ATTEMPT_SECONDS, |network| {
        run_has_just_ended(&network.clients[player])
    });
    // Or else it would enter again while the result is on its way.
    network.clients[player].bot = None;
    network.run(0.2);

    let results = network.clients[player].round_results();
    results
        .into_iter()
        .find(|result| result.outcome == RoundOutcome::Cleared)
        .cloned()
}

/// Looks only at the newest events, because it is asked after every tick.
fn run_has_just_ended(client: &TestClient) -> bool {
    let mut newest = client.events.iter().rev().take(3);
    newest.any(|event| matches!(event, ServerEvent::RunEnded(..)))
}

fn median(values: impl Iterator<Item = u32>) -> Option<u32> {
    let mut sorted: Vec<u32> = values.collect();
    sorted.sort_unstable();
    sorted.get(sorted.len() / 2).copied()
}

/// With how many of the first `seeds` seeds the bot clears a stage. Prints how well it did.
fn count_clears(stage_id: &str, seeds: u64) -> usize {
    let clears: Vec<RoundResult> = (1..=seeds)
        .filter_map(|seed| attempt(stage_id, seed, AttemptDriver::Bot))
        .collect();
    let count = clears.len();
    let seconds = median(clears.iter().map(|clear| clear.seconds));
    let score = median(clears.iter().map(|clear| clear.score));
    println!("{stage_id}: {count} of {seeds}; median {seconds:?} s, score {score:?}");
    count
}

#[test]
fn every_stage_can_be_cleared_and_the_last_ones_are_harder() {
    let seeds = scale(16, MAX_SEEDS);
    let mut clears = Vec::new();
    for stage_id in CAMPAIGN.map(|stage| stage.id) {
        let count = count_clears(stage_id, seeds);
        let can_be_cleared = count > 0
            || (seeds..MAX_SEEDS).any(|seed| attempt(stage_id, seed, AttemptDriver::Bot).is_some());
        assert!(can_be_cleared, "{stage_id} cannot be cleared");
        clears.push(count);
    }

    let first = clears[0];
    let last = clears[clears.len() - 1];
    assert!(first > 2 * last, "{clears:?}");

    let (early, late) = clears.split_at(clears.len() / 2);
    let early_total: usize = early.iter().sum();
    let late_total: usize = late.iter().sum();
    assert!(early_total > late_total, "{clears:?}");
}

#[test]
fn no_stage_is_cleared_by_holding_one_direction() {
    for stage_id in CAMPAIGN.map(|stage| stage.id) {
        for eighths in 0..8 {
            let heading = Heading(32 * eighths);
            let driver = AttemptDriver::FixedHeading(heading);
            let result = attempt(stage_id, eighths.into(), driver);
            assert_eq!(result, None, "{stage_id}, holding {heading:?}");
        }
    }
}
