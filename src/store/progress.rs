//! Which stages have been cleared, and how well.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestResult {
    pub stars: u8,
    pub seconds: u32,
    pub score: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignProgress {
    cleared: BTreeMap<String, BestResult>,
}

impl CampaignProgress {
    pub fn best(&self, stage: &str) -> Option<BestResult> {
        self.cleared.get(stage).copied()
    }

    /// Keeps the best of each figure, so the order in which results arrive does not matter.
    pub fn record(&mut self, stage: &str, result: BestResult) {
        let best = self.cleared.entry(stage.into()).or_insert(result);
        *best = BestResult {
            stars: best.stars.max(result.stars),
            seconds: best.seconds.min(result.seconds),
            score: best.score.max(result.score),
        };
    }
}
