//! The buttons of a mouse.

use serde::Serialize;

/// A mouse button that the game uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum MouseButton {
    Left,
    Middle,
    Right,
    /// The two buttons under the thumb.
    Back,
    Forward,
}
