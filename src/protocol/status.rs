//! The state of a game, for someone who has not joined it.

use super::Nonce;
use crate::arena::{Team, Tick, Totals};
use crate::assets::StageName;
use crate::bounded_text::{BoundedText, Name};
use crate::game::{Mode, Phase};
use serde::{Deserialize, Deserializer, Serialize};

/// What a server browser shows of a game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerInfo {
    /// A number that tells one server heard on two interfaces from two servers.
    pub server_id: Nonce,
    pub name: Name,
    /// The stage's id.
    pub stage: BoundedText<40, 80>,
    pub players: u16,
    pub max_players: u16,
    /// Whether the game has a password.
    pub locked: bool,
    /// It follows the fields that every version sends, and is empty if the packet ends there.
    #[serde(deserialize_with = "name_if_sent")]
    pub stage_name: Box<StageName>,
}

fn name_if_sent<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<StageName>, D::Error> {
    Ok(Box::deserialize(deserializer).unwrap_or_default())
}

/// A game's state, with one page of the entries that name its players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ServerStatus {
    pub info: ServerInfo,
    pub tick: Tick,
    pub paused: bool,
    pub totals: Totals,
    pub watchers: u16,
    pub series: SeriesStatus,
    /// The index in the whole list at which `entries` starts.
    pub first_entry: u16,
    /// The list ends with an empty page. Without its password, a locked game's is empty.
    pub entries: Vec<StatusEntry>,
}

/// How far a game has got.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeriesStatus {
    pub mode: Mode,
    pub phase: Phase,
    /// From one.
    pub round: u8,
    pub rounds: u8,
    /// Of the present phase. `None` if no clock runs.
    pub seconds_left: Option<u16>,
    /// Best first.
    pub teams: Vec<TeamStatus>,
}

/// One line of the list in a [`ServerStatus`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum StatusEntry {
    Player(PlayerStatus),
    /// These come best first.
    Standing(StandingStatus),
}

/// A player who is in the arena. The fields are JSON keys of `toguro status`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PlayerStatus {
    pub name: Name,
    pub score: u32,
    pub kills: u16,
    pub length: u16,
    pub x: i32,
    pub y: i32,
    pub team: Option<Team>,
    pub bumpers: bool,
}

/// A player's line in the table of the series. The fields are JSON keys too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StandingStatus {
    pub name: Name,
    pub team: Option<Team>,
    pub points: u16,
    pub wins: u8,
}

/// A team's line in the table of the series. The fields are JSON keys too.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TeamStatus {
    pub team: Team,
    pub points: u16,
    pub wins: u8,
}
