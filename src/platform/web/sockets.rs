//! A client's socket, made of one WebSocket for each machine that it sends to.
//!
//! The client sees datagrams that may be lost, as on UDP. A WebSocket that closes or goes quiet is
//! replaced, and the server then finds the same player at a new address.

use crate::net::{Datagram, PageLink};
use js_sys::Uint8Array;
use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::net::SocketAddr;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen::prelude::Closure;
use web_sys::{BinaryType, MessageEvent, WebSocket};
use web_time::Instant;

/// Browsers slow down a page whose sockets fail in quick succession.
const MIN_TIME_BETWEEN_OPENINGS: Duration = Duration::from_millis(500);
/// After a break TCP waits ever longer to try again, so a new socket is through sooner.
const MAX_TIME_UNANSWERED: Duration = Duration::from_secs(3);
/// Chromium holds an opening back for up to 5 s, once several have failed.
const MAX_OPENING_TIME: Duration = Duration::from_secs(6);
/// About two seconds of inputs. More would only arrive too late.
const MAX_UNSENT_BYTES: u32 = 4096;
/// What a handshake or a probe sends at once.
const MAX_DATAGRAMS_WHILE_OPENING: usize = 2;
/// A host sends little to a page that runs no frames, but a page need not trust it.
const MAX_UNREAD_DATAGRAMS: usize = 256;

type Inbox = Rc<RefCell<Vec<(Datagram, Instant)>>>;

/// How a page reaches the hosts of its game.
#[derive(Clone)]
pub struct PageSockets {
    /// The address that stands for the host which has served the page.
    pub own_host: SocketAddr,
    /// What the browser calls that host, which may be a name.
    pub own_host_name: String,
    /// A later host lets the page in by this, although it has not served it.
    pub game_id: String,
}

/// The WebSockets of one client.
struct SocketSet {
    sockets: PageSockets,
    by_peer: HashMap<SocketAddr, PeerSocket>,
    inbox: Inbox,
}

/// The WebSocket to one machine. Dropping it closes it.
struct PeerSocket {
    socket: WebSocket,
    opened_at: Instant,
    /// When the first datagram was sent that nothing has come after.
    unanswered_since: Rc<Cell<Option<Instant>>>,
    /// The newest of what was sent before the socket was open.
    waiting: Rc<RefCell<Vec<Vec<u8>>>>,
    _on_open: Closure<dyn Fn()>,
    _on_message: Closure<dyn Fn(MessageEvent)>,
}

impl PageSockets {
    /// A client's socket.
    pub fn open(&self) -> Box<dyn PageLink> {
        Box::new(SocketSet {
            sockets: self.clone(),
            by_peer: HashMap::new(),
            inbox: Inbox::default(),
        })
    }

    /// The host and the port of a URL that leads to `peer`.
    pub fn authority_of(&self, peer: SocketAddr) -> String {
        if peer.ip() == self.own_host.ip() {
            return format!("{}:{}", self.own_host_name, peer.port());
        }
        peer.to_string()
    }
}

impl PageLink for SocketSet {
    fn send(&mut self, datagram: &Datagram) {
        let peer = datagram.peer;
        self.by_peer.retain(|_, socket| !socket.is_spent());
        if !self.by_peer.contains_key(&peer) {
            let authority = self.sockets.authority_of(peer);
            let url = format!("ws://{authority}/socket?game={}", self.sockets.game_id);
            let opened = PeerSocket::open(&url, peer, Rc::clone(&self.inbox));
            self.by_peer.extend(opened.map(|socket| (peer, socket)));
        }
        if let Some(socket) = self.by_peer.get(&peer) {
            socket.send(&datagram.bytes);
        }
    }

    fn take_received(&self) -> Vec<(Datagram, Instant)> {
        self.inbox.take()
    }
}

impl PeerSocket {
    fn open(url: &str, peer: SocketAddr, inbox: Inbox) -> Option<PeerSocket> {
        let socket = WebSocket::new(url).ok()?;
        socket.set_binary_type(BinaryType::Arraybuffer);

        let waiting: Rc<RefCell<Vec<Vec<u8>>>> = Rc::default();
        let (opened, unsent) = (socket.clone(), Rc::clone(&waiting));
        let on_open = Closure::<dyn Fn()>::new(move || {
            for bytes in unsent.take().into_iter().rev() {
                let _ = opened.send_with_u8_array(&bytes);
            }
        });
        socket.set_onopen(Some(on_open.as_ref().unchecked_ref()));

        let unanswered_since = Rc::new(Cell::new(None));
        let unanswered = Rc::clone(&unanswered_since);
        let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |message: MessageEvent| {
            unanswered.set(None);
            let mut inbox = inbox.borrow_mut();
            if inbox.len() < MAX_UNREAD_DATAGRAMS && message.data().is_object() {
                let bytes = Uint8Array::new(&message.data()).to_vec();
                inbox.push((Datagram { peer, bytes }, Instant::now()));
            }
        });
        socket.set_onmessage(Some(on_message.as_ref().unchecked_ref()));

        Some(PeerSocket {
            socket,
            opened_at: Instant::now(),
            unanswered_since,
            waiting,
            _on_open: on_open,
            _on_message: on_message,
        })
    }

    /// Whether it is of no more use, and another may be tried.
    fn is_spent(&self) -> bool {
        match self.socket.ready_state() {
            WebSocket::CONNECTING => self.opened_at.elapsed() > MAX_OPENING_TIME,
            WebSocket::OPEN => self
                .unanswered_since
                .get()
                .is_some_and(|since| since.elapsed() > MAX_TIME_UNANSWERED),
            _ => self.opened_at.elapsed() > MIN_TIME_BETWEEN_OPENINGS,
        }
    }

    fn send(&self, bytes: &[u8]) {
        match self.socket.ready_state() {
            WebSocket::CONNECTING => {
                let mut waiting = self.waiting.borrow_mut();
                waiting.insert(0, bytes.to_vec());
                waiting.truncate(MAX_DATAGRAMS_WHILE_OPENING);
            }
            WebSocket::OPEN if self.socket.buffered_amount() < MAX_UNSENT_BYTES => {
                self.unanswered_since
                    .update(|since| since.or(Some(Instant::now())));
                let _ = self.socket.send_with_u8_array(bytes);
            }
            _ => {}
        }
    }
}

impl Drop for PeerSocket {
    /// What has been sent still goes out, such as a client's goodbye.
    fn drop(&mut self) {
        self.socket.set_onopen(None);
        self.socket.set_onmessage(None);
        let _ = self.socket.close();
    }
}
