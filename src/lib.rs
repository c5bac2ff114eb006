//! Toguro: a slither-style arena for one desktop or a room of them.
//!
//! The modules lie in layers, and each uses only those below it. From the top:
//!
//! - `cli`: the command line and the window's loop.
//! - `scenes`: the screens.
//! - `playback`: a recording on a screen or in a GIF. `peer`: one machine's seats and its role.
//! - `server`: connections around a match. `view`: the arena as a draw list. `platform`: SDL.
//!   `replay`: recordings and their files.
//! - `client`: snapshots and prediction. `gui`: components. `site`: the host's web
//!   server. `editor`: edits to a stage, and their history.
//! - `protocol`: packets. `store`: saved files.
//! - `game`: players, modes, rounds and results.
//! - `assets`: embedded files. `text`: glyphs.
//! - `arena`: the simulation. `net`: sockets. `sequence`: the scene tree. `draw`, `input` and
//!   `sound`: plain data for the platform. `bounded_text`: names and chat lines.
//! - `typed`: cleans up what people type. `custom_skin`: what a player's own skin is made of.
//!   `untrusted`: helps to refuse what another machine sends. `atomic_file`: writes a file whole
//!   or not at all.
//!
//! `docs/architecture.md` says how they fit together, and where to start reading.

mod arena;
mod assets;
mod atomic_file;
mod bounded_text;
mod cli;
mod client;
mod custom_skin;
mod draw;
mod editor;
mod game;
mod gui;
mod input;
mod net;
#[cfg(test)]
mod net_tests;
mod peer;
mod platform;
mod playback;
mod protocol;
mod replay;
mod scenes;
pub mod sequence;
mod server;
mod site;
mod sound;
mod store;
#[cfg(test)]
mod test_support;
mod text;
mod typed;
mod untrusted;
mod view;

pub use cli::run;
