//! The server's copy of the stage's ranking, which it can send to a client without reading a file.

use crate::game::FinishedRun;
use crate::protocol::{MAX_LISTED_RUNS, Run, RunId};

/// The best runs on the stage that is being played, and the runs that have yet to be saved.
pub struct LiveRanking {
    stage_id: String,
    /// Best first.
    best_runs: Vec<Run>,
    /// Each with its stage's id.
    unsaved: Vec<(String, Run)>,
}

impl LiveRanking {
    pub fn new(stage_id: String, best_runs: Vec<Run>) -> LiveRanking {
        LiveRanking {
            stage_id,
            best_runs,
            unsaved: Vec::new(),
        }
    }

    pub fn change_stage(&mut self, stage_id: String, best_runs: Vec<Run>) {
        self.stage_id = stage_id;
        self.best_runs = best_runs;
    }

    pub fn best_runs(&self) -> &[Run] {
        &self.best_runs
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
        let place = self
            .best_runs
            .partition_point(|other| (other.score, other.kills) >= (run.score, run.kills));
        self.best_runs.insert(place, run.clone());
        self.best_runs.truncate(MAX_LISTED_RUNS);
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
