//! The harness: programs on a network. Program 0 is the first host.
//!
//! Each program has a computer of its own, with the same index, until one is added beside another.
//! A guest's computer has a firewall, as a laptop does.

use super::lan::{Firewall, Lan};
use super::program::Program;
use crate::arena::TICKS_PER_SECOND;
use crate::client::{Bot, Client, ConnectionError, JoinRequest, Session};
use crate::game::{HostOptions, Match, Mode, Subject};
use crate::net_tests::network::{CLEAN, LinkConditions, TestClient, config, join_request, stage};
use crate::peer::Peer;
use crate::protocol::{AdminCommand, Nonce, SeatGroup, SecretKey, TokenSeat, encode};
use crate::server::{GameSetup, HostKind, Server, ServerConfig, Standby, StandbyOrder};
use std::collections::VecDeque;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;
use web_time::Instant;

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

/// Programs that play one game. A program is named by its index.
pub struct Room {
    pub programs: Vec<Program>,
    pub lan: Lan,
    /// The programs that have taken over, in order.
    pub takeovers: Vec<usize>,
    pub now: Instant,
    /// The host's [`Self::fingerprint`] at each tick of the last half second, once it is `Some`.
    pub recent_states: Option<VecDeque<blake3::Hash>>,
    password: String,
}

/// What a program's seats first tell a host that they have in common.
pub fn machine_nonce(program: usize) -> Nonce {
    Nonce([program as u8; 8])
}

pub fn host_config(seed: u64) -> ServerConfig {
    ServerConfig {
        seed,
        ..config(HostKind::Hosted(machine_nonce(0)))
    }
}

// Setting a room up.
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
            programs: vec![Program::new(0, 0, 0)],
            lan: Lan::new(link, config.seed),
            takeovers: Vec::new(),
            recent_states: None,
            now: Instant::now(),
            password: config.passwords.game.as_str().into(),
        };
        room.lan.add_computer(None);

        let has_window = config.host_kind != HostKind::Dedicated;
        room.programs[0].server = Some(Server::new(config, setup, SecretKey([7; 32]), room.now));
        if has_window {
            room.add_seat(0, |_| {});
        }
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

    /// Adds a computer with a program of one seat, which begins to join the present host.
    pub fn add_guest(&mut self, is_willing: bool) -> usize {
        let computer = self.lan.add_computer(Some(Firewall::default()));
        let program = self.add_program(computer, |_| {});
        self.programs[program].is_willing = is_willing;
        program
    }

    /// Starts a window on a computer, which begins to join the present host.
    pub fn add_program(&mut self, computer: usize, change: impl FnOnce(&mut JoinRequest)) -> usize {
        let index = self.programs.len();
        let neighbours = self.programs.iter().filter(|one| one.computer == computer);
        self.programs
            .push(Program::new(index, computer, neighbours.count()));
        self.add_seat(index, change);
        index
    }

    /// Adds a seat that a bot plays. The first of program 3 is called `P3`.
    pub fn add_seat(&mut self, index: usize, change: impl FnOnce(&mut JoinRequest)) {
        let name = format!("P{index}");
        let server = self.host_address_for(index);
        let program = &mut self.programs[index];
        let first_seat = program.seats().next();
        let shared = first_seat.and_then(|seat| seat.client.seat_mate_request());
        let mut request = JoinRequest {
            servers: vec![server],
            seats: shared.map_or(SeatGroup::last_at(machine_nonce(index)), |shared| {
                shared.seats
            }),
            token_seat: TokenSeat::Window(program.seats().count()),
            ..join_request(&name, &self.password, &name)
        };
        change(&mut request);

        let address = program.open_port();
        let client = Client::new(request, SecretKey([9; 32]).derive(&address), self.now);
        let mut seat = TestClient::new(client, address, CLEAN, self.now);
        seat.bot = Some(Bot::new(index as u64));
        match &mut program.peer {
            Some(peer) => peer.add_seat(seat),
            None => {
                let own_server = program.server.is_some().then_some(server);
                program.peer = Some(Peer::new(seat, Vec::new(), own_server));
            }
        }
    }

    /// The player of the present host answers its firewall's question with Allow.
    pub fn open_firewall_of_host(&mut self) {
        let computer = self.programs[self.host()].computer;
        self.lan.computers[computer].firewall = None;
    }
}

// Looking at it.
impl Room {
    /// The program that has last become the host.
    pub fn host(&self) -> usize {
        self.takeovers.last().copied().unwrap_or(0)
    }

    /// Where a program reaches the present host.
    pub fn host_address_for(&self, program: usize) -> SocketAddr {
        let host = &self.programs[self.host()];
        if self.programs[program].computer == host.computer {
            return SocketAddr::from((Ipv4Addr::LOCALHOST, host.game_port));
        }
        SocketAddr::new(self.lan.computers[host.computer].ip, host.game_port)
    }

    pub fn server(&mut self) -> &mut Server {
        let host = self.host();
        self.programs[host].server.as_mut().expect("the host runs")
    }

    pub fn game(&self) -> &Match {
        let server = self.programs[self.host()].server.as_ref();
        server.expect("the host runs").game()
    }

    /// A hash of the host's whole arena, its table and its round's number.
    pub fn fingerprint(&self) -> blake3::Hash {
        let game = self.game();
        let round = game.round_state(Subject::default()).round;
        blake3::hash(&encode(&(game.world(), game.table(), round)))
    }

    /// A program's first seat.
    pub fn seat(&self, program: usize) -> &TestClient {
        self.programs[program].peer.as_ref().unwrap().first()
    }

    pub fn seat_mut(&mut self, program: usize) -> &mut TestClient {
        self.programs[program].peer.as_mut().unwrap().first_mut()
    }

    pub fn session(&self, program: usize) -> &Session {
        self.seat(program)
            .client
            .session()
            .expect("the program has joined")
    }

    /// Why the connection of a program's last seat has ended, if it has.
    pub fn error(&self, program: usize) -> Option<&ConnectionError> {
        self.programs[program].seats().last()?.client.error()
    }

    pub fn may_carry_on(&self, program: usize) -> bool {
        self.programs[program]
            .peer
            .as_ref()
            .is_some_and(Peer::may_carry_on)
    }

    /// The programs that are on, and whose server runs.
    pub fn running_hosts(&self) -> Vec<usize> {
        let is_hosting =
            |&index: &usize| !self.programs[index].is_off && self.programs[index].server.is_some();
        (0..self.programs.len()).filter(is_hosting).collect()
    }

    /// A program's copy of the game, if the host has confirmed it.
    pub fn copy_at(&mut self, program: usize) -> Option<&mut Match> {
        self.programs[program]
            .standby
            .as_mut()
            .and_then(Standby::confirmed_copy)
    }

    /// The programs that are on, and have a confirmed copy.
    pub fn successors(&mut self) -> Vec<usize> {
        (0..self.programs.len())
            .filter(|&index| !self.programs[index].is_off && self.copy_at(index).is_some())
            .collect()
    }

    /// Whether every seat of every program that is on hears the present host.
    pub fn are_all_with_host(&self) -> bool {
        (0..self.programs.len())
            .all(|index| self.programs[index].is_off || self.is_with_host(index))
    }

    pub fn is_with_host(&self, program: usize) -> bool {
        let host = &self.programs[self.host()];
        let host_address = SocketAddr::new(self.lan.computers[host.computer].ip, host.game_port);
        let hears_host = |session: &Session| {
            [host_address, self.host_address_for(program)].contains(&session.server_address())
                && session.active_stage().is_some()
                && !session.is_reconnecting()
        };
        let mut clients = self.programs[program].seats().map(|seat| &seat.client);
        clients.all(|client| client.error().is_none() && client.session().is_some_and(hears_host))
    }
}

// Running it.
impl Room {
    pub fn apply(&mut self, command: AdminCommand) {
        let now = self.now;
        self.server().apply(command, now).unwrap();
    }

    /// The host chooses Hand over.
    pub fn hand_over(&mut self) {
        let now = self.now;
        self.server().hand_over(now);
    }

    /// The player of a program that is offered it chooses to carry on there.
    pub fn carry_on(&mut self, program: usize) {
        assert!(self.may_carry_on(program));
        let standby = self.programs[program].standby.as_mut().unwrap();
        standby.obey(StandbyOrder::CarryOn, self.now);
    }

    #[track_caller]
    pub fn await_successors(&mut self, count: usize) {
        let is_settled = self.run_until(30.0, |room| {
            room.successors().len() >= count && room.are_all_with_host()
        });
        assert!(is_settled, "{:?} are successors", self.successors());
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
            for (index, program) in self.programs.iter_mut().enumerate() {
                if !program.is_off && program.update(&mut self.lan, self.now) {
                    self.takeovers.push(index);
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
        while let Some(delivery) = self.lan.next_delivery(self.now) {
            for program in &mut self.programs {
                if program.computer != delivery.computer {
                    continue;
                }
                if !program.is_off {
                    program.receive(&delivery, self.now);
                } else if let Some(unread) = &mut program.unread {
                    unread.push(delivery.clone());
                }
            }
        }
    }
}
