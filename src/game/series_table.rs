//! The table of a series: who has how many points, and what the last round changed.

use super::{Award, MAX_PLAYERS, Performance, Profile, TeamResult};
use crate::arena::{MAX_CHALLENGERS, PlayerId, Team};
use crate::bounded_text::StageId;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

/// The most people who have left and are still in a [`SeriesTable`].
pub const MAX_DEPARTED_PLAYERS: usize = 128;

/// The most stages in a playlist.
pub const MAX_PLAYLIST_STAGES: usize = 32;

/// The standings of a series, after its latest round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeriesTable {
    pub rounds_played: u8,
    /// Best first, with those who have left.
    pub players: Vec<PlayerRow>,
    /// Best first. Empty in a game without teams.
    pub teams: Vec<TeamRow>,
    pub next_stage: StageId,
    /// That of the latest round, if it had teams. In a mix, one round may have them.
    pub team_result: Option<TeamResult>,
    /// Whether all have ended the latest round level, so that nobody has won it.
    pub is_drawn: bool,
}

/// One player in a [`SeriesTable`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerRow {
    /// `None` for someone who has left, and for a challenger.
    pub player: Option<PlayerId>,
    pub profile: Profile,
    pub team: Option<Team>,
    pub record: SeriesRecord,
    /// `None` until the series is over.
    pub award: Option<Award>,
}

/// One team in a [`SeriesTable`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamRow {
    pub team: Team,
    pub record: SeriesRecord,
}

/// How a player or a team stands in a series.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SeriesRecord {
    /// From one. Equals share the better place.
    pub place: u16,
    /// The place before the latest round. `None` if that round was their first.
    pub place_before: Option<u16>,
    pub points: u16,
    /// The rounds won, which break a tie on points.
    pub wins: u8,
    /// The sum of the rounds' scores, which breaks a tie on wins.
    pub total_score: u32,
    /// `None` if they were not in the latest round.
    pub last_round: Option<RoundAward>,
}

/// What a player or a team did in a round, and the points that it brought.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoundAward {
    pub performance: Performance,
    pub points: u16,
}

impl SeriesTable {
    /// The most players in a table.
    pub const MAX_ROWS: usize =
        MAX_PLAYERS as usize + MAX_DEPARTED_PLAYERS + MAX_CHALLENGERS as usize;

    pub fn record_of(&self, player: PlayerId) -> Option<SeriesRecord> {
        let row = self.players.iter().find(|row| row.player == Some(player))?;
        Some(row.record)
    }

    pub fn record_of_team(&self, team: Team) -> Option<SeriesRecord> {
        let row = self.teams.iter().find(|row| row.team == team)?;
        Some(row.record)
    }

    /// Cuts the lists to the most that a table can have.
    pub fn truncate_lists(&mut self) {
        self.players.truncate(SeriesTable::MAX_ROWS);
        self.teams.truncate(Team::VARIANTS.len());
    }
}
