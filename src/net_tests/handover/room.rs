//! The harness: machines that each have clients, and may have a successor or a server.
//!
//! It does for each machine what a window does. Machine 0 is the first host.

use crate::arena::{GameRng, TICKS_PER_SECOND};
use crate::client::{Bot, Client, JoinRequest, Session};
use crate::game::{HostOptions, Match, Mode, Subject};
use crate::net::{Datagram, MAX_DATAGRAM_BYTES};
use crate::net_tests::network::{
    CLEAN, InFlightDatagrams, LinkConditions, RoutedDatagram, SILENT, TestClient, config,
    join_request, stage,
};
use crate::protocol::{
    AdminCommand, ClientCommand, Nonce, SeatGroup, SecretKey, ServerEvent, TokenSeat, encode,
};
use crate::server::{
    GameSetup, HostKind, Server, ServerConfig, ServerReport, Standby, StandbyOrder, StandbyReport,
    StandbySetup,
};
use rand::SeedableRng;
use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

const GAME_PORT: u16 = 1;
const STANDBY_PORT: u16 = 50;
const FIRST_CLIENT_PORT: u16 = 100;
pub const SMALL_STAGE: &str = "field.radius = 1300\nsnakes.population = 8\nfood.pellets = 300";

/// Three short rounds.
pub fn series() -> HostOptions {
    HostOptions {
        mode: Mode::Timed,
        rounds: 3,
        round_seconds: 10,
        intermission_seconds: 4,
        ..HostOptions::default()
    }
}

/// One computer.
#[derive(Default)]
pub struct Machine {
    pub seats: Vec<TestClient>,
    pub server: Option<Server>,
    pub standby: Option<Standby>,
    /// False for bots, and for a player who declines.
    pub is_willing: bool,
    /// The machines whose datagrams its firewall keeps from the game's port.
    pub blocks: BTreeSet<usize>,
    pub is_off: bool,
    /// All that its servers have reported.
    pub reports: Vec<ServerReport>,
    /// The bytes that have come to the game's port.
    pub received_bytes: usize,
    pub may_carry_on: bool,
    has_volunteered: bool,
    /// How many of its first seat's events it has acted on.
    events_read: usize,
}

/// Machines on one network. A machine is named by its index.
pub struct Room {
    pub machines: Vec<Machine>,
    pub link: LinkConditions,
    /// The pairs of machines, sender first, between which nothing passes.
    pub cut: BTreeSet<(usize, usize)>,
    /// The machines that have taken over, in order.
    pub takeovers: Vec<usize>,
    pub now: Instant,
    /// The host's [`Self::fingerprint`] at each tick of the last half second, once it is `Some`.
    pub recent_states: Option<VecDeque<blake3::Hash>>,
    password: String,
    rng: GameRng,
    in_flight: InFlightDatagrams,
}

pub fn game_address(machine: usize) -> SocketAddr {
    let ip = Ipv4Addr::new(127, 2, 0, machine as u8);
    SocketAddr::new(ip.into(), GAME_PORT)
}

fn machine_at(address: SocketAddr) -> usize {
    match address.ip() {
        IpAddr::V4(ip) => ip.octets()[3].into(),
        IpAddr::V6(_) => unreachable!("the room has no IPv6"),
    }
}

fn machine_nonce(machine: usize) -> Nonce {
    Nonce([machine as u8; 8])
}

pub fn host_config(seed: u64) -> ServerConfig {
    ServerConfig {
        seed,
        ..config(HostKind::Hosted(machine_nonce(0)))
    }
}

impl Room {
    /// A host alone.
    pub fn new(
        config: ServerConfig,
        stage_lines: &str,
        options: HostOptions,
        link: LinkConditions,
    ) -> Room {
        let setup = GameSetup {
            options,
            ..GameSetup::of_stage(stage(stage_lines))
        };
        let mut room = Room {
            machines: Vec::new(),
            link,
            cut: BTreeSet::new(),
            takeovers: Vec::new(),
            recent_states: None,
            now: Instant::now(),
            password: config.passwords.game.as_str().into(),
            rng: GameRng::seed_from_u64(config.seed),
            in_flight: InFlightDatagrams::default(),
        };
        let server = Server::new(config, setup, SecretKey([7; 32]), room.now);
        room.machines.push(Machine {
            server: Some(server),
            is_willing: true,
            ..Machine::default()
        });
        room.add_seat(0, |_| {});
        room
    }

    /// A host, `windows` guests with a window and `bots` without, whose successors are confirmed.
    pub fn settled(
        windows: usize,
        bots: usize,
        options: HostOptions,
        link: LinkConditions,
        seed: u64,
    ) -> Room {
        let mut room = Room::new(host_config(seed), SMALL_STAGE, options, link);
        for guest in 0..windows + bots {
            room.add_guest(guest < windows);
        }
        room.await_successors(windows.min(2));
        room
    }

    /// Adds a machine with one seat, which begins to join the present host.
    pub fn add_guest(&mut self, is_willing: bool) -> usize {
        self.machines.push(Machine {
            is_willing,
            ..Machine::default()
        });
        let machine = self.machines.len() - 1;
        self.add_seat(machine, |_| {});
        machine
    }

    /// Adds a seat that a bot plays. The first of machine 3 is called `P3`.
    pub fn add_seat(&mut self, machine: usize, change: impl FnOnce(&mut JoinRequest)) {
        let seat = self.machines[machine].seats.len();
        let name = format!("P{machine}");
        let mut request = JoinRequest {
            servers: vec![game_address(self.host())],
            seats: SeatGroup::last_at(machine_nonce(machine)),
            token_seat: TokenSeat::Window(seat),
            ..join_request(&name, &self.password, &name)
        };
        change(&mut request);

        let client = Client::new(
            request,
            SecretKey([9; 32]).derive(&(machine, seat)),
            self.now,
        );
        let address = SocketAddr::new(game_address(machine).ip(), FIRST_CLIENT_PORT + seat as u16);
        let mut client = TestClient::new(client, address, CLEAN, self.now);
        client.bot = Some(Bot::new(machine as u64));
        self.machines[machine].seats.push(client);
    }

    /// The machine that has last become the host.
    pub fn host(&self) -> usize {
        self.takeovers.last().copied().unwrap_or(0)
    }

    pub fn server(&mut self) -> &mut Server {
        let host = self.host();
        self.machines[host].server.as_mut().expect("the host runs")
    }

    pub fn game(&self) -> &Match {
        self.machines[self.host()]
            .server
            .as_ref()
            .expect("the host runs")
            .game()
    }

    /// A hash of the host's whole arena, its table and its round's number.
    pub fn fingerprint(&self) -> blake3::Hash {
        let game = self.game();
        let round = game.round_state(Subject::default()).round;
        blake3::hash(&encode(&(game.world(), game.table(), round)))
    }

    pub fn apply(&mut self, command: AdminCommand) {
        let now = self.now;
        self.server().apply(command, now).unwrap();
    }

    /// That of a machine's first seat.
    pub fn session(&self, machine: usize) -> &Session {
        self.machines[machine].seats[0]
            .client
            .session()
            .expect("the machine has joined")
    }

    /// The machines that are on, and whose server runs.
    pub fn running_hosts(&self) -> Vec<usize> {
        let is_hosting =
            |&index: &usize| !self.machines[index].is_off && self.machines[index].server.is_some();
        (0..self.machines.len()).filter(is_hosting).collect()
    }

    /// The machines that are on, and have a confirmed copy.
    pub fn successors(&mut self) -> Vec<usize> {
        let has_copy = |machine: &mut Machine| {
            machine
                .standby
                .as_mut()
                .and_then(Standby::confirmed_copy)
                .is_some()
        };
        let machines = self.machines.iter_mut().enumerate();
        machines
            .filter_map(|(index, machine)| (!machine.is_off && has_copy(machine)).then_some(index))
            .collect()
    }

    #[track_caller]
    pub fn await_successors(&mut self, count: usize) {
        let is_settled = self.run_until(30.0, |room| {
            room.successors().len() >= count && room.are_all_with_host()
        });
        assert!(is_settled, "{:?} are successors", self.successors());
    }

    /// Whether every seat of every machine that is on hears the present host.
    pub fn are_all_with_host(&self) -> bool {
        (0..self.machines.len())
            .all(|machine| self.machines[machine].is_off || self.is_with_host(machine))
    }

    pub fn is_with_host(&self, machine: usize) -> bool {
        self.machines[machine].seats.iter().all(|seat| {
            let hears_host = |session: &Session| {
                session.server_address() == game_address(self.host())
                    && session.active_stage().is_some()
                    && !session.is_reconnecting()
            };
            seat.client.error().is_none() && seat.client.session().is_some_and(hears_host)
        })
    }

    /// Cuts every link between `side` and the other machines.
    pub fn isolate(&mut self, side: &[usize]) {
        for &inside in side {
            for outside in (0..self.machines.len()).filter(|other| !side.contains(other)) {
                self.cut.extend([(inside, outside), (outside, inside)]);
            }
        }
    }

    /// The player of a machine that is offered it chooses to carry on there.
    pub fn carry_on(&mut self, machine: usize) {
        let standby = self.machines[machine].standby.as_mut().unwrap();
        standby.obey(StandbyOrder::CarryOn, self.now);
    }

    pub fn run(&mut self, seconds: f64) {
        self.run_until(seconds, |_| false);
    }

    /// Runs until `is_done`, which is asked after every tick. False if `seconds` pass first.
    pub fn run_until(&mut self, seconds: f64, mut is_done: impl FnMut(&mut Room) -> bool) -> bool {
        let end = self.now + Duration::from_secs_f64(seconds);
        while self.now < end {
            self.now += Duration::from_secs(1) / TICKS_PER_SECOND as u32;
            self.note_state();
            self.deliver_datagrams();
            for machine in 0..self.machines.len() {
                if !self.machines[machine].is_off {
                    self.run_game_port(machine);
                    self.run_seats(machine);
                    self.act_as_window(machine);
                }
            }
            if is_done(self) {
                return true;
            }
        }
        false
    }

    fn note_state(&mut self) {
        let is_running = self.running_hosts().contains(&self.host());
        if is_running && let Some(mut states) = self.recent_states.take() {
            states.truncate(TICKS_PER_SECOND as usize / 2 - 1);
            states.push_front(self.fingerprint());
            self.recent_states = Some(states);
        }
    }

    fn deliver_datagrams(&mut self) {
        while let Some(RoutedDatagram { from, to, bytes }) = self.in_flight.take_arrived(self.now) {
            let machine = &mut self.machines[machine_at(to)];
            if machine.is_off {
                continue;
            }
            if let Some(seat) = machine.seats.iter_mut().find(|seat| seat.address == to) {
                seat.client.receive(from, &bytes, self.now);
            } else if !machine.blocks.contains(&machine_at(from)) {
                machine.received_bytes += bytes.len();
                if to.port() == GAME_PORT
                    && let Some(server) = &mut machine.server
                {
                    server.receive(from, &bytes, self.now);
                } else if let Some(standby) = &mut machine.standby {
                    standby.receive(from, &bytes, self.now, 0);
                }
            }
        }
    }

    fn run_game_port(&mut self, index: usize) {
        let machine = &mut self.machines[index];
        let mut datagrams = Vec::new();
        if let Some(server) = &mut machine.server {
            server.update(self.now, 0);
            datagrams.extend(server.take_datagrams());
            machine.reports.extend(server.take_reports());
            machine.server.take_if(|server| server.has_ended());
        }
        self.send(game_address(index), datagrams);

        let machine = &mut self.machines[index];
        if let Some(standby) = &mut machine.standby {
            if let Some(takeover) = standby.update(self.now) {
                machine.server = Some(standby.host(takeover, GAME_PORT, self.now));
                self.takeovers.push(index);
            }
            let datagrams = standby.take_datagrams().collect();
            self.send(
                SocketAddr::new(game_address(index).ip(), STANDBY_PORT),
                datagrams,
            );
        }
    }

    fn run_seats(&mut self, machine: usize) {
        for seat in 0..self.machines[machine].seats.len() {
            let client = &mut self.machines[machine].seats[seat];
            let address = client.address;
            let datagrams = client.run_frame(self.now);
            self.send(address, datagrams);
        }
    }

    fn act_as_window(&mut self, index: usize) {
        let machine = &mut self.machines[index];
        let first = &mut machine.seats[0];
        let Some(duties) = first.client.successor_duties() else {
            return;
        };
        let Some(session) = first.client.session_mut() else {
            return;
        };

        for event in &first.events[machine.events_read..] {
            if let ServerEvent::HostChanged { .. } = event {
                machine.has_volunteered = false;
            }
        }
        if let Some(standby) = &mut machine.standby {
            standby.obey(StandbyOrder::Hold(duties), self.now);
            for report in standby.take_reports() {
                match report {
                    StandbyReport::Accepted(epoch, address) => {
                        session.send_command(&ClientCommand::StandBy(epoch, address))
                    }
                    StandbyReport::Offers(is_offered) => machine.may_carry_on = is_offered,
                    StandbyReport::TookOver(_) => {}
                }
            }
        } else if !duties.appointments.is_empty() {
            let setup = StandbySetup {
                machine: machine_nonce(index),
                address: SocketAddr::new(game_address(index).ip(), STANDBY_PORT),
                secret: SecretKey([8; 32]).derive(&index),
                rankings: BTreeMap::new(),
            };
            machine.standby = Some(Standby::new(setup, duties, self.now));
        }
        machine.events_read = first.events.len();

        let is_willing = machine.is_willing && machine.server.is_none();
        if is_willing != machine.has_volunteered {
            machine.has_volunteered = is_willing;
            session.send_command(&ClientCommand::SetWillingToHost(is_willing));
        }
    }

    fn send(&mut self, from: SocketAddr, datagrams: Vec<Datagram>) {
        for Datagram { peer: to, bytes } in datagrams {
            assert!(
                bytes.len() <= MAX_DATAGRAM_BYTES,
                "a datagram of {} bytes",
                bytes.len()
            );
            let route = (machine_at(from), machine_at(to));
            let link = if route.0 == route.1 {
                CLEAN
            } else if self.cut.contains(&route) {
                SILENT
            } else {
                self.link
            };
            self.in_flight.send(
                RoutedDatagram { from, to, bytes },
                link,
                self.now,
                &mut self.rng,
            );
        }
    }
}
