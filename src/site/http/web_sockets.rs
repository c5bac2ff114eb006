//! The pages' WebSockets, between the site's thread and the server's.
//!
//! ```text
//! page ⇄ socket's task ⇄ OpenSocket ⇄ SocketTable ⇄ WebSockets ⇄ Server
//!        the site's thread              a lock        the server's thread
//! ```
//!
//! Each message is one datagram. The lock is held only to move some, so the server never waits for
//! the network.

use crate::net::{Datagram, SocketOutbox};
use crate::protocol::Nonce;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::mem;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use tokio::sync::Notify;

/// One for each place and each TV, and some for pages whose players are still typing their names.
pub(super) const MAX_SOCKETS: usize = 384;
/// More than that many sockets send in a tick. The excess is lost, as in a full UDP socket.
const MAX_UNREAD_DATAGRAMS: usize = 4096;
const MAX_REMEMBERED_PEERS: usize = 4 * MAX_SOCKETS;

/// The server's end of all the sockets.
pub struct WebSockets {
    gate: SocketGate,
    /// Those that were last heard on a WebSocket. It may have closed since, and what is sent to them
    /// must not go out by UDP then.
    peers: HashSet<SocketAddr>,
}

/// The site's end, through which a new socket comes in.
#[derive(Clone)]
pub struct SocketGate(Arc<GateState>);

struct GateState {
    game_id: Nonce,
    wake_server: Box<dyn Fn() + Send + Sync>,
    table: Mutex<SocketTable>,
    socket_closed: Notify,
}

#[derive(Default)]
struct SocketTable {
    sockets: HashMap<SocketAddr, SocketEntry>,
    opened_count: u64,
    unread: Vec<Datagram>,
    is_closing: bool,
}

struct SocketEntry {
    /// Counts up, so the newest socket has the highest.
    number: u64,
    outbox: SocketOutbox,
    has_news: Arc<Notify>,
}

/// One socket's place in the table, which it gives up when this is dropped.
pub(super) struct OpenSocket {
    gate: SocketGate,
    peer: SocketAddr,
    has_news: Arc<Notify>,
}

/// What a socket's task is to do next.
pub(super) enum SocketDuty {
    Write(Vec<Vec<u8>>),
    /// Write these last datagrams, and say goodbye.
    Close(Vec<Vec<u8>>),
    /// Its place has gone to another.
    Drop,
}

impl WebSockets {
    /// `wake_server` is called on the site's thread when there is something to receive.
    pub fn new(game_id: Nonce, wake_server: impl Fn() + Send + Sync + 'static) -> WebSockets {
        let state = GateState {
            game_id,
            wake_server: Box::new(wake_server),
            table: Mutex::default(),
            socket_closed: Notify::new(),
        };
        WebSockets {
            gate: SocketGate(Arc::new(state)),
            peers: HashSet::new(),
        }
    }

    pub fn gate(&self) -> SocketGate {
        self.gate.clone()
    }

    /// Calls `handle` with the sender and the bytes of each datagram that has arrived.
    pub fn receive(&mut self, mut handle: impl FnMut(SocketAddr, &[u8])) {
        let mut table = self.gate.table();
        if self.peers.len() > MAX_REMEMBERED_PEERS {
            self.peers.retain(|peer| table.sockets.contains_key(peer));
        }
        let unread = mem::take(&mut table.unread);
        drop(table);

        for Datagram { peer, bytes } in unread {
            self.peers.insert(peer);
            handle(peer, &bytes);
        }
    }

    /// Call for each UDP datagram, since its sender may have the port number that a page had.
    pub fn note_udp_sender(&mut self, peer: SocketAddr) {
        self.peers.remove(&peer);
    }

    /// Sends those of `datagrams` that are for pages, and returns the rest. Never blocks.
    pub fn send(&self, datagrams: impl Iterator<Item = Datagram>) -> Vec<Datagram> {
        let mut batches: HashMap<SocketAddr, Vec<Vec<u8>>> = HashMap::new();
        let mut others = Vec::new();
        for datagram in datagrams {
            if self.peers.contains(&datagram.peer) {
                batches
                    .entry(datagram.peer)
                    .or_default()
                    .push(datagram.bytes);
            } else {
                others.push(datagram);
            }
        }

        let mut table = self.gate.table();
        for (peer, batch) in batches {
            if let Some(socket) = table.sockets.get_mut(&peer) {
                socket.outbox.replace(batch);
                socket.has_news.notify_one();
            }
        }
        others
    }
}

impl SocketGate {
    pub(super) fn game_id(&self) -> Nonce {
        self.0.game_id
    }

    /// If there is no room, the address with the most sockets loses its newest, which may be this
    /// one. So whoever opens many neither keeps others out nor puts a player out.
    pub(super) fn admit(self, peer: SocketAddr) -> Option<OpenSocket> {
        let has_news = Arc::new(Notify::new());
        let mut table = self.table();
        if table.sockets.contains_key(&peer) {
            return None;
        }
        table.opened_count += 1;
        let entry = SocketEntry {
            number: table.opened_count,
            outbox: SocketOutbox::default(),
            has_news: Arc::clone(&has_news),
        };
        table.sockets.insert(peer, entry);

        if table.sockets.len() > MAX_SOCKETS {
            let loser = table.newest_of_busiest()?;
            table.sockets.remove(&loser)?.has_news.notify_one();
            if loser == peer {
                return None;
            }
        }
        drop(table);
        Some(OpenSocket {
            gate: self,
            peer,
            has_news,
        })
    }

    /// Has every socket write what waits and close, and returns when all have.
    pub(super) async fn close_all(&self) {
        self.table().begin_closing();
        while !self.table().sockets.is_empty() {
            self.0.socket_closed.notified().await;
        }
    }

    fn table(&self) -> MutexGuard<'_, SocketTable> {
        self.0.table.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl SocketTable {
    fn newest_of_busiest(&self) -> Option<SocketAddr> {
        let mut counts: HashMap<IpAddr, usize> = HashMap::new();
        for peer in self.sockets.keys() {
            *counts.entry(peer.ip()).or_default() += 1;
        }
        let sockets = self.sockets.iter();
        let (&peer, _) =
            sockets.min_by_key(|(peer, one)| Reverse((counts[&peer.ip()], one.number)))?;
        Some(peer)
    }

    fn begin_closing(&mut self) {
        self.is_closing = true;
        for socket in self.sockets.values() {
            socket.has_news.notify_one();
        }
    }
}

impl OpenSocket {
    /// Hands a datagram from the page to the server.
    pub fn deliver(&self, bytes: Vec<u8>) {
        let peer = self.peer;
        let mut table = self.gate.table();
        if let Some(socket) = table.sockets.get_mut(&peer) {
            socket.outbox.note_answer();
        }
        let is_first = table.unread.is_empty();
        if table.unread.len() < MAX_UNREAD_DATAGRAMS {
            table.unread.push(Datagram { peer, bytes });
        }
        drop(table);

        self.has_news.notify_one();
        if is_first {
            (self.gate.0.wake_server)();
        }
    }

    /// Waits until there may be something to do.
    pub async fn next_duty(&self) -> SocketDuty {
        self.has_news.notified().await;
        let mut table = self.gate.table();
        let is_closing = table.is_closing;
        match table.sockets.get_mut(&self.peer) {
            Some(socket) if is_closing => SocketDuty::Close(socket.outbox.take_last()),
            Some(socket) => SocketDuty::Write(socket.outbox.take_due()),
            None => SocketDuty::Drop,
        }
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        log::debug!("socket_closed={}", self.peer);
        self.gate.table().sockets.remove(&self.peer);
        self.gate.0.socket_closed.notify_one();
    }
}
