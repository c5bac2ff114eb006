//! Writes a series down round by round, in the form in which it is saved.

use crate::arena::{PlayerId, Team, Twists};
use crate::bounded_text::Name;
use crate::game::{
    MAX_DEPARTED_PLAYERS, MAX_PLAYERS, MAX_ROUNDS, Match, MatchStage, Mode, PlayerRow,
    RaceProgress, SeriesRecord, SeriesTable, finish_milliseconds,
};
use crate::protocol::{Nonce, encode};
use crate::store::{SavedAward, SavedPlacing, SavedRound, SavedSeries, SavedStanding};
use crate::untrusted::{Impossible, at_most, require};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use strum::VariantArray;

/// The rounds of the present series so far.
#[derive(Default, Serialize)]
pub struct SeriesLog {
    id: u32,
    rounds: Vec<SavedRound>,
    /// The name under which each player is in those rounds.
    names: BTreeMap<PlayerId, Name>,
}

/// What a [`SeriesLog`] serialises, as another machine sends it.
#[derive(Deserialize)]
pub struct UncheckedSeriesLog {
    id: u32,
    #[serde(deserialize_with = "at_most::<{ MAX_ROUNDS as usize }, _, _>")]
    rounds: Vec<UncheckedRound>,
    names: BTreeMap<PlayerId, Name>,
}

/// What a [`SavedRound`] serialises.
#[derive(Deserialize)]
struct UncheckedRound {
    stage: String,
    mode: Option<Mode>,
    twists: Twists,
    #[serde(deserialize_with = "at_most::<{ MAX_PLAYERS as usize }, _, _>")]
    players: Vec<SavedPlacing>,
    #[serde(deserialize_with = "at_most::<{ Team::VARIANTS.len() }, _, _>")]
    teams: Vec<SavedPlacing>,
}

/// A line of the table, whether a player's or a team's.
struct TableLine<'a> {
    name: &'a str,
    team: Option<Team>,
    record: SeriesRecord,
}

impl UncheckedRound {
    /// Whether everyone who was placed in it can have a row in `table`.
    fn fits(&self, table: &SeriesTable) -> bool {
        let rows = table.players.iter();
        let placed = rows.filter(|row| row.record.points > 0).count();
        // A table forgets someone with points only to make room for another who leaves.
        let may_have_forgotten = placed + 1 >= MAX_DEPARTED_PLAYERS;
        (self.players.len() <= placed || may_have_forgotten)
            && self.teams.len() <= table.teams.len()
    }

    fn cleaned(mut self) -> SavedRound {
        for placing in self.players.iter_mut().chain(&mut self.teams) {
            placing.name = Name::new(&placing.name).to_string();
        }
        SavedRound {
            stage: MatchStage::clean_id(&self.stage),
            mode: self.mode,
            twists: self.twists,
            players: self.players,
            teams: self.teams,
        }
    }
}

impl SeriesLog {
    /// The log that was serialised, if it can be that of `game`.
    pub fn restore(unchecked: UncheckedSeriesLog, game: &Match) -> Result<SeriesLog, Impossible> {
        let UncheckedSeriesLog { id, rounds, names } = unchecked;
        // Until a series has had a round, the log is that of the last, and is never saved again.
        if game.has_table() {
            let table = game.table();
            require(rounds.len() == usize::from(table.rounds_played), "series")?;
            require(rounds.iter().all(|round| round.fits(&table)), "placings")?;
        }
        let rounds = rounds.into_iter().map(UncheckedRound::cleaned).collect();
        Ok(SeriesLog { id, rounds, names })
    }

    /// Adds the round that has just ended, and returns the series as it now stands. Its id is
    /// made from `game_id`, so that a successor's copy has the same.
    pub fn add_round(
        &mut self,
        game: &Match,
        game_name: &Name,
        game_id: Nonce,
        unix_time: i64,
    ) -> SavedSeries {
        let table = game.table();
        if table.rounds_played == 1 {
            let hash = blake3::hash(&encode(&(game_id, self.id, game.world().now())));
            self.id = u32::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]));
            self.rounds.clear();
            self.names.clear();
        }
        self.follow_renames(&table);
        self.rounds.push(SavedRound {
            stage: game.stage().id.clone(),
            mode: Some(game.options().mode),
            twists: game.options().twists,
            players: placings(player_lines(&table)),
            teams: placings(team_lines(&table)),
        });

        SavedSeries {
            id: self.id,
            time: Timestamp::from_second(unix_time).unwrap_or_default(),
            game: game_name.to_string(),
            mode: <&str>::from(game.playlist().options().mode).into(),
            rounds: game.options().rounds,
            standings: player_lines(&table).map(standing).collect(),
            teams: team_lines(&table).map(standing).collect(),
            results: self.rounds.clone(),
            awards: table.players.iter().filter_map(saved_award).collect(),
        }
    }

    /// Puts each player's present name in the earlier rounds, which know them by it alone.
    fn follow_renames(&mut self, table: &SeriesTable) {
        let mut renames = BTreeMap::new();
        for row in &table.players {
            if let Some(player) = row.player
                && let Some(old) = self.names.insert(player, row.profile.name.clone())
            {
                renames.insert(old.to_string(), row.profile.name.to_string());
            }
        }
        for placing in self.rounds.iter_mut().flat_map(|round| &mut round.players) {
            if let Some(name) = renames.get(&placing.name) {
                placing.name.clone_from(name);
            }
        }
    }
}

fn player_lines(table: &SeriesTable) -> impl Iterator<Item = TableLine<'_>> {
    table.players.iter().map(|row| TableLine {
        name: row.profile.name.as_str(),
        team: row.team,
        record: row.record,
    })
}

fn team_lines(table: &SeriesTable) -> impl Iterator<Item = TableLine<'_>> {
    table.teams.iter().map(|row| TableLine {
        name: row.team.into(),
        team: Some(row.team),
        record: row.record,
    })
}

fn saved_award(row: &PlayerRow) -> Option<SavedAward> {
    let award = row.award.as_ref()?;
    Some(SavedAward {
        name: row.profile.name.to_string(),
        award: award.kind,
        number: award.number,
        victim: award.victim.as_ref().map(Name::to_string),
    })
}

fn standing(line: TableLine) -> SavedStanding {
    SavedStanding {
        place: line.record.place,
        name: line.name.into(),
        team: line.team.map(|team| <&str>::from(team).into()),
        points: line.record.points,
        wins: line.record.wins,
    }
}

/// Those who were in the latest round, by their place in it.
fn placings<'a>(lines: impl Iterator<Item = TableLine<'a>>) -> Vec<SavedPlacing> {
    let mut placings = Vec::new();
    for line in lines {
        if let Some(award) = line.record.last_round {
            let finish_ticks = award.performance.race.and_then(RaceProgress::finish_ticks);
            placings.push(SavedPlacing {
                place: award.performance.place,
                name: line.name.into(),
                score: award.performance.score,
                kills: award.performance.kills,
                points: award.points,
                finish_ms: finish_ticks.map(finish_milliseconds),
            });
        }
    }
    placings.sort_by_key(|placing| placing.place);
    placings
}
