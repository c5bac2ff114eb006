//! The people in a match. How each is connected is the server's business.

use super::profiles::unique_profile;
use super::tally::Tally;
use crate::arena::{PlayerId, SnakeId};
use crate::protocol::{PlayerState, Profile, Role};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One person in a match, playing or watching.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub profile: Profile,
    /// Whether the server runs in this player's window.
    pub is_host: bool,
    pub state: PlayerState,
    /// The snake of their present run. `None` for a watcher.
    pub snake: Option<SnakeId>,
    /// Whether they or the host picked their team, so that balancing leaves them in it.
    pub(super) is_team_picked: bool,
    /// `None` until they have had a snake in this round.
    pub(super) tally: Option<Tally>,
}

impl Player {
    pub fn is_tv(&self) -> bool {
        self.state.role == Role::Tv
    }
}

/// Someone who is about to be a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    /// Take it from `Match::next_player_id`.
    pub id: PlayerId,
    /// The name and skin that they ask for.
    pub profile: Profile,
    pub role: Role,
    pub is_host: bool,
}

/// Everyone in a match, in the order of their ids.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PlayerList {
    by_id: BTreeMap<PlayerId, Player>,
    last_id: u16,
}

impl PlayerList {
    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn get(&self, id: PlayerId) -> Option<&Player> {
        self.by_id.get(&id)
    }

    pub fn get_mut(&mut self, id: PlayerId) -> Option<&mut Player> {
        self.by_id.get_mut(&id)
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.by_id.values()
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.by_id.values_mut()
    }

    /// Ids count up and wrap, so that a leaver's id is not seen again for a long time.
    pub fn next_id(&self) -> PlayerId {
        let mut id = PlayerId(self.last_id.wrapping_add(1));
        while self.by_id.contains_key(&id) {
            id = PlayerId(id.0.wrapping_add(1));
        }
        id
    }

    /// Adds a watcher, and returns the profile that they got.
    pub fn add(&mut self, newcomer: Newcomer) -> Profile {
        let id = newcomer.id;
        let profile = unique_profile(id, newcomer.profile, self.iter());
        let player = Player {
            id,
            profile: profile.clone(),
            is_host: newcomer.is_host,
            state: PlayerState {
                role: newcomer.role,
                ..PlayerState::default()
            },
            snake: None,
            is_team_picked: false,
            tally: None,
        };
        self.by_id.insert(id, player);
        self.last_id = id.0;
        profile
    }

    pub fn remove(&mut self, id: PlayerId) -> Option<Player> {
        self.by_id.remove(&id)
    }

    /// Changes a player's name and skin, and returns the profile that they got.
    pub fn set_profile(&mut self, id: PlayerId, wanted: Profile) -> Option<Profile> {
        let profile = unique_profile(id, wanted, self.iter());
        self.get_mut(id)?.profile = profile.clone();
        Some(profile)
    }
}
