//! The operating system's side of the network: sockets, interfaces and the lookup of names.

mod adapter_kind;
mod address_rank;
mod bound_interfaces;
mod client_socket;
mod discovery;
mod interface_list;
mod interfaces;
mod laminar_connection;
mod lookup;
mod port_sharing;
mod server_socket;
mod socket;
mod socket_waiter;
mod tcp_listener;
mod timed_socket;

pub use client_socket::ClientSocket;
pub use discovery::DiscoverySocket;
pub use laminar_connection::LaminarConnection as PacketNumbering;
pub use server_socket::ServerSocket;
pub use socket::Socket;
pub use socket_waiter::{SocketWaiter, WaitInterrupter};
pub use tcp_listener::listen_on_tcp;
