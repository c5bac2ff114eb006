//! What the screen with the focus wants the devices to do.

/// The kind of input that the screen with the focus wants.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum InputMode {
    /// Playing: the devices steer the snake, through held state that is read once a tick.
    Steering,
    /// Navigating a menu.
    #[default]
    Menu,
    /// Typing in a menu: letters are text, not commands.
    Text,
    /// Drawing in the editor: arrows and the stick move a cursor, and a finger drags, not scrolls.
    Canvas,
    /// Rebinding: the next key or button is reported as itself, whatever it is bound to.
    Rebinding,
    /// Under a dialog that has opened by itself: only the [`AnswerKeys`](super::AnswerKeys), the
    /// pointer and the global controls do anything.
    Guarded,
    /// All input is dropped, except for the global controls.
    Discard,
}
