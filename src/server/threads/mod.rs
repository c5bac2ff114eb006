//! The threads that give a server, and a successor, a socket and a clock.

pub mod handover_control;
pub mod server_thread;
pub mod standby_thread;
