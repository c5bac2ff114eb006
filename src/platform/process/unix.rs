//! The process on Linux and macOS.

use super::stop_flags::StopFlags;
use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};
use signal_hook::flag::register;
use std::ffi::c_int;
use std::sync::Arc;
use std::{io, mem, ptr};

/// Returns the flags that a request to stop sets.
pub fn catch_stop_requests() -> io::Result<StopFlags> {
    let flags = StopFlags::default();
    register(SIGINT, Arc::clone(&flags.is_interrupted))?;
    register(SIGTERM, Arc::clone(&flags.is_terminated))?;
    // `nohup` starts a process with the signal of a closed terminal ignored.
    if !is_ignored(SIGHUP) {
        register(SIGHUP, Arc::clone(&flags.is_terminated))?;
    }
    Ok(flags)
}

fn is_ignored(signal: c_int) -> bool {
    // SAFETY: zero is valid in each field, and with no new action the call only reads.
    unsafe {
        let mut action: nix::libc::sigaction = mem::zeroed();
        nix::libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction == nix::libc::SIG_IGN
    }
}

/// Timeouts are precise here without asking.
pub fn refine_timers() {}

/// No terminal is opened for a process here, so there is none to leave.
pub fn leave_own_console() {}

/// A launcher that wants a terminal opens one itself.
pub fn open_console_if_none() {}

/// A desktop keeps the standard error of what it starts, in its own log.
pub fn show_if_unread(_message: &str) {}
