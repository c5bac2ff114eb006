//! What a host sends a successor: one checkpoint, and then everything that changes the match.

use super::orders::OrderChanges;
use crate::arena::PlayerId;
use crate::bounded_text::Name;
use crate::game::{MAX_PLAYERS, Match, MatchInput, RunId, Subject};
use crate::net::LinkKind;
use crate::protocol::{MAX_BANS, MAX_SUCCESSORS, Nonce, Password, SuccessorContact, encode};
use crate::server::clients::connection::ClientConnection;
use crate::server::joining::bans::Ban;
use crate::untrusted::at_most;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::net::{IpAddr, SocketAddr};

/// The size of the largest match that is copied. It takes a successor 20 s to receive.
pub const MAX_MATCH_BYTES: usize = 4_000_000;

/// The most entries in a [`LogBatch`]. The usual one has eight.
pub const MAX_BATCH_ENTRIES: usize = 64;
/// The most addresses that one host passes on to the next.
pub const MAX_AWAITED: usize = 32;
/// Far more than can be typed into the field.
const MAX_PASSWORD_BYTES: usize = 4096;

/// One message of the stream.
#[derive(Serialize, Deserialize)]
pub struct LogBatch(
    #[serde(deserialize_with = "at_most::<MAX_BATCH_ENTRIES, _, _>")] pub Vec<LogEntry>,
);

/// One thing that a successor is told.
#[derive(Clone, Serialize, Deserialize)]
pub enum LogEntry {
    /// An encoded [`Checkpoint`](super::Checkpoint). It comes first, and once.
    Checkpoint(Vec<u8>),
    Facts(Box<GameFacts>),
    Step(MatchInput),
    /// A [`MatchInput::Tick`].
    Tick(OrderChanges),
    RunStarted(PlayerId, RunId),
    /// What [`checksum`] must give by now.
    Checksum(u64),
    /// The guests can reach the successor, so it may take over from now on.
    Confirmed,
    /// The host is leaving, and this successor is to take over.
    HandOver,
}

/// What a server has beside its match. The admin password and the connections' keys are left out.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct GameFacts {
    /// The one that players' tokens are derived with.
    pub game_id: Nonce,
    pub name: Name,
    pub password: Password,
    pub max_players: u16,
    pub shares_game: bool,
    /// Whether guests may play in a browser, as they then may at the next host.
    pub offers_page: bool,
    #[serde(deserialize_with = "at_most::<MAX_BANS, _, _>")]
    pub bans: Vec<Ban>,
    pub members: BTreeMap<PlayerId, Member>,
    /// The earlier hosts and their players who may yet wake up, and look for the game.
    #[serde(deserialize_with = "at_most::<MAX_AWAITED, _, _>")]
    pub awaited: Vec<SocketAddr>,
    /// The best first. They have a host's tickets, so that two who have both taken over find each other.
    #[serde(deserialize_with = "at_most::<MAX_SUCCESSORS, _, _>")]
    pub successors: Vec<SuccessorContact>,
}

impl GameFacts {
    /// The members' addresses for which a new host opens its firewall. No punch lets TCP in.
    pub fn udp_addresses(&self) -> impl Iterator<Item = SocketAddr> {
        let members = self.members.values();
        members
            .filter(|member| member.link == LinkKind::Udp)
            .map(|member| member.address)
    }

    /// Whether a server could have these, with `game` as its match.
    pub fn are_possible(&self, game: &Match) -> bool {
        let players = game.players().map(|player| player.id);
        (1..=MAX_PLAYERS).contains(&self.max_players)
            && self.password.as_str().len() <= MAX_PASSWORD_BYTES
            && self.members.keys().copied().eq(players)
    }
}

/// What a server knows of a player beside their part in the match.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub machine: MachineHash,
    /// That of their client, which a successor sends to first.
    pub address: SocketAddr,
    pub link: LinkKind,
    /// Whether they have proved the admin password.
    pub is_admin: bool,
    /// `None` for a web page, for a host's seats, and for an earlier host's until they come back.
    pub voter: Option<Voter>,
}

impl Member {
    /// Whether they played at another program than the host's.
    pub fn is_guest(&self) -> bool {
        self.voter.is_some() || self.link == LinkKind::WebSocket
    }
}

/// A hash of the number that a window's seats share. The number itself would pass for the host's.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct MachineHash([u8; 8]);

impl MachineHash {
    pub fn of(machine: Nonce) -> MachineHash {
        let hash = blake3::derive_key("toguro machine", &machine.0);
        MachineHash(std::array::from_fn(|index| hash[index]))
    }
}

/// The players who share a link, and so have one vote between them.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Voter {
    Computer(IpAddr),
    /// A program on the host's own computer.
    Program(MachineHash),
}

impl Voter {
    pub fn of(guest: &ClientConnection) -> Voter {
        if guest.is_at_host {
            Voter::Program(MachineHash::of(guest.machine))
        } else {
            Voter::Computer(guest.address.ip())
        }
    }
}

/// A hash of the heads, the scores and the table. Any other difference soon reaches one of those,
/// and the whole match would take too long to hash.
pub fn checksum(game: &Match) -> u64 {
    let world = game.world();
    let mut hasher = blake3::Hasher::new();
    hasher.update(&encode(&(
        world.now(),
        game.round_state(Subject::default()),
        game.table(),
    )));
    for snake in world.snakes() {
        hasher.update(&encode(&(snake.id, snake.head, snake.score)));
    }
    let hash = hasher.finalize();
    u64::from_le_bytes(std::array::from_fn(|index| hash.as_bytes()[index]))
}
