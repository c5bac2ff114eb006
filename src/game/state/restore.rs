//! A match, and the inputs for it, as another machine sends them. Neither is trusted.
//!
//! [`Match::step`] relies on the parts of a match agreeing, and on the server to give it only
//! inputs within the limits. A copy has no such server in front of it, so both are checked here.

use super::Match;
use super::players::MAX_QUEUED_ORDERS;
use crate::arena::{GameRng, Owner, SnakeOrder, Team, UncheckedWorld, World};
use crate::game::challengers::Challengers;
use crate::game::mix::Dealer;
use crate::game::modes::RoundReferee;
use crate::game::player::PlayerList;
use crate::game::player_state::MAX_PLAYERS_AND_TVS;
use crate::game::round::{HostPause, RoundPhase};
use crate::game::series::Series;
use crate::game::tally::TeamPoints;
use crate::game::waiting::WaitingPlayers;
use crate::game::{Ballot, MAX_PLAYERS, MatchInput, MatchKind, Newcomer, Playlist};
use crate::untrusted::{Impossible, at_most, require};
use enum_map::EnumMap;
use serde::Deserialize;

/// What a [`Match`] serialises, field for field.
#[derive(Deserialize)]
pub struct UncheckedMatch {
    kind: MatchKind,
    players: PlayerList,
    waiting: WaitingPlayers,
    playlist: Playlist,
    series: Series,
    dealer: Dealer,
    ballot: Option<Ballot>,
    stage_generation: u8,
    phase: RoundPhase,
    referee: RoundReferee,
    world: UncheckedWorld,
    challengers: Challengers,
    team_points: EnumMap<Team, TeamPoints>,
    arena_generation: u8,
    rng: GameRng,
    #[serde(deserialize_with = "at_most::<MAX_QUEUED_ORDERS, _, _>")]
    queued_orders: Vec<SnakeOrder>,
    is_host_in_menu: bool,
    pause: HostPause,
    guest_pause: HostPause,
}

impl Match {
    /// The match that was serialised, if it is one that inputs could have led to.
    pub fn restore(unchecked: UncheckedMatch) -> Result<Match, Impossible> {
        let rules = unchecked
            .phase
            .arena_rules(unchecked.playlist.present(), unchecked.kind);
        let game = Match {
            kind: unchecked.kind,
            players: unchecked.players,
            waiting: unchecked.waiting,
            playlist: unchecked.playlist,
            series: unchecked.series,
            dealer: unchecked.dealer,
            ballot: unchecked.ballot,
            stage_generation: unchecked.stage_generation,
            phase: unchecked.phase,
            referee: unchecked.referee,
            world: World::restore(unchecked.world, rules, MAX_PLAYERS.into())?,
            challengers: unchecked.challengers,
            team_points: unchecked.team_points,
            arena_generation: unchecked.arena_generation,
            rng: unchecked.rng,
            queued_orders: unchecked.queued_orders,
            is_host_in_menu: unchecked.is_host_in_menu,
            pause: unchecked.pause,
            guest_pause: unchecked.guest_pause,
            events: Vec::new(),
        };

        require(game.players.is_possible(), "players")?;
        require(game.do_players_and_snakes_agree(), "owner of a snake")?;
        require(game.challengers.agree_with(&game.world), "challengers")?;
        require(game.waiting.is_possible(&game.players), "waiting players")?;
        require(game.referee.is_for(game.options().mode), "referee")?;
        require(game.phase.is_possible(game.options()), "timer")?;
        require(game.pause.is_possible(), "pause")?;
        require(game.guest_pause.is_possible(), "pause")?;
        require(game.is_round_number_possible(), "round")?;
        require(game.series.is_possible(&game.players), "points")?;
        let mut cards = game.ballot.iter().flat_map(|ballot| &ballot.cards);
        require(
            cards.all(|card| card.deal.is_possible_in(game.playlist.options())),
            "ballot",
        )?;
        Ok(game)
    }

    /// Whether a server could give the match this input just now. A stage or a playlist in it has
    /// been validated when it was deserialised.
    pub fn is_possible_input(&self, input: &MatchInput) -> bool {
        match input {
            MatchInput::Join(newcomer) => self.is_possible_newcomer(newcomer),
            MatchInput::ChangeStage(stage) => stage.is_set_up_for(self.playlist.options()),
            MatchInput::Tick(orders) => orders.len() <= MAX_PLAYERS_AND_TVS.into(),

            // Each of these does nothing where it does not apply.
            MatchInput::Leave(_)
            | MatchInput::SetProfile(..)
            | MatchInput::SetRole(..)
            | MatchInput::ChooseTeam(..)
            | MatchInput::Enter(_)
            | MatchInput::Watch(_)
            | MatchInput::StayOut(_)
            | MatchInput::SetAway(..)
            | MatchInput::SetBumpers(..)
            | MatchInput::UseItem(..)
            | MatchInput::SetHostInMenu(_)
            | MatchInput::SetPaused(_)
            | MatchInput::MoveToTeam(..)
            | MatchInput::SetHandicap(..)
            | MatchInput::AllowBumpers(_)
            | MatchInput::StartRound
            | MatchInput::Vote(..)
            | MatchInput::RestartRound
            | MatchInput::SkipRound
            | MatchInput::Reorder(_)
            | MatchInput::OpenLobby
            | MatchInput::Restart
            | MatchInput::BeginSteering
            | MatchInput::ChangeRules(_)
            | MatchInput::ChangeHost
            | MatchInput::AwaitGuests
            | MatchInput::StopAwaitingGuests { .. }
            | MatchInput::AdvanceTimer => true,
        }
    }

    fn is_possible_newcomer(&self, newcomer: &Newcomer) -> bool {
        match self.player(newcomer.id) {
            Some(player) => player.token == newcomer.token,
            None => newcomer.id == self.next_player_id() && self.has_room_for(newcomer.role),
        }
    }

    fn do_players_and_snakes_agree(&self) -> bool {
        let mut run_count = 0;
        for player in self.players().filter(|player| player.snake.is_some()) {
            let owner = self.snake_of(player.id).map(|snake| snake.owner);
            if owner != Some(Owner::Player(player.id)) {
                return false;
            }
            run_count += 1;
        }
        match self.phase {
            // The survivors' snakes stay, though their runs have ended.
            RoundPhase::Over(_) => run_count == 0,
            // Nor is a swimmer a run.
            RoundPhase::Lobby(_) if self.is_in_pond() => run_count == 0,
            RoundPhase::Lobby(_) | RoundPhase::RunningOn => self.world.players().count() == 0,
            RoundPhase::Countdown(_) | RoundPhase::AwaitingSteering | RoundPhase::Running => {
                self.world.players().count() == run_count
            }
        }
    }

    /// Only the results of its last round are shown in a series that is over.
    fn is_round_number_possible(&self) -> bool {
        let rounds = self.options().rounds;
        match self.phase {
            RoundPhase::Over(_) | RoundPhase::RunningOn => {
                (1..=rounds).contains(&self.series.rounds_played)
            }
            RoundPhase::Lobby(_)
            | RoundPhase::Countdown(_)
            | RoundPhase::AwaitingSteering
            | RoundPhase::Running => self.series.rounds_played < rounds,
        }
    }
}
