//! The server's copy of the rankings, which it can send to a client without reading a file.

use crate::assets::StageIdentity;
use crate::game::{Match, Run};
use crate::protocol::MAX_LISTED_RUNS;
use crate::server::ServerReport;
use std::collections::BTreeMap;
use std::mem;

/// The best runs on each stage.
pub struct LiveRanking {
    /// The stage that is being played.
    stage: StageIdentity,
    /// Whether it is played by rules under which a run counts.
    is_ranked: bool,
    /// Best first, by the stage's key.
    best_runs: BTreeMap<String, Vec<Run>>,
}

impl LiveRanking {
    pub fn new(game: &Match, best_runs: BTreeMap<String, Vec<Run>>) -> LiveRanking {
        LiveRanking {
            stage: game.stage().identity.clone(),
            is_ranked: game.options().is_ranked(),
            best_runs,
        }
    }

    /// Call when the game's stage or its rules have changed.
    pub fn follow(&mut self, game: &Match) {
        *self = LiveRanking::new(game, mem::take(&mut self.best_runs));
    }

    pub fn best_runs(&self) -> &[Run] {
        self.best_runs
            .get(&self.stage.key)
            .map_or(&[], Vec::as_slice)
    }

    /// Ranks a finished run behind any that equals it, and returns the report that has it saved.
    pub fn add(&mut self, run: &Run) -> Option<ServerReport> {
        let report = self.report(run)?;
        let best_runs = self.best_runs.entry(self.stage.key.clone()).or_default();
        // A host that has taken the game over may have read a checkpoint of it from its own file.
        best_runs.retain(|other| run.id.is_none() || other.id != run.id);
        let place = best_runs.partition_point(|other| other.merit() >= run.merit());
        best_runs.insert(place, run.clone());
        best_runs.truncate(MAX_LISTED_RUNS);
        Some(report)
    }

    /// The report that has a run on this stage saved, whether it has ended or is still under way.
    /// `None` if it does not count.
    pub fn report(&self, run: &Run) -> Option<ServerReport> {
        self.is_ranked.then(|| ServerReport::Run {
            stage: self.stage.clone(),
            run: run.clone(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bounded_text::Name;
    use crate::game::RunId;

    #[test]
    fn a_run_that_ends_takes_the_place_of_its_checkpoint() {
        let run = |id, score| Run {
            name: Name::new("A"),
            score,
            kills: 0,
            finish_ticks: None,
            had_bumpers: false,
            unix_time: 0,
            id: Some(RunId(id)),
        };
        let mut ranking = LiveRanking {
            stage: StageIdentity::default(),
            is_ranked: true,
            best_runs: BTreeMap::new(),
        };

        for saved in [run(1, 10), run(2, 20), run(1, 30)] {
            ranking.add(&saved);
        }

        assert_eq!(ranking.best_runs(), [run(1, 30), run(2, 20)]);
    }
}
