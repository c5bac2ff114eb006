//! The harness: one server and its clients, joined by simulated links.
//!
//! Time is virtual and every random choice is seeded, so an hour of play takes seconds and always
//! goes the same way.
//!
//! ```ignore
//! let mut network = TestNetwork::hosting(stage("snakes.population = 4"), POOR);
//! let player = network.enter("Mio");
//! network.clients[player].link = SILENT;
//! network.run(5.0);
//! assert!(network.session(player).is_reconnecting());
//! ```
//!
//! The golden tests pin the order of the events and of the random draws in here.

mod client;
mod handshake_peers;
mod link;
mod ordered_link;

pub use client::{InputScript, ScriptSpeed, TestClient, cruise, wander};
pub use handshake_peers::{ScriptedClient, ScriptedHost};
pub use link::{AWFUL, CLEAN, InFlightDatagrams, LinkConditions, POOR, RoutedDatagram, SILENT};
pub use ordered_link::OrderedLink;

use crate::arena::{GameRng, Snake, TICKS_PER_SECOND, Tick};
use crate::assets::Stage;
use crate::bounded_text::{Name, StageId};
use crate::client::{
    Bot, Client, ConnectionError, GivenPasswords, JoinRequest, OpenGamePolicy, Session,
};
use crate::game::{HostOptions, Profile, Role, Run};
use crate::net::{Datagram, LinkKind, MAX_DATAGRAM_BYTES, SocketOutbox};
use crate::protocol::{
    AdminCommand, ClientCommand, ConnectionlessPacket, Nonce, Password, PlayerSecret, SeatGroup,
    SecretKey, TokenSeat,
};
use crate::server::{GameSetup, HostKind, Passwords, Server, ServerConfig, ServerReport};

use rand::{RngExt, SeedableRng};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::Duration;
use web_time::Instant;

pub const SERVER_ADDRESS: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);
/// The machine of the first client to connect.
pub const HOST_NONCE: Nonce = Nonce([0; 8]);
/// Each client has an IP address of its own, counted up from this one.
const CLIENT_SUBNET: Ipv4Addr = Ipv4Addr::new(127, 1, 0, 0);
const CLIENT_PORT: u16 = 2;
const JOIN_TIMEOUT_SECONDS: f64 = 10.0;

/// The lines of a [`stage`] on which a player meets nobody, and is far from the boundary.
pub const EMPTY_STAGE: &str = "field.radius = 9000\nsnakes.population = 1\nfood.pellets = 4000";
/// The lines of a [`stage`] that has more in view than a snapshot can hold.
pub const CROWDED_STAGE: &str = "field.radius = 1300
snakes = { population = 40, segments = [20, 500] }
food.pellets = 2400";

/// A server and its clients. A client is named by its index in `clients`.
pub struct TestNetwork {
    pub server: Server,
    pub clients: Vec<TestClient>,
    /// The link that each new client gets.
    pub link: LinkConditions,
    pub now: Instant,
    /// Every datagram sent since this was set to `Some`, lost ones included.
    pub capture: Option<Vec<RoutedDatagram>>,
    rng: GameRng,
    in_flight: InFlightDatagrams,
    next_server_update: Instant,
    connection_count: u64,
}

/// The configuration of a server without a password.
pub fn config(host_kind: HostKind) -> ServerConfig {
    ServerConfig {
        name: Name::new("Trial"),
        host_kind,
        passwords: Passwords::default(),
        max_players: 64,
        allows_handover: true,
        shares_game: false,
        seed: 1,
        // Close to the wrap, so that every test crosses it.
        first_tick: Tick(u32::MAX - 400),
    }
}

/// The configuration of a server that takes a password.
pub fn locked_config(host_kind: HostKind, password: &str) -> ServerConfig {
    let mut config = config(host_kind);
    config.passwords.game = Password::new(password);
    config
}

/// A stage from the lines that follow its version and name.
pub fn stage(lines: &str) -> Stage {
    let source = format!("version = 1\nname = \"Trial\"\n{lines}");
    Stage::parse("trial.toml", &source).unwrap()
}

/// The request of a guest's only seat. Those with the same `data_folder` have the same token.
pub fn join_request(name: &str, password: &str, data_folder: &str) -> JoinRequest {
    JoinRequest {
        servers: vec![SERVER_ADDRESS],
        link: LinkKind::Udp,
        profile: Profile {
            name: Name::new(name),
            skin: 0,
            custom_skin: None,
        },
        role: Role::Player,
        seats: SeatGroup::last_at(Nonce([0xff; 8])),
        passwords: GivenPasswords::of_game(password, OpenGamePolicy::Refuse),
        secret: PlayerSecret::of_text(data_folder),
        token_seat: TokenSeat::Window(0),
    }
}

impl TestNetwork {
    pub fn new(
        config: ServerConfig,
        stage: Stage,
        options: HostOptions,
        link: LinkConditions,
    ) -> TestNetwork {
        let setup = GameSetup {
            options,
            ..GameSetup::of_stage(stage)
        };
        TestNetwork::with_setup(config, setup, link)
    }

    pub fn with_setup(config: ServerConfig, setup: GameSetup, link: LinkConditions) -> TestNetwork {
        let now = Instant::now();
        let rng = GameRng::seed_from_u64(config.seed);
        TestNetwork {
            server: Server::new(config, setup, SecretKey([7; 32]), now),
            clients: Vec::new(),
            link,
            now,
            capture: None,
            rng,
            in_flight: InFlightDatagrams::default(),
            next_server_update: now,
            connection_count: 0,
        }
    }

    /// A game with the default options, whose host is the first client to connect.
    pub fn hosting(stage: Stage, link: LinkConditions) -> TestNetwork {
        let config = config(HostKind::Hosted(HOST_NONCE));
        TestNetwork::new(config, stage, HostOptions::default(), link)
    }

    /// A game like [`Self::hosting`], whose stage has this ranking.
    pub fn with_ranking(stage: Stage, ranking: Vec<Run>, link: LinkConditions) -> TestNetwork {
        let setup = GameSetup {
            rankings: [(stage.key(), ranking)].into(),
            ..GameSetup::of_stage(stage)
        };
        TestNetwork::with_setup(config(HostKind::Hosted(HOST_NONCE)), setup, link)
    }

    /// Adds a client that has yet to begin its handshake, and returns its index.
    pub fn connect(&mut self, name: &str, password: &str) -> usize {
        let machine = Nonce(self.connection_count.to_le_bytes());
        self.connect_seat(name, password, SeatGroup::last_at(machine))
    }

    /// The same, for one of the seats of a machine.
    pub fn connect_seat(&mut self, name: &str, password: &str, seats: SeatGroup) -> usize {
        let request = JoinRequest {
            seats,
            ..join_request(name, password, &format!("folder {}", self.connection_count))
        };
        self.connect_with(request)
    }

    /// The same, for any request.
    pub fn connect_with(&mut self, request: JoinRequest) -> usize {
        let seed = SecretKey([9; 32]).derive(&self.connection_count);
        self.connection_count += 1;
        let ip = Ipv4Addr::from_bits(CLIENT_SUBNET.to_bits() + self.connection_count as u32);
        // Displays are not in step with one another.
        let first_frame = self.now + Duration::from_micros(self.rng.random_range(0..16_000));

        self.clients.push(TestClient::new(
            Client::new(request, seed, self.now),
            SocketAddr::from((ip, CLIENT_PORT)),
            self.link,
            first_frame,
        ));
        self.clients.len() - 1
    }

    /// Adds a client, and runs until it watches the arena.
    pub fn join(&mut self, name: &str) -> usize {
        let index = self.connect(name, "");
        self.await_stage(index)
    }

    /// The same, for a guest who plays from this data folder.
    pub fn join_from(&mut self, name: &str, data_folder: &str) -> usize {
        let index = self.connect_with(join_request(name, "", data_folder));
        self.await_stage(index)
    }

    /// Runs until a client watches the arena, and returns its index again.
    pub fn await_stage(&mut self, index: usize) -> usize {
        let has_joined = self.run_until(JOIN_TIMEOUT_SECONDS, |network| {
            let session = network.clients[index].client.session();
            session.is_some_and(|session| session.active_stage().is_some())
        });
        assert!(
            has_joined,
            "client {index} could not join: {:?}",
            self.error(index)
        );
        index
    }

    /// Adds a client, and leaves it to a bot once it has joined.
    pub fn join_as_bot(&mut self, name: &str) -> usize {
        let index = self.join(name);
        self.clients[index].bot = Some(Bot::new(index as u64));
        index
    }

    /// Adds a client, and runs until it has a snake.
    pub fn enter(&mut self, name: &str) -> usize {
        let index = self.join(name);
        self.command(index, ClientCommand::Enter);
        let has_entered = self.run_until(JOIN_TIMEOUT_SECONDS, |network| {
            network.session(index).state().own().is_some()
        });
        assert!(has_entered, "{name} got no snake");
        index
    }

    pub fn session(&self, index: usize) -> &Session {
        let client = &self.clients[index].client;
        client.session().expect("the client has joined")
    }

    pub fn session_mut(&mut self, index: usize) -> &mut Session {
        let client = &mut self.clients[index].client;
        client.session_mut().expect("the client has joined")
    }

    /// Why a client's connection has ended, if it has.
    pub fn error(&self, index: usize) -> Option<&ConnectionError> {
        self.clients[index].client.error()
    }

    /// A client's snake, as the server has it.
    pub fn snake(&self, index: usize) -> Option<&Snake> {
        self.server.world().snake_of(self.session(index).me)
    }

    pub fn command(&mut self, index: usize, command: ClientCommand) {
        self.session_mut(index).send_command(&command);
    }

    pub fn disconnect(&mut self, index: usize) {
        self.clients[index].client.disconnect(self.now);
    }

    pub fn apply(&mut self, command: AdminCommand) {
        self.server.apply(command, self.now).unwrap();
    }

    /// The runs that the server has asked to have saved since the last call.
    pub fn take_runs(&mut self) -> Vec<Run> {
        let mut runs = Vec::new();
        for report in self.server.take_reports() {
            if let ServerReport::Run { run, .. } = report {
                runs.push(run);
            }
        }
        runs
    }

    /// Has the host go to a stage, with the default options.
    pub fn change_stage(&mut self, stage: Stage) {
        let playlist = vec![StageId::new(&stage.id)];
        self.server.add_stage(stage);
        self.apply(AdminCommand::ChangeRules {
            playlist,
            options: HostOptions::default(),
        });
    }

    /// Replaces the server with a new one at the same address, which knows none of the clients.
    pub fn restart_server(&mut self, stage: Stage) {
        let config = config(HostKind::Dedicated);
        self.server = Server::new(
            config,
            GameSetup::of_stage(stage),
            SecretKey([8; 32]),
            self.now,
        );
    }

    /// The names that a client's roster has.
    pub fn names(&self, index: usize) -> Vec<&str> {
        let players = self.session(index).roster.players();
        players.map(|entry| entry.profile.name.as_str()).collect()
    }

    /// Hands a datagram straight to the server, and returns its connectionless answer.
    pub fn ask(&mut self, from: SocketAddr, datagram: &[u8]) -> Option<ConnectionlessPacket> {
        self.server.receive(from, datagram, self.now);
        let answer = self.server.take_datagrams().next()?;
        ConnectionlessPacket::parse(&answer.bytes)?.packet
    }

    pub fn run(&mut self, seconds: f64) {
        self.run_until(seconds, |_| false);
    }

    /// Runs, and calls `observe` after every update of the server.
    pub fn run_observing(&mut self, seconds: f64, mut observe: impl FnMut(&mut TestNetwork)) {
        self.run_until(seconds, |network| {
            observe(network);
            false
        });
    }

    /// Runs until `is_done`, which is asked after every update of the server. Returns false if
    /// `seconds` pass first.
    pub fn run_until(
        &mut self,
        seconds: f64,
        mut is_done: impl FnMut(&mut TestNetwork) -> bool,
    ) -> bool {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.now = self.next_event_time();
            self.deliver_datagrams();
            self.run_client_frames();

            let is_server_due = self.now == self.next_server_update;
            if is_server_due {
                self.next_server_update += Duration::from_secs(1) / TICKS_PER_SECOND as u32;
                self.server.update(self.now, 0);
            }
            self.send_server_datagrams();

            if is_server_due && is_done(self) {
                return true;
            }
        }
        false
    }

    /// Runs until this client has had one more frame.
    pub fn run_frame_of(&mut self, index: usize) {
        let wait = self.clients[index].next_frame - self.now;
        self.run(wait.as_secs_f64());
    }

    /// When the next frame, arrival or update of the server is due.
    fn next_event_time(&self) -> Instant {
        let frames = self.clients.iter().map(|client| client.next_frame);
        frames
            .chain(self.in_flight.next_arrival())
            .fold(self.next_server_update, Instant::min)
    }

    fn deliver_datagrams(&mut self) {
        while let Some(RoutedDatagram { from, to, bytes }) = self.in_flight.take_arrived(self.now) {
            if to == SERVER_ADDRESS {
                self.server.receive(from, &bytes, self.now);
                if let Some(link) = self.ordered_link_of(from) {
                    link.outbox.note_answer();
                }
            } else if let Some(index) = self.client_at(to) {
                self.clients[index].client.receive(from, &bytes, self.now);
            }
        }
    }

    fn run_client_frames(&mut self) {
        for index in 0..self.clients.len() {
            let client = &mut self.clients[index];
            if client.next_frame > self.now {
                continue;
            }
            let address = client.address;
            let link = client.link;
            for datagram in client.run_frame(self.now) {
                self.send(address, datagram, link);
            }
        }
    }

    fn send_server_datagrams(&mut self) {
        let mut datagrams: Vec<Datagram> = self.server.take_datagrams().collect();
        for client in &mut self.clients {
            if let Some(link) = &mut client.ordered_link {
                pass_through_outbox(&mut datagrams, client.address, &mut link.outbox);
            }
        }

        for datagram in datagrams {
            let link = match self.client_at(datagram.peer) {
                Some(index) => self.clients[index].link,
                None => SILENT,
            };
            self.send(SERVER_ADDRESS, datagram, link);
        }
    }

    fn ordered_link_of(&mut self, address: SocketAddr) -> Option<&mut OrderedLink> {
        let index = self.client_at(address)?;
        self.clients[index].ordered_link.as_mut()
    }

    fn client_at(&self, address: SocketAddr) -> Option<usize> {
        self.clients
            .iter()
            .position(|client| client.address == address)
    }

    fn send(&mut self, from: SocketAddr, datagram: Datagram, link: LinkConditions) {
        let size = datagram.bytes.len();
        assert!(size <= MAX_DATAGRAM_BYTES, "a datagram of {size} bytes");

        let datagram = RoutedDatagram {
            from,
            to: datagram.peer,
            bytes: datagram.bytes,
        };
        if let Some(capture) = &mut self.capture {
            capture.push(datagram.clone());
        }

        let now = self.now;
        let client = if from == SERVER_ADDRESS {
            datagram.to
        } else {
            from
        };
        match self.ordered_link_of(client).map(|link| link.arrival(now)) {
            Some(arrival) => self.in_flight.send_for(arrival, datagram),
            None => self.in_flight.send(datagram, link, now, &mut self.rng),
        }
    }
}

/// Replaces the datagrams for `peer` with those that its outbox lets out.
fn pass_through_outbox(datagrams: &mut Vec<Datagram>, peer: SocketAddr, outbox: &mut SocketOutbox) {
    let batch = datagrams.extract_if(.., |datagram| datagram.peer == peer);
    let batch: Vec<Vec<u8>> = batch.map(|datagram| datagram.bytes).collect();
    if !batch.is_empty() {
        outbox.replace(batch);
    }
    let due = outbox.take_due().into_iter();
    datagrams.extend(due.map(|bytes| Datagram { peer, bytes }));
}
