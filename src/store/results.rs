//! The results of the series that were hosted on this machine.

use super::json_file::JsonFile;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// Past either limit the oldest series are dropped. The second keeps the file readable: it is about
/// 8 MB of text.
const MAX_SAVED_SERIES: usize = 500;
const MAX_SAVED_LINES: usize = 40_000;

/// The contents of `results.json`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedResults {
    /// The oldest first.
    pub series: Vec<SavedSeries>,
}

impl JsonFile for SavedResults {
    const NAME: &str = "results.json";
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
}

impl SavedResults {
    /// Adds a series as the newest, in the place of an earlier save of it.
    pub(super) fn add(&mut self, series: &SavedSeries) {
        self.series.retain(|other| other.id != series.id);
        self.series.push(series.clone());

        let mut lines = 0;
        let newest_first = self.series.iter().rev().take(MAX_SAVED_SERIES);
        let kept = newest_first.take_while(|series| {
            lines += series.line_count();
            lines <= MAX_SAVED_LINES
        });
        let dropped = self.series.len() - kept.count();
        self.series.drain(..dropped);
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

    fn line_count(&self) -> usize {
        let rounds = self.results.iter();
        let placings = rounds.map(|round| round.players.len() + round.teams.len());
        self.standings.len() + self.teams.len() + placings.sum::<usize>()
    }
}
