//! What can go wrong in SDL: failures that stop the game, and those that are only logged.

use std::fmt::Display;

/// Why the window could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum PlatformError {
    #[error("there is no display to open a window on; `toguro serve` hosts without one")]
    NoDisplay,
    #[error("cannot open the window: {0}")]
    Sdl(String),
}

impl PlatformError {
    pub(super) fn from_sdl(error: impl ToString) -> PlatformError {
        PlatformError::Sdl(error.to_string())
    }
}

/// Logs an error and drops it. A call that fails spoils one frame, and is no reason to stop.
pub fn log_failure<T>(result: Result<T, impl Display>) -> Option<T> {
    result.inspect_err(|error| log::debug!("SDL: {error}")).ok()
}
