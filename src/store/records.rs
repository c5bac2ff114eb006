//! The player's personal records: bests for each stage, totals, rivals and recent scores.

use super::json_file::JsonFile;
use crate::assets::{DailyStage, StageIdentity};
use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Not;

const MAX_RECENT_SCORES: usize = 50;
/// With more names than this, the one with the fewest kills makes way for a new one.
const MAX_KILLERS: usize = 500;

/// Something that a run is measured by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RunMeasure {
    Score,
    Kills,
    /// In segments, at the run's end.
    Length,
    SecondsAlive,
}

/// One life of the player's that is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersonalRun {
    /// The stage's key.
    pub stage: String,
    /// The id that the ranking and the replays know it by.
    pub id: u32,
    pub measures: EnumMap<RunMeasure, u32>,
    /// Whether its bumpers were on at any time.
    pub had_bumpers: bool,
    pub end: RunFate,
    /// Its time, if it has finished a race.
    pub finish_ticks: Option<u32>,
}

impl PersonalRun {
    fn as_best(&self, value: u32) -> PersonalBest {
        PersonalBest {
            value,
            run: Some(self.id),
            had_bumpers: self.had_bumpers,
        }
    }
}

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RunFate {
    /// With its round, or because the player left.
    Alive,
    /// On a rock, a wall or the boundary.
    Crashed,
    KilledBy(String),
}

/// The best that one measure has been on one stage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PersonalBest {
    pub value: u32,
    /// The id of the run that set it. `None` while the value is zero.
    pub run: Option<u32>,
    /// Whether that run had bumpers.
    #[serde(default, rename = "bumpers", skip_serializing_if = "Not::not")]
    pub had_bumpers: bool,
}

/// The contents of `records.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PersonalRecords {
    /// By the stage's key.
    pub bests: BTreeMap<String, EnumMap<RunMeasure, PersonalBest>>,
    /// The fastest finish of each race, in ticks, by the stage's key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub finishes: BTreeMap<String, PersonalBest>,
    pub runs: u64,
    pub deaths: u64,
    /// The sum of each measure over every run.
    pub totals: EnumMap<RunMeasure, u64>,
    /// How often each name has got the player.
    killers: BTreeMap<String, u32>,
    /// Oldest first.
    pub recent_scores: Vec<u32>,
}

impl JsonFile for PersonalRecords {
    const NAME: &str = "records.json";
}

impl PersonalRecords {
    /// Adds a run, and returns the measures in which it has beaten an earlier one's best.
    pub fn add(&mut self, run: &PersonalRun) -> Vec<RunMeasure> {
        let has_played_before = self.bests.contains_key(&run.stage);
        let bests = self.bests.entry(run.stage.clone()).or_default();
        let mut beaten = Vec::new();
        for (measure, &value) in &run.measures {
            self.totals[measure] = self.totals[measure].saturating_add(value.into());
            if value > bests[measure].value {
                bests[measure] = run.as_best(value);
                beaten.extend(has_played_before.then_some(measure));
            }
        }

        if let Some(ticks) = run.finish_ticks
            && (self.is_faster(run) || !self.finishes.contains_key(&run.stage))
        {
            self.finishes.insert(run.stage.clone(), run.as_best(ticks));
        }

        self.runs = self.runs.saturating_add(1);
        self.deaths = self
            .deaths
            .saturating_add((run.end != RunFate::Alive).into());
        if let RunFate::KilledBy(name) = &run.end {
            self.count_killer(name);
        }
        self.recent_scores.push(run.measures[RunMeasure::Score]);
        let excess = self.recent_scores.len().saturating_sub(MAX_RECENT_SCORES);
        self.recent_scores.drain(..excess);
        beaten
    }

    /// Whether a run that is yet to be added has finished sooner than any before it, of which there is one.
    pub fn is_faster(&self, run: &PersonalRun) -> bool {
        let times = run.finish_ticks.zip(self.finishes.get(&run.stage));
        times.is_some_and(|(ticks, best)| ticks < best.value)
    }

    /// Who has got the player how often, the most frequent first.
    pub fn killers(&self) -> Vec<(&str, u32)> {
        let mut killers: Vec<_> = self
            .killers
            .iter()
            .map(|(name, &count)| (name.as_str(), count))
            .collect();
        killers.sort_by_key(|&(_, count)| Reverse(count));
        killers
    }

    /// The ids of the runs that hold a best. On a race that has been finished, that is the fastest alone.
    /// Past daily stages are left out, since nobody will beat their bests and the replays would pile up.
    pub fn best_runs(&self) -> impl Iterator<Item = u32> {
        let stages = self.bests.iter();
        stages
            .filter(|(stage, _)| DailyStage::renewed(stage) == **stage)
            .flat_map(|(stage, bests)| match self.finishes.get(stage) {
                Some(fastest) => std::slice::from_ref(fastest),
                None => bests.as_slice(),
            })
            .filter_map(|best| best.run)
    }

    /// Gives each of `heirs` the bests that are kept under its file's name. Returns whether any are.
    pub(super) fn hand_down(&mut self, heirs: &[StageIdentity]) -> bool {
        let mut has_changed = false;
        for heir in heirs.iter().filter(|heir| !heir.is_built_in()) {
            let Some(inherited) = self.bests.remove(&heir.id) else {
                continue;
            };
            let bests = self.bests.entry(heir.key.clone()).or_default();
            for (measure, best) in inherited {
                if best.value >= bests[measure].value {
                    bests[measure] = best;
                }
            }
            has_changed = true;
        }
        has_changed
    }

    fn count_killer(&mut self, name: &str) {
        if self.killers.len() >= MAX_KILLERS
            && !self.killers.contains_key(name)
            && let Some(rarest) = self.killers().last().map(|&(rarest, _)| rarest.to_owned())
        {
            self.killers.remove(&rarest);
        }
        let count = self.killers.entry(name.into()).or_default();
        *count = count.saturating_add(1);
    }
}
