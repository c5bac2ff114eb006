//! Keeps asking one host what it is running, without joining. A web page's first screen shows that.

use crate::net::{ArrivalTiming, Bind, ClientSocket, Datagram};
use crate::protocol::{ConnectionlessPacket, Nonce, ServerInfo};
use std::io;
use std::net::SocketAddr;
use std::time::Duration;
use web_time::Instant;

const QUESTION_INTERVAL: Duration = Duration::from_millis(500);
const MAX_SILENCE: Duration = Duration::from_secs(3);

/// A socket, and the latest answers that have come to it.
pub struct HostWatch {
    socket: ClientSocket,
    host: SocketAddr,
    nonce: Nonce,
    asked_at: Option<Instant>,
    /// When the host last answered or, before it has, when the watch began.
    heard_at: Instant,
    info: Option<ServerInfo>,
    game_id: Option<Nonce>,
    is_other_version: bool,
}

/// What is known of a host.
pub enum HostAnswer<'a> {
    /// It has not had time to answer.
    Awaited,
    Silent,
    OtherVersion,
    /// It runs the game with this id.
    Game(Nonce, &'a ServerInfo),
}

impl HostWatch {
    pub fn open(host: SocketAddr, bind: Bind) -> io::Result<HostWatch> {
        Ok(HostWatch {
            socket: ClientSocket::open(bind, ArrivalTiming::WhenRead)?,
            host,
            nonce: Nonce(rand::random()),
            asked_at: None,
            heard_at: Instant::now(),
            info: None,
            game_id: None,
            is_other_version: false,
        })
    }

    /// Reads the answers, and asks again if that is due. Never blocks.
    pub fn poll(&mut self) {
        let mut packets = Vec::new();
        self.socket.receive(|_, datagram, _| {
            packets.extend(ConnectionlessPacket::parse(datagram).and_then(|parsed| parsed.packet));
        });
        for packet in packets {
            self.take_answer(packet);
        }

        if self
            .asked_at
            .is_none_or(|at| at.elapsed() >= QUESTION_INTERVAL)
        {
            self.asked_at = Some(Instant::now());
            self.ask(ConnectionlessPacket::Hello(self.nonce));
            self.ask(ConnectionlessPacket::Discover(self.nonce));
        }
    }

    pub fn answer(&self) -> HostAnswer<'_> {
        if self.is_other_version {
            return HostAnswer::OtherVersion;
        }
        if self.heard_at.elapsed() > MAX_SILENCE {
            return HostAnswer::Silent;
        }
        match (self.game_id, &self.info) {
            (Some(id), Some(info)) => HostAnswer::Game(id, info),
            _ => HostAnswer::Awaited,
        }
    }

    /// Whether the game had a password when the host last answered, however long ago.
    pub fn was_locked(&self) -> Option<bool> {
        self.info.as_ref().map(|info| info.locked)
    }

    fn ask(&mut self, question: ConnectionlessPacket) {
        self.socket.send(&Datagram {
            peer: self.host,
            bytes: question.to_bytes(),
        });
    }

    fn take_answer(&mut self, packet: ConnectionlessPacket) {
        match packet {
            ConnectionlessPacket::Info(nonce, info) if nonce == self.nonce => {
                self.info = Some(info)
            }
            ConnectionlessPacket::Challenge(challenge) if challenge.nonce == self.nonce => {
                self.game_id = Some(challenge.game);
            }
            ConnectionlessPacket::OtherVersion => self.is_other_version = true,
            _ => return,
        }
        self.heard_at = Instant::now();
    }
}
