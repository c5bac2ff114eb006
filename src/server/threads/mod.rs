//! The threads that give a server, and a successor, a socket and a clock.

pub mod carry_on_offer;
#[cfg(not(web))]
mod game_site;
#[cfg(not(web))]
mod guest_links;
pub mod handover_control;
#[cfg_attr(web, path = "server_thread_web.rs")]
pub mod server_thread;
#[cfg(not(web))]
pub mod standby_thread;
