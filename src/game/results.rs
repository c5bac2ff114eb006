//! Places: a snake's when it dies, and each player's when a round ends.

use super::player::PlayerList;
use crate::arena::{DeathCause, Goal, RoundOutcome, RunStats, TICKS_PER_SECOND, World};
use crate::protocol::{Death, Placing, RoundResult};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// A player's part in the present round, over all their runs in it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Tally {
    best_score: u32,
    kills: u16,
    /// How far into the round their last run ended.
    lasted_ticks: i32,
}

impl Tally {
    /// Adds a run that has ended in `world` just now.
    pub fn add_run(&mut self, stats: RunStats, death: Option<Death>, world: &World) {
        self.best_score = self.best_score.max(stats.score);
        self.kills = self.kills.saturating_add(stats.kills);
        self.lasted_ticks = elapsed_ticks(world);
        // A survivor has outlasted someone who died in the round's last tick.
        if death.is_none() {
            self.lasted_ticks = self.lasted_ticks.saturating_add(1);
        }
    }
}

/// A death in `world` just now, with its place by score among the snakes that were alive.
pub(super) fn death(cause: DeathCause, stats: RunStats, world: &World) -> Death {
    let mut death = Death {
        cause,
        stats,
        place: 1,
        out_of: 1,
    };
    // An NPC born in this tick is the dead snake's replacement, and never was its rival.
    for rival in world.snakes().filter(|snake| snake.born != world.now()) {
        death.out_of += 1;
        if rival.score > stats.score {
            death.place += 1;
        }
    }
    death
}

/// The result of the round that has ended in `world`, once every run is in its player's tally.
///
/// Players are placed by their best score, and then by kills. Where the goal is to be the last
/// alive, how long they lasted comes before both.
pub(super) fn round_result(
    outcome: RoundOutcome,
    players: &PlayerList,
    world: &World,
) -> RoundResult {
    let mut took_part = Vec::new();
    for player in players.iter() {
        if let Some(tally) = player.tally {
            took_part.push((player, tally));
        }
    }
    took_part.sort_by_key(|(_, tally)| Reverse((tally.best_score, tally.kills)));
    if world.rules().goal == Some(Goal::LastAlive) {
        // The sort is stable, so score and kills still break ties.
        took_part.sort_by_key(|(_, tally)| Reverse(tally.lasted_ticks));
    }

    let placings: Vec<Placing> = took_part
        .into_iter()
        .map(|(player, tally)| Placing {
            player: player.id,
            profile: player.profile.clone(),
            score: tally.best_score,
            kills: tally.kills,
        })
        .collect();
    let best_score = placings.iter().map(|placing| placing.score).max();
    RoundResult {
        outcome,
        seconds: (elapsed_ticks(world) / TICKS_PER_SECOND) as u32,
        score: best_score.unwrap_or(0),
        placings,
    }
}

fn elapsed_ticks(world: &World) -> i32 {
    world.now().since(world.started())
}
