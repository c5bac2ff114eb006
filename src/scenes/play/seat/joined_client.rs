//! A client that is known to be through the handshake.

use crate::arena::{Input, PlayerId, Steer, ViewShape};
use crate::client::{Client, ConnectionError, Session, SocketClient};
use crate::protocol::{ClientCommand, Password, ServerEvent, TooSoon};

const KEEPS_ITS_SESSION: &str = "a client keeps its session, even after the connection has ended";

/// A [`SocketClient`] that has a [`Session`]. Dropping it says goodbye.
pub struct JoinedClient(SocketClient);

impl JoinedClient {
    /// `None` if the client is still in the handshake.
    pub fn new(socket_client: SocketClient) -> Option<JoinedClient> {
        socket_client.client.session()?;
        Some(JoinedClient(socket_client))
    }

    pub fn client(&self) -> &Client {
        &self.0.client
    }

    pub fn client_mut(&mut self) -> &mut Client {
        &mut self.0.client
    }

    pub fn session(&self) -> &Session {
        self.0.client.session().expect(KEEPS_ITS_SESSION)
    }

    /// Why the connection has ended, once it has.
    pub fn error(&self) -> Option<&ConnectionError> {
        self.0.client.error()
    }

    /// Takes in what has arrived, and returns how many ticks have begun.
    #[must_use = "each of these ticks needs an input"]
    pub fn advance(&mut self) -> usize {
        self.0.advance()
    }

    /// See [`Session::revise_steering`].
    pub fn revise_steering(&mut self, steer: Steer) {
        self.session_mut().revise_steering(steer);
    }

    /// Sends an input for each of those ticks. `None` leaves a tick to the autopilot.
    pub fn send_inputs(&mut self, inputs: &[Option<Input>]) {
        self.0.send_inputs(inputs);
    }

    /// Runs a whole frame in which nobody steers.
    pub fn run_on_autopilot(&mut self) {
        self.0.run_on_autopilot();
    }

    /// Queues a command for the server's next tick. A menu never changes the game itself.
    pub fn send(&mut self, command: ClientCommand) {
        self.session_mut().send_command(&command);
    }

    /// Queues a chat line or a change of profile, unless it comes too soon after the last few.
    pub fn send_broadcast(&mut self, command: ClientCommand) -> Result<(), TooSoon> {
        self.session_mut().send_broadcast(&command)
    }

    /// Tells the server whether this seat's player wants bumpers, unless it knows.
    pub fn set_bumpers(&mut self, is_wanted: bool) {
        self.session_mut().set_bumpers(is_wanted);
    }

    /// Asks the server for a view of this shape, unless it has been asked.
    pub fn set_view_shape(&mut self, shape: ViewShape) {
        self.session_mut().set_view_shape(shape);
    }

    pub fn log_in(&mut self, admin_password: &Password) {
        self.session_mut().log_in(admin_password);
    }

    pub fn set_seat_mates(&mut self, players: &[PlayerId]) {
        players.clone_into(&mut self.session_mut().roster.seat_mates);
    }

    pub fn take_events(&mut self) -> Vec<ServerEvent> {
        self.session_mut().take_events()
    }

    fn session_mut(&mut self) -> &mut Session {
        self.0.client.session_mut().expect(KEEPS_ITS_SESSION)
    }
}
