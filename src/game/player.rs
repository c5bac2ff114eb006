//! The people in a match. How each is connected is the server's business.

use super::deeds::Deeds;
use super::player_state::Readiness;
use super::profiles::unique_profile;
use super::tally::Tally;
use super::{
    Award, CatchUp, MAX_DEPARTED_PLAYERS, PlayerState, PlayerToken, Profile, Role, SeriesRecord,
};
use crate::arena::{PlayerId, SnakeId, Team, Tick};
use crate::assets::{Skin, is_generated_name};
use crate::bounded_text::Name;
use crate::untrusted::at_most;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// One person in a match, playing or watching.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Player {
    pub id: PlayerId,
    pub profile: Profile,
    /// What they are known by if they come back. Two copies of the game can have the same.
    pub token: PlayerToken,
    /// The name that they asked for, which may have been taken.
    pub asked_name: Name,
    /// Whether the server runs in this player's window.
    pub is_host: bool,
    pub state: PlayerState,
    /// The snake of their present run. `None` for a watcher.
    pub snake: Option<SnakeId>,
    /// When they go back in after a death, unless they choose to watch.
    pub(super) respawn_at: Option<Tick>,
    pub(super) team_tie: TeamTie,
    /// The team that they go back to when they stop being a TV.
    pub(super) team_before_tv: Option<Team>,
    /// `None` until they have had a snake in this round.
    pub(super) tally: Option<Tally>,
    /// `None` until they have been placed in a round of this series.
    pub(super) record: Option<SeriesRecord>,
    /// In the rounds of this series that have counted.
    pub(super) deeds: Deeds,
    /// In the present round, which may yet be given up.
    pub(super) round_deeds: Deeds,
    /// `None` until the series is over.
    pub(super) award: Option<Award>,
}

impl Player {
    pub fn is_tv(&self) -> bool {
        self.state.role == Role::Tv
    }

    /// Whether they have anything to show for this series.
    pub(super) fn has_played(&self) -> bool {
        self.record.is_some() || self.tally.is_some()
    }

    /// The name to give them when they come back and ask for `asked`: the one that they had, unless
    /// they have chosen another. A name that the game has made up is no choice.
    pub(super) fn name_on_return(&self, asked: &Name) -> Name {
        let is_chosen = !asked.appearance().is_blank() && !is_generated_name(asked.as_str());
        if is_chosen && !asked.matches(&self.asked_name) {
            asked.clone()
        } else {
            self.profile.name.clone()
        }
    }

    /// Takes over what this person left behind when they were last here.
    fn restore(&mut self, earlier: Player) {
        if earlier.state.is_ready() && earlier.has_played() && !self.is_tv() {
            self.state.readiness = Readiness::Ready;
        }
        self.record = earlier.record;
        self.deeds = earlier.deeds;
        self.round_deeds = earlier.round_deeds;
        self.award = earlier.award;
        self.tally = earlier.tally;
        self.team_tie = earlier.team_tie;
        self.state.team = earlier.state.team.or(earlier.team_before_tv);
        self.team_before_tv = self.state.team;
        self.state.handicap = earlier.state.handicap;
        self.state.catch_up = earlier.state.catch_up;
    }
}

/// How a player came to be in their team, which decides whether balancing may move them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum TeamTie {
    /// They may be moved until they have played in this series.
    Assigned,
    /// By them or by the host. They stay.
    Picked,
    /// Their own team had nobody to play against. They may be moved before any round.
    Lent,
}

/// Someone who is about to be a player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Newcomer {
    /// From `Match::next_player_id`, or from `Match::unheard_holder`.
    pub id: PlayerId,
    /// The name and skin that they ask for.
    pub profile: Profile,
    pub token: PlayerToken,
    pub role: Role,
    pub is_host: bool,
}

/// Everyone in a match, in the order of their ids, and those who have left during this series.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct PlayerList {
    by_id: BTreeMap<PlayerId, Player>,
    /// The earliest to leave first. Each is known by their token, if they come back.
    #[serde(deserialize_with = "at_most::<MAX_DEPARTED_PLAYERS, _, _>")]
    departed: Vec<Player>,
    last_id: u16,
}

impl PlayerList {
    pub fn len(&self) -> usize {
        self.by_id.len()
    }

    pub fn count_of(&self, role: Role) -> usize {
        self.iter().filter(|one| one.state.role == role).count()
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

    /// Whether joining and leaving could have led to this list.
    pub fn is_possible(&self) -> bool {
        let mut everyone = self.iter().chain(self.departed());
        [Role::Player, Role::Tv]
            .into_iter()
            .all(|role| self.count_of(role) <= role.limit())
            && self.by_id.iter().all(|(&id, player)| player.id == id)
            && self.departed().all(|player| player.snake.is_none())
            && everyone.all(|player| player.profile.skin < Skin::CHOICES)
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

    /// Adds a watcher, with whatever they left behind. Returns whether they were one of the departed.
    pub fn add(&mut self, newcomer: Newcomer) -> bool {
        let id = newcomer.id;
        let asked_name = newcomer.profile.name.clone();
        let earlier = self.take_departed(newcomer.token, &asked_name);

        let mut wanted = newcomer.profile;
        if let Some(earlier) = &earlier {
            wanted.name = earlier.name_on_return(&asked_name);
        }
        let mut player = Player {
            id,
            profile: self.free_profile(id, wanted),
            token: newcomer.token,
            asked_name,
            is_host: newcomer.is_host,
            state: PlayerState {
                role: newcomer.role,
                ..PlayerState::default()
            },
            snake: None,
            respawn_at: None,
            team_tie: TeamTie::Assigned,
            team_before_tv: None,
            tally: None,
            record: None,
            deeds: Deeds::default(),
            round_deeds: Deeds::default(),
            award: None,
        };
        let has_returned = earlier.is_some();
        if let Some(earlier) = earlier {
            for other in self.everyone_mut() {
                other.deeds.follow_victim(earlier.id, id);
                other.round_deeds.follow_victim(earlier.id, id);
            }
            player.restore(earlier);
        }

        self.by_id.insert(id, player);
        self.last_id = id.0;
        has_returned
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

    /// Changes a player's name and skin, and returns the profile that they got.
    pub fn set_profile(&mut self, id: PlayerId, wanted: Profile) -> Option<Profile> {
        let profile = self.free_profile(id, wanted);
        self.get_mut(id)?.profile = profile.clone();
        Some(profile)
    }

    /// The profile nearest to `wanted` that tells a player from the others. Those who have left with
    /// results keep their names. A TV wears no skin, and nor does someone in a skin of their own.
    fn free_profile(&self, id: PlayerId, wanted: Profile) -> Profile {
        let others = || self.iter().filter(|other| other.id != id);
        let named = others().chain(self.departed_with_results());
        let names: Vec<&Name> = named.map(|other| &other.profile.name).collect();

        let wearers =
            others().filter(|other| !other.is_tv() && other.profile.custom_skin.is_none());
        let skins: Vec<u8> = wearers.map(|other| other.profile.skin).collect();
        unique_profile(id, wanted, &names, &skins)
    }

    pub fn forget_round(&mut self) {
        for player in self.everyone_mut() {
            player.snake = None;
            player.respawn_at = None;
            player.round_deeds = Deeds::default();
            player.tally = None;
            player.state.catch_up = CatchUp::None;
        }
    }

    pub fn forget_series(&mut self) {
        self.departed = Vec::new();
        for player in self.iter_mut() {
            player.record = None;
            player.deeds = Deeds::default();
            player.award = None;
            if player.team_tie == TeamTie::Lent {
                player.team_tie = TeamTie::Assigned;
            }
        }
    }

    /// Their names are kept for them.
    fn departed_with_results(&self) -> impl Iterator<Item = &Player> {
        self.departed().filter(|player| player.has_played())
    }

    fn take_departed(&mut self, token: PlayerToken, asked_name: &Name) -> Option<Player> {
        let id = likeliest_holder(self.departed(), token, asked_name)?.id;
        let index = self
            .departed()
            .position(|player| player.id == id && player.token == token)?;
        Some(self.departed.remove(index))
    }

    pub fn everyone_mut(&mut self) -> impl Iterator<Item = &mut Player> {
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

/// The first of `players` with this token, and of several the first who asked for this name.
pub(super) fn likeliest_holder<'a>(
    players: impl Iterator<Item = &'a Player>,
    token: PlayerToken,
    asked_name: &Name,
) -> Option<&'a Player> {
    let holders: Vec<&Player> = players.filter(|player| player.token == token).collect();
    let namesake = holders
        .iter()
        .find(|player| player.asked_name.matches(asked_name));
    namesake.or(holders.first()).copied()
}
