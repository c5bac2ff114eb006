//! The TCP port of a host's web server.

use super::port_sharing::keep_tcp_port;
use super::socket::{listening_ip, with_own_zone};
use crate::net::Bind;
use socket2::{Domain, Socket, Type};
use std::io;
use std::net::{SocketAddr, TcpListener};

const BACKLOG_CONNECTIONS: i32 = 128;

pub fn listen_on_tcp(bind: Bind, port: u16) -> io::Result<TcpListener> {
    let address = SocketAddr::new(listening_ip(bind), port);
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    keep_tcp_port(&socket)?;
    socket.bind(&with_own_zone(address).into())?;
    socket.listen(BACKLOG_CONNECTIONS)?;
    Ok(socket.into())
}
