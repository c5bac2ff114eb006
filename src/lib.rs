//! Toguro: a slither-style arena for one desktop or a room of them.
//!
//! The modules are rooms on floors, and a room uses only rooms below it. `docs/architecture.md` is the map.

mod arena;
mod assets;
mod cli;
mod client;
mod draw;
mod game;
mod gui;
mod input;
mod net;
#[cfg(test)]
mod net_tests;
mod platform;
mod protocol;
mod scenes;
pub mod sequence;
mod server;
mod sound;
mod store;
mod text;
mod typed;
mod view;

pub use cli::run;
