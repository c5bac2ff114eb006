//! Which stages have been cleared, and how well.

use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    pub stars: u8,
    pub seconds: u32,
    pub score: u32,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    cleared: BTreeMap<String, Best>,
}

impl Progress {
    pub fn best(&self, stage: &str) -> Option<Best> {
        self.cleared.get(stage).copied()
    }

    /// Keeps the best of each figure, so the order in which results arrive does not matter.
    pub fn note(&mut self, stage: &str, result: Best) {
        let best = self.cleared.entry(stage.into()).or_insert(result);
        *best = Best {
            stars: best.stars.max(result.stars),
            seconds: best.seconds.min(result.seconds),
            score: best.score.max(result.score),
        };
    }
}
