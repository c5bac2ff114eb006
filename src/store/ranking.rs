//! The best runs of each stage.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

pub const MAX_RANKED_RUNS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankingEntry {
    pub stage: String,
    pub name: String,
    pub score: u32,
    pub kills: u16,
    pub time: Timestamp,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    /// By stage, and within a stage best first.
    pub runs: Vec<RankingEntry>,
}

impl Ranking {
    pub fn of_stage<'a>(&'a self, stage: &'a str) -> impl Iterator<Item = &'a RankingEntry> {
        self.runs.iter().filter(move |entry| entry.stage == stage)
    }

    pub(super) fn add(&mut self, entries: &[RankingEntry]) {
        for entry in entries {
            // A host and a joiner that share a folder both record the joiner's run.
            if !self.runs.contains(entry) {
                self.runs.push(entry.clone());
            }
        }
        self.runs.sort_by_cached_key(|entry| {
            (
                entry.stage.clone(),
                Reverse((entry.score, entry.kills)),
                entry.time,
            )
        });
        let stages = self.runs.chunk_by(|one, other| one.stage == other.stage);
        self.runs = stages
            .flat_map(|stage| stage.iter().take(MAX_RANKED_RUNS))
            .cloned()
            .collect();
    }
}
