//! The replay player: a layer that any screen can open over itself.

mod action;
mod controls;
mod icon_button;
mod player;
mod request;
mod screening;
mod timeline;

pub use player::{ReplayPlayer, is_replay_focus};
pub use request::{ReplayRequest, ReplayStart};
