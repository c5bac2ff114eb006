//! Toguro: a slither-style arena for one desktop or a room of them.
//!
//! The modules lie in layers, and each uses only those below it. From the top:
//!
//! - `cli`: the command line and the window's loop. `web_page`: a browser's loop.
//! - `scenes`: the screens.
//! - `playback`: a recording on a screen or in a GIF. `peer`: one machine's seats and its role.
//! - `server`: connections around a match. `view`: the arena as a draw list. `platform`: SDL, or a browser.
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
//!   or not at all. `time_zone`: the local time.
//!
//! The same crate is built for the web, with `cfg(web)`. That leaves out the modules that need a
//! desktop, and puts a twin named `…_web.rs` in the place of those that the rest cannot do without.
//!
//! `docs/architecture.md` says how they fit together, and where to start reading.

// A page uses only a part of most modules. The desktop's build finds what nothing uses.
#![cfg_attr(web, allow(dead_code, unused_imports))]

mod arena;
mod assets;
#[cfg(not(web))]
mod atomic_file;
mod bounded_text;
#[cfg(not(web))]
mod cli;
mod client;
mod custom_skin;
mod draw;
#[cfg(not(web))]
mod editor;
mod game;
mod gui;
mod input;
mod net;
#[cfg(test)]
mod net_tests;
mod peer;
#[cfg_attr(web, path = "platform/web/mod.rs")]
mod platform;
#[cfg(not(web))]
mod playback;
mod prefetch;
mod protocol;
// A page has no replays, and needs only to name their errors.
#[cfg_attr(web, path = "replay/error.rs")]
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
#[cfg_attr(web, path = "time_zone_web.rs")]
mod time_zone;
mod typed;
mod untrusted;
mod view;
#[cfg(web)]
mod web_page;

#[cfg(not(web))]
pub use cli::run;
#[cfg(web)]
pub use web_page::run;
