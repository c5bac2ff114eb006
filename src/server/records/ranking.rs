//! The server's copy of the rankings, which it can send to a client without reading a file.

use crate::assets::StageIdentity;
use crate::game::{FinishedRun, Run, RunId};
use crate::protocol::MAX_LISTED_RUNS;
use crate::server::ServerReport;
use std::collections::BTreeMap;

/// The best runs on each stage.
pub struct LiveRanking {
    /// The stage that is being played.
    stage: StageIdentity,
    /// Best first, by the stage's key.
    best_runs: BTreeMap<String, Vec<Run>>,
}

impl LiveRanking {
    pub fn new(stage: StageIdentity, best_runs: BTreeMap<String, Vec<Run>>) -> LiveRanking {
        LiveRanking { stage, best_runs }
    }

    pub fn change_stage(&mut self, stage: &StageIdentity) {
        self.stage.clone_from(stage);
    }

    pub fn best_runs(&self) -> &[Run] {
        self.best_runs
            .get(&self.stage.key)
            .map_or(&[], Vec::as_slice)
    }

    /// Ranks a run behind any that equals it, and returns it as ranked.
    pub fn add(&mut self, finished: &FinishedRun, id: Option<RunId>, unix_time: i64) -> Run {
        let run = finished.to_run(id, unix_time);
        let best_runs = self.best_runs.entry(self.stage.key.clone()).or_default();
        let place =
            best_runs.partition_point(|other| (other.score, other.kills) >= (run.score, run.kills));
        best_runs.insert(place, run.clone());
        best_runs.truncate(MAX_LISTED_RUNS);
        run
    }

    /// The report that has a run on this stage saved, whether it has ended or is still under way.
    pub fn report(&self, run: Run) -> ServerReport {
        ServerReport::Run {
            stage: self.stage.clone(),
            run,
        }
    }
}
