//! The match itself. Each submodule has what one kind of input does to it.

mod bumpers;
mod mix;
mod players;
mod prizes;
mod respawns;
pub mod restore;
mod rounds;
mod swimmers;
mod teams;
mod ticks;
mod timers;

use super::board::RoundSoFar;
use super::challengers::Challengers;
use super::mix::Dealer;
use super::modes::RoundReferee;
use super::player::{PlayerList, likeliest_holder};
use super::round::{HostPause, RoundPhase};
use super::series::Series;
use super::tally::TeamPoints;
use super::waiting::WaitingPlayers;
use super::{
    Ballot, MatchEvent, MatchInput, MatchKind, MatchStage, Player, Playlist, RoundFacts,
    menu_pauses_arena,
};
use crate::arena::{GameRng, PlayerId, Rules, Snake, SnakeOrder, Team, Tick, ViewShape, World};
use crate::bounded_text::Name;
use crate::game::{
    HostOptions, PauseReason, PlayerToken, Role, RoundBoard, RoundState, SeriesTable, Subject,
};
use enum_map::EnumMap;
use rand::SeedableRng;
use serde::Serialize;

/// A whole game: its players, its stages, its series, the phase of its round, and its arena.
///
/// [`Match::restore`] reads what it serialises.
#[derive(Serialize)]
pub struct Match {
    kind: MatchKind,
    players: PlayerList,
    waiting: WaitingPlayers,
    playlist: Playlist,
    series: Series,
    dealer: Dealer,
    ballot: Option<Ballot>,
    /// Counts the changes of stage, so that a client knows which stage a snapshot shows.
    stage_generation: u8,
    phase: RoundPhase,
    referee: RoundReferee,
    world: World,
    challengers: Challengers,
    team_points: EnumMap<Team, TeamPoints>,
    /// Counts the resets of the arena.
    arena_generation: u8,
    /// Seeds each new arena.
    rng: GameRng,
    /// For the next tick, which takes each exactly once.
    queued_orders: Vec<SnakeOrder>,
    is_host_in_menu: bool,
    pause: HostPause,
    /// Holds the game while it awaits its guests, whether or not it is paused as well.
    guest_pause: HostPause,
    /// What has happened in the present step. Empty between steps.
    #[serde(skip)]
    events: Vec<MatchEvent>,
}

impl Match {
    /// A match with no players yet.
    pub fn new(kind: MatchKind, playlist: Playlist, seed: u64, first_tick: Tick) -> Match {
        let phase = RoundPhase::opening(playlist.terms(), kind);
        let rules = phase.arena_rules(playlist.present(), kind);
        Match {
            kind,
            players: PlayerList::default(),
            waiting: WaitingPlayers::default(),
            stage_generation: 0,
            series: Series::default(),
            dealer: Dealer::default(),
            ballot: None,
            phase,
            referee: RoundReferee::new(playlist.options().mode),
            world: World::new(rules, seed, first_tick, &[]),
            challengers: Challengers::default(),
            team_points: EnumMap::default(),
            arena_generation: 0,
            rng: GameRng::seed_from_u64(seed),
            queued_orders: Vec::new(),
            is_host_in_menu: false,
            pause: HostPause::Off,
            guest_pause: HostPause::Off,
            events: Vec::new(),
            playlist,
        }
    }

    /// Applies one input, and returns what happened, in order.
    pub fn step(&mut self, input: MatchInput) -> Vec<MatchEvent> {
        match input {
            MatchInput::Join(newcomer) => self.join(newcomer),
            MatchInput::Leave(player) => self.leave(player),
            MatchInput::SetProfile(player, profile) => self.change_profile(player, profile),
            MatchInput::SetRole(player, role) => self.set_role(player, role),
            MatchInput::ChooseTeam(player, team) => self.choose_team(player, team),
            MatchInput::Enter(player) => self.enter(player),
            MatchInput::Watch(player) => self.watch(player),
            MatchInput::StayOut(player) => self.cancel_respawn(player),
            MatchInput::SetAway(player, is_away) => self.set_away(player, is_away),
            MatchInput::SetBumpers(player, is_wanted) => self.set_bumpers(player, is_wanted),
            MatchInput::UseItem(player, item) => self.use_item(player, item),
            MatchInput::SetHostInMenu(is_in_menu) => self.is_host_in_menu = is_in_menu,
            MatchInput::SetPaused(is_paused) => self.set_paused(is_paused),
            MatchInput::MoveToTeam(player, team) => self.move_to_team(player, team),
            MatchInput::SetHandicap(player, handicap) => self.set_handicap(player, handicap),
            MatchInput::AllowBumpers(is_allowed) => self.allow_bumpers(is_allowed),
            MatchInput::StartRound => self.start_round_by_command(),
            MatchInput::Vote(player, card) => self.set_vote(player, Some(card)),
            MatchInput::RestartRound => self.restart_round(),
            MatchInput::SkipRound => self.skip_round(),
            MatchInput::Reorder(ids) => self.reorder(&ids),
            MatchInput::OpenLobby => self.open_lobby(),
            MatchInput::Restart => self.restart(),
            MatchInput::BeginSteering => self.begin_steering(),
            MatchInput::ChangeRules(playlist) => self.change_rules(*playlist),
            MatchInput::ChangeStage(stage) => self.change_stage(*stage),
            MatchInput::ChangeHost => self.change_host(),
            MatchInput::AwaitGuests => self.guest_pause = HostPause::On,
            MatchInput::StopAwaitingGuests { with_countdown } => {
                self.stop_awaiting_guests(with_countdown)
            }
            MatchInput::AdvanceTimer => self.advance_timer(),
            MatchInput::Tick(orders) => self.tick(&orders),
        }
        std::mem::take(&mut self.events)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn stage(&self) -> &MatchStage {
        self.playlist.present()
    }

    pub fn playlist(&self) -> &Playlist {
        &self.playlist
    }

    /// Those of the present round. In a mix they differ from the playlist's, which are the host's.
    pub fn options(&self) -> &HostOptions {
        self.stage().options()
    }

    pub fn stage_generation(&self) -> u8 {
        self.stage_generation
    }

    /// In the order of their ids.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.players.iter()
    }

    /// The ids of the players who meet `condition`, in order.
    pub fn players_where(&self, condition: impl Fn(&Player) -> bool) -> Vec<PlayerId> {
        let matching = self.players().filter(|player| condition(player));
        matching.map(|player| player.id).collect()
    }

    pub fn player(&self, id: PlayerId) -> Option<&Player> {
        self.players.get(id)
    }

    pub fn count_of(&self, role: Role) -> usize {
        self.players.count_of(role)
    }

    /// Whether any match could take one more in this role. Its host may allow fewer players.
    pub fn has_room_for(&self, role: Role) -> bool {
        self.count_of(role) < role.limit()
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        let player = self.players.get(player);
        player.is_some_and(|player| player.is_host)
    }

    /// The id for the next player who joins.
    pub fn next_player_id(&self) -> PlayerId {
        self.players.next_id()
    }

    /// The guest whom someone with this token and name would be, among those who are `is_unheard`.
    /// `None` if there is no such guest, or if one who has left fits better.
    pub fn unheard_holder(
        &self,
        token: PlayerToken,
        name: &Name,
        is_unheard: impl Fn(&Player) -> bool,
    ) -> Option<PlayerId> {
        let unheard = self.players().filter(|one| !one.is_host && is_unheard(one));
        let holder = likeliest_holder(unheard.chain(self.players.departed()), token, name)?;
        let present = self.player(holder.id)?;
        (present.token == token).then_some(present.id)
    }

    /// The snake of a player's present run.
    pub fn snake_of(&self, player: PlayerId) -> Option<&Snake> {
        self.world.snake(self.players.get(player)?.snake?)
    }

    /// What a player steers just now, if anything.
    pub fn steered_by(&self, player: PlayerId) -> Option<Subject> {
        if let Some(snake) = self.snake_of(player) {
            return Some(Subject::Own(snake.id));
        }
        if let Some(swimmer) = self.swimmer_of(player) {
            return Some(Subject::Swimmer(swimmer.id));
        }
        self.world
            .firefly_of(player)
            .map(|_| Subject::Firefly(player))
    }

    /// The places in the present round, or in the one that has just ended.
    pub fn board(&self) -> RoundBoard {
        RoundSoFar {
            referee: self.referee.get(),
            players: &self.players,
            challengers: &self.challengers,
            team_points: &self.team_points,
            world: &self.world,
            is_team_series: self.playlist.options().team_count.is_some(),
        }
        .board()
    }

    /// The standings of the present series, or of the one that has just ended.
    pub fn table(&self) -> SeriesTable {
        self.series.table(&self.players, &self.playlist)
    }

    /// Whether a round of this series has been played.
    pub fn has_table(&self) -> bool {
        self.series.rounds_played > 0
    }

    /// Whether the last round of the series has been played.
    pub fn is_series_over(&self) -> bool {
        self.series.rounds_played >= self.options().rounds
    }

    /// Whether the host has stopped the game, and not yet asked to go on.
    pub fn is_paused(&self) -> bool {
        self.pause == HostPause::On
    }

    pub fn is_awaiting_guests(&self) -> bool {
        self.guest_pause == HostPause::On
    }

    /// Whether [`MatchInput::Tick`] moves the arena just now.
    pub fn is_ticking(&self) -> bool {
        self.round_state(Subject::default()).is_ticking()
    }

    /// The state of the round, for a client that looks at `subject`. The server fills in the rest
    /// of what is that client's own.
    pub fn round_state(&self, subject: Subject) -> RoundState {
        RoundState {
            stage_generation: self.stage_generation,
            arena_generation: self.arena_generation,
            started: self.world.started(),
            round: self.round_number(),
            phase: self.phase.for_clients(),
            is_in_pond: self.is_in_pond(),
            runs_on: self.phase == RoundPhase::RunningOn,
            pause: self.pause_reason(),
            subject,
            view_shape: ViewShape::default(),
            seconds_to_respawn: None,
            progress: self.referee.get().progress(),
        }
    }

    fn rules(&self) -> &Rules {
        &self.stage().rules
    }

    /// The round that is being played or waited for, or whose results are shown.
    fn round_number(&self) -> u8 {
        match self.phase {
            RoundPhase::Over(_) | RoundPhase::RunningOn => self.series.rounds_played,
            RoundPhase::Lobby(_)
            | RoundPhase::Countdown(_)
            | RoundPhase::AwaitingSteering
            | RoundPhase::Running => self.series.rounds_played + 1,
        }
    }

    pub fn round_facts(&self) -> RoundFacts<'_> {
        RoundFacts {
            phase: self.phase.for_clients(),
            round: self.round_number(),
            rules: self.rules(),
            options: self.options(),
            is_solo: self.kind == MatchKind::Solo,
            player_count: self.players.len(),
        }
    }

    fn pause_reason(&self) -> Option<PauseReason> {
        if self.is_awaiting_guests() {
            return Some(PauseReason::AwaitingGuests);
        }
        let guests = self.players().filter(|player| !player.is_host);
        let is_menu_open = self.is_host_in_menu && menu_pauses_arena(guests.count());
        let awaits_steering = self.phase == RoundPhase::AwaitingSteering;
        self.pause
            .reason()
            .or(self.guest_pause.reason())
            .or(is_menu_open.then_some(PauseReason::Menu))
            .or(awaits_steering.then_some(PauseReason::AwaitingSteering))
    }
}

#[cfg(test)]
impl Match {
    /// Gives a player's snake a score, as if it had eaten.
    pub fn set_score(&mut self, player: PlayerId, score: u32) {
        let snake = self.snake_of(player).unwrap().id;
        self.world.set_score(snake, score);
    }

    pub fn world_mut(&mut self) -> &mut World {
        &mut self.world
    }

    /// Counts as if one player had got another.
    pub fn credit_kill(&mut self, killer: PlayerId, victim: PlayerId) {
        let snake = self.snake_of(killer).unwrap().id;
        self.credit_killer(
            victim,
            crate::arena::DeathCause::Snake(snake, crate::arena::Owner::Player(killer)),
        );
    }

    /// Ends a player's run, as if their snake had hit the boundary.
    pub fn kill(&mut self, player: PlayerId) {
        let snake = self.snake_of(player).unwrap();
        let (id, at) = (snake.id, snake.head.at);
        let stats = self.world.remove(id).unwrap();
        let death =
            super::results::death(id, crate::arena::DeathCause::Boundary, stats, &self.world);
        self.end_run(player, stats, super::RunEnd::Died { death, at });
    }
}
