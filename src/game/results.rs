//! What a player is told when their snake dies, and what everyone is told when a round ends.

use super::player::PlayerList;
use super::{Death, Profile, RaceProgress, RoundBoard};
use crate::arena::{
    ArenaEvent, DeathCause, PlayerId, RoundOutcome, RunStats, SnakeId, TICKS_PER_SECOND, World,
};
use serde::{Deserialize, Serialize};

/// How a round ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundResult {
    pub outcome: RoundOutcome,
    /// How long the round took, or the winner of a race.
    pub seconds: u32,
    /// The best score of any player.
    pub score: u32,
    /// The players, best first.
    pub placings: Vec<Placing>,
}

/// One player's line in a [`RoundResult`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Placing {
    pub player: PlayerId,
    pub profile: Profile,
    pub score: u32,
    pub kills: u16,
    /// From one. Equals share the better place.
    pub place: u16,
    /// `None` unless the round was a race.
    pub race: Option<RaceProgress>,
}

impl RoundResult {
    /// The result as it counts for these players. A race counts only if one of them has finished, and
    /// then with their time and their score.
    pub fn counted_for(&self, players: &[PlayerId]) -> RoundResult {
        let mut counted = self.clone();
        let own = self
            .placings
            .iter()
            .filter(|placing| players.contains(&placing.player));
        if let Some(best) = own.clone().filter_map(|placing| placing.race).max() {
            counted.score = own.map(|placing| placing.score).max().unwrap_or(0);
            match best.finish_ticks() {
                Some(ticks) => counted.seconds = ticks / TICKS_PER_SECOND as u32,
                None if self.outcome == RoundOutcome::Cleared => {
                    counted.outcome = RoundOutcome::OutOfTime
                }
                None => {}
            }
        }
        counted
    }
}

/// The death of `snake` in the tick that has just run, with its place by score among the snakes
/// that were alive when that began.
pub(super) fn death(snake: SnakeId, cause: DeathCause, stats: RunStats, world: &World) -> Death {
    // An NPC born in this tick is a dead snake's replacement, and never was its rival.
    let survivors = world.snakes().filter(|other| other.born != world.now());
    let fallen = world.events().iter().filter_map(|event| match *event {
        ArenaEvent::Died {
            snake: other,
            stats,
            ..
        } if other != snake => Some(stats.score),
        ArenaEvent::Died { .. } | ArenaEvent::ItemPickedUp { .. } | ArenaEvent::ItemUsed { .. } => {
            None
        }
    });

    let mut death = Death {
        cause,
        stats,
        place: 1,
        out_of: 1,
    };
    for score in survivors.map(|other| other.score).chain(fallen) {
        death.out_of += 1;
        if score > stats.score {
            death.place += 1;
        }
    }
    death
}

/// The result of the round that has ended in `world` with this board.
pub(super) fn round_result(
    outcome: RoundOutcome,
    board: &RoundBoard,
    players: &PlayerList,
    world: &World,
) -> RoundResult {
    let placings = board.players.iter().filter_map(|line| {
        Some(Placing {
            player: line.player,
            profile: players.get(line.player)?.profile.clone(),
            score: line.performance.score,
            kills: line.performance.kills,
            place: line.performance.place,
            race: line.performance.race,
        })
    });
    // Stars are earned without a handicap.
    let tallies = players.iter().filter_map(|player| player.tally);
    let best_scores = tallies.map(|tally| tally.total(None, world.elapsed_ticks()).best_score);
    let winner = board.players.first().and_then(|line| line.performance.race);
    let ticks = winner
        .and_then(RaceProgress::finish_ticks)
        .unwrap_or(world.elapsed_ticks() as u32);
    RoundResult {
        outcome,
        seconds: ticks / TICKS_PER_SECOND as u32,
        score: best_scores.max().unwrap_or(0),
        placings: placings.collect(),
    }
}
