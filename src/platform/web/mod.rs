//! A browser's canvas, input devices, speakers, sockets and storage.
//!
//! It takes the place of SDL in a build for the web, and is the only module that names a browser's
//! API. It deals in the same plain data: it gives [`DeviceEvent`](crate::input::DeviceEvent)s, and
//! takes draw lists and sounds.
//!
//! A page from a LAN address is no *secure context*. So it has no threads, no audio worklet, no wake
//! lock and no clipboard of its own. A test on `localhost` hides that.

#![allow(unsafe_code)]

mod audio;
mod back_gesture;
mod console;
mod devices;
mod document;
mod dom;
mod fields;
mod frames;
mod gamepads;
mod keyboard;
mod pointer;
mod queue;
mod screen;
mod sockets;
mod storage;
mod text;
mod time_zone;
mod triangles;

pub use audio::PageAudio;
pub use console::start_log;
pub use devices::PageDevices;
pub use document::{PageDocument, PageState};
pub use frames::{FrameCause, run_frames};
pub use screen::{ContextNews, PageScreen};
pub use sockets::PageSockets;
pub use storage::PageStorage;
pub use text::CanvasText;
pub use time_zone::browser_offset_at;
