//! A web page cannot start a server, and none of its screens asks for one.

use super::own_machine::OwnMachine;
use crate::scenes::failure::Failure;
use crate::server::{Hosting, ServerThread};
use std::io;
use std::net::SocketAddr;

pub fn start(_: &Hosting, _: &OwnMachine) -> Result<(ServerThread, SocketAddr), Failure> {
    Err(Failure::System(io::ErrorKind::Unsupported.into()))
}
