//! A UDP relay on loopback, which lets a test count a connection's datagrams and cut it.

use super::wait_for;
use std::collections::BTreeMap;
use std::net::{SocketAddr, UdpSocket};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

const POLL_PERIOD: Duration = Duration::from_millis(1);
const BUFFER_BYTES: usize = 1500;

/// Forwards between a server and any number of clients, until it is dropped.
pub struct UdpRelay {
    /// For clients to join.
    pub address: String,
    state: Arc<Mutex<RelayState>>,
}

struct RelayState {
    /// Faces the clients.
    socket: UdpSocket,
    server: SocketAddr,
    routes: BTreeMap<SocketAddr, RelayRoute>,
    is_cut: bool,
}

/// One client's way to the server.
struct RelayRoute {
    /// Faces the server.
    socket: UdpSocket,
    /// Counts the datagrams from the client, those that were dropped included.
    from_client: usize,
    to_client: usize,
}

fn loopback_socket() -> UdpSocket {
    let socket = UdpSocket::bind("127.0.0.1:0").unwrap();
    socket.set_nonblocking(true).unwrap();
    socket
}

impl UdpRelay {
    pub fn to(server: &str) -> UdpRelay {
        let socket = loopback_socket();
        let address = socket.local_addr().unwrap().to_string();
        let state = Arc::new(Mutex::new(RelayState {
            socket,
            server: server.parse().unwrap(),
            routes: BTreeMap::new(),
            is_cut: false,
        }));

        let while_in_use = Arc::downgrade(&state);
        thread::spawn(move || {
            while let Some(state) = while_in_use.upgrade() {
                state.lock().unwrap().forward();
                thread::sleep(POLL_PERIOD);
            }
        });
        UdpRelay { address, state }
    }

    /// Drops everything from now on, both ways.
    pub fn cut(&self) {
        self.state.lock().unwrap().is_cut = true;
    }

    /// Forwards again, but the server sees each client at a new port.
    pub fn restore_from_new_ports(&self) {
        let mut state = self.state.lock().unwrap();
        state.is_cut = false;
        for route in state.routes.values_mut() {
            route.socket = loopback_socket();
        }
    }

    /// Waits until each client that has turned up has sent `count` more datagrams.
    #[track_caller]
    pub fn wait_until_clients_send(&self, count: usize) {
        self.wait_for_more("datagrams from clients", count, |route| route.from_client);
    }

    /// Waits until each client that has turned up has read `count` more datagrams.
    #[track_caller]
    pub fn wait_until_clients_read(&self, count: usize) {
        self.wait_for_more("datagrams to clients", count, |route| route.to_client);
        // A client reads its socket before it sends. One datagram may be from a frame under way.
        self.wait_until_clients_send(2);
    }

    #[track_caller]
    fn wait_for_more(&self, what: &str, count: usize, counter: fn(&RelayRoute) -> usize) {
        let mut goals = BTreeMap::new();
        for (&client, route) in &self.state.lock().unwrap().routes {
            goals.insert(client, counter(route) + count);
        }
        assert!(!goals.is_empty(), "no client has turned up");

        wait_for(what, || {
            let routes = &self.state.lock().unwrap().routes;
            goals
                .iter()
                .all(|(client, &goal)| counter(&routes[client]) >= goal)
        });
    }
}

impl RelayState {
    fn forward(&mut self) {
        let mut buffer = [0; BUFFER_BYTES];
        while let Ok((length, client)) = self.socket.recv_from(&mut buffer) {
            let route = self.routes.entry(client).or_insert_with(|| RelayRoute {
                socket: loopback_socket(),
                from_client: 0,
                to_client: 0,
            });
            route.from_client += 1;
            if !self.is_cut {
                route
                    .socket
                    .send_to(&buffer[..length], self.server)
                    .unwrap();
            }
        }

        for (client, route) in &mut self.routes {
            while let Ok(length) = route.socket.recv(&mut buffer) {
                if !self.is_cut {
                    self.socket.send_to(&buffer[..length], client).unwrap();
                    route.to_client += 1;
                }
            }
        }
    }
}
