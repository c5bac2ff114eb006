//! Gamepads differ. This is what the game knows of each kind, and what its buttons do.

mod kind;
mod known;
#[cfg(test)]
pub mod tests;

pub use kind::{PadBindings, PadKind};
pub use known::{KnownPads, PadChange};
