//! Which snake is which, who controls it, whose side it is on, and what it can die of.

use crate::arena::{Team, Temper};
use serde::{Deserialize, Serialize};

/// Identifies one snake, from its spawn to its death: a generational index.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct SnakeId {
    /// The index in the world's list of snakes. A later snake may reuse it.
    pub slot: u16,
    /// Tells apart the snakes that have used the same slot.
    pub generation: u16,
}

/// Identifies a player, who gets a new snake with each life.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub u16);

/// Who controls a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Owner {
    Player(PlayerId),
    /// An ordinary NPC. The number picks its name and skin.
    Npc(u8, Temper),
    /// An NPC that guards the boss. The number picks its name.
    Escort(u8),
    Boss,
    /// An NPC that plays for the prize. It keeps its number and its team from one life to the next.
    Challenger(u8, Option<Team>),
}

impl Owner {
    pub fn player(self) -> Option<PlayerId> {
        match self {
            Owner::Player(player) => Some(player),
            Owner::Npc(..) | Owner::Escort(_) | Owner::Boss | Owner::Challenger(..) => None,
        }
    }

    pub fn is_player(self) -> bool {
        self.player().is_some()
    }

    /// Whether it starts as a player does, and can hold a prize.
    pub fn is_contender(self) -> bool {
        matches!(self, Owner::Player(_) | Owner::Challenger(..))
    }

    /// The team that an NPC is in. A player's is not part of their [`Owner`].
    pub fn npc_team(self) -> Option<Team> {
        match self {
            Owner::Challenger(_, team) => team,
            Owner::Player(_) | Owner::Npc(..) | Owner::Escort(_) | Owner::Boss => None,
        }
    }
}

/// Whose side a snake is on, which decides what can harm it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Allegiance {
    pub owner: Owner,
    pub team: Option<Team>,
}

impl Allegiance {
    /// Whether the body and the venom of `other` can hurt this snake. Only players can beat a
    /// boss, its escort is safe from it, and team-mates are safe from each other.
    pub fn is_harmed_by(self, other: Allegiance) -> bool {
        match self.owner {
            Owner::Boss => other.owner.is_player(),
            Owner::Escort(_) => other.owner != Owner::Boss,
            Owner::Player(_) | Owner::Challenger(..) => {
                self.team.is_none() || self.team != other.team
            }
            Owner::Npc(..) => true,
        }
    }

    /// Whether the two are one, or are in one team.
    pub fn is_on_side_of(self, other: Allegiance) -> bool {
        self.owner == other.owner || (self.team.is_some() && self.team == other.team)
    }
}

/// What a head crashed into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum DeathCause {
    Boundary,
    Rock,
    /// Another snake, which is credited with the kill.
    Snake(SnakeId, Owner),
    Wall,
}
