//! What a recording says beside its frames: the stage, the players, the deaths and the result.
//!
//! These are stored as JSON, so the names of their fields and variants are part of the format.

use super::codec;
use super::field::RecordedField;
use crate::arena::{Owner, PlayerId, Point, RoundOutcome, Rules, Team};
use crate::assets::Stage;
use crate::bounded_text::Name;
use crate::custom_skin::CustomSkin;
use crate::game::Profile;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

/// A recording starts a snapshot after its run or round, and goes on for a moment after a death.
const MAX_MARGIN_SECONDS: u32 = 2;

/// What is known when a recording starts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReplayIntro {
    /// A random number, by which the game knows a file for one that it wrote.
    pub id: u32,
    pub started: Timestamp,
    pub stage_id: String,
    /// The text of the stage's file.
    pub stage: String,
    #[serde(flatten)]
    pub field: RecordedField,
    /// The player whose window recorded. `None` for a TV, which sees the whole arena.
    pub viewer: Option<u16>,
    /// The round's number, in a series.
    pub round: Option<u8>,
}

impl ReplayIntro {
    /// For a TV's recording that starts now.
    pub fn new(stage: &Stage, rules: &Rules) -> ReplayIntro {
        ReplayIntro {
            id: rand::random(),
            started: Timestamp::now(),
            stage_id: stage.id.clone(),
            stage: stage.source.clone(),
            field: RecordedField::new(rules),
            viewer: None,
            round: None,
        }
    }
}

/// What has become known in some stretch of a recording, or in all of it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct ReplayNotes {
    /// Each replaces what was noted of the same player before.
    pub players: Vec<RecordedPlayer>,
    pub deaths: Vec<RecordedDeath>,
    /// The viewer's own.
    pub runs: Vec<RecordedRun>,
    pub result: Option<RecordedResult>,
    /// How long the round took, or else the viewer's latest run, by the server's clock.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played_seconds: Option<u32>,
}

impl ReplayNotes {
    pub fn is_empty(&self) -> bool {
        *self == ReplayNotes::default()
    }

    pub fn add(&mut self, later: ReplayNotes) {
        for player in later.players {
            self.set_player(player);
        }
        self.deaths.extend(later.deaths);
        self.runs.extend(later.runs);
        self.result = later.result.or(self.result);
        self.played_seconds = later.played_seconds.or(self.played_seconds);
    }

    /// The time to list a recording of this length with. For one that covers a whole run or round,
    /// it is the time that Clear or Game Over showed.
    pub fn listed_seconds(&self, recorded_seconds: u32) -> u32 {
        match self.played_seconds {
            Some(played) if played.abs_diff(recorded_seconds) <= MAX_MARGIN_SECONDS => played,
            Some(_) | None => recorded_seconds,
        }
    }

    pub fn set_player(&mut self, player: RecordedPlayer) {
        match self.players.iter_mut().find(|known| known.id == player.id) {
            Some(known) => *known = player,
            None => self.players.push(player),
        }
    }
}

/// Someone who had a snake in the recording.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedPlayer {
    pub id: u16,
    pub name: Name,
    pub skin: u8,
    pub custom_skin: Option<CustomSkin>,
    pub team: Option<Team>,
    /// Of their best life.
    pub score: u32,
    pub kills: u16,
}

impl RecordedPlayer {
    pub fn profile(&self) -> Profile {
        Profile {
            name: self.name.clone(),
            skin: self.skin,
            custom_skin: self.custom_skin,
        }
    }
}

/// A death that a player died or caused.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedDeath {
    pub tick: u32,
    pub victim: RecordedOwner,
    pub cause: RecordedCause,
    /// `None` if it happened out of the viewer's sight.
    pub seen: Option<DeathSighting>,
}

impl RecordedDeath {
    pub fn killer(&self) -> Option<Owner> {
        match self.cause {
            RecordedCause::Snake(killer) => Some(killer.into()),
            RecordedCause::Boundary | RecordedCause::Rock | RecordedCause::Wall => None,
        }
    }

    /// Where it happened, if it was seen.
    pub fn place(&self) -> Option<Point> {
        let [x, y] = self.seen?.at;
        codec::point_of_units(x, y)
    }
}

/// The victim, as it was last seen.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct DeathSighting {
    /// Its head's x and y, in units.
    pub at: [i32; 2],
    pub length: u16,
}

/// What a head crashed into.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RecordedCause {
    Boundary,
    Rock,
    Wall,
    Snake(RecordedOwner),
}

/// Whose a snake is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RecordedOwner {
    Player(u16),
    Npc(u8),
    Escort(u8),
    Boss,
    Challenger(u8, Option<Team>),
}

impl From<Owner> for RecordedOwner {
    fn from(owner: Owner) -> RecordedOwner {
        match owner {
            Owner::Player(PlayerId(id)) => RecordedOwner::Player(id),
            Owner::Npc(number, _) => RecordedOwner::Npc(number),
            Owner::Escort(number) => RecordedOwner::Escort(number),
            Owner::Boss => RecordedOwner::Boss,
            Owner::Challenger(number, team) => RecordedOwner::Challenger(number, team),
        }
    }
}

impl From<RecordedOwner> for Owner {
    fn from(owner: RecordedOwner) -> Owner {
        match owner {
            RecordedOwner::Player(id) => Owner::Player(PlayerId(id)),
            RecordedOwner::Npc(number) => codec::npc(number),
            RecordedOwner::Escort(number) => Owner::Escort(number),
            RecordedOwner::Boss => Owner::Boss,
            RecordedOwner::Challenger(number, team) => Owner::Challenger(number, team),
        }
    }
}

/// One life of the viewer's, with the id that the ranking and the records know it by.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct RecordedRun {
    pub id: u32,
    pub first_tick: u32,
}

/// How the recorded round ended.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RecordedResult {
    Cleared,
    OutOfTime,
    WipedOut,
    PlayerWon(u16),
    TeamWon(Team),
    /// Several share the first place.
    Draw,
    /// A challenger has beaten a lone player.
    NpcWon,
}

impl From<RoundOutcome> for RecordedResult {
    fn from(outcome: RoundOutcome) -> RecordedResult {
        match outcome {
            RoundOutcome::Cleared => RecordedResult::Cleared,
            RoundOutcome::OutOfTime => RecordedResult::OutOfTime,
            RoundOutcome::WipedOut => RecordedResult::WipedOut,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_recording_of_a_whole_round_is_listed_with_the_round_s_time() {
        let notes = ReplayNotes {
            played_seconds: Some(60),
            ..ReplayNotes::default()
        };

        assert_eq!(notes.listed_seconds(59), 60);
        assert_eq!(notes.listed_seconds(61), 60);
        assert_eq!(notes.listed_seconds(20), 20);
        assert_eq!(ReplayNotes::default().listed_seconds(59), 59);
    }
}
