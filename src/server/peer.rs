//! One connected player.

use super::inputs::Inputs;
use crate::arena::{PlayerId, SnakeId};
use crate::net::Datagram;
use crate::protocol::{
    ClientCommand, DisconnectReason, Nonce, PacketAuth, Profile, ReliableChannel, Sequence,
    ServerEvent, ServerPacket, Snapshot, SnapshotPacket, Subject,
};
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::time::{Duration, Instant};

pub struct Peer {
    pub id: PlayerId,
    pub profile: Profile,
    pub address: SocketAddr,
    pub is_keeper: bool,
    /// Of the handshake, whose last answer may have to be said again.
    pub nonce: Nonce,
    pub salt: Nonce,
    pub seal: PacketAuth,
    pub stream: ReliableChannel<ServerEvent, ClientCommand>,
    pub last_report: Option<Sequence>,
    pub last_heard: Instant,
    pub owes_receipt: bool,
    pub wants_ranking: bool,
    /// When the chat allowance will be whole again.
    pub chat_rested: Instant,
    pub inputs: Inputs,
    pub sent: Sent,
    pub subject: Subject,
    pub attention: Attention,
    /// Will be in the next round.
    pub ready: bool,
    pub tally: Option<Tally>,
}

/// What a client without a snake of its own looks at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    /// Whoever is most worth watching.
    Wandering,
    /// The place where its snake died.
    Fixed,
}

/// A player's part in the present round.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub best_score: u32,
    pub kills: u16,
    /// Ticks into the round at which the last life ended.
    pub lasted: i32,
}

/// The frames that the client may hold, from the newest that it has acknowledged.
#[derive(Default)]
pub struct Sent {
    frames: VecDeque<(Sequence, Instant, Snapshot)>,
    acknowledged: Option<Sequence>,
    serial: Sequence,
    pub ping: Duration,
}

impl Peer {
    pub fn own_snake(&self) -> Option<SnakeId> {
        match self.subject {
            Subject::Own(snake) => Some(snake),
            _ => None,
        }
    }

    pub fn datagram(&mut self, message: &ServerPacket, now: Instant) -> Datagram {
        Datagram {
            peer: self.address,
            bytes: self.seal.sign(message, now),
        }
    }

    pub fn goodbye(&mut self, farewell: DisconnectReason, now: Instant) -> Datagram {
        self.datagram(&ServerPacket::Disconnect(farewell), now)
    }
}

impl Sent {
    pub fn next_serial(&mut self) -> Sequence {
        self.serial.advance()
    }

    /// The acknowledged frame, and how many snapshots old it is.
    pub fn baseline(&self) -> Option<(u8, &Snapshot)> {
        let (serial, _, frame) = self
            .frames
            .front()
            .filter(|(serial, ..)| Some(*serial) == self.acknowledged)?;
        Some((self.serial.since(*serial) as u8, frame))
    }

    pub fn remember(&mut self, frame: Snapshot, now: Instant) {
        if self.frames.len() == SnapshotPacket::MAX_BASELINE_AGE {
            self.frames.pop_front();
        }
        self.frames.push_back((self.serial, now, frame));
    }

    pub fn acknowledge(&mut self, seen: Option<Sequence>, now: Instant) {
        if std::mem::replace(&mut self.acknowledged, seen) != seen
            && let Some(place) = self
                .frames
                .iter()
                .position(|(serial, ..)| Some(*serial) == seen)
        {
            let sample = now - self.frames[place].1;
            self.ping = if self.ping.is_zero() {
                sample
            } else {
                (self.ping * 7 + sample) / 8
            };
            self.frames.drain(..place);
        }
    }

    /// The next snapshot will be a fresh start.
    pub fn forget(&mut self) {
        self.frames.clear();
    }
}
