//! What a game is started with: the host's choices, and the stages and configuration made of them.

pub mod config;
pub mod game_kind;
pub mod hosting;
pub mod stage_library;
