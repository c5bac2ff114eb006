//! The live board: who would win the round if it ended now.

use super::RaceProgress;
use crate::arena::{PlayerId, Team};
use serde::{Deserialize, Serialize};

/// The most challengers that a lone player is placed against.
pub const MAX_PLACED_CHALLENGERS: usize = 7;

/// The places of the people in the present round.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoundBoard {
    /// Best first. In a crowd, each message has the best few and a few others in turn.
    pub players: Vec<PlayerPlace>,
    /// Best first. Empty in a game without teams.
    pub teams: Vec<TeamPlace>,
    /// Best first. NPCs have places only against a player who has nobody else to beat.
    pub challengers: Vec<ChallengerPlace>,
}

/// One challenger's line on a [`RoundBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChallengerPlace {
    /// It picks its name.
    pub number: u8,
    pub team: Option<Team>,
    pub performance: Performance,
}

/// One player's line on a [`RoundBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerPlace {
    pub player: PlayerId,
    pub performance: Performance,
    pub status: SnakeStatus,
}

/// One team's line on a [`RoundBoard`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamPlace {
    pub team: Team,
    pub performance: Performance,
    /// How many of its players have a snake.
    pub alive: u16,
}

/// How a player or a team has done in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Performance {
    /// From one. Equals share the better place.
    pub place: u16,
    /// The score that the mode gives a player, with their handicap, or a team's.
    pub score: u32,
    pub kills: u16,
    /// How far into the round the player, or the last of the team, was alive.
    pub lasted_seconds: u16,
    /// Whether the player, or any of the team, is alive still.
    pub is_alive: bool,
    /// `None` unless the round is a race.
    pub race: Option<RaceProgress>,
}

/// How a round of teams has ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamResult {
    /// `None` after a draw.
    pub winner: Option<Team>,
    /// Those of the first team and of the second.
    pub best_scores: [u32; 2],
}

/// Whether a player has a snake just now.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SnakeStatus {
    Alive,
    /// It has been left to the autopilot for so long that it no longer counts as lasting.
    Away,
    Dead,
}

impl RoundBoard {
    pub(super) fn team_line(&self, team: Option<Team>) -> Option<&TeamPlace> {
        self.teams.iter().find(|line| Some(line.team) == team)
    }

    /// Whether there are rivals, and all of them share the first place.
    pub(super) fn is_level(&self) -> bool {
        let mut places: Vec<u16> = self
            .teams
            .iter()
            .map(|line| line.performance.place)
            .collect();
        if places.is_empty() {
            places.extend(self.players.iter().map(|line| line.performance.place));
            places.extend(self.challengers.iter().map(|line| line.performance.place));
        }
        places.len() > 1 && places.iter().all(|&place| place == 1)
    }

    /// `None` in a round without teams.
    pub(super) fn team_result(&self) -> Option<TeamResult> {
        let first = self.teams.first()?;
        let second = self.teams.get(1).map(|line| line.performance);
        let is_sole_winner = second.is_none_or(|second| second.place > 1);
        Some(TeamResult {
            winner: is_sole_winner.then_some(first.team),
            best_scores: [
                first.performance.score,
                second.map_or(0, |second| second.score),
            ],
        })
    }
}
