//! The harness: one server, its guests, and the air between them.

use crate::arena::{GameRng, HostOptions, Input, Snake, Tick};
use crate::assets::Stage;
use crate::client::{Bot, Client, JoinRequest, PredictedState, Session};
use crate::net::{Datagram, MAX_DATAGRAM_BYTES};
use crate::protocol::{ClientCommand, Name, Nonce, Password, Profile, SecretKey, ServerEvent};
use crate::server::{AdminCommand, HostKind, Server, ServerConfig, StageSetup};
use rand::{RngExt, SeedableRng};
use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

pub const SERVER: SocketAddr = SocketAddr::new(IpAddr::V4(Ipv4Addr::LOCALHOST), 1);
/// The first guest's.
pub const HOST_NONCE: Nonce = Nonce([0; 8]);

/// Each way.
#[derive(Clone, Copy)]
pub struct LinkConditions {
    pub delay_ms: f64,
    pub jitter_ms: f64,
    pub loss: f64,
    pub duplicates: f64,
}

pub const CLEAN: LinkConditions = LinkConditions {
    delay_ms: 1.0,
    jitter_ms: 0.0,
    loss: 0.0,
    duplicates: 0.0,
};
pub const POOR: LinkConditions = LinkConditions {
    delay_ms: 25.0,
    jitter_ms: 10.0,
    loss: 0.05,
    duplicates: 0.0,
};
pub const AWFUL: LinkConditions = LinkConditions {
    delay_ms: 75.0,
    jitter_ms: 25.0,
    loss: 0.2,
    duplicates: 0.05,
};
pub const SILENT: LinkConditions = LinkConditions { loss: 1.0, ..CLEAN };

pub type Script = Box<dyn FnMut(&PredictedState) -> Option<Input>>;

pub struct TestClient {
    pub client: Client,
    pub address: SocketAddr,
    pub link: LinkConditions,
    /// With neither, the autopilot steers.
    pub bot: Option<Bot>,
    pub script: Option<Script>,
    pub events: Vec<ServerEvent>,
    pub frame: Duration,
    pub last_sent: Vec<u8>,
    next_frame: Instant,
}

pub struct TestNetwork {
    pub server: Server,
    pub clients: Vec<TestClient>,
    pub link: LinkConditions,
    pub now: Instant,
    pub rng: GameRng,
    /// Every datagram sent since this was set to `Some`, with its sender, lost ones included.
    pub capture: Option<Vec<Datagram>>,
    joined: u64,
    next_beat: Instant,
    /// By arrival and then by order of sending; each with its destination.
    in_flight: BTreeMap<(Instant, u64), (SocketAddr, Datagram)>,
    sent: u64,
}

pub fn config(keeper: HostKind) -> ServerConfig {
    // Close to the wrap, so that every trial crosses it.
    ServerConfig {
        name: Name::new("Trial"),
        host_kind: keeper,
        password: Password::default(),
        max_players: 64,
        seed: 1,
        first_tick: Tick(u32::MAX - 400),
    }
}

/// A stage from the lines after its version and name.
pub fn stage(rest: &str) -> Stage {
    Stage::parse(
        "trial.toml",
        &format!("version = 1\nname = \"Trial\"\n{rest}"),
    )
    .unwrap()
}

impl TestNetwork {
    pub fn new(
        config: ServerConfig,
        stage: Stage,
        options: HostOptions,
        air: LinkConditions,
    ) -> TestNetwork {
        let (now, dice) = (Instant::now(), GameRng::seed_from_u64(config.seed));
        let server = Server::new(
            config,
            StageSetup {
                stage,
                options,
                ranking: Vec::new(),
            },
            SecretKey([7; 32]),
            now,
        );
        TestNetwork {
            server,
            clients: Vec::new(),
            link: air,
            now,
            rng: dice,
            capture: None,
            joined: 0,
            next_beat: now,
            in_flight: BTreeMap::new(),
            sent: 0,
        }
    }

    pub fn on(stage: Stage, air: LinkConditions) -> TestNetwork {
        TestNetwork::new(
            config(HostKind::Host(HOST_NONCE)),
            stage,
            HostOptions::default(),
            air,
        )
    }

    /// Starts a handshake, and returns the guest's place in the list.
    pub fn connect(&mut self, name: &str, password: &str) -> usize {
        let (nonce, profile) = (
            Nonce(self.joined.to_le_bytes()),
            Profile {
                name: Name::new(name),
                skin: 0,
            },
        );
        self.joined += 1;
        let client = Client::new(
            JoinRequest {
                servers: vec![SERVER],
                nonce,
                profile,
                password: Password::new(password),
            },
            self.now,
        );
        let address = (Ipv4Addr::from_bits(0x7f01_0000 + self.joined as u32), 2).into();
        let next_frame = self.now + Duration::from_micros(self.rng.random_range(0..16_000));
        self.clients.push(TestClient {
            client,
            address,
            link: self.link,
            bot: None,
            script: None,
            events: Vec::new(),
            frame: Duration::from_micros(16_670),
            last_sent: Vec::new(),
            next_frame,
        });
        self.clients.len() - 1
    }

    pub fn join(&mut self, name: &str) -> usize {
        let guest = self.connect(name, "");
        assert!(self.run_until(10.0, |party| {
            party.clients[guest]
                .client
                .session()
                .is_some_and(|session| session.active_stage().is_some())
        }));
        guest
    }

    pub fn enter(&mut self, name: &str) -> usize {
        let guest = self.join(name);
        self.command(guest, ClientCommand::Enter);
        assert!(self.run_until(10.0, |party| party.session(guest).state().own().is_some()));
        guest
    }

    pub fn session(&self, guest: usize) -> &Session {
        self.clients[guest]
            .client
            .session()
            .expect("the guest has joined")
    }

    pub fn session_mut(&mut self, guest: usize) -> &mut Session {
        self.clients[guest]
            .client
            .session_mut()
            .expect("the guest has joined")
    }

    pub fn snake(&self, guest: usize) -> Option<&Snake> {
        self.server.world().snake_of(self.session(guest).me)
    }

    pub fn command(&mut self, guest: usize, command: ClientCommand) {
        self.session_mut(guest).command(&command);
    }

    pub fn apply(&mut self, power: AdminCommand) {
        self.server.apply(power, self.now);
    }

    pub fn run(&mut self, seconds: f64) {
        self.run_until(seconds, |_| false);
    }

    /// `done` is asked after every beat of the server.
    pub fn run_until(
        &mut self,
        seconds: f64,
        mut done: impl FnMut(&mut TestNetwork) -> bool,
    ) -> bool {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            let arrival = self.in_flight.first_key_value().map(|((at, _), _)| *at);
            self.now = self
                .clients
                .iter()
                .map(|guest| guest.next_frame)
                .chain(arrival)
                .fold(self.next_beat, Instant::min);
            self.deliver();
            self.run_frames();
            let beats = self.now == self.next_beat;
            if beats {
                self.next_beat += Duration::from_secs(1) / 60;
                self.server.update(self.now, 0);
            }
            for datagram in self.server.take_datagrams().collect::<Vec<_>>() {
                let air = self
                    .clients
                    .iter()
                    .find(|guest| guest.address == datagram.peer)
                    .map_or(SILENT, |guest| guest.link);
                self.launch(SERVER, datagram, air);
            }
            if beats && done(self) {
                return true;
            }
        }
        false
    }

    fn deliver(&mut self) {
        while let Some(entry) = self
            .in_flight
            .first_entry()
            .filter(|entry| entry.key().0 <= self.now)
        {
            let (to, Datagram { peer, bytes }) = entry.remove();
            match self.clients.iter_mut().find(|guest| guest.address == to) {
                Some(guest) => guest.client.receive(peer, &bytes, self.now),
                None if to == SERVER => self.server.receive(peer, &bytes, self.now),
                None => {}
            }
        }
    }

    fn run_frames(&mut self) {
        for index in 0..self.clients.len() {
            let TestClient {
                client,
                address,
                link: air,
                bot,
                script: hands,
                events: news,
                frame,
                last_sent,
                next_frame,
            } = &mut self.clients[index];
            if *next_frame > self.now {
                continue;
            }
            *next_frame += *frame;
            client.update(self.now, |picture| {
                bot.as_mut()
                    .and_then(|bot| bot.drive(picture))
                    .or_else(|| hands.as_mut()?(picture))
            });
            if let Some(session) = client.session_mut() {
                bot.iter_mut().for_each(|bot| bot.update(session));
                news.extend(session.take_events());
            }
            let (datagrams, from, air) =
                (client.take_datagrams().collect::<Vec<_>>(), *address, *air);
            datagrams
                .last()
                .inspect(|datagram| last_sent.clone_from(&datagram.bytes));
            datagrams
                .into_iter()
                .for_each(|datagram| self.launch(from, datagram, air));
        }
    }

    fn launch(
        &mut self,
        from: SocketAddr,
        Datagram { peer, bytes }: Datagram,
        air: LinkConditions,
    ) {
        assert!(
            bytes.len() <= MAX_DATAGRAM_BYTES,
            "a datagram of {} bytes",
            bytes.len()
        );
        if let Some(capture) = &mut self.capture {
            capture.push(Datagram {
                peer: from,
                bytes: bytes.clone(),
            });
        }
        let copies = if self.rng.random_bool(air.loss) {
            0
        } else {
            1 + usize::from(self.rng.random_bool(air.duplicates))
        };
        for bytes in std::iter::repeat_n(bytes, copies) {
            let delay = Duration::from_secs_f64(
                (air.delay_ms + self.rng.random_range(-air.jitter_ms..=air.jitter_ms)) / 1e3,
            );
            self.sent += 1;
            self.in_flight.insert(
                (self.now + delay, self.sent),
                (peer, Datagram { peer: from, bytes }),
            );
        }
    }
}
