//! The best runs of each stage.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

/// How many runs the ranking keeps for each stage.
pub const MAX_RANKED_RUNS: usize = 100;

/// One player's finished run.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankingEntry {
    /// The stage's id.
    pub stage: String,
    pub name: String,
    pub score: u32,
    pub kills: u16,
    /// When the run ended.
    pub time: Timestamp,
}

/// The contents of `ranking.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    /// The runs, sorted by stage, and within a stage best first.
    pub runs: Vec<RankingEntry>,
}

impl Ranking {
    /// The runs of one stage, best first.
    pub fn of_stage<'a>(&'a self, stage: &'a str) -> impl Iterator<Item = &'a RankingEntry> {
        self.runs.iter().filter(move |entry| entry.stage == stage)
    }

    /// Adds runs, and then keeps only the best of each stage.
    pub(super) fn add(&mut self, entries: &[RankingEntry]) {
        for entry in entries {
            // A host and a joiner that share a folder both record the joiner's run.
            if !self.runs.contains(entry) {
                self.runs.push(entry.clone());
            }
        }

        self.runs.sort_by(ranking_order);
        self.runs = self
            .runs
            .chunk_by(|one, other| one.stage == other.stage)
            .flat_map(|stage_runs| stage_runs.iter().take(MAX_RANKED_RUNS))
            .cloned()
            .collect();
    }
}

/// By stage, then the higher score, then more kills, then the earlier run.
fn ranking_order(one: &RankingEntry, other: &RankingEntry) -> Ordering {
    one.stage
        .cmp(&other.stage)
        .then(other.score.cmp(&one.score))
        .then(other.kills.cmp(&one.kills))
        .then(one.time.cmp(&other.time))
}
