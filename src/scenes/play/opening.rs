//! From a plan to a connection. All of it runs on a worker thread.

use crate::client::{JoinRequest, Session, SocketClient};
use crate::net::{Address, Bind, Socket};
use crate::protocol::{Nonce, Password, Profile};
use crate::scenes::failure::Failure;
use crate::scenes::worker::Progress;
use crate::server::{HostKind, Hosting, ServerThread, run_recorder};
use crate::store::Store;
use std::thread;
use std::time::Duration;

#[derive(Clone)]
pub enum Plan {
    Own(Box<Hosting>),
    /// As typed, so that the Join screen can show it again.
    Join {
        address: String,
        password: String,
    },
}

/// The connection is declared first, so that it says goodbye before the server stops.
pub struct GameConnection {
    pub connection: SocketClient,
    pub server: Option<ServerThread>,
}

impl GameConnection {
    pub fn session(&self) -> Option<&Session> {
        self.connection.client.session()
    }
}

/// `Ok(None)` if the player cancelled.
pub fn open(
    plan: &Plan,
    profile: Profile,
    bind: Bind,
    store: &Store,
    progress: &Progress,
) -> Result<Option<GameConnection>, Failure> {
    let nonce = Nonce(rand::random());
    let (server, servers, password) = match plan {
        Plan::Join { address, password } => {
            (None, address.parse::<Address>()?.resolve(bind)?, password)
        }
        Plan::Own(hosting) => {
            let programme = hosting.load_stage(store)?;
            if !progress.reach(0.2) {
                return Ok(None);
            }
            let (bind, port, keeper) = if hosting.is_open {
                (bind, hosting.port, HostKind::Host(nonce))
            } else {
                (Bind::LOOPBACK, Some(0), HostKind::Solo(nonce))
            };
            let server = ServerThread::start(
                Socket::listen(bind, port)?,
                hosting.config(profile.name.clone(), keeper),
                programme,
                run_recorder(store),
            )?;
            let own = (bind.own_address(), server.address().port()).into();
            (Some(server), vec![own], &hosting.password)
        }
    };
    let mut line = GameConnection {
        connection: SocketClient::open(JoinRequest {
            servers,
            nonce,
            profile,
            password: Password::new(password),
        })?,
        server,
    };
    // The connection's own time-outs end this.
    loop {
        line.connection.update(|_| None);
        if let Some(ending) = line.connection.client.error() {
            return Err(ending.clone().into());
        }
        match line.session() {
            Some(session) if session.active_stage().is_some() => return Ok(Some(line)),
            session if !progress.reach(if session.is_some() { 0.8 } else { 0.4 }) => {
                return Ok(None);
            }
            _ => thread::sleep(Duration::from_millis(2)),
        }
    }
}
