//! Puts players into teams, and keeps the teams the same size.
//!
//! A newcomer joins the smallest team. When one team has two players more than another, the one who
//! came last changes over. Those who picked their team stay, as do those who have played in this
//! series.

use super::Player;
use super::player::PlayerList;
use crate::arena::{PlayerId, Team};

/// Who adds to the size of a team.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum CountedPlayers {
    /// In a lobby, where anyone who does not sit out may still get ready.
    NotSittingOut,
    Entrants,
}

/// The teams of a game, with the way to size them.
#[derive(Clone, Copy)]
pub(super) struct TeamBalancer {
    pub teams: &'static [Team],
    pub counted: CountedPlayers,
}

/// A player, and the team that they should change to.
struct TeamChange {
    player: PlayerId,
    to: Team,
}

impl TeamBalancer {
    /// Gives every player a team, and evens the teams out as far as players may be moved.
    pub fn balance(self, players: &mut PlayerList) {
        for player in players.iter_mut() {
            let is_in_a_team = player
                .state
                .team
                .is_some_and(|team| self.teams.contains(&team));
            if player.is_tv() || !is_in_a_team {
                player.state.team = None;
                player.is_team_picked = false;
            }
        }

        while let Some(change) = self.next_change(players)
            && let Some(player) = players.get_mut(change.player)
        {
            player.state.team = Some(change.to);
        }
    }

    /// Overrules the players' picks if they leave nobody to play against.
    pub fn ensure_opponents(self, players: &mut PlayerList) {
        let manned = self
            .teams
            .iter()
            .filter(|&&team| self.size(team, players) > 0);
        if manned.count() != 1 || self.teams.iter().all(|&team| self.size(team, players) < 2) {
            return;
        }
        for player in players.iter_mut() {
            player.is_team_picked = false;
        }
        self.balance(players);
    }

    fn next_change(self, players: &PlayerList) -> Option<TeamChange> {
        let smallest = self.smallest_team(players)?;
        let mut teamless = players.iter().filter(|player| player.state.team.is_none());
        let player = match teamless.find(|player| !player.is_tv()) {
            Some(player) => player.id,
            None => self.surplus_player(self.size(smallest, players), players)?,
        };
        Some(TeamChange {
            player,
            to: smallest,
        })
    }

    /// Of two teams that count the same, the one with fewer watchers.
    fn smallest_team(self, players: &PlayerList) -> Option<Team> {
        let teams = self.teams.iter().copied();
        teams.min_by_key(|&team| (self.size(team, players), members(team, players).count()))
    }

    /// The latest player who may be moved out of the largest team that can spare one.
    fn surplus_player(self, smallest_size: usize, players: &PlayerList) -> Option<PlayerId> {
        let candidates = self.teams.iter().filter_map(|&team| {
            let size = self.size(team, players);
            let latest = members(team, players)
                .filter(|player| self.may_move(player))
                .last()?;
            (size > smallest_size + 1).then_some((size, latest.id))
        });
        candidates.max().map(|(_, player)| player)
    }

    fn may_move(self, player: &Player) -> bool {
        let has_played = player.has_played();
        self.counts(player) && !player.is_team_picked && !has_played
    }

    fn size(self, team: Team, players: &PlayerList) -> usize {
        members(team, players)
            .filter(|player| self.counts(player))
            .count()
    }

    fn counts(self, player: &Player) -> bool {
        match self.counted {
            CountedPlayers::NotSittingOut => !player.state.is_sitting_out(),
            CountedPlayers::Entrants => player.state.is_entrant(),
        }
    }
}

fn members(team: Team, players: &PlayerList) -> impl Iterator<Item = &Player> {
    players
        .iter()
        .filter(move |player| player.state.team == Some(team))
}
