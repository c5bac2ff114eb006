//! The results of the series that were hosted on this machine.

#[cfg_attr(web, path = "archive_web.rs")]
mod archive;
#[cfg(test)]
mod tests;

use super::json_file::JsonFile;
use crate::arena::Twists;
use crate::bounded_text::Name;
use crate::game::{Award, AwardKind, Mode};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// The longest time between two saves of one series over which its players may change their names.
const MAX_RENAMED_SAVE_GAP_SECONDS: u64 = 3600;

/// The contents of `results.json`, which has the newest series, or of a page of older ones.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedResults {
    /// The oldest first.
    pub series: Vec<SavedSeries>,
}

impl JsonFile for SavedResults {
    const NAME: &str = "results.json";
    /// Version 1 had no awards, and no mode or twists for each round.
    const VERSION: u32 = 2;
}

/// One series, as far as it was played.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedSeries {
    /// A random number, by which each round's save replaces the one before.
    pub id: u32,
    /// When its latest round ended.
    pub time: Timestamp,
    /// The name that the game was listed under.
    pub game: String,
    pub mode: String,
    /// How many rounds it was to have.
    pub rounds: u8,
    /// The players, best first.
    pub standings: Vec<SavedStanding>,
    /// Best first. Empty in a game without teams.
    pub teams: Vec<SavedStanding>,
    /// Each round that was played.
    pub results: Vec<SavedRound>,
    /// Empty until it is over.
    #[serde(default)]
    pub awards: Vec<SavedAward>,
}

/// One player's award.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedAward {
    pub name: String,
    pub award: AwardKind,
    /// What it counts.
    pub number: u32,
    /// Whose nemesis they were.
    pub victim: Option<String>,
}

/// A player's or a team's line in the table of a series.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedStanding {
    pub place: u16,
    pub name: String,
    pub team: Option<String>,
    pub points: u16,
    pub wins: u8,
}

/// The places in one round, best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedRound {
    pub stage: String,
    /// `None` in a file of version 1, where it is that of the series.
    #[serde(default)]
    pub mode: Option<Mode>,
    #[serde(default)]
    pub twists: Twists,
    pub players: Vec<SavedPlacing>,
    pub teams: Vec<SavedPlacing>,
}

/// A player's or a team's line in a [`SavedRound`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedPlacing {
    pub place: u16,
    pub name: String,
    pub score: u32,
    pub kills: u16,
    pub points: u16,
    /// Their time, if they have finished a race.
    #[serde(default)]
    pub finish_ms: Option<u64>,
}

impl SavedAward {
    pub fn to_award(&self) -> Award {
        Award {
            kind: self.award,
            number: self.number,
            victim: self.victim.as_deref().map(Name::new),
        }
    }
}

impl SavedResults {
    /// Adds a series as the newest, in the place of an earlier save of it.
    pub(super) fn add(&mut self, series: &SavedSeries) {
        // The same round may be saved twice, by the hosts before and after a move.
        if self.series.iter().any(|saved| saved.has_rounds_of(series)) {
            return;
        }
        self.series.retain(|saved| !series.goes_on_from(saved));
        self.series.push(series.clone());
    }
}

impl SavedSeries {
    pub fn is_finished(&self) -> bool {
        self.results.len() >= self.rounds.into()
    }

    /// The names of the teams in first place, or of the players if there are no teams.
    pub fn leaders(&self) -> Vec<&str> {
        let table = if self.teams.is_empty() {
            &self.standings
        } else {
            &self.teams
        };
        let first = table.iter().filter(|standing| standing.place == 1);
        first.map(|standing| standing.name.as_str()).collect()
    }

    /// Whether this is the same series as `other`, and has got at least as far. The id alone does
    /// not tell, since a host that hands a game over chooses it.
    fn has_rounds_of(&self, other: &SavedSeries) -> bool {
        let mut rounds = self.results.iter().zip(&other.results);
        self.id == other.id
            && self.mode == other.mode
            && self.rounds == other.rounds
            && self.results.len() >= other.results.len()
            && rounds.all(|(round, others)| round.has_results_of(others))
    }

    /// Whether this is `earlier` with more rounds. So a finished series is never replaced.
    fn goes_on_from(&self, earlier: &SavedSeries) -> bool {
        let gap = self.time.as_second().abs_diff(earlier.time.as_second());
        let rounds = || self.results.iter().zip(&earlier.results);
        let has_same_names = rounds().all(|(round, before)| round.has_names_of(before));
        let has_all_places =
            rounds().all(|(round, before)| round.players.len() >= before.players.len());

        self.results.len() > earlier.results.len()
            && !earlier.is_finished()
            && self.has_rounds_of(earlier)
            && has_all_places
            && (has_same_names || gap <= MAX_RENAMED_SAVE_GAP_SECONDS)
    }

    fn line_count(&self) -> usize {
        let rounds = self.results.iter();
        let placings = rounds.map(|round| round.players.len() + round.teams.len());
        self.standings.len() + self.teams.len() + self.awards.len() + placings.sum::<usize>()
    }
}

impl SavedRound {
    /// Whether the two agree in their numbers. Older files may lack their lowest places.
    fn has_results_of(&self, other: &SavedRound) -> bool {
        let numbers = |one: &SavedPlacing| (one.place, one.score, one.kills, one.points);
        let mut placings = self.players.iter().zip(&other.players);
        self.teams == other.teams && placings.all(|(own, others)| numbers(own) == numbers(others))
    }

    fn has_names_of(&self, other: &SavedRound) -> bool {
        let mut placings = self.players.iter().zip(&other.players);
        placings.all(|(own, others)| own.name == others.name)
    }
}
