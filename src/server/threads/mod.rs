//! The threads that give a server, and a successor, a socket and a clock.

mod game_site;
mod guest_links;
pub mod handover_control;
pub mod server_thread;
pub mod standby_thread;
