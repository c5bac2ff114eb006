//! Gamepads differ. This is what the game knows of each kind, and what its buttons do.
//!
//! SDL has a mapping for most models, which names their parts. For any other, a [`PadTeaching`] learns a
//! [`PadWiring`] from the player, through which an [`UnmappedPad`] reports as the rest do.

mod kind;
mod known;
mod pad;
mod raw;
mod teaching;
#[cfg(test)]
mod teaching_tests;
#[cfg(test)]
pub mod tests;
mod unmapped;
mod wiring;

pub use kind::{PadBindings, PadKind};
pub use known::{KnownPads, PadChange};
pub use pad::{PadButton, PadId, PadModel, Rumble};
pub use raw::{RawControl, RawPadEvent, RawValues};
pub use teaching::PadTeaching;
pub use unmapped::{RawPadOutcome, UnmappedPad};
pub use wiring::{PadWiring, Wire};
