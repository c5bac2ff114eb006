//! Adds the rounds of a series up.
//!
//! Each round gives points by place, and equals get the same. In a team game the teams are placed,
//! and each member who played gets their team's points. The table is ordered by points, then by
//! rounds won, then by the sum of the rounds' scores.

use super::places::ranked;
use super::player::PlayerList;
use super::{
    BOUNTY_POINTS, Performance, Player, PlayerRow, Playlist, Profile, RoundAward, RoundBoard,
    SeriesRecord, SeriesTable, TeamPlace, TeamResult, TeamRow,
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
    /// Of those that have been placed against a lone player, by their numbers, until another comes.
    challengers: BTreeMap<u8, SeriesRecord>,
    /// That of the latest round, if it had teams.
    team_result: Option<TeamResult>,
    /// Whether nobody has won the latest round.
    is_drawn: bool,
}

/// How one round's places become points.
#[derive(Clone, Copy)]
pub(super) struct RoundScoring {
    /// Whether the whole series is one of teams, and not only this round.
    pub has_teams: bool,
    pub counts_double: bool,
    /// Whether all have ended level, so that nobody has won it.
    pub is_drawn: bool,
}

impl Series {
    /// Adds a round that has ended with this board.
    pub fn add_round(
        &mut self,
        board: &RoundBoard,
        players: &mut PlayerList,
        scoring: RoundScoring,
    ) {
        self.rounds_played += 1;
        let individuals = players.records_mut().chain(self.challengers.values_mut());
        for record in self.teams.values_mut().chain(individuals) {
            record.place_before = Some(record.place);
            record.last_round = None;
        }

        self.team_result = board.team_result();
        self.is_drawn = scoring.is_drawn;
        if scoring.has_teams {
            for line in &board.teams {
                let record = self.teams.entry(line.team).or_default();
                scoring.award(record, line.performance, line.performance.place);
            }
        }
        for line in &board.challengers {
            let mut performance = line.performance;
            if let Some(own) = board.team_line(line.team) {
                performance.place = place_of_members(own, board, players);
            }
            let record = self.challengers.entry(line.number).or_default();
            scoring.award(record, performance, performance.place);
        }
        for line in &board.players {
            let mut performance = line.performance;
            let own_team = board.team_line(
                players
                    .get(line.player)
                    .and_then(|player| player.state.team),
            );
            let scoring_place = match own_team {
                None => performance.place,
                Some(own) if scoring.has_teams => own.performance.place,
                Some(own) => {
                    performance.place = place_of_members(own, board, players);
                    performance.place
                }
            };
            if let Some(player) = players.get_mut(line.player) {
                self.award_player(player, performance, scoring_place, scoring);
            }
        }

        if players.record_count() > 1 {
            self.challengers.clear();
        }
        assign_places(self.teams.values_mut());
        assign_places(players.records_mut().chain(self.challengers.values_mut()));
        for player in players.everyone_mut() {
            player
                .deeds
                .add_round(std::mem::take(&mut player.round_deeds));
            let place = player.record.map_or(0, |record| record.place);
            player.deeds.worst_place = player.deeds.worst_place.max(place);
        }
    }

    fn award_player(
        &mut self,
        player: &mut Player,
        performance: Performance,
        scoring_place: u16,
        scoring: RoundScoring,
    ) {
        let record = player.record.get_or_insert_default();
        scoring.award(record, performance, scoring_place);
        if player.tally.is_some_and(|tally| tally.has_won_bounty) {
            add_bounty(record);
            if let Some(record) = player.state.team.and_then(|team| self.teams.get_mut(&team)) {
                add_bounty(record);
            }
        }
    }

    pub fn has_challengers(&self) -> bool {
        !self.challengers.is_empty()
    }

    /// Whether no player or team has won more than the rounds so far have had to give.
    pub fn is_possible(&self, players: &PlayerList) -> bool {
        let max_points = u16::from(self.rounds_played) * (2 * points_for(1) + BOUNTY_POINTS);
        let everyone = players.iter().chain(players.departed());
        let of_players = everyone.filter_map(|player| player.record.as_ref());
        let mut records = of_players
            .chain(self.teams.values())
            .chain(self.challengers.values());
        records.all(|record| record.points <= max_points && record.wins <= self.rounds_played)
    }

    /// The standings. Someone who is about to play their first round is listed with no points.
    pub fn table(&self, players: &PlayerList, playlist: &Playlist) -> SeriesTable {
        let unplaced = SeriesRecord {
            place: 1 + (players.record_count() + self.challengers.len()) as u16,
            ..SeriesRecord::default()
        };
        let row = |player: &Player| PlayerRow {
            player: None,
            profile: player.profile.clone(),
            team: playlist.options().team_count.and(player.state.team),
            record: player.record.unwrap_or(unplaced),
            award: player.award.clone(),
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
            next_stage: StageId::new(&playlist.upcoming().id),
            team_result: self.team_result,
            is_drawn: self.is_drawn,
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
            award: None,
        };
        self.challengers.iter().map(row).collect()
    }
}

impl RoundScoring {
    /// `scoring_place` is the one that gives the points: a player's own, or their team's.
    fn award(self, record: &mut SeriesRecord, performance: Performance, scoring_place: u16) {
        let factor = if self.counts_double { 2 } else { 1 };
        let points = factor * points_for(scoring_place);
        record.points += points;
        record.wins += u8::from(scoring_place == 1 && !self.is_drawn);
        record.total_score = record.total_score.saturating_add(performance.score);
        record.last_round = Some(RoundAward {
            performance,
            points,
        });
    }
}

/// Teams that are for one round alone place their members as equals, as after a tie. Only those
/// who have places count as ahead of them, though a team without any is still ahead.
fn place_of_members(own: &TeamPlace, board: &RoundBoard, players: &PlayerList) -> u16 {
    let people = board.players.iter().map(|line| {
        players
            .get(line.player)
            .and_then(|player| player.state.team)
    });
    let placed: Vec<Option<Team>> = people
        .chain(board.challengers.iter().map(|line| line.team))
        .collect();

    let ahead = board
        .teams
        .iter()
        .filter(|other| other.performance.place < own.performance.place);
    let sizes = ahead.map(|other| {
        placed
            .iter()
            .filter(|&&team| team == Some(other.team))
            .count()
            .max(1)
    });
    1 + sizes.sum::<usize>() as u16
}

fn add_bounty(record: &mut SeriesRecord) {
    record.points = record.points.saturating_add(BOUNTY_POINTS);
    if let Some(round) = &mut record.last_round {
        round.points += BOUNTY_POINTS;
    }
}

fn assign_places<'a>(records: impl Iterator<Item = &'a mut SeriesRecord>) {
    let by_merit = ranked(records.collect(), |record| {
        (record.points, record.wins, record.total_score)
    });
    for (place, record) in by_merit {
        record.place = place;
    }
}
