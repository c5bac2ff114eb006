//! Who a player is, and their part in the game.

use super::CatchUp;
use crate::arena::Team;
use crate::bounded_text::Name;
use crate::custom_skin::CustomSkin;
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

/// The most people that a match can have.
pub const MAX_PLAYERS: u16 = 256;
/// The most TVs that a match can have beside them. Each is sent the whole arena.
const MAX_TVS: u16 = 16;
pub const MAX_PLAYERS_AND_TVS: u16 = MAX_PLAYERS + MAX_TVS;

/// How a player appears to the others.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    pub name: Name,
    /// The number of a skin.
    pub skin: u8,
    /// Worn in the place of the numbered one.
    pub custom_skin: Option<CustomSkin>,
}

/// What one game knows one seat by, so that a player who comes back finds their points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PlayerToken(pub [u8; 32]);

/// What a player is in the game, beside their name and skin.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlayerState {
    pub role: Role,
    pub readiness: Readiness,
    /// Whether their link has been silent for some seconds. They keep their place and their snake,
    /// but no round waits for them or starts with them.
    pub is_away: bool,
    /// `None` in a game without teams, and for a TV.
    pub team: Option<Team>,
    pub handicap: Handicap,
    pub bumpers: BumperChoice,
    pub catch_up: CatchUp,
}

impl PlayerState {
    /// Whether they have asked to be in the next round.
    pub fn is_ready(self) -> bool {
        self.readiness == Readiness::Ready
    }

    /// Whether their snakes have bumpers. A TV has no snake.
    pub fn has_bumpers(self) -> bool {
        self.bumpers == BumperChoice::On && self.role == Role::Player
    }

    /// The shields that each of their snakes starts with.
    pub fn shields(self) -> u8 {
        self.handicap.shields() + self.catch_up.shields()
    }

    pub fn is_sitting_out(self) -> bool {
        self.readiness == Readiness::SittingOut
    }

    /// Whether they are in the next round, or may yet ask to be. A lobby counts nobody else.
    pub fn is_expected(self) -> bool {
        self.role == Role::Player && !self.is_sitting_out() && !self.is_away
    }

    /// Whether a round that started now would have them in it.
    pub fn is_entrant(self) -> bool {
        self.is_expected() && self.is_ready()
    }

    /// Whether a round that started now would leave them out, though they have not asked for that.
    pub fn is_awaited(self) -> bool {
        self.is_expected() && !self.is_ready()
    }
}

/// What a player has said of the next round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Readiness {
    #[default]
    Undecided,
    Ready,
    SittingOut,
}

/// Whether a player has asked for bumpers, and has got them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum BumperChoice {
    #[default]
    Off,
    On,
    /// They have asked, and will have them as soon as the host allows it.
    Forbidden,
}

/// What a client is there for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Someone who plays, or watches and may play.
    #[default]
    Player,
    /// A screen for the room. It is sent the whole arena, has no snake, and nobody waits for it.
    Tv,
}

impl Role {
    /// The most that a match can have in this role.
    pub(super) fn limit(self) -> usize {
        match self {
            Role::Player => MAX_PLAYERS.into(),
            Role::Tv => MAX_TVS.into(),
        }
    }
}

/// The help that a host gives a weaker player.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Handicap {
    #[default]
    None,
    Small,
    Medium,
    Large,
}

impl Handicap {
    /// How much the player's score counts toward their place. The ranking takes it as it is.
    fn score_percent(self) -> u32 {
        match self {
            Handicap::None => 100,
            Handicap::Small => 150,
            Handicap::Medium => 200,
            Handicap::Large => 300,
        }
    }

    /// The same as a factor, to show.
    pub fn score_factor(self) -> f32 {
        self.score_percent() as f32 / 100.0
    }

    /// The shields that each of the player's snakes starts with.
    pub fn shields(self) -> u8 {
        match self {
            Handicap::None => 0,
            Handicap::Small => 1,
            Handicap::Medium => 2,
            Handicap::Large => 3,
        }
    }

    /// What a score counts as.
    pub fn counted(self, score: u32) -> u32 {
        score.saturating_mul(self.score_percent()) / 100
    }
}

#[cfg(test)]
impl PlayerToken {
    /// A token that differs for each `owner`.
    pub fn of(owner: &str) -> PlayerToken {
        PlayerToken(blake3::hash(owner.as_bytes()).into())
    }
}
