//! Which stages have been cleared, and how well.

use super::json_file::JsonFile;
use crate::assets::{DailyStage, StageIdentity};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::iter::successors;

/// The most stars, the shortest time and the highest score with which a stage has been cleared.
/// They need not come from the same run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestResult {
    pub stars: u8,
    pub seconds: u32,
    pub score: u32,
}

/// The contents of `progress.json`: the best result of each cleared stage, by the stage's key.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CampaignProgress {
    cleared: BTreeMap<String, BestResult>,
}

impl JsonFile for CampaignProgress {
    const NAME: &str = "progress.json";
}

impl CampaignProgress {
    /// A stage's best result, or `None` if it has never been cleared.
    pub fn best(&self, stage: &str) -> Option<BestResult> {
        self.cleared.get(stage).copied()
    }

    /// On how many days in a row the daily stage has been cleared. There is still time for today's.
    pub fn streak(&self, today: DailyStage) -> usize {
        let is_cleared = |day: &DailyStage| self.cleared.contains_key(&day.id());
        let earlier = successors(today.day_before(), |day| day.day_before());
        earlier.take_while(is_cleared).count() + usize::from(is_cleared(&today))
    }

    pub(super) fn keys(&self) -> impl Iterator<Item = &str> {
        self.cleared.keys().map(String::as_str)
    }

    /// Records a clear. Each field keeps its best, so the order of the results does not matter.
    pub fn record(&mut self, stage: &str, result: BestResult) {
        let best = self.cleared.entry(stage.into()).or_insert(result);
        best.stars = best.stars.max(result.stars);
        best.seconds = best.seconds.min(result.seconds);
        best.score = best.score.max(result.score);
    }

    /// Gives each of `heirs` the result that is kept under its file's name. Returns whether any is.
    pub fn hand_down(&mut self, heirs: &[StageIdentity]) -> bool {
        let mut has_changed = false;
        for heir in heirs.iter().filter(|heir| !heir.is_built_in()) {
            if let Some(result) = self.cleared.remove(&heir.id) {
                self.record(&heir.key, result);
                has_changed = true;
            }
        }
        has_changed
    }

    /// Records every clear of `other`.
    pub(super) fn merge(&mut self, other: &CampaignProgress) {
        for (stage, &result) in &other.cleared {
            self.record(stage, result);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use jiff::civil::date;

    #[test]
    fn a_streak_runs_over_new_year_waits_for_today_and_ends_with_a_missed_day() {
        let mut progress = CampaignProgress::default();
        let result = BestResult {
            stars: 1,
            seconds: 60,
            score: 0,
        };
        for id in [
            "daily-2026-12-28",
            "daily-2026-12-30",
            "daily-2026-12-31",
            "daily-2027-01-01",
        ] {
            progress.record(id, result);
        }

        let streaks = [1, 2, 3].map(|day| progress.streak(DailyStage(date(2027, 1, day))));

        assert_eq!(streaks, [3, 3, 0]);
    }
}
