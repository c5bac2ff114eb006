//! What a gamepad reports when SDL has no mapping for it.

use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// Something that such a gamepad did.
#[derive(Clone, Debug, PartialEq)]
pub enum RawPadEvent {
    /// It has been plugged in. The text is SDL's GUID, which is the same for all of one model.
    Added(String),
    Moved(RawControl, f32),
}

/// One part of a gamepad, by its number. A hat, which is how most d-pads report, is two axes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RawControl {
    Button(u8),
    Axis(u8),
    HatX(u8),
    HatY(u8),
}

/// The value of each part that has reported: from -1 to 1, or 0 and 1 for a button.
pub type RawValues = HashMap<RawControl, f32>;
