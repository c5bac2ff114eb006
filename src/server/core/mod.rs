//! The server without a socket or a clock: a match, and the making and ending of its connections.
//!
//! [`connectionless`] answers those who have no connection yet.
//! [`incoming`] turns packets into the match's inputs, [`outgoing`] turns its events into packets,
//! [`admin`] has what an admin may do, [`login`] how a guest becomes one, [`handover`] how
//! the game moves to another machine, and [`resting`] what is left to do with nobody there.

mod admin;
mod connectionless;
mod handover;
mod incoming;
mod login;
mod outgoing;
mod resting;

use super::handover::{Arrivals, Rivals, Successors};
use super::{GameSetup, ServerConfig, ServerReport};
use crate::arena::{PlayerId, TICKS_PER_SECOND};
use crate::game::{Match, MatchInput, Run};
use crate::net::{Datagram, LinkKind};
use crate::protocol::{
    CONNECTION_TIMEOUT, ConnectionlessPacket, DisconnectReason, Epoch, Nonce, OUTAGE_TIMEOUT,
    OfferedSite, Resumption, SecretKey, ServerEvent, ServerPacket, SharedKey,
};
use crate::server::clients::connection::ClientConnection;
use crate::server::clients::connections::Connections;
use crate::server::clients::long_messages::LongMessage;
use crate::server::clients::outage::Outage;
use crate::server::clients::player_states::SentPlayerStates;
use crate::server::joining::admission::Admission;
use crate::server::joining::join_check::AdmittedPlayer;
use crate::server::records::open_runs::OpenRuns;
use crate::server::records::ranking::LiveRanking;
use crate::server::records::series_log::SeriesLog;
use crate::server::setup::stage_library::StageLibrary;
use crate::server::snapshots::leaderboard::Leaderboard;
use handover::Tenure;
use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

const UPDATES_PER_PLAYER_STATES: u32 = 4;

/// A match, and the connections of those who play it.
pub struct Server {
    config: ServerConfig,
    game: Match,
    admission: Admission,
    connections: Connections,
    outage: Outage,
    player_states: SentPlayerStates,
    leaderboard: Leaderboard,
    ranking: LiveRanking,
    open_runs: OpenRuns,
    series_log: SeriesLog,
    library: StageLibrary,
    site: Option<OfferedSite>,
    successors: Successors,
    /// `None` on a game's first host.
    arrivals: Option<Arrivals>,
    tenure: Tenure,
    /// Whether the pause, if there is one, came over the network and not from the console.
    is_paused_by_client: bool,
    /// Counts the calls of [`Server::update`], which go on while the arena stands still.
    update_count: u32,
    updated_at: Instant,
    /// The time of day at the last update, for the ranking.
    unix_time: i64,
    outgoing: Vec<Datagram>,
    reports: Vec<ServerReport>,
}

impl Server {
    /// How often [`Server::update`] is to be called.
    pub const UPDATE_PERIOD: Duration =
        Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

    /// A server with no clients yet. `secret` must be random: cookies and keys are made from it.
    pub fn new(config: ServerConfig, setup: GameSetup, secret: SecretKey, now: Instant) -> Server {
        let kind = config.host_kind.match_kind();
        let game = Match::new(kind, setup.playlist(), config.seed, config.first_tick);
        let mut server = Server::around(game, config, setup.rankings, secret, now);
        for stage in std::iter::once(setup.stage).chain(setup.later_stages) {
            server.library.add(stage);
        }
        server
    }

    fn around(
        game: Match,
        config: ServerConfig,
        rankings: BTreeMap<String, Vec<Run>>,
        secret: SecretKey,
        now: Instant,
    ) -> Server {
        Server {
            ranking: LiveRanking::new(&game, rankings),
            game,
            config,
            admission: Admission::new(secret, now),
            connections: Connections::default(),
            outage: Outage::default(),
            player_states: SentPlayerStates::default(),
            leaderboard: Leaderboard::default(),
            open_runs: OpenRuns::new(secret),
            series_log: SeriesLog::default(),
            library: StageLibrary::default(),
            site: None,
            successors: Successors::new(Epoch::default(), Rivals::default(), secret),
            arrivals: None,
            tenure: Tenure::Hosting,
            is_paused_by_client: false,
            update_count: 0,
            updated_at: now,
            unix_time: 0,
            outgoing: Vec::new(),
            reports: Vec::new(),
        }
    }

    /// Handles any datagram, from anyone.
    pub fn receive(&mut self, from: SocketAddr, datagram: &[u8], now: Instant) {
        let reply = match (ConnectionlessPacket::parse(datagram), self.tenure) {
            (Some(packet), Tenure::Hosting | Tenure::HandingOver(_)) => {
                self.receive_connectionless(packet, from, now)
            }
            (None, Tenure::Hosting) => self.receive_from_client(datagram, from, now),
            (None, Tenure::HandingOver(_)) | (_, Tenure::Ended) => None,
        };
        let Some(reply) = reply else { return };

        // A reply longer than its request would let a forger flood a third party through us. A
        // sealed one may be longer, since its address has been proved.
        let bytes = reply.to_bytes();
        if bytes.len() <= datagram.len() || matches!(reply, ConnectionlessPacket::Reply(_)) {
            self.outgoing.push(Datagram { peer: from, bytes });
        }
    }

    /// Runs a tick unless the arena stands still, and sends snapshots. Call sixty times a second.
    pub fn update(&mut self, now: Instant, unix_time: i64) {
        match self.tenure {
            Tenure::Hosting => self.update_game(now, unix_time),
            Tenure::HandingOver(since) => self.go_on_handing_over(since, now),
            Tenure::Ended => {}
        }
    }

    fn update_game(&mut self, now: Instant, unix_time: i64) {
        self.update_count = self.update_count.wrapping_add(1);
        let last_update = std::mem::replace(&mut self.updated_at, now);
        self.unix_time = unix_time;
        self.admission.begin_update(now);
        self.answer_queued_offers(now);
        self.answer_next_login();
        self.outage
            .update(&self.game, &self.connections, last_update, now);
        self.remove_timed_out_clients(now);
        self.await_arrivals(now);
        self.hold_for_guests(now);
        self.note_who_is_away(now);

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
        self.update_successors(now);
    }

    /// Tells everyone that the game is over, and records each unfinished run.
    pub fn close(&mut self, now: Instant) {
        if self.tenure == Tenure::Hosting {
            for player in self.connections.players() {
                self.disconnect(player, DisconnectReason::HostLeft, now);
            }
        }
        self.tenure = Tenure::Ended;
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

    pub fn client_count(&self) -> usize {
        self.connections.count()
    }

    /// It stays the same when the game moves.
    pub fn game_id(&self) -> Nonce {
        self.admission.game_id()
    }

    /// Tells the clients what is served beside the game, if that is news.
    pub fn set_site(&mut self, site: Option<OfferedSite>) {
        if std::mem::replace(&mut self.site, site) != site {
            self.connections.mark_due(LongMessage::Access);
        }
    }
}

// Making and ending connections.
impl Server {
    /// The connection takes the place of the player's earlier one, if they still have one.
    fn connect(
        &mut self,
        admitted: AdmittedPlayer,
        key: &SharedKey,
        from: SocketAddr,
        now: Instant,
    ) {
        let AdmittedPlayer {
            newcomer,
            is_admin,
            is_at_host,
            machine,
            link,
            resumption,
        } = admitted;
        let player = newcomer.id;
        let is_guest_admin = is_admin && !newcomer.is_host;

        let absent = self
            .arrivals
            .as_mut()
            .and_then(|arrivals| arrivals.note_arrival(player, from));
        let mut connection = ClientConnection::new(player, machine, key, from, now);
        connection.is_admin = is_admin || absent.is_some_and(|member| member.is_admin);
        connection.is_at_host = is_at_host;
        connection.link = link;
        self.connections.insert(connection);
        if let Some(resumption) = resumption {
            self.resume(player, resumption);
        }
        self.step(MatchInput::Join(newcomer));

        if is_guest_admin {
            self.report_admin(player);
        }
        self.lift_abandoned_pause();
    }

    /// Has a client that comes from the old host go on from what it has.
    fn resume(&mut self, player: PlayerId, client: Resumption) {
        let Some(connection) = self.connections.get_mut(player) else {
            return;
        };
        connection.sent_snapshots.go_on_from(client.last_snapshot);
        if let Some(arrivals) = &mut self.arrivals {
            arrivals.expects_knocks |= !connection.is_at_host && connection.link == LinkKind::Udp;
            for event in arrivals.missed_events(player, client, &self.game) {
                connection.send(&event);
            }
        }
        connection.send(&ServerEvent::HostChanged {
            players: self.game.players().map(|player| player.id).collect(),
            open_run: self.open_runs.id_of(player),
        });
    }

    /// Removes the guests who have been silent for too long. The host never times out: its window
    /// may only be stalled, and its leaving ends the game.
    fn remove_timed_out_clients(&mut self, now: Instant) {
        let is_outage = self.config.allows_handover && self.outage.excuses_silent_guests(now);
        let timed_out = self.connections.players_where(|connection| {
            if connection.is_at_host && self.outage.excuses_silent_neighbours(now) {
                return false;
            }
            let timeout = if is_outage && !connection.is_at_host {
                OUTAGE_TIMEOUT
            } else {
                CONNECTION_TIMEOUT
            };
            connection.has_timed_out(timeout, now) && !self.game.is_host(connection.player())
        });
        for player in timed_out {
            self.remove_client(player, Some(DisconnectReason::Dropped));
        }
    }

    /// Has the game stand still after a move, and while the network is down.
    fn hold_for_guests(&mut self, now: Instant) {
        let arrivals = self.arrivals.as_ref();
        let should_wait = arrivals.is_some_and(|arrivals| !arrivals.is_wait_over(now))
            || self.outage.holds(&self.game, &self.connections);
        if should_wait && !self.game.is_awaiting_guests() {
            self.step(MatchInput::AwaitGuests);
            self.reports.push(ServerReport::AwaitsGuests);
        } else if !should_wait && self.game.is_awaiting_guests() {
            let with_countdown = !arrivals.is_some_and(|arrivals| arrivals.is_quick_handover(now));
            self.step(MatchInput::StopAwaitingGuests { with_countdown });
            self.reports.push(ServerReport::StopsAwaitingGuests);
        }
    }

    /// Tells a client why its connection ends, and ends it.
    fn disconnect(&mut self, player: PlayerId, reason: DisconnectReason, now: Instant) {
        if let Some(connection) = self.connections.get_mut(player) {
            connection.send_last_packet(&ServerPacket::Disconnect(reason), now, &mut self.outgoing);
        }
        self.successors.rivals.remove(player);
        self.remove_client(player, Some(reason));
    }

    /// `reason` is `None` for a player who has left by themselves.
    fn remove_client(&mut self, player: PlayerId, reason: Option<DisconnectReason>) {
        let visitor = self.connections.visitor(player, &self.game);
        if let Some(person) = self.game.player(player) {
            self.admission
                .tickets
                .note_departure(person.token, visitor.is_some());
        }
        if let Some(visitor) = visitor {
            self.reports
                .push(ServerReport::Left(visitor.name.clone(), reason));
            self.admission
                .bans
                .note_departure(visitor, reason.unwrap_or(DisconnectReason::Dropped));
        }
        self.connections.remove(player);
        if let Some(arrivals) = &mut self.arrivals {
            arrivals.absent.remove(&player);
        }
        self.step(MatchInput::Leave(player));
        self.lift_abandoned_pause();
    }
}

#[cfg(test)]
impl Server {
    pub fn world(&self) -> &crate::arena::World {
        self.game.world()
    }

    /// Sends every client to `new_host`, and goes on as if it had not.
    pub fn pretend_to_have_moved(&mut self, new_host: &crate::protocol::NewHost, now: Instant) {
        for connection in self.connections.iter_mut() {
            let packet = ServerPacket::Moved(new_host.clone());
            connection.send_packet(&packet, now, &mut self.outgoing);
        }
    }

    /// Hosts another match, whose players have no connections.
    pub fn replace_game(&mut self, game: Match) {
        self.game = game;
    }

    pub fn view_of(
        &self,
        subject: crate::game::Subject,
    ) -> super::snapshots::interest::InterestArea {
        let shape = crate::arena::ViewShape::default();
        super::snapshots::interest::InterestArea::around(subject, shape, self.world())
    }
}
