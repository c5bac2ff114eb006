//! The campaign, played by a scripted player that has only a player's inputs and view.

use super::network::*;
use super::scale;
use crate::arena::{Heading, HostOptions, Input, RoundOutcome, Steer};
use crate::assets::{CAMPAIGN, Stage};
use crate::client::Bot;
use crate::protocol::ServerEvent;
use crate::server::{HostKind, ServerConfig};

/// One life, of at most ten minutes. Returns the seconds and the score if it cleared the stage.
fn attempt(id: &str, seed: u64, held: Option<Heading>) -> Option<(u32, u32)> {
    let mut party = TestNetwork::new(
        ServerConfig {
            seed,
            ..config(HostKind::Solo(HOST_NONCE))
        },
        Stage::built_in(id).unwrap(),
        HostOptions::default(),
        CLEAN,
    );
    party.enter("Script");
    match held {
        Some(heading) => {
            party.clients[0].script = Some(Box::new(move |_| {
                Some(Input {
                    steer: Steer {
                        heading,
                        boost: false,
                    },
                    attack: false,
                })
            }))
        }
        None => party.clients[0].bot = Some(Bot::new(seed)),
    }
    party.run_until(600.0, |party| {
        party.clients[0]
            .events
            .iter()
            .rev()
            .take(3)
            .any(|news| matches!(news, ServerEvent::RunEnded(..)))
    });
    party.clients[0].bot = None;
    party.run(0.2);
    party.clients[0].events.iter().find_map(|news| match news {
        ServerEvent::RoundEnded(finish) if finish.outcome == RoundOutcome::Cleared => {
            Some((finish.seconds, finish.score))
        }
        _ => None,
    })
}

#[test]
fn every_stage_can_be_cleared_and_the_last_ones_are_harder() {
    let seeds = scale(16, 200);
    let clears = CAMPAIGN.map(|(id, _)| {
        let (mut times, mut scores): (Vec<u32>, Vec<u32>) = (1..=seeds)
            .filter_map(|seed| attempt(id, seed, None))
            .unzip();
        [&mut times, &mut scores]
            .into_iter()
            .for_each(|list| list.sort_unstable());
        println!(
            "{id}: {} of {seeds}; median {:?} s, score {:?}",
            times.len(),
            times.get(times.len() / 2),
            scores.get(scores.len() / 2)
        );
        assert!(
            !times.is_empty() || (seeds..200).any(|seed| attempt(id, seed, None).is_some()),
            "{id} cannot be cleared"
        );
        times.len()
    });
    assert!(
        clears[0] > 2 * clears[7] && clears[..4].iter().sum::<usize>() > clears[4..].iter().sum()
    );
}

#[test]
fn no_stage_is_cleared_by_holding_one_direction() {
    for (id, _) in CAMPAIGN {
        assert!(
            (0..8).all(|eighth| attempt(id, eighth.into(), Some(Heading(32 * eighth))).is_none()),
            "{id}"
        );
    }
}
