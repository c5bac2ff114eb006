//! Changes of team and of handicap, which reach a living snake at once.

use super::Match;
use crate::arena::{PlayerId, Team};
use crate::game::Handicap;
use crate::game::player::TeamTie;
use crate::game::round::RoundPhase;
use crate::game::teams::{CountedPlayers, TeamBalancer};

impl Match {
    pub(super) fn choose_team(&mut self, id: PlayerId, team: Team) {
        if self.round_facts().may_choose_team() && self.snake_of(id).is_none() {
            self.move_to_team(id, team);
        }
    }

    pub(super) fn move_to_team(&mut self, id: PlayerId, team: Team) {
        let teams = self.options().teams();
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        if player.is_tv() || !teams.contains(&team) {
            return;
        }
        player.state.team = Some(team);
        player.team_tie = TeamTie::Picked;
        if let Some(snake) = player.snake {
            self.world.set_team(snake, Some(team));
        }
        self.balance_teams();
    }

    pub(super) fn set_handicap(&mut self, id: PlayerId, handicap: Handicap) {
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.state.handicap = handicap;
        if let Some(snake) = player.snake {
            self.world.set_shields(snake, player.state.shields());
        }
    }

    pub(super) fn team_of(&self, player: PlayerId) -> Option<Team> {
        self.player(player)?.state.team
    }

    /// Whether the present round is one of teams, and fewer than two of them have anyone in it.
    pub(super) fn is_round_unopposed(&self) -> bool {
        let round = self.round_facts();
        round.is_under_way() && round.needs_opponents() && self.board().teams.len() < 2
    }

    /// Call after anything that changes who is in the game, or who is ready.
    pub(super) fn balance_teams(&mut self) {
        self.team_balancer().balance(&mut self.players);
    }

    pub(super) fn team_balancer(&self) -> TeamBalancer {
        let counted = if matches!(self.phase, RoundPhase::Lobby(_)) {
            CountedPlayers::NotSittingOut
        } else {
            CountedPlayers::Entrants
        };
        TeamBalancer {
            teams: self.options().teams(),
            counted,
        }
    }
}
