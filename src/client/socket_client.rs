//! Runs a [`Client`] on a real socket and the real clock.

use super::{Client, JoinRequest};
use crate::arena::Input;
use crate::net::{ArrivalTiming, Bind, ClientSocket};
use crate::protocol::SecretKey;
use std::io;
use web_time::Instant;

/// A client with its socket. Dropping it disconnects.
pub struct SocketClient {
    pub client: Client,
    socket: ClientSocket,
}

impl SocketClient {
    /// Opens a socket, and starts to connect.
    pub fn open(
        request: JoinRequest,
        bind: Bind,
        timing: ArrivalTiming,
    ) -> io::Result<SocketClient> {
        Ok(SocketClient {
            socket: ClientSocket::open(bind, timing)?,
            client: Client::new(request, SecretKey::random(), Instant::now()),
        })
    }

    /// Takes in what has arrived, and starts a frame as [`Client::advance`] does. Never blocks.
    #[must_use = "each of these ticks needs an input"]
    pub fn advance(&mut self) -> usize {
        self.socket
            .receive(|from, datagram, arrived| self.client.receive(from, datagram, arrived));
        self.client.advance(Instant::now())
    }

    /// Ends the frame as [`Client::send_inputs`] does, and sends its datagrams. Never blocks.
    pub fn send_inputs(&mut self, inputs: &[Option<Input>]) {
        self.client.send_inputs(inputs);
        self.flush();
        if let Some(error) = self.client.error.take() {
            self.client.error = Some(error.explained_by(&self.socket));
        }
    }

    /// Runs a whole frame in which nobody steers.
    pub fn run_on_autopilot(&mut self) {
        let new_ticks = self.advance();
        self.send_inputs(&vec![None; new_ticks]);
    }

    fn flush(&mut self) {
        for datagram in self.client.take_datagrams() {
            self.socket.send(&datagram);
        }
    }
}

impl Drop for SocketClient {
    fn drop(&mut self) {
        self.client.disconnect(Instant::now());
        self.flush();
    }
}
