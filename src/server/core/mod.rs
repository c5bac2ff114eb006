//! The server without a socket or a clock. It turns packets into the match's inputs, and the
//! match's events into packets.
//!
//! What an admin may do to it is in [`admin`].

mod admin;

use super::admission::Admission;
use super::connection::ClientConnection;
use super::connectionless::{ConnectionlessHandler, ConnectionlessOutcome};
use super::connections::Connections;
use super::long_messages::LongMessage;
use super::open_runs::OpenRuns;
use super::player_states::SentPlayerStates;
use super::ranking::LiveRanking;
use super::series_log::SeriesLog;
use super::snapshots::SnapshotSource;
use super::stage_library::StageLibrary;
use super::standings::Leaderboard;
use super::watcher_camera::WatcherCamera;
use super::{GameSetup, HostKind, ServerConfig, ServerReport};
use crate::arena::PlayerId;
use crate::game::{Match, MatchEvent, MatchInput, PlayerOrder};
use crate::net::Datagram;
use crate::protocol::{
    ClientCommand, ClientPacket, ConnectionlessPacket, DISCONNECT_COPIES, DatagramEcho,
    DisconnectReason, PacketAuth, RoundResult, SecretKey, ServerEvent, ServerPacket,
    VersionedPacket,
};
use std::net::SocketAddr;
use std::time::Instant;

const UPDATES_PER_LEADERBOARD_REFRESH: u32 = 15;
const UPDATES_PER_PLAYER_STATES: u32 = 4;
/// Twenty seconds, which is the most of a run that a crash can lose.
const UPDATES_PER_CHECKPOINT: u32 = 20 * 60;

/// A match, and the connections of those who play it.
pub struct Server {
    config: ServerConfig,
    game: Match,
    admission: Admission,
    connections: Connections,
    player_states: SentPlayerStates,
    leaderboard: Leaderboard,
    ranking: LiveRanking,
    open_runs: OpenRuns,
    series_log: SeriesLog,
    library: StageLibrary,
    /// Whether the pause, if there is one, came over the network and not from the console.
    is_paused_by_client: bool,
    /// Counts the calls of [`Server::update`], which go on while the arena stands still.
    update_count: u32,
    /// The time of day at the last update, for the ranking.
    unix_time: i64,
    outgoing: Vec<Datagram>,
    reports: Vec<ServerReport>,
}

impl Server {
    /// A server with no clients yet. `secret` must be random: cookies and keys are made from it.
    pub fn new(config: ServerConfig, setup: GameSetup, secret: SecretKey, now: Instant) -> Server {
        let kind = config.host_kind.match_kind();
        let mut library = StageLibrary::default();
        for stage in std::iter::once(&setup.stage).chain(&setup.later_stages) {
            library.add(stage.clone());
        }
        Server {
            game: Match::new(kind, setup.playlist(), config.seed, config.first_tick),
            config,
            admission: Admission::new(secret, now),
            connections: Connections::default(),
            player_states: SentPlayerStates::default(),
            leaderboard: Leaderboard::default(),
            ranking: LiveRanking::new(setup.stage.id, setup.rankings),
            open_runs: OpenRuns::new(secret),
            series_log: SeriesLog::default(),
            library,
            is_paused_by_client: false,
            update_count: 0,
            unix_time: 0,
            outgoing: Vec::new(),
            reports: Vec::new(),
        }
    }

    /// Handles any datagram, from anyone.
    pub fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Instant) {
        let reply = match ConnectionlessPacket::parse(datagram) {
            Some(packet) => self.receive_connectionless(packet, from, now),
            None => self.receive_from_client(datagram, from, now),
        };
        let Some(reply) = reply else { return };

        // A reply longer than its request would let a forger flood a third party through us. A
        // status may be longer, since its request carries a cookie.
        let bytes = reply.to_bytes();
        if bytes.len() <= datagram.len() || matches!(reply, ConnectionlessPacket::Status(..)) {
            self.outgoing.push(Datagram { peer: from, bytes });
        }
    }

    /// Runs a tick unless the arena stands still, and sends snapshots. Call sixty times a second.
    pub fn update(&mut self, now: Instant, unix_time: i64) {
        self.update_count = self.update_count.wrapping_add(1);
        self.unix_time = unix_time;
        self.admission.refill_budget();
        self.remove_timed_out_clients(now);

        self.step(MatchInput::AdvanceTimer);
        if self.game.is_ticking() {
            let orders = self.take_orders(now);
            self.step(MatchInput::Tick(orders));
        }

        self.track_runs();
        if self.update_count.is_multiple_of(UPDATES_PER_PLAYER_STATES) {
            self.player_states
                .send_changes(&self.game, &mut self.connections);
        }
        self.send_snapshots(now);
    }

    /// Tells everyone that the game is over, and records each unfinished run.
    pub fn close(&mut self, now: Instant) {
        for player in self.connections.players() {
            self.disconnect(player, DisconnectReason::HostLeft, now);
        }
    }

    pub fn take_datagrams(&mut self) -> impl Iterator<Item = Datagram> {
        self.outgoing.drain(..)
    }

    pub fn take_reports(&mut self) -> impl Iterator<Item = ServerReport> {
        self.reports.drain(..)
    }

    pub fn game(&self) -> &Match {
        &self.game
    }
}

// From the match to the clients.
impl Server {
    /// Moves the match forward, and tells clients what happened.
    fn step(&mut self, input: MatchInput) {
        for event in self.game.step(input) {
            self.handle_event(event);
        }
    }

    fn handle_event(&mut self, event: MatchEvent) {
        let connections = &mut self.connections;
        match event {
            MatchEvent::Joined(player, profile) => {
                if let Some(connection) = connections.get(player) {
                    let name = profile.name.as_str();
                    log::info!("joined={name:?} from={}", connection.address);
                }
                self.reports
                    .push(ServerReport::Joined(profile.name.clone()));
                connections.introduce(player, profile, &self.game);
                self.player_states.introduce(player, connections);
                self.player_states.send_changes(&self.game, connections);
                // Nobody refreshed it while the server was empty.
                if self.game.players().len() == 1 {
                    self.leaderboard.refresh(&self.game);
                }
            }
            MatchEvent::Left(player, name) => {
                log::info!("left={:?}", name.as_str());
                self.player_states.forget(player);
                connections.broadcast(&ServerEvent::Left(player));
            }
            MatchEvent::ProfileChanged(player, profile) => {
                connections.broadcast(&ServerEvent::PlayerProfile(player, profile));
            }
            MatchEvent::Spawned => self.leaderboard.refresh(&self.game),
            MatchEvent::NoRoom { waiting } => {
                let players = self.game.world().players().count() + usize::from(waiting);
                log::warn!("the field is too small for {players} players: {waiting} must wait");
                connections.broadcast(&ServerEvent::NoRoom { waiting });
            }
            MatchEvent::ArenaReset => {
                self.leaderboard.refresh(&self.game);
                connections.forget_arena();
            }
            MatchEvent::StageChanged => {
                self.ranking.change_stage(&self.game.stage().id);
                connections.broadcast_stage(&self.game);
            }
            MatchEvent::TableChanged => connections.mark_due(LongMessage::Table),
            MatchEvent::ItemPickedUp(player, item) => {
                connections.send(player, &ServerEvent::ItemPickedUp(item));
            }
            MatchEvent::ItemUsed(player, item) => {
                connections.send(player, &ServerEvent::ItemUsed(item))
            }
            MatchEvent::Died(owner, cause) => {
                connections.broadcast(&ServerEvent::Died(owner, cause))
            }
            MatchEvent::RunEnded(finished) => {
                let id = self.open_runs.close(finished.player);
                let run = self.ranking.add(&finished, id, self.unix_time);
                let name = run.name.as_str();
                log::info!("run={name:?} score={} kills={}", run.score, run.kills);
                self.reports.push(self.ranking.report(run.clone()));
                connections.report_run(&finished, run);
            }
            MatchEvent::RoundStarted(round) => self.reports.push(ServerReport::RoundStarted {
                round,
                rounds: self.game.options().rounds,
                stage_id: self.game.stage().id.clone(),
            }),
            MatchEvent::RoundEnded(result) => self.publish_result(result),
        }
    }

    fn publish_result(&mut self, result: RoundResult) {
        log::info!("finished={:?}", result.outcome);
        let is_solo = matches!(self.config.host_kind, HostKind::Solo(_));
        if !is_solo {
            let fresh_id = self.open_runs.next_id().0;
            let series =
                self.series_log
                    .add_round(&self.game, &self.config.name, fresh_id, self.unix_time);
            self.reports
                .push(ServerReport::RoundEnded(result.outcome, series));
        }

        self.connections
            .broadcast(&ServerEvent::Series(self.game.table()));
        self.connections.broadcast(&ServerEvent::RoundEnded(result));
    }

    /// Names each new run, and now and then has every run saved: here, and by its own player.
    fn track_runs(&mut self) {
        for (player, id) in self.open_runs.open_new(&self.game) {
            self.connections.send(player, &ServerEvent::RunStarted(id));
        }
        if !self.update_count.is_multiple_of(UPDATES_PER_CHECKPOINT) {
            return;
        }
        for (player, run) in self.open_runs.take_checkpoints(&self.game, self.unix_time) {
            self.reports.push(self.ranking.report(run.clone()));
            self.connections
                .send(player, &ServerEvent::RunCheckpoint(run));
        }
    }

    fn send_snapshots(&mut self, now: Instant) {
        if self.connections.is_empty() {
            return;
        }
        let update_count = self.update_count;
        if update_count.is_multiple_of(UPDATES_PER_LEADERBOARD_REFRESH) {
            self.leaderboard.refresh(&self.game);
        }
        let source = SnapshotSource {
            game: &self.game,
            config: &self.config,
            bans: &self.admission.bans,
            leaderboard: &self.leaderboard,
            ranking: self.ranking.best_runs(),
            update_count,
            now,
        };
        source.send_due(&mut self.connections, &mut self.outgoing);
    }
}

// From the clients to the match.
impl Server {
    /// Handles a datagram of a connection. Returns the reply if its connection is unknown, or its
    /// address new.
    fn receive_from_client(
        &mut self,
        datagram: &[u8],
        from: SocketAddr,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        let player = PacketAuth::claimed_sender(datagram)?;
        let Some(connection) = self.connections.get_mut(player) else {
            return self.deny_connection(player, datagram, from);
        };
        let packet = match connection.verify(datagram, now) {
            // Since a restart, another player has the sender's id.
            None => return self.deny_connection(player, datagram, from),
            Some(ClientPacket::Input(packet)) if connection.is_outdated(&packet) => return None,
            Some(ClientPacket::Input(packet)) => packet,
            Some(ClientPacket::Disconnect) => {
                self.remove_client(player, None);
                return None;
            }
        };

        // A client keeps its connection across a change of network, once it has proved the new
        // address as it did the first.
        if from != connection.address {
            let is_proved = packet
                .cookie
                .is_some_and(|cookie| self.admission.is_valid_cookie(from, cookie, now));
            if !is_proved {
                let cookie = self.admission.cookie(from, now);
                return Some(ConnectionlessPacket::AddressChallenge(cookie));
            }
            connection.address = from;
        }

        let next_tick = self.game.world().now() + 1;
        let Ok(commands) = connection.receive_input(&packet, next_tick, now) else {
            self.disconnect(player, DisconnectReason::BadMessage, now);
            return None;
        };
        for command in commands {
            self.handle_command(player, command, now);
        }
        None
    }

    /// Tells a client that it has no connection here, so that it need not wait for its time-out.
    fn deny_connection(
        &self,
        player: PlayerId,
        datagram: &[u8],
        from: SocketAddr,
    ) -> Option<ConnectionlessPacket> {
        let reason = self.admission.bans.reason_for(player, from.ip());
        let echo = DatagramEcho::of(datagram)?;
        Some(ConnectionlessPacket::NoConnection { echo, reason })
    }

    fn handle_command(&mut self, player: PlayerId, command: ClientCommand, now: Instant) {
        let Some(connection) = self.connections.get_mut(player) else {
            return;
        };
        let world = self.game.world();
        match command {
            ClientCommand::Enter => self.step(MatchInput::Enter(player)),
            ClientCommand::Watch => {
                connection.watcher_camera.leave_death();
                self.step(MatchInput::Watch(player));
            }
            ClientCommand::Follow(snake) => {
                if world.snake(snake).is_some() {
                    connection.watcher_camera = WatcherCamera::Following(snake);
                }
            }
            ClientCommand::FollowNext(step) => {
                let watcher_camera = &mut connection.watcher_camera;
                watcher_camera.follow_next(step, &self.leaderboard, world);
            }
            ClientCommand::Use(item) => self.step(MatchInput::UseItem(player, item)),
            ClientCommand::Chat(line) => {
                if connection.check_rate_limit(now) && !line.is_empty() {
                    if let Some(speaker) = self.game.player(player) {
                        self.reports.push(ServerReport::Chat(
                            speaker.profile.name.clone(),
                            line.clone(),
                        ));
                    }
                    self.connections.broadcast(&ServerEvent::Chat(player, line));
                }
            }
            ClientCommand::SetProfile(profile) => {
                if connection.check_rate_limit(now) {
                    self.step(MatchInput::SetProfile(player, profile));
                }
            }
            ClientCommand::SetRole(role) => {
                if connection.check_rate_limit(now) {
                    self.step(MatchInput::SetRole(player, role));
                }
            }
            ClientCommand::ChooseTeam(team) => self.step(MatchInput::ChooseTeam(player, team)),
            ClientCommand::SendRanking => connection.due[LongMessage::Ranking] = true,
            ClientCommand::Restart => self.step(MatchInput::Restart(player)),
            ClientCommand::LogIn(proof) => self.log_in(player, proof, now),
            ClientCommand::Admin(command) => self.apply_for(player, command, now),
        }
    }

    /// Each client's order for the next tick.
    fn take_orders(&mut self, now: Instant) -> Vec<PlayerOrder> {
        let next_tick = self.game.world().now() + 1;
        let mut orders = Vec::new();
        for connection in self.connections.iter_mut() {
            if let Some(order) = connection.take_order(next_tick, now) {
                let player = connection.player();
                orders.push(PlayerOrder { player, order });
            }
        }
        orders
    }
}

// Making and ending connections.
impl Server {
    /// Answers someone who is not connected, and connects them if they are admitted.
    fn receive_connectionless(
        &mut self,
        packet: VersionedPacket,
        from: SocketAddr,
        now: Instant,
    ) -> Option<ConnectionlessPacket> {
        let mut handler = ConnectionlessHandler {
            config: &self.config,
            game: &self.game,
            connections: &self.connections,
            admission: &mut self.admission,
            from,
            now,
        };
        match handler.handle(packet)? {
            ConnectionlessOutcome::Reply(reply) => Some(reply),
            ConnectionlessOutcome::Admit(admitted) => {
                if let Some(earlier) = admitted.replaces {
                    self.disconnect(earlier, DisconnectReason::Dropped, now);
                }
                let handshake = admitted.handshake;
                let mut connection = ClientConnection::new(handshake, admitted.key, from, now);
                connection.is_admin = admitted.is_admin;
                self.connections.insert(connection);
                let is_guest_admin = admitted.is_admin && !admitted.newcomer.is_host;
                self.step(MatchInput::Join(admitted.newcomer));
                if is_guest_admin {
                    self.report_admin(handshake.player);
                }
                Some(handshake.welcome())
            }
        }
    }

    /// Removes the guests who have been silent for too long. The host never times out: its window
    /// may only be stalled, and its leaving ends the game.
    fn remove_timed_out_clients(&mut self, now: Instant) {
        let timed_out = self.connections.players_where(|connection| {
            connection.has_timed_out(now) && !self.game.is_host(connection.player())
        });
        for player in timed_out {
            self.remove_client(player, Some(DisconnectReason::Dropped));
        }
    }

    /// Tells a client why its connection ends, and ends it.
    fn disconnect(&mut self, player: PlayerId, reason: DisconnectReason, now: Instant) {
        if let Some(connection) = self.connections.get_mut(player) {
            let datagram = connection.datagram(&ServerPacket::Disconnect(reason), now);
            let copies = std::iter::repeat_n(datagram, DISCONNECT_COPIES);
            self.outgoing.extend(copies);
        }
        self.remove_client(player, Some(reason));
    }

    /// `reason` is `None` for a player who has left by themselves.
    fn remove_client(&mut self, player: PlayerId, reason: Option<DisconnectReason>) {
        if let Some(visitor) = self.connections.visitor(player, &self.game) {
            self.reports
                .push(ServerReport::Left(visitor.name.clone(), reason));
            self.admission
                .bans
                .note_departure(visitor, reason.unwrap_or(DisconnectReason::Dropped));
        }
        self.connections.remove(player);
        self.step(MatchInput::Leave(player));
        self.lift_abandoned_pause();
    }
}

#[cfg(test)]
impl Server {
    pub fn world(&self) -> &crate::arena::World {
        self.game.world()
    }

    pub fn view_of(
        &self,
        subject: crate::protocol::Subject,
    ) -> (crate::arena::Point, crate::arena::Area) {
        let interest = super::interest::InterestArea::around(subject, self.world());
        (interest.centre, interest.area)
    }
}
