//! Brains play the party arenas in teams, to show that no team's start is better than another's.

use super::brain_round::{BrainRound, MAX_STANDARD_DEVIATIONS, Wins, scavenger};
use crate::arena::{TeamCount, UNIT};
use crate::assets::{PARTY, Stage};
use crate::game::{HostOptions, Mode};
use crate::test_support::scale;
use std::fmt::Write;
use strum::VariantArray;

const PLAYERS_PER_TEAM: usize = 2;
/// How far from its team's point a snake may start.
const START_RANGE: i32 = 400 * UNIT;

/// A timed round in teams, whose players are all steered alike.
fn timed_round(stage: &Stage, count: TeamCount, seed: u64) -> BrainRound {
    let options = HostOptions {
        mode: Mode::Timed,
        round_seconds: scale(20, 45),
        team_count: Some(count),
        ..HostOptions::default()
    };
    let brains = vec![scavenger(); PLAYERS_PER_TEAM * count.teams().len()];
    BrainRound::start(stage, options, brains, seed)
}

/// How far the luckiest or unluckiest team's wins are from an even share, in standard deviations.
fn bias_of(stage: &Stage, count: TeamCount) -> f64 {
    // With fewer than 14 rounds, one of two teams could win them all within the bound.
    let rounds = scale(24, 200);
    let mut wins = Wins::among(count.teams().len());
    for seed in 1..=rounds {
        let table = timed_round(stage, count, seed).play().table;
        wins.add_round(
            count
                .teams()
                .iter()
                .map(|&team| table.record_of_team(team).unwrap()),
        );
    }
    println!("{} for {count:?}: {wins:?}", stage.id);
    wins.bias()
}

fn party_arenas() -> [Stage; PARTY.len()] {
    PARTY.map(|stage| Stage::built_in(stage.id).unwrap())
}

#[test]
fn every_snake_starts_near_its_teams_point() {
    for stage in party_arenas() {
        for &count in TeamCount::VARIANTS {
            let round = timed_round(&stage, count, 1);

            for player in round.game.players() {
                let snake = round.game.snake_of(player.id).unwrap();
                let start = stage.rules.starts.of_team(count, snake.team.unwrap());
                let is_near = snake.head.at.is_within(START_RANGE, start.unwrap());
                assert!(is_near, "{} for {count:?}", stage.id);
            }
        }
    }
}

#[test]
fn no_team_wins_a_party_arena_more_often_than_chance_allows() {
    for stage in party_arenas() {
        for &count in TeamCount::VARIANTS {
            let bias = bias_of(&stage, count);
            assert!(bias < MAX_STANDARD_DEVIATIONS, "{} for {count:?}", stage.id);
        }
    }
}

#[test]
fn an_arena_that_walls_one_team_in_is_found_to_be_unfair() {
    let mut wall = String::new();
    for x in (-1100..=1100).step_by(200) {
        write!(wall, "{{ x = {x}, y = 1200, radius = 110 }},").unwrap();
    }
    let source = format!(
        "version = 2
        name = 'Walled'
        field = {{ radius = 1800, rocks = [{wall}] }}
        starts.two = [{{ x = 0, y = -600 }}, {{ x = 0, y = 1550 }}]
        snakes.population = 4
        food = {{ pellets = 300, items = 0, refill = false }}"
    );
    let stage = Stage::parse("walled.toml", &source).unwrap();

    assert!(bias_of(&stage, TeamCount::Two) > MAX_STANDARD_DEVIATIONS);
}
