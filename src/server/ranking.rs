//! The server's copy of the rankings, which it can send to a client without reading a file.

use crate::game::FinishedRun;
use crate::protocol::{MAX_LISTED_RUNS, Run, RunId};
use std::collections::BTreeMap;

/// The best runs on each stage, and the runs that have yet to be saved.
pub struct LiveRanking {
    /// The stage that is being played.
    stage_id: String,
    /// Best first, by the stage's id.
    best_runs: BTreeMap<String, Vec<Run>>,
    /// Each with its stage's id.
    unsaved: Vec<(String, Run)>,
}

impl LiveRanking {
    pub fn new(stage_id: String, best_runs: BTreeMap<String, Vec<Run>>) -> LiveRanking {
        LiveRanking {
            stage_id,
            best_runs,
            unsaved: Vec::new(),
        }
    }

    pub fn change_stage(&mut self, stage_id: &str) {
        stage_id.clone_into(&mut self.stage_id);
    }

    pub fn best_runs(&self) -> &[Run] {
        self.best_runs
            .get(&self.stage_id)
            .map_or(&[], Vec::as_slice)
    }

    /// Ranks a run behind any that equals it, and returns it as ranked.
    pub fn add(&mut self, finished: &FinishedRun, id: Option<RunId>, unix_time: i64) -> Run {
        let run = Run {
            name: finished.name.clone(),
            score: finished.stats.score,
            kills: finished.stats.kills,
            unix_time,
            id,
        };
        let best_runs = self.best_runs.entry(self.stage_id.clone()).or_default();
        let place =
            best_runs.partition_point(|other| (other.score, other.kills) >= (run.score, run.kills));
        best_runs.insert(place, run.clone());
        best_runs.truncate(MAX_LISTED_RUNS);
        self.unsaved.push((self.stage_id.clone(), run.clone()));
        run
    }

    /// Has a run saved that is still under way. It is ranked here only once it has ended.
    pub fn add_checkpoint(&mut self, run: Run) {
        self.unsaved.push((self.stage_id.clone(), run));
    }

    pub fn take_unsaved(&mut self) -> impl Iterator<Item = (String, Run)> {
        self.unsaved.drain(..)
    }
}
