//! The people in a match. How each is connected is the server's business.

use super::profiles::unique_profile;
use super::tally::Tally;
use crate::arena::{PlayerId, SnakeId, Team};
use crate::protocol::{MAX_DEPARTED_PLAYERS, Name, PlayerState, Profile, Role, SeriesRecord};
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
    /// The team that they go back to when they stop being a TV.
    pub(super) team_before_tv: Option<Team>,
    /// `None` until they have had a snake in this round.
    pub(super) tally: Option<Tally>,
    /// `None` until they have been placed in a round of this series.
    pub(super) record: Option<SeriesRecord>,
}

impl Player {
    pub fn is_tv(&self) -> bool {
        self.state.role == Role::Tv
    }

    /// Whether they have anything to show for this series.
    pub(super) fn has_played(&self) -> bool {
        self.record.is_some() || self.tally.is_some()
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

/// Everyone in a match, in the order of their ids, and those who have left during this series.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PlayerList {
    by_id: BTreeMap<PlayerId, Player>,
    /// The earliest to leave first. Each is known by their name, if they come back.
    departed: Vec<Player>,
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

    pub fn departed(&self) -> impl Iterator<Item = &Player> {
        self.departed.iter()
    }

    /// The records of all who have one, whether they are here or have left.
    pub fn records_mut(&mut self) -> impl Iterator<Item = &mut SeriesRecord> {
        self.everyone_mut()
            .filter_map(|player| player.record.as_mut())
    }

    pub fn record_count(&self) -> usize {
        let everyone = self.iter().chain(self.departed());
        everyone.filter(|player| player.record.is_some()).count()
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
        let profile = unique_profile(id, newcomer.profile, self.iter(), &[]);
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
            team_before_tv: None,
            tally: None,
            record: None,
        };
        self.by_id.insert(id, player);
        self.last_id = id.0;
        profile
    }

    /// Makes a player one of the departed, and returns their name.
    pub fn remove(&mut self, id: PlayerId) -> Option<Name> {
        let player = self.by_id.remove(&id)?;
        let name = player.profile.name.clone();
        if self.departed.len() == MAX_DEPARTED_PLAYERS {
            self.forget_least_departed();
        }
        self.departed.push(player);
        Some(name)
    }

    /// Hands a player what someone of the same name left behind, and returns whether anyone did.
    pub fn restore_departed(&mut self, id: PlayerId) -> bool {
        let Some(player) = self.by_id.get_mut(&id) else {
            return false;
        };
        let mut names = self.departed.iter().map(|one| &one.profile.name);
        let Some(index) = names.position(|name| name.matches(&player.profile.name)) else {
            return false;
        };

        let earlier = self.departed.remove(index);
        player.state.is_ready |= earlier.state.is_ready && earlier.has_played() && !player.is_tv();
        player.record = earlier.record;
        player.tally = earlier.tally;
        player.is_team_picked = earlier.is_team_picked;
        player.state.team = earlier.state.team.or(earlier.team_before_tv);
        player.team_before_tv = player.state.team;
        player.state.handicap = earlier.state.handicap;
        true
    }

    /// Changes a player's name and skin, and returns the profile that they got.
    pub fn set_profile(&mut self, id: PlayerId, wanted: Profile) -> Option<Profile> {
        // Two records cannot become one, so someone who has played cannot take a leaver's name.
        let reserved = if self.get(id)?.has_played() {
            self.departed.as_slice()
        } else {
            &[]
        };
        let profile = unique_profile(id, wanted, self.iter(), reserved);
        self.get_mut(id)?.profile = profile.clone();
        Some(profile)
    }

    pub fn forget_round(&mut self) {
        for player in self.everyone_mut() {
            player.snake = None;
            player.tally = None;
        }
    }

    pub fn forget_series(&mut self) {
        self.departed.clear();
        for player in self.iter_mut() {
            player.record = None;
        }
    }

    fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Player> {
        self.by_id.values_mut().chain(&mut self.departed)
    }

    /// Of those with the fewest points, the earliest to leave.
    fn forget_least_departed(&mut self) {
        let points = |&index: &usize| self.departed[index].record.map(|record| record.points);
        if let Some(index) = (0..self.departed.len()).min_by_key(points) {
            self.departed.remove(index);
        }
    }
}
