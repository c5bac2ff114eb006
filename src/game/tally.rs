//! What one player has done in the present round, over all their lives in it.

use super::{Handicap, RaceProgress, RunEnd, SnakeStatus};
use crate::arena::{RunStats, Snake, seconds};
use serde::{Deserialize, Serialize};

/// A snake that the autopilot has had for longer than this lasted only until its player let go.
/// A chat line or a hiccup of the link takes less.
const MAX_AWAY_TICKS: i32 = seconds(15);

/// A player's part in a round. Its ticks count from the round's start.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Tally {
    /// Whether their first snake came after the round had begun.
    pub is_latecomer: bool,
    pub has_won_bounty: bool,
    pub died_at: Option<i32>,
    /// `None` unless the round is a race.
    pub race: Option<RaceProgress>,
    /// Of the runs that have ended.
    best_score: u32,
    kills: u16,
    /// What the referee has given them for the prize.
    prize_points: u32,
    /// When the player last steered.
    steered_at: i32,
    /// How the latest run ended, once it has.
    lasted_ticks: i32,
    has_survived: bool,
}

/// A [`Tally`] with the player's living snake taken into account.
#[derive(Clone, Copy)]
pub(super) struct TallyTotal {
    pub best_score: u32,
    pub kills: u16,
    pub prize_points: u32,
    pub lasted_ticks: i32,
    pub status: SnakeStatus,
}

impl Tally {
    /// The tally of a player who gets their first snake at `now`.
    pub fn begin(now: i32, is_latecomer: bool) -> Tally {
        Tally {
            is_latecomer,
            has_won_bounty: false,
            died_at: None,
            race: None,
            best_score: 0,
            kills: 0,
            prize_points: 0,
            steered_at: now,
            lasted_ticks: 0,
            has_survived: false,
        }
    }

    pub fn note_steering(&mut self, now: i32) {
        self.steered_at = now;
    }

    pub fn add_prize_points(&mut self, points: u32) {
        self.prize_points = self.prize_points.saturating_add(points);
    }

    /// Adds a run that ends at `now`.
    pub fn add_run(&mut self, stats: RunStats, end: RunEnd, now: i32) {
        self.best_score = self.best_score.max(stats.score);
        if matches!(end, RunEnd::Died { .. }) {
            self.died_at = Some(now);
        }
        self.kills = self.kills.saturating_add(stats.kills);
        self.has_survived = matches!(end, RunEnd::Survived(_)) && !self.is_away(now);
        self.lasted_ticks = self.lasted_until(now, self.has_survived);
    }

    /// The player's round so far, if `snake` is their living one.
    pub fn total(self, snake: Option<&Snake>, now: i32) -> TallyTotal {
        let Some(snake) = snake else {
            return TallyTotal {
                best_score: self.best_score,
                kills: self.kills,
                prize_points: self.prize_points,
                lasted_ticks: self.lasted_ticks,
                status: if self.has_survived {
                    SnakeStatus::Alive
                } else {
                    SnakeStatus::Dead
                },
            };
        };
        TallyTotal {
            best_score: self.best_score.max(snake.score),
            kills: self.kills.saturating_add(snake.kills),
            prize_points: self.prize_points,
            lasted_ticks: self.lasted_until(now, true),
            status: if self.is_away(now) {
                SnakeStatus::Away
            } else {
                SnakeStatus::Alive
            },
        }
    }

    fn lasted_until(self, now: i32, is_alive: bool) -> i32 {
        if self.is_away(now) {
            return self.steered_at;
        }
        // A survivor has outlasted someone who died in this very tick.
        now.saturating_add(is_alive.into())
    }

    fn is_away(self, now: i32) -> bool {
        now.wrapping_sub(self.steered_at) > MAX_AWAY_TICKS
    }
}

/// What a team has earned for the prize. It stays when the one who earned it leaves.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub(super) struct TeamPoints {
    pub plain: u32,
    /// In hundredths, so that a handicap adds to a single point too.
    with_handicaps: u32,
}

impl TeamPoints {
    /// Adds what someone with this handicap has earned.
    pub fn add(&mut self, points: u32, handicap: Handicap) {
        self.plain = self.plain.saturating_add(points);
        self.with_handicaps = self
            .with_handicaps
            .saturating_add(handicap.counted(100 * points));
    }

    pub fn counted(self) -> u32 {
        self.with_handicaps / 100
    }
}
