//! Several people at one machine: the devices that they can have, and whose each event is.

mod halves;
mod router;
#[cfg(test)]
mod tests;

pub use halves::{HalfClash, HalfKeys, KeyLayout, KeyboardHalf};
pub use router::{DeviceRouter, Recipient, SeatScreen};

use super::PadId;

/// One person at this machine, for as long as they keep their seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SeatId(pub u32);

/// What one seat plays with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatDevice {
    /// The mouse and the touch screen.
    Pointer,
    Keys(KeyboardHalf),
    Pad(PadId),
}
