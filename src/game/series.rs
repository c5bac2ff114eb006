//! Adds the rounds of a series up.
//!
//! Each round gives points by place, and equals get the same. In a team game the teams are placed,
//! and each member who played gets their team's points. The table is ordered by points, then by
//! rounds won, then by the sum of the rounds' scores.

use super::places::ranked;
use super::player::PlayerList;
use super::{
    Performance, Player, PlayerRow, Profile, RoundAward, RoundBoard, SeriesRecord, SeriesTable,
    TeamRow,
};
use crate::arena::Team;
use crate::assets::{Skin, generated_name};
use crate::bounded_text::{Name, StageId};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The points for the first places. Everyone else who played gets one.
const POINTS_BY_PLACE: [u16; 10] = [15, 12, 10, 8, 7, 6, 5, 4, 3, 2];

/// The points that a place in a round brings.
fn points_for(place: u16) -> u16 {
    let index = usize::from(place.saturating_sub(1));
    POINTS_BY_PLACE.get(index).copied().unwrap_or(1)
}

/// How far a series has got, and how its teams stand. Each player carries their own record.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Series {
    pub rounds_played: u8,
    teams: BTreeMap<Team, SeriesRecord>,
    /// Of those that have been placed against a lone player, by their numbers.
    challengers: BTreeMap<u8, SeriesRecord>,
}

impl Series {
    /// Adds a round that has ended with this board.
    pub fn add_round(&mut self, board: &RoundBoard, players: &mut PlayerList) {
        self.rounds_played += 1;
        let individuals = players.records_mut().chain(self.challengers.values_mut());
        for record in self.teams.values_mut().chain(individuals) {
            record.place_before = Some(record.place);
            record.last_round = None;
        }

        for line in &board.teams {
            let record = self.teams.entry(line.team).or_default();
            award(record, line.performance, line.performance.place);
        }
        for line in &board.challengers {
            let record = self.challengers.entry(line.number).or_default();
            award(record, line.performance, line.performance.place);
        }
        for line in &board.players {
            let Some(player) = players.get_mut(line.player) else {
                continue;
            };
            let mut teams = board.teams.iter();
            let team_line = teams.find(|other| Some(other.team) == player.state.team);
            let scoring = team_line.map_or(line.performance, |team| team.performance);
            let record = player.record.get_or_insert_default();
            award(record, line.performance, scoring.place);
        }

        assign_places(self.teams.values_mut());
        assign_places(players.records_mut().chain(self.challengers.values_mut()));
    }

    /// Whether no player or team has won more than the rounds so far have had to give.
    pub fn is_possible(&self, players: &PlayerList) -> bool {
        let max_points = u16::from(self.rounds_played) * points_for(1);
        let everyone = players.iter().chain(players.departed());
        let of_players = everyone.filter_map(|player| player.record.as_ref());
        let mut records = of_players
            .chain(self.teams.values())
            .chain(self.challengers.values());
        records.all(|record| record.points <= max_points && record.wins <= self.rounds_played)
    }

    /// The standings. Someone who is about to play their first round is listed with no points.
    pub fn table(&self, players: &PlayerList, next_stage: &str) -> SeriesTable {
        let unplaced = SeriesRecord {
            place: 1 + (players.record_count() + self.challengers.len()) as u16,
            ..SeriesRecord::default()
        };
        let row = |player: &Player| PlayerRow {
            player: None,
            profile: player.profile.clone(),
            team: player.state.team,
            record: player.record.unwrap_or(unplaced),
        };

        let mut rows = Vec::new();
        for player in players.iter() {
            if player.record.is_some() || player.state.is_ready() {
                rows.push(PlayerRow {
                    player: Some(player.id),
                    ..row(player)
                });
            }
        }
        let departed = players.departed().filter(|player| player.record.is_some());
        rows.extend(departed.map(row));
        rows.extend(self.challenger_rows(&rows));
        rows.sort_by_key(|row| row.record.place);

        let teams = self.teams.iter();
        let mut teams: Vec<TeamRow> = teams
            .map(|(&team, &record)| TeamRow { team, record })
            .collect();
        teams.sort_by_key(|row| row.record.place);

        SeriesTable {
            rounds_played: self.rounds_played,
            players: rows,
            teams,
            next_stage: StageId::new(next_stage),
        }
    }

    /// They are named unlike the `people`, since saved results know everyone by name.
    fn challenger_rows(&self, people: &[PlayerRow]) -> Vec<PlayerRow> {
        let taken: Vec<_> = people
            .iter()
            .map(|row| row.profile.name.appearance())
            .collect();
        let row = |(&number, &record)| PlayerRow {
            player: None,
            profile: Profile {
                name: Name::new(&generated_name(number)).unlike(taken.iter()),
                skin: number % Skin::CHOICES,
                custom_skin: None,
            },
            team: None,
            record,
        };
        self.challengers.iter().map(row).collect()
    }
}

/// `scoring_place` is the one that gives the points: a player's own, or their team's.
fn award(record: &mut SeriesRecord, performance: Performance, scoring_place: u16) {
    let points = points_for(scoring_place);
    record.points += points;
    record.wins += u8::from(scoring_place == 1);
    record.total_score = record.total_score.saturating_add(performance.score);
    record.last_round = Some(RoundAward {
        performance,
        points,
    });
}

fn assign_places<'a>(records: impl Iterator<Item = &'a mut SeriesRecord>) {
    let by_merit = ranked(records.collect(), |record| {
        (record.points, record.wins, record.total_score)
    });
    for (place, record) in by_merit {
        record.place = place;
    }
}
