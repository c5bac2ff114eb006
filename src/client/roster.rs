//! The client's list of the players in the game, kept up from the server's events and standings.

use crate::arena::{PlayerId, Team};
use crate::assets::{Skin, generated_name};
use crate::bounded_text::{Appearance, Name};
use crate::game::{
    ChallengerPlace, MAX_PLACED_CHALLENGERS, MAX_PLAYERS_AND_TVS, PlayerPlace, PlayerState,
    Profile, Role, RoundBoard, RoundResult, SeriesTable, TeamPlace,
};
use crate::protocol::{BallotMessage, MAX_LEADERS, Standing, Standings};
use enum_map::EnumMap;
use std::cmp::Reverse;
use std::collections::{BTreeMap, VecDeque};
use std::sync::LazyLock;
use strum::VariantArray;

/// How many players who left are remembered besides the latest, since a message about one may
/// still be on the screen.
const MAX_EARLIER_DEPARTED: usize = 32;

/// What each NPC's name looks like, by its number. Every name tag asks in every frame.
static NPC_APPEARANCES: LazyLock<[Appearance; 256]> = LazyLock::new(|| {
    std::array::from_fn(|number| Name::new(&generated_name(number as u8)).appearance())
});

/// One player in the [`Roster`].
#[derive(Clone)]
pub struct RosterEntry {
    pub id: PlayerId,
    pub profile: Profile,
    /// That of their name.
    appearance: Appearance,
    pub state: PlayerState,
    /// How the player was doing in the last standings that listed them.
    pub standing: Option<Standing>,
    /// Their line on the round's board. `None` until they have had a snake in a contest's round.
    pub in_round: Option<PlayerPlace>,
}

impl RosterEntry {
    /// The player's standing, while they have a snake.
    pub fn live_standing(&self) -> Option<Standing> {
        self.standing.filter(|standing| standing.at.is_some())
    }
}

/// Everyone in the game, watchers included, up to the most that a server can have.
#[derive(Default)]
pub struct Roster {
    /// The players of every seat at this machine, when it has several.
    pub seat_mates: Vec<PlayerId>,
    present: BTreeMap<PlayerId, RosterEntry>,
    /// The latest to leave first.
    departed: VecDeque<RosterEntry>,
    /// The last standings that arrived.
    pub standings: Standings,
    /// The teams' places in the round, best first.
    pub team_places: Vec<TeamPlace>,
    /// The places of the NPCs that a lone player is up against, best first.
    pub challenger_places: Vec<ChallengerPlace>,
    /// The standings of the series, as the server last sent them.
    pub table: SeriesTable,
    /// The vote on a mix's next round, while one is open.
    pub ballot: Option<Box<BallotMessage>>,
    /// How the round in the present arena has ended, once it has.
    pub round_result: Option<RoundResult>,
    /// The skins that the people present wear.
    pub worn_skins: EnumMap<Skin, bool>,
    /// The arena that the places are from.
    arena_generation: u8,
}

impl Roster {
    /// A roster of these players and their teams, for an arena that no server is telling of.
    pub fn of(players: impl Iterator<Item = (PlayerId, Profile, Option<Team>)>) -> Roster {
        let mut roster = Roster::default();
        for (id, profile, team) in players {
            let state = PlayerState {
                team,
                ..PlayerState::default()
            };
            let entry = RosterEntry {
                id,
                appearance: profile.name.appearance(),
                profile,
                state,
                standing: None,
                in_round: None,
            };
            roster.present.insert(id, entry);
        }
        roster.find_worn_skins();
        roster
    }

    /// The players who are present, in the order of their ids.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &RosterEntry> {
        self.present.values()
    }

    /// The players who are present, TVs left out.
    pub fn people(&self) -> impl Iterator<Item = &RosterEntry> {
        self.players()
            .filter(|player| player.state.role == Role::Player)
    }

    /// The people by their place in the round, or else by score, with watchers last.
    pub fn best_first(&self) -> Vec<&RosterEntry> {
        let mut people: Vec<_> = self.people().collect();
        people.sort_by_key(|player| {
            let place = player
                .in_round
                .map_or(u16::MAX, |line| line.performance.place);
            let life = player
                .standing
                .map(|standing| (standing.at.is_some(), standing.score));
            (place, Reverse(life))
        });
        people
    }

    /// How many have a place on the round's board.
    pub fn contestant_count(&self) -> usize {
        let people = self.people().filter(|player| player.in_round.is_some());
        people.count() + self.challenger_places.len()
    }

    /// A player who is present, or has lately left.
    pub fn player(&self, id: PlayerId) -> Option<&RosterEntry> {
        self.present
            .get(&id)
            .or_else(|| self.departed.iter().find(|player| player.id == id))
    }

    /// The name of the NPC with this number. It gives way to a player's, even to a later one.
    pub fn npc_name(&self, number: u8) -> String {
        let usual = &NPC_APPEARANCES[usize::from(number)];
        if self.players().any(|one| one.appearance.is_like(usual)) {
            self.name_unlike_players(&generated_name(number))
        } else {
            generated_name(number)
        }
    }

    /// `name`, with a number if a player's looks like it.
    pub fn name_unlike_players(&self, name: &str) -> String {
        let taken = self.present.values().map(|player| &player.appearance);
        Name::new(name).unlike(taken).to_string()
    }

    /// The team of each player who is present and has one.
    pub(super) fn teams(&self) -> BTreeMap<PlayerId, Team> {
        let players = self.players();
        players
            .filter_map(|player| Some((player.id, player.state.team?)))
            .collect()
    }

    /// Adds a player, or changes the name and skin of one who is present.
    pub(super) fn set_profile(&mut self, id: PlayerId, profile: &Profile) {
        if let Some(player) = self.present.get_mut(&id) {
            player.profile = profile.clone();
            player.appearance = profile.name.appearance();
        } else if self.present.len() < MAX_PLAYERS_AND_TVS.into() {
            let entry = RosterEntry {
                id,
                profile: profile.clone(),
                appearance: profile.name.appearance(),
                state: PlayerState::default(),
                standing: None,
                in_round: None,
            };
            self.present.insert(id, entry);
        }
        self.find_worn_skins();
    }

    pub(super) fn set_state(&mut self, id: PlayerId, state: PlayerState) {
        if let Some(player) = self.present.get_mut(&id) {
            player.state = state;
        }
        self.find_worn_skins();
    }

    pub(super) fn remove(&mut self, id: PlayerId) {
        self.departed.truncate(MAX_EARLIER_DEPARTED);
        if let Some(player) = self.present.remove(&id) {
            self.departed.push_front(player);
        }
        self.find_worn_skins();
    }

    /// Removes everyone who is not among `players`.
    pub(super) fn keep_only(&mut self, players: &[PlayerId]) {
        let known: Vec<PlayerId> = self.present.keys().copied().collect();
        for id in known {
            if !players.contains(&id) {
                self.remove(id);
            }
        }
    }

    fn find_worn_skins(&mut self) {
        let mut worn_skins = EnumMap::default();
        for player in self.people() {
            worn_skins[Skin::numbered(player.profile.skin)] |= player.profile.custom_skin.is_none();
        }
        self.worn_skins = worn_skins;
    }

    pub(super) fn apply_standings(&mut self, standings: &Standings) {
        for standing in &standings.players {
            if let Some(player) = self.present.get_mut(&standing.player) {
                player.standing = Some(*standing);
            }
        }
        self.standings.clone_from(standings);
        self.standings.leaders.truncate(MAX_LEADERS);
    }

    pub(super) fn apply_board(&mut self, board: &RoundBoard) {
        for line in &board.players {
            if let Some(player) = self.present.get_mut(&line.player) {
                player.in_round = Some(*line);
            }
        }
        self.team_places.clone_from(&board.teams);
        self.team_places.truncate(Team::VARIANTS.len());
        self.challenger_places.clone_from(&board.challengers);
        self.challenger_places.truncate(MAX_PLACED_CHALLENGERS);
    }

    /// Forgets the places when the arena has been made anew.
    pub(super) fn follow_arena(&mut self, arena_generation: u8) {
        if self.arena_generation == arena_generation {
            return;
        }
        self.arena_generation = arena_generation;
        self.team_places.clear();
        self.challenger_places.clear();
        for player in self.present.values_mut() {
            player.in_round = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_npc_whose_name_looks_like_a_player_s_has_a_number_while_they_are_here() {
        let named = |name: &str| Profile {
            name: Name::new(name),
            ..Profile::default()
        };
        let usual = generated_name(7);
        let mut roster = Roster::default();

        roster.set_profile(
            PlayerId(1),
            &named(&format!("{}\u{200d}", usual.to_uppercase())),
        );
        assert_eq!(roster.npc_name(7), format!("{usual} 2"));
        assert_eq!(roster.npc_name(8), generated_name(8));

        roster.set_profile(PlayerId(2), &named(&format!("{usual} 2")));
        assert_eq!(roster.npc_name(7), format!("{usual} 3"));

        roster.set_profile(PlayerId(1), &named("Ann"));
        assert_eq!(roster.npc_name(7), usual);
    }

    #[test]
    fn a_host_cannot_list_more_players_than_a_server_can_have() {
        let mut roster = Roster::default();

        for id in 0..1000 {
            roster.set_profile(PlayerId(id), &Profile::default());
        }

        assert_eq!(roster.players().len(), usize::from(MAX_PLAYERS_AND_TVS));
    }
}
