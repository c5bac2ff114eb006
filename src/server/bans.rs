//! Who is kept out, and who has lately gone.
//!
//! A ban is on an IP address, since anyone can take another name. It is listed, and lifted, by the
//! name under which it was made. Bans end with the server.

use crate::arena::PlayerId;
use crate::protocol::{AdminRefusal, DisconnectReason, MAX_BANS, Name};
use std::collections::VecDeque;
use std::net::IpAddr;

const MAX_RECENT_VISITORS: usize = 64;

/// Someone who is, or was, connected.
#[derive(Clone)]
pub struct Visitor {
    pub player: PlayerId,
    pub name: Name,
    pub ip: IpAddr,
}

/// The bans, and the latest connections that have ended.
#[derive(Default)]
pub struct BanList {
    banned: Vec<Visitor>,
    /// The latest first, each with the reason to give if its client turns up again.
    recent: VecDeque<(Visitor, DisconnectReason)>,
}

impl BanList {
    pub fn is_banned(&self, ip: IpAddr) -> bool {
        self.banned.iter().any(|visitor| visitor.ip == ip)
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.banned.iter().map(|visitor| &visitor.name)
    }

    pub fn ban(&mut self, visitor: Visitor) -> Result<(), AdminRefusal> {
        self.banned.retain(|other| other.player != visitor.player);
        if self.banned.len() == MAX_BANS {
            return Err(AdminRefusal::TooManyBans);
        }
        self.banned.push(visitor);
        Ok(())
    }

    /// Lets in every address that was banned under `name`, whatever else it was banned as.
    pub fn unban(&mut self, name: &Name) -> Result<(), AdminRefusal> {
        let named = self.banned.iter().filter(|one| one.name.matches(name));
        let ips: Vec<IpAddr> = named.map(|visitor| visitor.ip).collect();
        if ips.is_empty() {
            return Err(AdminRefusal::NotBanned);
        }
        self.banned.retain(|visitor| !ips.contains(&visitor.ip));
        Ok(())
    }

    pub fn note_departure(&mut self, visitor: Visitor, reason: DisconnectReason) {
        self.recent.truncate(MAX_RECENT_VISITORS - 1);
        self.recent.push_front((visitor, reason));
    }

    /// Those who have lately gone, the latest first.
    pub fn recent_visitors(&self) -> impl Iterator<Item = &Visitor> {
        self.recent.iter().map(|(visitor, _)| visitor)
    }

    /// What to tell a client at `ip` that takes itself for `player`, but has no connection.
    pub fn reason_for(&self, player: PlayerId, ip: IpAddr) -> DisconnectReason {
        if self.is_banned(ip) {
            return DisconnectReason::Banned;
        }
        let mut recent = self.recent.iter();
        let departure = recent.find(|(visitor, _)| visitor.player == player && visitor.ip == ip);
        departure.map_or(DisconnectReason::Dropped, |&(_, reason)| reason)
    }
}
