//! The results of the series that were hosted on this machine.

use super::json_file::JsonFile;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// Past this the oldest series are dropped.
const MAX_SAVED_SERIES: usize = 500;
/// Keeps the file readable: it is about 8 MB of text.
const MAX_SAVED_LINES: usize = 40_000;
/// In a full file, a series with more lines than this loses its rounds' lowest places before any
/// other is dropped. The longest table and the winners of the most rounds fit in it.
const FAIR_SHARE_LINES: usize = 1000;
/// The longest time between two saves of one series over which its players may change their names.
const MAX_RENAMED_SAVE_GAP_SECONDS: u64 = 3600;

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
        // The same round may be saved twice, by the hosts before and after a move.
        if self.series.iter().any(|saved| saved.has_rounds_of(series)) {
            return;
        }
        self.series.retain(|saved| !series.goes_on_from(saved));
        self.series.push(series.clone());

        let excess = self.series.len().saturating_sub(MAX_SAVED_SERIES);
        self.series.drain(..excess);
        while self.line_count() > MAX_SAVED_LINES {
            self.make_room();
        }
    }

    /// Takes from a series that has more than its share, and else drops the oldest. The newest gives
    /// way first, so that it costs the others no more than one share, however large it is.
    fn make_room(&mut self) {
        let newest = self.series.len() - 1;
        let mut in_turn = std::iter::once(newest).chain(0..newest);
        let large = in_turn.find(|&index| self.series[index].line_count() > FAIR_SHARE_LINES);
        let Some(large) = large else {
            self.series.remove(0);
            return;
        };
        if !self.series[large].drop_lowest_places() {
            self.series.remove(large);
        }
    }

    fn line_count(&self) -> usize {
        self.series.iter().map(SavedSeries::line_count).sum()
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

    /// Shortens its longest rounds by an eighth. Returns false if only their winners are left.
    fn drop_lowest_places(&mut self) -> bool {
        let lengths = self.results.iter().map(|round| round.players.len());
        let kept = lengths.max().unwrap_or(0) * 7 / 8;
        if kept == 0 {
            return false;
        }
        for round in &mut self.results {
            round.players.truncate(kept);
        }
        true
    }

    fn line_count(&self) -> usize {
        let rounds = self.results.iter();
        let placings = rounds.map(|round| round.players.len() + round.teams.len());
        self.standings.len() + self.teams.len() + placings.sum::<usize>()
    }
}

impl SavedRound {
    /// Whether the two agree in their numbers. Either may have lost its lowest places.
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{MAX_PLAYERS, MAX_ROUNDS};

    /// A series that is to have the most rounds, and has had `played` of them.
    fn series(id: u32, played: u8, player_count: u16) -> SavedSeries {
        let placing = |place| SavedPlacing {
            place,
            name: format!("P{place}"),
            score: 1000,
            kills: 0,
            points: 1,
        };
        let round = SavedRound {
            stage: "meadow".into(),
            players: (1..=player_count).map(placing).collect(),
            teams: Vec::new(),
        };
        SavedSeries {
            id,
            time: Timestamp::UNIX_EPOCH,
            game: "Game".into(),
            mode: "timed".into(),
            rounds: MAX_ROUNDS,
            standings: Vec::new(),
            teams: Vec::new(),
            results: vec![round; played.into()],
        }
    }

    fn results_of(all: impl IntoIterator<Item = SavedSeries>) -> SavedResults {
        let mut results = SavedResults::default();
        for one in all {
            results.add(&one);
        }
        results
    }

    #[test]
    fn a_huge_series_loses_its_own_lowest_places_and_no_other_series() {
        for player_count in [MAX_PLAYERS, 403, 1000] {
            let before = results_of((0..300).map(|id| series(id, 10, 10)));
            let mut results = before.clone();

            results.add(&series(999, MAX_ROUNDS, player_count));

            assert!(results.series.starts_with(&before.series));
            assert!(results.series[300].is_finished());
            assert_eq!(results.series[300].results[0].players[0].place, 1);
            assert!(results.line_count() <= MAX_SAVED_LINES);
        }
    }

    #[test]
    fn a_huge_series_takes_nothing_from_an_earlier_one_as_huge() {
        let [earlier, later] = [1, 2].map(|id| series(id, MAX_ROUNDS, MAX_PLAYERS));

        let results = results_of([earlier.clone(), later]);

        assert_eq!(results.series.len(), 2);
        assert!(results.series[0] == earlier);
    }

    #[test]
    fn a_huge_series_takes_little_of_a_full_file() {
        let mut results = results_of((0..450).map(|id| series(id, 10, 10)));
        assert_eq!(results.series.len(), 400);

        for played in 1..=MAX_ROUNDS {
            results.add(&series(999, played, MAX_PLAYERS));
        }

        let others = results.series.iter().filter(|one| one.id != 999).count();
        assert!(others >= 390, "{others}");
        assert_eq!(results.series.len(), others + 1);
    }

    #[test]
    fn a_series_that_goes_on_replaces_its_earlier_save_even_with_new_names() {
        let mut later = series(1, 2, 3);
        later.results[0].players[0].name = "Renamed".into();
        assert_eq!(results_of([series(1, 1, 3), later.clone()]).series, [later]);
    }

    #[test]
    fn another_series_with_the_same_id_replaces_nothing() {
        let saved = series(1, 2, 3);
        let mut other_scores = series(1, 3, 3);
        other_scores.results[1].players[2].score = 5;
        let mut other_names = saved.clone();
        other_names.results[0].players[0].name = "Forged".into();
        let mut other_names_next_day = series(1, 3, 3);
        other_names_next_day.results[0].players[0].name = "Forged".into();
        other_names_next_day.time = Timestamp::from_second(86_400).unwrap();

        for other in [
            other_scores,
            other_names,
            other_names_next_day,
            series(1, 1, 3),
            series(1, 2, 4),
            series(1, 3, 0),
        ] {
            assert_eq!(results_of([saved.clone(), other]).series[0], saved);
        }
    }
}
