//! The best runs of each stage.

use super::json_file::JsonFile;
use crate::assets::StageIdentity;
use crate::game::RunMerit;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::cmp::{Ordering, Reverse};
use std::ops::Not;

/// How many runs the ranking keeps for each stage.
pub(super) const MAX_RANKED_RUNS: usize = 100;

/// One player's run: finished, or as it last stood if its game was cut short.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RankingEntry {
    /// A built-in stage's id, or the name that the stage's file had.
    pub stage: String,
    /// The key of a stage that is not built in. An earlier release's runs have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stage_key: Option<String>,
    pub name: String,
    pub score: u32,
    pub kills: u16,
    /// Its time, if it has finished a race.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finish_ticks: Option<u32>,
    /// Whether its bumpers were on at any time.
    #[serde(default, rename = "bumpers", skip_serializing_if = "Not::not")]
    pub had_bumpers: bool,
    /// When the run ended.
    pub time: Timestamp,
    /// Tells the saves of one run from those of another. A run need not have one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub id: Option<u32>,
}

impl RankingEntry {
    /// What the run is ranked under.
    pub fn key(&self) -> &str {
        self.stage_key.as_ref().unwrap_or(&self.stage)
    }

    fn is_same_run(&self, other: &RankingEntry) -> bool {
        let has_same_id = self.id.is_some() && self.id == other.id && self.key() == other.key();
        has_same_id || self == other
    }

    fn merit(&self) -> RunMerit {
        RunMerit {
            finish_ticks: self.finish_ticks.map(Reverse),
            score: self.score,
            kills: self.kills,
        }
    }

    /// Orders the saves of one run. Its merit never falls, and its mark stays.
    fn progress(&self) -> impl Ord {
        (self.merit(), self.had_bumpers, self.time)
    }
}

/// The contents of `ranking.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ranking {
    /// The runs, sorted by stage, and within a stage best first.
    pub runs: Vec<RankingEntry>,
}

impl JsonFile for Ranking {
    const NAME: &str = "ranking.json";
}

impl Ranking {
    /// The runs of the stage with this key, best first.
    pub fn of_stage<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a RankingEntry> {
        self.runs.iter().filter(move |entry| entry.key() == key)
    }

    /// Gives each of `heirs` the runs that have only its file's name. Returns whether there are any.
    pub fn hand_down(&mut self, heirs: &[StageIdentity]) -> bool {
        let mut has_changed = false;
        for run in self.runs.iter_mut().filter(|run| run.stage_key.is_none()) {
            let heir = heirs.iter().find(|heir| heir.id == run.stage);
            if let Some(heir) = heir.filter(|heir| !heir.is_built_in()) {
                run.stage_key = Some(heir.key.clone());
                has_changed = true;
            }
        }
        self.runs.sort_by(ranking_order);
        has_changed
    }

    /// Adds runs, and then keeps only the best of each stage.
    pub(super) fn add(&mut self, entries: &[RankingEntry]) {
        for entry in entries {
            self.add_or_update(entry);
        }

        self.runs.sort_by(ranking_order);
        self.runs = self
            .runs
            .chunk_by(|one, other| one.key() == other.key())
            .flat_map(|stage_runs| stage_runs.iter().take(MAX_RANKED_RUNS))
            .cloned()
            .collect();
    }

    /// A run is saved several times as it goes on. A host and a joiner that share a folder both
    /// save it, in no set order.
    fn add_or_update(&mut self, entry: &RankingEntry) {
        match self.runs.iter_mut().find(|saved| saved.is_same_run(entry)) {
            Some(saved) if saved.progress() < entry.progress() => *saved = entry.clone(),
            Some(_) => {}
            None => self.runs.push(entry.clone()),
        }
    }
}

/// By stage, then the greater merit, then the earlier run.
fn ranking_order(one: &RankingEntry, other: &RankingEntry) -> Ordering {
    one.key()
        .cmp(other.key())
        .then(other.merit().cmp(&one.merit()))
        .then(one.time.cmp(&other.time))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(id: Option<u32>, score: u32) -> RankingEntry {
        RankingEntry {
            stage: "meadow".into(),
            stage_key: None,
            name: "A".into(),
            score,
            kills: 0,
            finish_ticks: None,
            had_bumpers: false,
            time: Timestamp::UNIX_EPOCH,
            id,
        }
    }

    #[test]
    fn a_run_is_ranked_once_at_its_furthest_whatever_the_order_of_its_saves() {
        for scores in [[10, 20, 30], [30, 20, 10], [10, 30, 30]] {
            let mut ranking = Ranking::default();

            ranking.add(&scores.map(|score| entry(Some(7), score)));

            assert_eq!(ranking.runs, [entry(Some(7), 30)]);
        }
    }

    #[test]
    fn the_fastest_finish_comes_first_and_no_later_save_takes_a_time_away() {
        let finished = |id, ticks, score| RankingEntry {
            finish_ticks: Some(ticks),
            ..entry(Some(id), score)
        };
        let best_first = [
            finished(1, 900, 5),
            finished(2, 901, 50),
            entry(Some(3), 500),
        ];
        let mut ranking = Ranking::default();

        for run in best_first.iter().rev() {
            ranking.add(&[run.clone(), entry(run.id, 60)]);
        }

        assert_eq!(ranking.runs, best_first);
    }

    #[test]
    fn a_run_that_got_bumpers_between_two_saves_is_marked_whatever_their_order() {
        let unmarked = entry(Some(7), 10);
        let marked = RankingEntry {
            had_bumpers: true,
            ..unmarked.clone()
        };
        for saves in [[&unmarked, &marked], [&marked, &unmarked]] {
            let mut ranking = Ranking::default();

            ranking.add(&saves.map(Clone::clone));

            assert_eq!(ranking.runs, std::slice::from_ref(&marked));
        }
    }

    #[test]
    fn only_a_run_with_bumpers_has_their_key_in_the_file() {
        for had_bumpers in [false, true] {
            let run = RankingEntry {
                had_bumpers,
                ..entry(None, 10)
            };

            let json = serde_json::to_string(&run).unwrap();

            assert_eq!(json.contains("\"bumpers\""), had_bumpers);
            assert_eq!(serde_json::from_str::<RankingEntry>(&json).unwrap(), run);
        }
    }

    #[test]
    fn runs_with_other_ids_or_none_are_all_kept() {
        let runs = [
            entry(Some(1), 40),
            entry(Some(2), 40),
            entry(None, 20),
            entry(None, 10),
        ];
        let mut ranking = Ranking::default();

        ranking.add(&runs);

        assert_eq!(ranking.runs, runs);
    }
}
