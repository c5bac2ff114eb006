//! Starts the server of a solo or a hosted game.

use super::own_machine::OwnMachine;
use crate::net::{Bind, Socket};
use crate::scenes::failure::Failure;
use crate::server::{HostKind, Hosting, ServerThread, save_report};
use std::net::SocketAddr;

/// Returns the server, and the address at which this machine reaches it. It reads the stages, so call
/// it off the main thread.
pub fn start(
    hosting: &Hosting,
    machine: &OwnMachine,
) -> Result<(ServerThread, SocketAddr), Failure> {
    let setup = hosting.load(&machine.store)?;
    let (host_kind, bind, page) = match hosting.kind.lan() {
        Some(_) => (
            HostKind::Hosted(machine.nonce),
            machine.bind,
            machine.web_page,
        ),
        None => (HostKind::Solo(machine.nonce), Bind::LOOPBACK, None),
    };
    let mut config = hosting.config(machine.name.clone(), host_kind);
    config.allows_handover = machine.allows_handover;

    let socket = Socket::listen(bind, hosting.port())?;
    let address = SocketAddr::new(bind.own_address(), socket.local_address().port());
    let store = machine.store.clone();
    let is_recorded = hosting.kind.is_recorded();
    let thread = ServerThread::start(socket, config, setup, page, move |report| {
        if is_recorded {
            save_report(&report, &store);
        }
    })?;
    Ok((thread, address))
}
