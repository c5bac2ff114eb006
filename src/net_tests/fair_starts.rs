//! Bots play the party arenas in teams, to show that no team's start is better than another's.

use super::network::{CLEAN, TestNetwork, config};
use crate::arena::{TeamCount, UNIT};
use crate::assets::{PARTY, Stage};
use crate::client::Bot;
use crate::game::{HostOptions, Mode, Phase};
use crate::protocol::{AdminCommand, ClientCommand};
use crate::server::{HostKind, ServerConfig};
use crate::test_support::scale;
use strum::VariantArray;

const PLAYERS_PER_TEAM: usize = 2;
const ROUND_SECONDS: u16 = 45;
/// How far from its team's point a snake may start.
const START_RANGE: i32 = 400 * UNIT;
/// A fair start misses this about once in 5,000 tries.
const MAX_STANDARD_DEVIATIONS: f64 = 3.7;

/// Plays one timed round, and returns each team's share of the win.
fn play_round(stage: &Stage, count: TeamCount, seed: u64) -> Vec<f64> {
    let config = ServerConfig {
        seed,
        ..config(HostKind::Dedicated)
    };
    let options = HostOptions {
        mode: Mode::Timed,
        round_seconds: ROUND_SECONDS,
        team_count: Some(count),
        ..HostOptions::default()
    };
    let mut network = TestNetwork::new(config, stage.clone(), options, CLEAN);
    for number in 0..PLAYERS_PER_TEAM * count.teams().len() {
        let client = network.join(&format!("Bot {number}"));
        network.command(client, ClientCommand::Enter);
        network.clients[client].bot = Some(Bot::new(100 * seed + number as u64));
    }
    network.run(0.3);
    network.apply(AdminCommand::StartRound);
    assert_snakes_are_at_their_starts(&network, stage, count);

    let is_over = |network: &mut TestNetwork| {
        matches!(network.server.game().round_facts().phase, Phase::Over(_))
    };
    assert!(network.run_until(2.0 * f64::from(ROUND_SECONDS), is_over));

    let table = network.server.game().table();
    let has_won = |&team| f64::from(table.record_of_team(team).unwrap().place == 1);
    let wins: Vec<f64> = count.teams().iter().map(has_won).collect();
    let winners: f64 = wins.iter().sum();
    wins.into_iter().map(|win| win / winners).collect()
}

fn assert_snakes_are_at_their_starts(network: &TestNetwork, stage: &Stage, count: TeamCount) {
    for client in 0..network.clients.len() {
        let snake = network.snake(client).unwrap();
        let start = stage
            .rules
            .starts
            .of_team(count, snake.team.unwrap())
            .unwrap();
        assert!(
            snake.head.at.is_within(START_RANGE, start),
            "{} for {count:?}",
            stage.id
        );
    }
}

/// The usual form is too short to show a bias, and checks only where the snakes start.
#[test]
fn no_team_wins_a_party_arena_more_often_than_chance_allows() {
    let rounds = scale(1, 60);
    for stage in PARTY.map(|stage| Stage::built_in(stage.id).unwrap()) {
        for &count in TeamCount::VARIANTS {
            let mut wins = vec![0.0; count.teams().len()];
            for seed in 1..=rounds {
                for (total, share) in wins.iter_mut().zip(play_round(&stage, count, seed)) {
                    *total += share;
                }
            }
            println!("{} for {count:?}: {wins:?} of {rounds}", stage.id);

            let odds = 1.0 / wins.len() as f64;
            let deviation = (rounds as f64 * odds * (1.0 - odds)).sqrt();
            for team_wins in &wins {
                let excess = (team_wins - rounds as f64 * odds).abs();
                assert!(
                    excess < MAX_STANDARD_DEVIATIONS * deviation,
                    "{}: {wins:?}",
                    stage.id
                );
            }
        }
    }
}
