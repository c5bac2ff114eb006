//! Who is kept out, and who has lately gone.
//!
//! A ban follows a player's token to any address. A token is easily replaced, so it holds for their
//! name at their IP address too, or if the host says so for everyone there. It is listed, and
//! lifted, by the name under which it was made. Bans end with the game.

use crate::arena::PlayerId;
use crate::bounded_text::Name;
use crate::game::PlayerToken;
use crate::protocol::{AdminRefusal, BanScope, DisconnectReason, MAX_BANS};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;
use std::net::IpAddr;

const MAX_RECENT_VISITORS: usize = 64;

/// Someone who is, or was, connected.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Visitor {
    pub player: PlayerId,
    pub name: Name,
    /// The one that they asked for, before it got a number.
    pub asked_name: Name,
    pub ip: IpAddr,
    pub token: PlayerToken,
}

/// One player who is kept out.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    visitor: Visitor,
    scope: BanScope,
}

impl Ban {
    fn covers(&self, token: PlayerToken, name: &Name, ip: IpAddr) -> bool {
        let banned = &self.visitor;
        let covers_name = match self.scope {
            BanScope::Player => banned.name.matches(name) || banned.asked_name.matches(name),
            BanScope::Address => true,
        };
        banned.token == token || (banned.ip == ip && covers_name)
    }
}

/// The bans, and the latest connections that have ended.
pub struct BanList {
    bans: Vec<Ban>,
    /// The latest first, each with the reason to give if its client turns up again.
    recent: VecDeque<(Visitor, DisconnectReason)>,
}

impl BanList {
    /// A game's first host has no `bans` yet, and a later one those of the host before.
    pub fn of(mut bans: Vec<Ban>) -> BanList {
        bans.truncate(MAX_BANS);
        BanList {
            bans,
            recent: VecDeque::with_capacity(MAX_RECENT_VISITORS),
        }
    }

    pub fn all(&self) -> &[Ban] {
        &self.bans
    }

    pub fn is_banned(&self, token: PlayerToken, name: &Name, ip: IpAddr) -> bool {
        self.bans.iter().any(|ban| ban.covers(token, name, ip))
    }

    pub fn names(&self) -> impl Iterator<Item = &Name> {
        self.bans.iter().map(|ban| &ban.visitor.name)
    }

    pub fn ban(&mut self, visitor: Visitor, scope: BanScope) -> Result<(), AdminRefusal> {
        self.bans.retain(|ban| ban.visitor.player != visitor.player);
        if self.bans.len() == MAX_BANS {
            return Err(AdminRefusal::TooManyBans);
        }
        self.bans.push(Ban { visitor, scope });
        Ok(())
    }

    /// Lets in whoever was banned under `name`, whatever else they were banned as.
    pub fn unban(&mut self, name: &Name) -> Result<(), AdminRefusal> {
        let visitors = self.bans.iter().map(|ban| &ban.visitor);
        let named = visitors.filter(|visitor| visitor.name.matches(name));
        let tokens: Vec<PlayerToken> = named.map(|visitor| visitor.token).collect();
        if tokens.is_empty() {
            return Err(AdminRefusal::NotBanned);
        }
        self.bans.retain(|ban| !tokens.contains(&ban.visitor.token));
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
        let is_sender = |visitor: &Visitor| visitor.player == player && visitor.ip == ip;
        if self.bans.iter().any(|ban| is_sender(&ban.visitor)) {
            return DisconnectReason::Banned;
        }
        let mut recent = self.recent.iter();
        let departure = recent.find(|(visitor, _)| is_sender(visitor));
        departure.map_or(DisconnectReason::Dropped, |&(_, reason)| reason)
    }
}
