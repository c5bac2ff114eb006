//! The people in a match. How each is connected is the server's business.

use super::results::Tally;
use crate::arena::{PlayerId, SnakeId};
use crate::protocol::{Name, Profile};
use crate::{assets, typed};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One person in a match, playing or watching.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub profile: Profile,
    /// Whether the server runs in this player's window.
    pub is_host: bool,
    /// Whether they will be in the next round.
    pub is_ready: bool,
    /// The snake of their present run. `None` for a watcher.
    pub snake: Option<SnakeId>,
    /// `None` until one of their runs in this round has ended.
    pub(super) tally: Option<Tally>,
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
    pub fn add(&mut self, id: PlayerId, wanted: Profile, is_host: bool) -> Profile {
        let profile = self.with_unique_name(id, wanted);
        let player = Player {
            id,
            profile: profile.clone(),
            is_host,
            is_ready: false,
            snake: None,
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
        let profile = self.with_unique_name(id, wanted);
        self.get_mut(id)?.profile = profile.clone();
        Some(profile)
    }

    /// Gives a nameless player a name, and the second of two with one name a number.
    fn with_unique_name(&self, id: PlayerId, profile: Profile) -> Profile {
        let wanted = if profile.name.is_empty() {
            Name::new(&assets::generated_name(id.0 as u8))
        } else {
            profile.name
        };
        let others = self.iter().filter(|other| other.id != id);
        let taken: Vec<String> = others
            .map(|other| typed::fold(other.profile.name.as_str()))
            .collect();

        let mut name = wanted.clone();
        let mut number = 1;
        while taken.contains(&typed::fold(name.as_str())) {
            number += 1;
            name = wanted.numbered(number);
        }
        Profile { name, ..profile }
    }
}
