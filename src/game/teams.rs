//! Puts players into teams, and keeps the teams the same size.
//!
//! A newcomer joins the smallest team. When one team has two players more than another, the one who
//! came last changes over. Those who picked their team stay, as do those who have played in this
//! series, unless that would leave a round with a single team.

use super::Player;
use super::player::{PlayerList, TeamTie};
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
                player.team_tie = TeamTie::Assigned;
            }
        }

        while let Some(change) = self.next_change(players, may_move)
            && let Some(player) = players.get_mut(change.player)
        {
            player.state.team = Some(change.to);
        }
    }

    /// Splits a team that has nobody to play against. It overrules the players' picks, and if that
    /// is not enough, lends those who have played to the other teams.
    pub fn ensure_opponents(self, players: &mut PlayerList) {
        if !self.needs_split(players) {
            return;
        }
        for player in players.iter_mut() {
            if player.team_tie == TeamTie::Picked {
                player.team_tie = TeamTie::Assigned;
            }
        }
        self.balance(players);

        if !self.needs_split(players) {
            return;
        }
        while let Some(change) = self.next_change(players, |_| true)
            && let Some(player) = players.get_mut(change.player)
        {
            player.state.team = Some(change.to);
            player.team_tie = TeamTie::Lent;
        }
    }

    /// Whether there are several players, all in one team.
    fn needs_split(self, players: &PlayerList) -> bool {
        let sizes = self.teams.iter().map(|&team| self.size(team, players));
        let manned: Vec<usize> = sizes.filter(|&size| size > 0).collect();
        matches!(manned[..], [size] if size >= 2)
    }

    fn next_change(
        self,
        players: &PlayerList,
        may_move: fn(&Player) -> bool,
    ) -> Option<TeamChange> {
        let smallest = self.smallest_team(players)?;
        let mut teamless = players.iter().filter(|player| player.state.team.is_none());
        let player = match teamless.find(|player| !player.is_tv()) {
            Some(player) => player.id,
            None => self.surplus_player(self.size(smallest, players), players, may_move)?,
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
    fn surplus_player(
        self,
        smallest_size: usize,
        players: &PlayerList,
        may_move: fn(&Player) -> bool,
    ) -> Option<PlayerId> {
        let candidates = self.teams.iter().filter_map(|&team| {
            let size = self.size(team, players);
            let latest = members(team, players)
                .filter(|player| self.counts(player) && may_move(player))
                .last()?;
            (size > smallest_size + 1).then_some((size, latest.id))
        });
        candidates.max().map(|(_, player)| player)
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

fn may_move(player: &Player) -> bool {
    match player.team_tie {
        TeamTie::Assigned => !player.has_played(),
        TeamTie::Picked => false,
        TeamTie::Lent => player.tally.is_none(),
    }
}

fn members(team: Team, players: &PlayerList) -> impl Iterator<Item = &Player> {
    players
        .iter()
        .filter(move |player| player.state.team == Some(team))
}
