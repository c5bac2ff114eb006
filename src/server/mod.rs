//! The authority: who is connected, what each one sees, and the rounds that they play.
//!
//! [`Server`] takes datagrams and a time and gives datagrams back, so tests run hours of bad
//! network in seconds. [`ServerThread`] gives it a socket and a clock.

mod admission;
mod commands;
mod hosting;
mod inputs;
mod peer;
mod reception;
mod round;
mod snapshots;
mod standings;
mod thread;

pub use hosting::{Hosting, StageChoice, ranking_entry, run_recorder};
pub use thread::ServerThread;

use crate::arena::{GameRng, HostOptions, Order, PlayerId, SnakeId, Tick, World};
use crate::assets::Stage;
use crate::net::Datagram;
use crate::protocol::{
    CONNECTION_TIMEOUT, DisconnectReason, GOODBYE_COPIES, Name, Nonce, Password, PauseReason,
    RECONNECTING_AFTER, Run, SecretKey, ServerEvent, StageMessage,
};
use admission::Admission;
use peer::Peer;
use rand::SeedableRng;
use round::Round;
use standings::Table;
use std::collections::BTreeMap;
use std::time::Instant;

/// A client that falls this many bytes behind with its news is not coming back.
const MOST_BACKLOG: usize = 256 * 1024;
/// In ticks. A client that has not yet heard of its new snake sends no steering, which is no call for the autopilot.
const FIRST_MOMENTS: i32 = 30;

#[derive(Clone)]
pub struct ServerConfig {
    pub name: Name,
    pub host_kind: HostKind,
    pub password: Password,
    pub max_players: u16,
    pub seed: u64,
    pub first_tick: Tick,
}

/// Who runs the game. A player is known by the nonce of their own client's handshake.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HostKind {
    Solo(Nonce),
    Host(Nonce),
    /// Rounds start by themselves.
    Dedicated,
}

/// What is played: a stage, the host's options, and the stage's ranking so far.
#[derive(Clone)]
pub struct StageSetup {
    pub stage: Stage,
    pub options: HostOptions,
    pub ranking: Vec<Run>,
}

/// The host's powers. They travel inside the process, never over the network.
pub enum AdminCommand {
    /// The host is in a menu, which stops the ticks while nobody else is connected.
    InMenu(bool),
    Pause(bool),
    Kick(PlayerId),
    StartRound,
    ChangeStage(Box<StageSetup>),
}

pub struct Server {
    config: ServerConfig,
    programme: StageSetup,
    edition: u8,
    world: World,
    round: Round,
    door: Admission,
    peers: BTreeMap<PlayerId, Peer>,
    last_player: PlayerId,
    /// For the next tick, which takes each exactly once.
    orders: Vec<(SnakeId, Order)>,
    table: Table,
    resting: bool,
    paused: bool,
    /// Counts calls of [`Server::beat`], which go on while the ticks stand still.
    beats: u32,
    unix_time: i64,
    dice: GameRng,
    outgoing: Vec<Datagram>,
    finished_runs: Vec<(String, Run)>,
}

impl Server {
    pub fn new(
        config: ServerConfig,
        programme: StageSetup,
        secret: SecretKey,
        now: Instant,
    ) -> Server {
        let world = World::new(
            programme.stage.rules.clone().with(&programme.options),
            config.seed,
            config.first_tick,
            &[],
        );
        Server {
            round: Round::first(world.rules(), config.host_kind),
            door: Admission::new(secret, now),
            dice: GameRng::seed_from_u64(config.seed),
            world,
            config,
            programme,
            edition: 0,
            peers: BTreeMap::new(),
            last_player: PlayerId(0),
            orders: Vec::new(),
            table: Table::default(),
            resting: false,
            paused: false,
            beats: 0,
            unix_time: 0,
            outgoing: Vec::new(),
            finished_runs: Vec::new(),
        }
    }

    /// Call sixty times a second. Runs a tick unless the arena stands still, and sends snapshots.
    pub fn update(&mut self, now: Instant, unix_time: i64) {
        (self.beats, self.unix_time) = (self.beats.wrapping_add(1), unix_time);
        self.door.open_for_a_few();
        let lost = |peer: &&Peer| {
            !peer.is_keeper
                && (now - peer.last_heard > CONNECTION_TIMEOUT
                    || peer.stream.backlog() > MOST_BACKLOG)
        };
        for player in self
            .peers
            .values()
            .filter(lost)
            .map(|peer| peer.id)
            .collect::<Vec<_>>()
        {
            self.dismiss(player);
        }
        if self.halt().is_none() && self.advance_round() {
            self.tick(now);
        }
        self.send_snapshots(now);
    }

    pub fn apply(&mut self, power: AdminCommand, now: Instant) {
        match power {
            AdminCommand::InMenu(resting) => self.resting = resting,
            AdminCommand::Pause(paused) => self.paused = paused,
            AdminCommand::Kick(player) => {
                if let Some(peer) = self.peers.get(&player).filter(|peer| !peer.is_keeper) {
                    self.door.ban(peer.address.ip());
                    self.see_off(player, DisconnectReason::Kicked, now);
                }
            }
            AdminCommand::StartRound => self.start_countdown(),
            AdminCommand::ChangeStage(programme) => {
                self.end_all_runs();
                (self.programme, self.edition) = (*programme, self.edition.wrapping_add(1));
                self.remake_arena(&[]);
                self.round.open(self.world.rules(), self.config.host_kind);
                self.tell_all(&ServerEvent::Stage(self.setting()));
            }
        }
    }

    /// Tells everyone that the game is over, and records each running score.
    pub fn close(&mut self, now: Instant) {
        while let Some(&player) = self.peers.keys().next() {
            self.see_off(player, DisconnectReason::HostLeft, now);
        }
    }

    pub fn take_datagrams(&mut self) -> impl Iterator<Item = Datagram> {
        self.outgoing.drain(..)
    }

    /// Runs for the ranking's file, each with its stage's id.
    pub fn take_runs(&mut self) -> impl Iterator<Item = (String, Run)> {
        self.finished_runs.drain(..)
    }

    #[cfg(test)]
    pub fn world(&self) -> &World {
        &self.world
    }

    fn tick(&mut self, now: Instant) {
        let tick = self.world.now() + 1;
        for peer in self.peers.values_mut() {
            let order = if now - peer.last_heard > RECONNECTING_AFTER {
                Some(Order::Autopilot)
            } else {
                peer.inputs.take(tick)
            };
            let is_newborn = |id| {
                self.world
                    .snake(id)
                    .is_some_and(|snake| tick.since(snake.born) < FIRST_MOMENTS)
            };
            let heeded = |&(id, order): &_| !(matches!(order, Order::Autopilot) && is_newborn(id));
            self.orders
                .extend(peer.own_snake().zip(order).filter(heeded));
        }
        self.world.step(&self.orders);
        self.orders.clear();
        self.report_events();
        self.judge_round();
    }

    fn halt(&self) -> Option<PauseReason> {
        match self.paused {
            true => Some(PauseReason::ByHost),
            false => (self.resting && crate::game::menu_pauses_arena(self.peers.len()))
                .then_some(PauseReason::Menu),
        }
    }

    fn setting(&self) -> StageMessage {
        let StageSetup { stage, options, .. } = &self.programme;
        StageMessage {
            stage_generation: self.edition,
            stage_id: stage.id.clone(),
            stage_source: stage.source.clone(),
            options: *options,
        }
    }

    fn tell(&mut self, player: PlayerId, news: &ServerEvent) {
        if let Some(peer) = self.peers.get_mut(&player) {
            peer.stream.send(news);
        }
    }

    fn tell_all(&mut self, news: &ServerEvent) {
        self.peers
            .values_mut()
            .for_each(|peer| peer.stream.send(news));
    }

    fn see_off(&mut self, player: PlayerId, farewell: DisconnectReason, now: Instant) {
        if let Some(peer) = self.peers.get_mut(&player) {
            self.outgoing.extend(std::iter::repeat_n(
                peer.goodbye(farewell, now),
                GOODBYE_COPIES,
            ));
        }
        self.dismiss(player);
    }

    fn dismiss(&mut self, player: PlayerId) {
        let snake = self.peers.get(&player).and_then(Peer::own_snake);
        if let Some(life) = snake.and_then(|snake| self.world.remove(snake)) {
            self.end_run(player, life, None);
        }
        if let Some(peer) = self.peers.remove(&player) {
            log::info!("left={:?}", peer.profile.name.as_str());
            self.tell_all(&ServerEvent::Left(player));
        }
    }
}
