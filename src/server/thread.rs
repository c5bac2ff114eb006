//! The thread that gives a server its socket and its clock.

use super::{AdminCommand, Server, ServerConfig, StageSetup};
use crate::arena::TICKS_PER_SECOND;
use crate::net::Socket;
use crate::protocol::{Run, SecretKey};
use cpu_time::ThreadTime;
use std::io;
use std::net::SocketAddr;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

const BEAT: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);
/// The socket is read this often between beats, which keeps pings honest and its buffer short.
const READ_PERIOD: Duration = Duration::from_millis(4);
/// After a longer stall the lost time is dropped, so the game never races to catch up.
const MOST_CATCH_UP: Duration = Duration::from_millis(100);
const BEATS_TIMED: usize = 1 << 14;

/// Dropping it tells the guests, records their scores, ends the thread and frees the port.
pub struct ServerThread {
    address: SocketAddr,
    powers: Option<Sender<AdminCommand>>,
    thread: Option<JoinHandle<CpuUsage>>,
}

/// What the server's thread cost.
#[derive(Default)]
pub struct CpuUsage {
    /// The thread's CPU time in each of the first few minutes' beats, with the reading before it.
    pub updates: Vec<Duration>,
}

impl ServerThread {
    /// `record` gets each finished run with its stage's id, and must not wait for a disk.
    pub fn start(
        socket: Socket,
        config: ServerConfig,
        programme: StageSetup,
        record: impl Fn(String, Run) + Send + 'static,
    ) -> io::Result<ServerThread> {
        let address = socket.local_address();
        let server = Server::new(config, programme, SecretKey(rand::random()), Instant::now());
        let (powers, inbox) = mpsc::channel();
        let thread = thread::Builder::new()
            .name("server".into())
            .spawn(move || serve(server, &socket, &inbox, record))?;
        log::info!("listening={address}");
        Ok(ServerThread {
            address,
            powers: Some(powers),
            thread: Some(thread),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.address
    }

    pub fn is_running(&self) -> bool {
        self.thread
            .as_ref()
            .is_some_and(|thread| !thread.is_finished())
    }

    pub fn apply(&self, power: AdminCommand) {
        if let Some(powers) = &self.powers {
            // If the thread is gone, the host's own client notices.
            let _ = powers.send(power);
        }
    }

    pub fn stop(&mut self) -> CpuUsage {
        self.powers = None;
        self.thread
            .take()
            .and_then(|thread| thread.join().ok())
            .unwrap_or_default()
    }
}

impl Drop for ServerThread {
    fn drop(&mut self) {
        self.stop();
    }
}

fn serve(
    mut server: Server,
    socket: &Socket,
    powers: &Receiver<AdminCommand>,
    record: impl Fn(String, Run),
) -> CpuUsage {
    let ear = socket.broadcast_listener();
    let (mut next_beat, mut load, mut cpu) =
        (Instant::now(), CpuUsage::default(), ThreadTime::now());
    let mut open = true;
    while open {
        let wait = next_beat
            .saturating_duration_since(Instant::now())
            .min(READ_PERIOD);
        let power = powers.recv_timeout(wait);
        let now = Instant::now();
        for socket in ear.iter().chain([socket]) {
            socket.receive(|from, datagram| server.receive(from, datagram, now));
        }
        match power {
            Ok(power) => server.apply(power, now),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => {
                server.close(now);
                open = false;
            }
        }
        let is_due = now >= next_beat;
        if is_due {
            next_beat = if now - next_beat > MOST_CATCH_UP {
                now
            } else {
                next_beat
            } + BEAT;
            server.update(now, jiff::Timestamp::now().as_second());
        }
        server
            .take_datagrams()
            .for_each(|datagram| socket.send(&datagram));
        server
            .take_runs()
            .for_each(|(stage, run)| record(stage, run));
        if is_due && load.updates.len() < BEATS_TIMED {
            load.updates
                .push(std::mem::replace(&mut cpu, ThreadTime::now()).elapsed());
        }
    }
    load
}
