//! The connected clients: what has arrived from each, and which events each is still to be told.

pub mod connection;
pub mod connections;
pub mod input_buffer;
pub mod long_messages;
pub mod outage;
pub mod player_states;
mod stall_guard;
pub mod watcher_camera;
