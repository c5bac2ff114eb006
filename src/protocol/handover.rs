//! What a host, its successors and its guests tell each other, so that the game can move.
//!
//! A host gives each successor a [`SuccessorSecret`], and each guest a [`Ticket`] derived from it.
//! Only the successor that the host named can work a guest's ticket out. So with it a guest knows
//! that successor's replies, signs its vote, and later joins the game that it has taken over.

use super::{Cipher, CipherPurpose, Password, SecretKey, Sequence, SharedKey, Side, Tag};
use crate::arena::PlayerId;
use crate::bounded_text::Name;
use crate::game::{Player, PlayerToken, RunId};
use serde::{Deserialize, Serialize};
use std::net::SocketAddr;

/// The most successors that a host has at once.
pub const MAX_SUCCESSORS: usize = 2;

/// Names one host of a game, past, present or possible. Of two that both host, the higher wins.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Epoch {
    /// How many times the game has moved.
    pub generation: u32,
    /// How many successors the host before had named, this one included.
    pub serial: u32,
}

impl Epoch {
    /// Whether `successor` is of the generation that a host of this epoch names.
    pub fn has_named(self, successor: Epoch) -> bool {
        self.generation.checked_add(1) == Some(successor.generation)
    }

    /// This epoch, or the next after `host` if that is higher. It is, if the successor that was
    /// named after this one took over, and went before it had successors of its own.
    pub fn above(self, host: Epoch) -> Epoch {
        self.max(Epoch {
            serial: host.serial.saturating_add(1),
            ..host
        })
    }
}

/// The secret that a host shares with one successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SuccessorSecret([u8; 32]);

/// A host's request that a guest be its successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Appointment {
    /// The one that the guest would host with.
    pub epoch: Epoch,
    /// The seat that has volunteered for its window.
    pub player: PlayerId,
    secret: SuccessorSecret,
}

impl Appointment {
    /// `key` must be random.
    pub fn new(epoch: Epoch, player: PlayerId, key: SecretKey) -> Appointment {
        Appointment {
            epoch,
            player,
            secret: SuccessorSecret(key.0),
        }
    }

    pub fn ticket(&self, holder: TicketHolder) -> Ticket {
        let id = TicketId {
            epoch: self.epoch,
            holder,
        };
        let SecretKey(key) = SecretKey(self.secret.0).derive(&("ticket", id));
        Ticket { id, key }
    }

    /// One end of the stream by which the successor, as the client, copies the match.
    pub fn cipher(&self, side: Side) -> Cipher {
        let key = SharedKey::given(SecretKey(self.secret.0));
        Cipher::new(&key, side, CipherPurpose::Replication)
    }
}

/// All that its hosts ask of one window just now.
#[derive(Clone, Debug, PartialEq)]
pub struct SuccessorDuties {
    /// The present host's, and the last host's, which holds until the new one has successors.
    pub appointments: Vec<Appointment>,
    /// Where the window reaches the present host.
    pub host: SocketAddr,
    pub host_epoch: Epoch,
}

/// Whom a ticket is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TicketHolder {
    Guest(PlayerId, PlayerToken),
    /// A host, which only asks whether the game has moved.
    Host,
}

/// The public part of a ticket, from which its successor derives the rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TicketId {
    pub epoch: Epoch,
    pub holder: TicketHolder,
}

/// A key that one holder shares with one successor.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub id: TicketId,
    key: [u8; 32],
}

impl Ticket {
    /// What the holder's handshake with the new host is run with.
    pub fn password(&self) -> Password {
        let SecretKey(bytes) = SecretKey(self.key).derive(&"password");
        Password::new(&blake3::Hash::from(bytes).to_hex())
    }

    pub fn probe(&self, number: u32, is_vote: bool) -> SuccessorProbe {
        SuccessorProbe {
            ticket: self.id,
            number,
            is_vote,
            tag: SecretKey(self.key).tag(&("probe", number, is_vote)),
        }
    }

    pub fn has_signed_probe(&self, probe: &SuccessorProbe) -> bool {
        *probe == self.probe(probe.number, probe.is_vote)
    }

    pub fn reply(&self, number: u32, state: SuccessorState) -> ProbeReply {
        ProbeReply {
            number,
            state,
            tag: SecretKey(self.key).tag(&("reply", number, state)),
        }
    }

    /// Whether `reply` answers one of the last few probes, of which `latest` was the last.
    pub fn has_signed_reply(&self, reply: &ProbeReply, latest: u32) -> bool {
        const MAX_PROBES_IN_FLIGHT: u32 = 32;
        latest.wrapping_sub(reply.number) < MAX_PROBES_IN_FLIGHT
            && *reply == self.reply(reply.number, reply.state)
    }
}

/// Asks a successor how it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SuccessorProbe {
    pub ticket: TicketId,
    /// Counts up, so that an old probe is known as one.
    pub number: u32,
    /// Whether the guest has lost the host, and wants this successor and no other to take over.
    pub is_vote: bool,
    tag: Tag,
}

/// A successor's answer to a [`SuccessorProbe`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ProbeReply {
    number: u32,
    pub state: SuccessorState,
    tag: Tag,
}

/// How a successor stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum SuccessorState {
    /// It cannot take over.
    Unready,
    Ready {
        /// How many of the host's updates its copy has had.
        update_count: u32,
        /// Zero for the host's first choice.
        rank: u8,
    },
    Hosting(MovedGame),
}

/// A game that a successor has taken over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MovedGame {
    pub epoch: Epoch,
    pub cause: TakeoverCause,
    /// The port that it has opened for the game, which is not the one that it stood by on.
    pub port: u16,
}

/// Why a successor has taken over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TakeoverCause {
    HandedOver,
    /// Most guests had lost the host.
    Elected,
    /// Too few guests were there to tell, and its player chose to carry on.
    Chosen,
}

/// What players are told that a successor, a new host, or a guest who would miss it, is called.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum HostName {
    Player(Name),
    /// A TV has made its name up, so nobody knows it by that.
    BigScreen,
}

impl HostName {
    pub fn of(player: &Player) -> HostName {
        if player.is_tv() {
            HostName::BigScreen
        } else {
            HostName::Player(player.profile.name.clone())
        }
    }
}

/// Where a successor is, and how one guest knows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SuccessorContact {
    pub name: HostName,
    /// As the host sees it, so [`locate`] it. A successor's own seats get the one at which their
    /// machine reaches itself.
    pub address: SocketAddr,
    pub whereabouts: Whereabouts,
    pub ticket: Ticket,
}

/// Where a successor is, for the one who is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Whereabouts {
    OwnWindow,
    /// Another program on the same computer.
    OwnComputer,
    Elsewhere,
}

/// Turns an address that a host has told into one for a machine that reaches it at `host`.
///
/// A loopback address is on the host's computer. An `fe80::` address needs an interface, which
/// does not travel, and is the one that leads to the host.
pub fn locate(told: SocketAddr, host: SocketAddr) -> SocketAddr {
    let mut located = told;
    if told.ip().is_loopback() && !host.ip().is_loopback() {
        located = host;
        located.set_port(told.port());
    }
    if let (SocketAddr::V6(host), SocketAddr::V6(located)) = (host, &mut located)
        && located.ip().is_unicast_link_local()
    {
        located.set_scope_id(host.scope_id());
    }
    located
}

/// What a client is told of its host's successors, whenever that changes.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SuccessorList {
    pub host_epoch: Epoch,
    /// Empty for the host's own seats.
    pub contacts: Vec<SuccessorContact>,
    /// Set for as long as this client is to be a successor.
    pub appointment: Option<Appointment>,
    /// Whether the host keeps this client's place for [`super::OUTAGE_TIMEOUT`] if the network fails.
    pub waits_out_outage: bool,
}

/// Where a game has gone, as its old host says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NewHost {
    pub name: HostName,
    pub epoch: Epoch,
    pub address: SocketAddr,
    /// `None` if another host named it. The client then joins with its password.
    pub ticket: Option<Ticket>,
}

/// What a client has from the old host, so that the new one can go on from there.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resumption {
    /// The client is that player again if it proves the same token.
    pub player: PlayerId,
    /// The new host's snapshots are numbered from here.
    pub last_snapshot: Sequence,
    pub open_run: Option<RunId>,
    /// The arena whose result the client was last told.
    pub result_arena: Option<u8>,
}

#[cfg(test)]
mod tests {
    use super::*;

    fn located(told: &str, host: &str) -> String {
        locate(told.parse().unwrap(), host.parse().unwrap()).to_string()
    }

    #[test]
    fn a_window_on_the_host_s_computer_is_found_at_the_host_s_address() {
        assert_eq!(located("127.0.0.1:7", "10.0.0.2:10960"), "10.0.0.2:7");
        assert_eq!(located("[::1]:7", "[fe80::2%3]:10960"), "[fe80::2%3]:7");
        assert_eq!(located("127.0.0.1:7", "[::1]:10960"), "127.0.0.1:7");
    }

    #[test]
    fn another_computer_is_found_on_the_link_that_leads_to_the_host() {
        assert_eq!(located("10.0.0.9:7", "10.0.0.2:10960"), "10.0.0.9:7");
        assert_eq!(located("[fe80::9]:7", "[fe80::2%3]:1"), "[fe80::9%3]:7");
    }
}
