//! The match itself, and how each input changes it.

use super::player::PlayerList;
use super::round::RoundPhase;
use super::shared_rules::takes_latecomers;
use super::waiting::WaitingPlayers;
use super::{
    EnterOutcome, FinishedRun, MatchEvent, MatchInput, MatchKind, Player, PlayerOrder, RoundFacts,
    RunEnd, menu_pauses_arena, results,
};
use crate::arena::{
    ArenaEvent, DeathCause, GameRng, GoalTracker, HostOptions, Item, Order, Owner, PlayerId,
    RoundOutcome, Rules, RunStats, Snake, SnakeOrder, Tick, World,
};
use crate::assets::Stage;
use crate::protocol::{PauseReason, Profile, RoundState, Subject};
use rand::{RngExt, SeedableRng};
use serde::{Deserialize, Serialize};

/// For how long after spawning an order for the autopilot is ignored. A client sends that order
/// until it has heard of its new snake, which should hold its course meanwhile.
const AUTOPILOT_GRACE_TICKS: i32 = 30;
/// Bounds what players can queue while the arena stands still.
const MAX_QUEUED_ORDERS: usize = 4096;
/// How often room is sought for waiting players, and for how many at most. A search of a full field
/// is too slow for every tick.
const ROOM_SEARCH_PERIOD_TICKS: u32 = 15;
const MAX_SPAWNS_PER_ROOM_SEARCH: usize = 8;

/// The stage that a match is played on, as its host has set it up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchStage {
    pub id: String,
    /// The stage's file, which joiners are sent.
    pub source: String,
    pub options: HostOptions,
    /// The stage's rules with the options applied.
    rules: Rules,
}

impl MatchStage {
    pub fn new(stage: &Stage, options: HostOptions) -> MatchStage {
        MatchStage {
            id: stage.id.clone(),
            source: stage.source.clone(),
            options,
            rules: stage.rules.clone().with(&options),
        }
    }
}

/// A whole game: its players, its stage, the phase of its round, and its arena.
#[derive(Serialize, Deserialize)]
pub struct Match {
    kind: MatchKind,
    players: PlayerList,
    waiting: WaitingPlayers,
    stage: MatchStage,
    /// Counts the changes of stage, so that a client knows which stage a snapshot shows.
    stage_generation: u8,
    phase: RoundPhase,
    goal: GoalTracker,
    world: World,
    /// Counts the resets of the arena.
    arena_generation: u8,
    /// Seeds each new arena.
    rng: GameRng,
    /// For the next tick, which takes each exactly once.
    queued_orders: Vec<SnakeOrder>,
    is_host_in_menu: bool,
    is_paused: bool,
    /// What has happened in the present step. Empty between steps.
    #[serde(skip)]
    events: Vec<MatchEvent>,
}

impl Match {
    /// A match with no players yet.
    pub fn new(kind: MatchKind, stage: MatchStage, seed: u64, first_tick: Tick) -> Match {
        Match {
            kind,
            players: PlayerList::default(),
            waiting: WaitingPlayers::default(),
            stage_generation: 0,
            phase: RoundPhase::opening(&stage.rules, kind),
            goal: GoalTracker::default(),
            world: World::new(stage.rules.clone(), seed, first_tick, &[]),
            arena_generation: 0,
            rng: GameRng::seed_from_u64(seed),
            queued_orders: Vec::new(),
            is_host_in_menu: false,
            is_paused: false,
            events: Vec::new(),
            stage,
        }
    }

    /// Applies one input, and returns what happened, in order.
    pub fn step(&mut self, input: MatchInput) -> Vec<MatchEvent> {
        match input {
            MatchInput::Join {
                player,
                profile,
                is_host,
            } => self.join(player, profile, is_host),
            MatchInput::Leave(player) => self.leave(player),
            MatchInput::SetProfile(player, profile) => self.set_profile(player, profile),
            MatchInput::Enter(player) => self.enter(player),
            MatchInput::Watch(player) => self.watch(player),
            MatchInput::UseItem(player, item) => self.use_item(player, item),
            MatchInput::SetHostInMenu(is_in_menu) => self.is_host_in_menu = is_in_menu,
            MatchInput::SetPaused(is_paused) => self.is_paused = is_paused,
            MatchInput::StartRound => self.start_round(),
            MatchInput::ChangeStage(stage) => self.change_stage(*stage),
            MatchInput::AdvanceTimer => self.advance_timer(),
            MatchInput::Tick(orders) => self.tick(&orders),
        }
        std::mem::take(&mut self.events)
    }

    pub fn world(&self) -> &World {
        &self.world
    }

    pub fn stage(&self) -> &MatchStage {
        &self.stage
    }

    pub fn stage_generation(&self) -> u8 {
        self.stage_generation
    }

    /// In the order of their ids.
    pub fn players(&self) -> impl ExactSizeIterator<Item = &Player> {
        self.players.iter()
    }

    pub fn is_host(&self, player: PlayerId) -> bool {
        let player = self.players.get(player);
        player.is_some_and(|player| player.is_host)
    }

    /// The id for the next player who joins.
    pub fn next_player_id(&self) -> PlayerId {
        self.players.next_id()
    }

    /// The snake of a player's present run.
    pub fn snake_of(&self, player: PlayerId) -> Option<&Snake> {
        self.world.snake(self.players.get(player)?.snake?)
    }

    /// Whether [`MatchInput::Tick`] moves the arena just now.
    pub fn is_ticking(&self) -> bool {
        self.round_state(Subject::default()).is_ticking()
    }

    /// The state of the round, for a client that looks at `subject`.
    pub fn round_state(&self, subject: Subject) -> RoundState {
        RoundState {
            stage_generation: self.stage_generation,
            arena_generation: self.arena_generation,
            started: self.world.started(),
            phase: self.phase.for_clients(),
            pause: self.pause_reason(),
            subject,
            progress: self.goal.progress(),
        }
    }

    fn pause_reason(&self) -> Option<PauseReason> {
        if self.is_paused {
            Some(PauseReason::ByHost)
        } else if self.is_host_in_menu && menu_pauses_arena(self.players.len()) {
            Some(PauseReason::Menu)
        } else {
            None
        }
    }
}

// What players do.
impl Match {
    fn join(&mut self, player: PlayerId, profile: Profile, is_host: bool) {
        let profile = self.players.add(player, profile, is_host);
        self.events.push(MatchEvent::Joined(player, profile));
    }

    fn leave(&mut self, id: PlayerId) {
        self.waiting.remove(id);
        if let Some(snake) = self.snake_of(id)
            && let Some(stats) = self.world.remove(snake.id)
        {
            self.end_run(id, stats, RunEnd::Left);
        }
        if let Some(player) = self.players.remove(id) {
            self.events.push(MatchEvent::Left(id, player.profile.name));
        }
    }

    fn set_profile(&mut self, player: PlayerId, wanted: Profile) {
        if let Some(profile) = self.players.set_profile(player, wanted) {
            self.events
                .push(MatchEvent::ProfileChanged(player, profile));
        }
    }

    fn enter(&mut self, id: PlayerId) {
        let facts = RoundFacts {
            phase: self.phase.for_clients(),
            rules: &self.stage.rules,
            mode: self.stage.options.mode,
            is_solo: self.kind == MatchKind::Solo,
            player_count: self.players.len(),
        };
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        if player.snake.is_some() {
            return;
        }
        player.is_ready = true;

        match facts.enter_outcome() {
            EnterOutcome::RestartArena => {
                self.reset_arena(&[id]);
                self.phase = RoundPhase::Running;
            }
            EnterOutcome::Spawn => self.spawn_or_wait(id),
            EnterOutcome::WaitForRound => self.phase.note_ready_player(self.kind),
        }
    }

    /// Gives a player a snake now, unless there is no room or others are waiting for it.
    fn spawn_or_wait(&mut self, id: PlayerId) {
        if self.waiting.first().is_some() || !self.try_spawn(id) {
            self.waiting.add(id);
            self.events.extend(self.waiting.report_once());
        }
    }

    /// Gives a player a snake, and returns whether there was room for it.
    fn try_spawn(&mut self, id: PlayerId) -> bool {
        let Some(snake) = self.world.try_spawn_player(id) else {
            return false;
        };
        if let Some(player) = self.players.get_mut(id) {
            player.snake = Some(snake);
        }
        self.events.push(MatchEvent::Spawned);
        true
    }

    fn watch(&mut self, id: PlayerId) {
        self.waiting.remove(id);
        if let Some(player) = self.players.get_mut(id)
            && player.snake.is_none()
        {
            player.is_ready = false;
        }
    }

    fn use_item(&mut self, player: PlayerId, item: Item) {
        if let Some(snake) = self.snake_of(player)
            && self.queued_orders.len() < MAX_QUEUED_ORDERS
        {
            self.queued_orders.push(Order::Use(item).to(snake.id));
        }
    }
}

// A round, from its start to its end.
impl Match {
    fn change_stage(&mut self, stage: MatchStage) {
        self.end_all_runs();
        self.is_paused = false;
        self.stage = stage;
        self.stage_generation = self.stage_generation.wrapping_add(1);
        self.reset_arena(&[]);
        self.phase = RoundPhase::opening(&self.stage.rules, self.kind);
        self.events.push(MatchEvent::StageChanged);
    }

    fn advance_timer(&mut self) {
        if self.pause_reason().is_some() {
            return;
        }
        let has_run_out = self.phase.advance_timer();
        if !has_run_out {
            return;
        }
        if self.phase.is_between_rounds() {
            self.start_round();
        } else {
            self.phase = RoundPhase::Running;
        }
    }

    /// Puts everyone who is ready into a new arena, and starts the countdown.
    fn start_round(&mut self) {
        if !self.phase.is_between_rounds() {
            return;
        }
        // A host who starts a round is in it.
        let has_host = self.kind == MatchKind::Hosted;
        let mut entrants: Vec<PlayerId> = self
            .players()
            .filter(|player| player.is_ready || (player.is_host && has_host))
            .map(|player| player.id)
            .collect();
        // Those who found no room in the last round go first in this one.
        entrants.sort_by_key(|&id| !self.waiting.contains(id));

        self.reset_arena(&entrants);
        self.phase = if entrants.is_empty() {
            RoundPhase::IDLE_LOBBY
        } else {
            RoundPhase::FULL_COUNTDOWN
        };
    }

    /// Makes snakes, food and the goal's progress anew. Each of `entrants` gets a snake, or waits.
    fn reset_arena(&mut self, entrants: &[PlayerId]) {
        let rules = self.stage.rules.clone();
        self.world = World::new(rules, self.rng.random(), self.world.now(), entrants);
        self.arena_generation = self.arena_generation.wrapping_add(1);
        self.goal = GoalTracker::default();
        self.queued_orders.clear();
        for player in self.players.iter_mut() {
            player.snake = self.world.snake_of(player.id).map(|snake| snake.id);
            player.tally = None;
        }
        self.events.push(MatchEvent::ArenaReset);

        self.waiting = WaitingPlayers::default();
        for &id in entrants {
            if self.snake_of(id).is_none() {
                self.waiting.add(id);
            }
        }
        self.events.extend(self.waiting.report_once());
    }

    fn tick(&mut self, orders: &[PlayerOrder]) {
        if !self.is_ticking() {
            return;
        }
        for &order in orders {
            self.queue_order(order);
        }
        self.world.step(&self.queued_orders);
        self.queued_orders.clear();

        // By index, since ending a run borrows the whole match.
        for index in 0..self.world.events().len() {
            self.handle_arena_event(self.world.events()[index]);
        }

        if self.phase == RoundPhase::Running
            && let Some(outcome) = self.goal.update(&self.world)
        {
            self.end_round(outcome);
        }
        self.spawn_waiting_players();
    }

    fn spawn_waiting_players(&mut self) {
        let is_open = self.phase == RoundPhase::Running && takes_latecomers(&self.stage.rules);
        if !is_open || !self.world.now().is_every(ROOM_SEARCH_PERIOD_TICKS, 0) {
            return;
        }
        for _ in 0..MAX_SPAWNS_PER_ROOM_SEARCH {
            let Some(id) = self.waiting.first() else {
                return;
            };
            if !self.try_spawn(id) {
                return;
            }
            self.waiting.remove(id);
        }
    }

    fn queue_order(&mut self, PlayerOrder { player, order }: PlayerOrder) {
        let Some(snake) = self.snake_of(player) else {
            return;
        };
        let age_ticks = (self.world.now() + 1).since(snake.born);
        if order == Order::Autopilot && age_ticks < AUTOPILOT_GRACE_TICKS {
            return;
        }
        self.queued_orders.push(order.to(snake.id));
    }

    /// Passes on what concerns a player. What NPCs do among themselves is seen in snapshots.
    fn handle_arena_event(&mut self, event: ArenaEvent) {
        match event {
            ArenaEvent::ItemPickedUp { owner, item } => {
                if let Owner::Player(player) = owner {
                    self.events.push(MatchEvent::ItemPickedUp(player, item));
                }
            }
            ArenaEvent::ItemUsed { owner, item } => {
                if let Owner::Player(player) = owner {
                    self.events.push(MatchEvent::ItemUsed(player, item));
                }
            }
            ArenaEvent::Died {
                owner,
                at,
                stats,
                cause,
                ..
            } => {
                let by_player = matches!(cause, DeathCause::Snake(_, Owner::Player(_)));
                if by_player || owner.player().is_some() {
                    self.events.push(MatchEvent::Died(owner, cause));
                }
                if let Owner::Player(player) = owner {
                    let death = results::death(cause, stats, &self.world);
                    self.end_run(player, stats, RunEnd::Died { death, at });
                }
            }
        }
    }

    /// The one place where a round ends with a result; the goal tracker says when. A change of
    /// stage, or a restart of the arena, abandons a round without one.
    fn end_round(&mut self, outcome: RoundOutcome) {
        self.end_all_runs();
        let result = results::round_result(outcome, &self.players, &self.world);
        self.events.push(MatchEvent::RoundEnded(result));
        self.phase = RoundPhase::over(self.kind);
    }

    fn end_all_runs(&mut self) {
        let players: Vec<PlayerId> = self.players().map(|player| player.id).collect();
        for player in players {
            if let Some(snake) = self.snake_of(player) {
                let stats = snake.run_stats(self.world.now());
                self.end_run(player, stats, RunEnd::Survived(snake.id));
            }
        }
    }

    /// Takes away a player's snake, and adds the run to their tally for the round.
    fn end_run(&mut self, id: PlayerId, stats: RunStats, end: RunEnd) {
        let Some(player) = self.players.get_mut(id) else {
            return;
        };
        player.snake = None;
        let tally = player.tally.get_or_insert_default();
        tally.add_run(stats, end.death(), &self.world);
        self.events.push(MatchEvent::RunEnded(FinishedRun {
            player: id,
            name: player.profile.name.clone(),
            stats,
            end,
        }));
    }
}
