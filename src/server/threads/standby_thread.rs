//! The thread that gives a successor its socket and its clock. When it takes over, the same thread
//! goes on as the server's.

use super::server_thread::{CpuUsage, ServerLoop, ServerTask};
use crate::net::{ServerSocket, Socket};
use crate::protocol::{Appointment, Nonce, Password, SecretKey};
use crate::server::handover::{Standby, StandbySetup};
use crate::server::setup::hosting::{best_runs_by_stage, save_report};
use crate::server::{Server, ServerThread};
use crate::store::Store;
use std::io;
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

const READ_PERIOD: Duration = Duration::from_millis(10);

/// A running successor. Dropping it frees the port.
pub struct StandbyThread {
    thread: ServerThread,
    commands: Sender<StandbyCommand>,
    changes: Receiver<StandbyStatus>,
    status: StandbyStatus,
}

/// What the window asks of the thread.
enum StandbyCommand {
    Accept(Appointment),
    CarryOn,
}

/// What the thread is doing.
#[derive(Clone, PartialEq)]
enum StandbyStatus {
    Following,
    MayCarryOn,
    /// With the game's password.
    Hosting(Password),
}

/// Lets a player who has lost the host carry the game on at their own machine.
#[derive(Clone)]
pub struct CarryOnOffer(Sender<StandbyCommand>);

impl CarryOnOffer {
    /// Does nothing if the host has been heard meanwhile.
    pub fn accept(&self) {
        let _ = self.0.send(StandbyCommand::CarryOn);
    }
}

impl StandbyThread {
    /// `machine` is the one that this window's seats have joined with.
    pub fn start(socket: Socket, machine: Nonce, store: Store) -> io::Result<StandbyThread> {
        let address = socket.local_address();
        let (commands, command_queue) = mpsc::channel();
        let (change_sender, changes) = mpsc::channel();

        let thread = ServerThread::spawn(address, move |task_queue, waiter, flags| {
            let mut standby_loop = StandbyLoop {
                standby: Standby::new(StandbySetup {
                    machine,
                    secret: SecretKey::random(),
                    rankings: best_runs_by_stage(&store.ranking()),
                }),
                socket: ServerSocket::new(socket),
                command_queue,
                changes: change_sender,
            };
            let Some(server) = standby_loop.run(&task_queue) else {
                return CpuUsage::default();
            };

            let mut socket = standby_loop.socket;
            socket.listen_for_probes();
            log::info!("listening={address}");
            let server_loop = ServerLoop {
                server,
                socket,
                task_queue,
                waiter,
                on_report: Box::new(move |report| save_report(&report, &store)),
                flags,
            };
            server_loop.run()
        })?;

        Ok(StandbyThread {
            thread,
            commands,
            changes,
            status: StandbyStatus::Following,
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.thread.address()
    }

    pub fn is_running(&self) -> bool {
        self.thread.is_running()
    }

    pub fn accept(&self, appointment: Appointment) {
        // If the thread is gone, the host notices that nothing is acknowledged.
        let _ = self.commands.send(StandbyCommand::Accept(appointment));
    }

    /// Learns what the thread is doing. Returns the game's password once it has taken over.
    pub fn poll(&mut self) -> Option<Password> {
        if let Some(status) = self.changes.try_iter().last() {
            self.status = status;
        }
        match &self.status {
            StandbyStatus::Hosting(password) => Some(password.clone()),
            StandbyStatus::Following | StandbyStatus::MayCarryOn => None,
        }
    }

    pub fn carry_on_offer(&self) -> Option<CarryOnOffer> {
        let is_offered = self.status == StandbyStatus::MayCarryOn;
        is_offered.then(|| CarryOnOffer(self.commands.clone()))
    }

    /// Call once it has taken over.
    pub fn into_server(self) -> ServerThread {
        self.thread
    }
}

/// All that the thread owns until it takes over.
struct StandbyLoop {
    standby: Standby,
    socket: ServerSocket,
    command_queue: Receiver<StandbyCommand>,
    changes: Sender<StandbyStatus>,
}

impl StandbyLoop {
    /// Returns the server that it has become, or `None` when it is told to stop.
    fn run(&mut self, task_queue: &Receiver<ServerTask>) -> Option<Server> {
        let mut last_status = StandbyStatus::Following;
        loop {
            if let Err(RecvTimeoutError::Disconnected) = task_queue.recv_timeout(READ_PERIOD) {
                return None;
            }
            let server = self.update(Instant::now());

            let status = match &server {
                Some(server) => StandbyStatus::Hosting(server.passwords().game.clone()),
                None if self.standby.may_carry_on() => StandbyStatus::MayCarryOn,
                None => StandbyStatus::Following,
            };
            if status != last_status {
                let _ = self.changes.send(status.clone());
                last_status = status;
            }
            if server.is_some() {
                return server;
            }
        }
    }

    fn update(&mut self, now: Instant) -> Option<Server> {
        for command in self.command_queue.try_iter() {
            match command {
                StandbyCommand::Accept(appointment) => self.standby.accept(appointment, now),
                StandbyCommand::CarryOn => {
                    if let Some(server) = self.standby.carry_on(now) {
                        return Some(server);
                    }
                }
            }
        }

        let unix_time = jiff::Timestamp::now().as_second();
        self.socket
            .receive(|from, datagram| self.standby.receive(from, datagram, now, unix_time));
        for datagram in self.standby.take_datagrams() {
            self.socket.send(&datagram);
        }
        self.standby.update(now)
    }
}
