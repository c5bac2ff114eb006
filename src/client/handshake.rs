//! Getting in: hello, cookie, proof of the password, welcome. Each step repeats until answered.

use super::{ConnectionError, Session};
use crate::net::Datagram;
use crate::protocol::{
    ConnectionlessPacket, Nonce, PacketAuth, Password, Profile, Refusal, SecretKey, Side, VERSION,
};
use std::net::SocketAddr;
use std::time::{Duration, Instant};

pub const REPEAT: Duration = Duration::from_millis(150);
pub const PATIENCE: Duration = Duration::from_millis(4500);
/// A wait for the password's turn can outlast a cookie, so an older one is replaced.
const COOKIE_LIFE: Duration = Duration::from_secs(8);
const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// All that it takes to join.
#[derive(Clone)]
pub struct JoinRequest {
    /// Every address that the host's name has. The first to answer is used.
    pub servers: Vec<SocketAddr>,
    pub nonce: Nonce,
    pub profile: Profile,
    pub password: Password,
}

pub struct Handshake {
    ticket: JoinRequest,
    began: Instant,
    answered: Instant,
    asked: Option<Instant>,
    challenged: Option<Challenged>,
}

struct Challenged {
    server: SocketAddr,
    key: SecretKey,
    join: ConnectionlessPacket,
    at: Instant,
}

impl Handshake {
    pub fn new(ticket: JoinRequest, now: Instant) -> Handshake {
        Handshake {
            ticket,
            began: now,
            answered: now,
            asked: None,
            challenged: None,
        }
    }

    pub fn update(
        &mut self,
        now: Instant,
        outgoing: &mut Vec<Datagram>,
    ) -> Result<(), ConnectionError> {
        if now - self.answered > PATIENCE || now - self.began > LONGEST_WAIT {
            return Err(ConnectionError::NoAnswer);
        }
        // Each at its own pace, so that a crowd which knocked together does not stay in step.
        let repeat = REPEAT.mul_f32(0.5 + f32::from(self.ticket.nonce.0[0]) / 256.0);
        if self.asked.is_some_and(|asked| now - asked < repeat) {
            return Ok(());
        }
        self.asked = Some(now);
        self.challenged
            .take_if(|challenged| now - challenged.at > COOKIE_LIFE);
        match &self.challenged {
            Some(Challenged { server, join, .. }) => outgoing.push(Datagram {
                peer: *server,
                bytes: join.to_bytes(),
            }),
            None => outgoing.extend(self.ticket.servers.iter().map(|&peer| Datagram {
                peer,
                bytes: ConnectionlessPacket::Hello(self.ticket.nonce).to_bytes(),
            })),
        }
        Ok(())
    }

    pub fn receive(
        &mut self,
        from: SocketAddr,
        datagram: &[u8],
        now: Instant,
    ) -> Result<Option<Session>, ConnectionError> {
        let Some(heard) = ConnectionlessPacket::parse(datagram) else {
            return Ok(None);
        };
        let ours = self.ticket.nonce;
        match (heard.packet, &self.challenged) {
            (Some(ConnectionlessPacket::OtherVersion), None) if heard.version != VERSION => {
                return Err(ConnectionError::OtherVersion(heard.version));
            }
            (
                Some(ConnectionlessPacket::Challenge {
                    nonce,
                    cookie,
                    locked,
                }),
                None,
            ) if nonce == ours => {
                if locked && !self.ticket.password.is_set() {
                    return Err(ConnectionError::WrongPassword);
                }
                let password = if locked {
                    self.ticket.password.clone()
                } else {
                    Password::default()
                };
                let (key, profile) = (
                    password.handshake_key(nonce, cookie),
                    self.ticket.profile.clone(),
                );
                let join = ConnectionlessPacket::Join {
                    nonce,
                    cookie,
                    proof: key.tag(&profile),
                    profile,
                };
                self.challenged = Some(Challenged {
                    server: from,
                    key,
                    join,
                    at: now,
                });
                (self.answered, self.asked) = (now, None);
            }
            (Some(ConnectionlessPacket::Refused(nonce, Refusal::Wait)), _) if nonce == ours => {
                self.answered = now
            }
            (Some(ConnectionlessPacket::Refused(nonce, refusal)), _) if nonce == ours => {
                return Err(refusal.into());
            }
            (
                Some(ConnectionlessPacket::Welcome {
                    nonce,
                    player,
                    salt,
                }),
                Some(Challenged { server, key, .. }),
            ) if nonce == ours => {
                let round_trip = self.asked.map_or(Duration::ZERO, |asked| now - asked);
                return Ok(Some(Session::new(
                    player,
                    *server,
                    PacketAuth::new(Side::Client, player, *key, salt, *server, now),
                    round_trip,
                    now,
                )));
            }
            _ => {}
        }
        Ok(None)
    }
}
