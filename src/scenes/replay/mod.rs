//! All that screens do with replays. Most of it is the player: a layer that any screen can open over itself.

mod action;
mod best_kill;
mod controls;
mod icon_button;
mod player;
mod recording;
mod request;
mod run_replays;
mod screening;
mod timeline;
mod title_card;
mod trim;

pub use crate::replay::RecordingPolicy;
pub use best_kill::BestKillShowing;
pub use player::{ReplayPlayer, is_replay_focus};
pub use recording::SeatRecording;
pub use request::{ReplayRequest, ReplayStart};
pub use run_replays::{RunReplay, RunReplays};
