//! What a process needs of its system, with or without a window: to hear that it should stop, to
//! sleep for a short time, and to reach a person who has no terminal.
//!
//! `unix.rs` and `windows.rs` have the same functions.

mod stop_flags;

cfg_select! {
    windows => {
        mod windows;
        use windows as system;
    }
    _ => {
        mod unix;
        use unix as system;
    }
}

pub use system::{leave_own_console, open_console_if_none, refine_timers, show_if_unread};

use std::io;
use std::sync::atomic::Ordering;
use stop_flags::StopFlags;

/// Tells of Ctrl+C, `SIGTERM` or the closing of the terminal. Every long loop polls it, so that the
/// process ends in good order, with its peers told and its files saved.
#[derive(Clone)]
pub struct StopSignal {
    flags: StopFlags,
}

impl StopSignal {
    /// Takes over those signals, which then no longer end the process by themselves.
    pub fn install() -> io::Result<StopSignal> {
        Ok(StopSignal {
            flags: system::catch_stop_requests()?,
        })
    }

    pub fn is_requested(&self) -> bool {
        self.is_interrupted() || self.flags.is_terminated.load(Ordering::Relaxed)
    }

    /// Whether the request was `SIGINT`, Ctrl+C or Ctrl+Break, which a person aims at this very
    /// program. The others come to every program of a terminal or a desktop that is going away.
    pub fn is_interrupted(&self) -> bool {
        self.flags.is_interrupted.load(Ordering::Relaxed)
    }
}
