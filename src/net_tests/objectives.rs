//! Brains play for each prize, to show that it pays, that no start is better, and that no round stalls.
//!
//! With `--nocapture`, each test prints what it has counted.

use super::brain_round::{BrainRound, MAX_STANDARD_DEVIATIONS, PlayedRound, Wins, scavenger};
use crate::arena::{Brain, Difficulty, Team, TeamCount, Temper, Twist, Twists, seconds};
use crate::assets::{MIX_ARENAS, Stage};
use crate::game::{Feat, HostOptions, Mode};
use crate::test_support::scale;
use strum::VariantArray;

const PRIZE_MODES: [Mode; 3] = [Mode::Hill, Mode::Crown, Mode::Football];
/// That of a mix.
const ROUND_SECONDS: u16 = 90;
/// Rounds have stalled if the prize changes hands, or a goal falls, less than once in 30 seconds.
const MIN_FEATS: f64 = 3.0;

fn contender() -> Brain {
    Brain::challenger(Difficulty::Hard)
}

/// A round without NPCs, so that only the players' brains count.
fn options(mode: Mode, team_count: Option<TeamCount>) -> HostOptions {
    HostOptions {
        mode,
        team_count,
        round_seconds: ROUND_SECONDS,
        npcs: Some(0),
        ..HostOptions::default()
    }
}

/// Goes round the arenas of a mix.
fn arena(seed: u64) -> Stage {
    Stage::built_in(MIX_ARENAS[seed as usize % MIX_ARENAS.len()]).unwrap()
}

/// Every other one of six players plays for the prize. In football those are one team.
#[test]
fn playing_for_the_prize_beats_ignoring_it() {
    for mode in PRIZE_MODES {
        let mut wins = Wins::among(2);
        for seed in 0..scale(21, 210) {
            let first = seed as usize % 2;
            let brain = |index: usize| {
                if index % 2 == first {
                    contender()
                } else {
                    scavenger()
                }
            };
            let round = BrainRound::start(
                &arena(seed),
                options(mode, None),
                (0..6).map(brain).collect(),
                seed,
            );
            let players: Vec<_> = round.brains.iter().map(|&(player, _)| player).collect();
            let table = round.play().table;

            let best_from = |start: usize| {
                let side = players.iter().skip(start).step_by(2);
                let records = side.map(|&player| table.record_of(player).unwrap());
                records.min_by_key(|record| record.place).unwrap()
            };
            wins.add_round([first, 1 - first].map(best_from).into_iter());
        }

        println!("{mode:?}, for the prize and against food: {wins:?}");
        assert!(wins.0[0] > wins.0[1], "{mode:?}");
        assert!(wins.bias() > MAX_STANDARD_DEVIATIONS, "{mode:?}");
    }
}

#[test]
fn no_start_wins_more_often_than_chance_allows() {
    for mode in [Mode::Hill, Mode::Crown] {
        let mut by_joining = Wins::among(4);
        let mut by_bearing = Wins::among(4);
        for seed in 0..scale(42, 420) {
            let round = BrainRound::start(
                &arena(seed),
                options(mode, None),
                vec![contender(); 4],
                seed,
            );
            let joined: Vec<_> = round.brains.iter().map(|&(player, _)| player).collect();
            let mut clockwise = joined.clone();
            clockwise.sort_by_key(|&player| round.game.snake_of(player).unwrap().head.at.angle().0);
            let table = round.play().table;

            by_joining.add_round(
                joined
                    .iter()
                    .map(|&player| table.record_of(player).unwrap()),
            );
            by_bearing.add_round(
                clockwise
                    .iter()
                    .map(|&player| table.record_of(player).unwrap()),
            );
        }

        println!("{mode:?}, in the order of joining: {by_joining:?}; clockwise: {by_bearing:?}");
        assert!(by_joining.bias() < MAX_STANDARD_DEVIATIONS, "{mode:?}");
        assert!(by_bearing.bias() < MAX_STANDARD_DEVIATIONS, "{mode:?}");
    }
}

#[test]
fn no_team_wins_more_often_than_chance_allows() {
    let count = TeamCount::Two;
    for mode in PRIZE_MODES {
        let mut wins = Wins::among(2);
        for seed in 0..scale(42, 420) {
            let round = BrainRound::start(
                &arena(seed),
                options(mode, Some(count)),
                vec![contender(); 4],
                seed,
            );
            let table = round.play().table;
            let record = |&team: &Team| table.record_of_team(team).unwrap();
            wins.add_round(count.teams().iter().map(record));
        }

        println!("{mode:?}, Red and Blue: {wins:?}");
        assert!(wins.bias() < MAX_STANDARD_DEVIATIONS, "{mode:?}");
    }
}

/// Plays some rounds, and asserts that on average they were lively.
#[track_caller]
fn assert_lively(stage: &Stage, options: HostOptions, player_count: usize, rounds: u64) {
    let play =
        |seed| BrainRound::start(stage, options, vec![contender(); player_count], seed).play();
    let played: Vec<PlayedRound> = (0..rounds).map(play).collect();
    let mean = |count: fn(&PlayedRound) -> i32| {
        f64::from(played.iter().map(count).sum::<i32>()) / rounds as f64
    };
    let feats = mean(|round| round.feats.len() as i32);
    let own_goals = mean(|round| {
        round
            .feats
            .iter()
            .filter(|feat| matches!(feat, Feat::OwnGoal { .. }))
            .count() as i32
    });
    let held_percent = 100.0 * mean(|round| round.held_ticks) / f64::from(seconds(ROUND_SECONDS));
    let fewest = played.iter().map(|round| round.feats.len()).min().unwrap();

    let options = options.with_teams_of_mode();
    let what = format!(
        "{:?} on {}, {player_count} players in {} teams, {:?}",
        options.mode,
        stage.id,
        options.teams().len(),
        Vec::from(options.twists)
    );
    assert!(feats >= MIN_FEATS, "{what}: {feats}");
    assert!(fewest > 0, "{what}");
    if options.mode.fixed_team_count().is_some() {
        println!("{what}: {feats:.1} goals, {own_goals:.1} of them own; at least {fewest}");
    } else {
        println!(
            "{what}: {feats:.1} changes of holder, held {held_percent:.0}% of the time; at least {fewest}"
        );
    }
}

/// The options of a room that NPCs fill up.
fn filled(mode: Mode, team_count: Option<TeamCount>) -> HostOptions {
    HostOptions {
        npcs: None,
        ..options(mode, team_count)
    }
}

#[test]
fn no_round_stalls_on_any_built_in_stage() {
    for id in Stage::ids() {
        for mode in PRIZE_MODES {
            assert_lively(
                &Stage::built_in(id).unwrap(),
                filled(mode, None),
                2,
                scale(3, 20),
            );
        }
    }
}

#[test]
fn no_round_stalls_in_a_room_of_any_size() {
    for player_count in [2, 8, 24, 64] {
        for mode in PRIZE_MODES {
            for team_count in [None, Some(TeamCount::Four)] {
                if team_count.is_some() && mode.fixed_team_count().is_some() {
                    continue;
                }
                assert_lively(
                    &arena(0),
                    filled(mode, team_count),
                    player_count,
                    scale(3, 20),
                );
            }
        }
    }
}

#[test]
fn no_round_stalls_under_any_twist() {
    for &twist in Twist::VARIANTS {
        for mode in PRIZE_MODES {
            let options = HostOptions {
                twists: Twists::default().with(twist),
                ..filled(mode, None)
            };
            assert_lively(&arena(0), options, 6, scale(3, 20));
        }
    }
}

/// All who are out go for one player with their mists, which is the most that fireflies can do.
#[test]
fn fireflies_hinder_a_player_and_do_not_decide_the_round() {
    const PLAYERS: usize = 6;
    let rounds = scale(60, 600);
    let mut wins = [0, 0];
    let mut slowed_ticks = [0, 0];
    for seed in 0..rounds {
        for is_haunted in [false, true] {
            let options = HostOptions {
                npcs: None,
                ..options(Mode::LastStanding, None)
            };
            let hunters = vec![Brain::new(Temper::Hunter, Difficulty::Hard); PLAYERS];
            let mut round = BrainRound::start(&arena(seed), options, hunters, seed);
            let (target, _) = round.brains[0];
            round.haunted = is_haunted.then_some(target);
            let played = round.play();

            wins[usize::from(is_haunted)] +=
                u32::from(played.table.record_of(target).unwrap().place == 1);
            slowed_ticks[usize::from(is_haunted)] += played.slowed_ticks;
        }
    }

    println!(
        "of {rounds} rounds, left alone and haunted: {wins:?} wins, {slowed_ticks:?} ticks slowed"
    );
    assert!(slowed_ticks[1] > seconds(1) * rounds as i32);
    assert!(2 * wins[1] >= wins[0]);
}
