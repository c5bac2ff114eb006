//! The socket options that keep a port to one socket, or share it. Each system has its own.

use socket2::Socket;
use std::io;

/// On Windows, a socket on one address may otherwise take the port of a socket on every address,
/// and its datagrams with it. Other systems refuse that by themselves.
pub fn keep_port(socket: &Socket) -> io::Result<()> {
    cfg_select! {
        windows => socket.set_exclusive_address(true),
        _ => socket.set_reuse_address(false),
    }
}

/// The same for a listener. Other systems would refuse a port that was in use in the last minute.
pub fn keep_tcp_port(socket: &Socket) -> io::Result<()> {
    cfg_select! {
        windows => keep_port(socket),
        _ => socket.set_reuse_address(true),
    }
}

/// Lets several sockets hear the broadcasts to one port.
pub fn share_port(socket: &Socket) -> io::Result<()> {
    #[cfg(target_os = "macos")]
    socket.set_reuse_port(true)?;
    socket.set_reuse_address(true)
}
