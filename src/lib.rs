//! Toguro: a slither-style arena for one desktop or a room of them.
//!
//! The modules lie in layers, and each uses only those below it. `docs/architecture.md` is the map.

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
#[cfg(test)]
mod test_support;
mod text;
mod typed;
mod view;

pub use cli::run;
