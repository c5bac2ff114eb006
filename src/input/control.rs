//! The controls: the actions that a player can bind keys and buttons to.
//!
//! To add one, add a variant. The compiler then asks for its default key, where it works, and
//! what pressing it does. The gamepad buttons that suit it are listed in `pads/kind.rs`.

use super::Nav;
use serde::{Deserialize, Serialize};
use strum::EnumIter;

/// An action that can be bound. The settings file and the settings screen list them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, EnumIter)]
#[serde(rename_all = "snake_case")]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Boost,
    Attack,
    Menu,
    Item1,
    Item2,
    Item3,
    Item4,
    Scoreboard,
    Chat,
    ZoomIn,
    ZoomOut,
    Confirm,
    Cancel,
    Diagnostics,
    FullScreen,
    Screenshot,
}

/// Where a control works.
#[derive(Clone, Copy, PartialEq)]
enum ControlScope {
    Play,
    Menus,
    PlayAndMenus,
    /// In play, in menus, and even while all other input is dropped.
    Global,
}

impl Control {
    /// The control that uses each slot of the inventory.
    pub const ITEMS: [Control; 4] = [
        Control::Item1,
        Control::Item2,
        Control::Item3,
        Control::Item4,
    ];

    fn scope(self) -> ControlScope {
        match self {
            Control::Up
            | Control::Down
            | Control::Left
            | Control::Right
            | Control::Boost
            | Control::Attack
            | Control::Item1
            | Control::Item2
            | Control::Item3
            | Control::Item4 => ControlScope::Play,
            Control::Confirm | Control::Cancel => ControlScope::Menus,
            // A spectator is in a menu, but still chats and zooms.
            Control::Menu
            | Control::Scoreboard
            | Control::Chat
            | Control::ZoomIn
            | Control::ZoomOut => ControlScope::PlayAndMenus,
            Control::Diagnostics | Control::FullScreen | Control::Screenshot => {
                ControlScope::Global
            }
        }
    }

    /// Whether it is one of the four steering keys.
    pub fn is_direction(self) -> bool {
        self.arrow().is_some()
    }

    /// Whether some mouse button can be bound to it. The mouse steers and works menus by pointing.
    pub fn takes_mouse_button(self) -> bool {
        self.works_in_play() && !self.is_direction() && !self.is_global()
    }

    /// The step through a menu that a steering key makes.
    pub(super) fn arrow(self) -> Option<Nav> {
        match self {
            Control::Up => Some(Nav::Up),
            Control::Down => Some(Nav::Down),
            Control::Left => Some(Nav::Left),
            Control::Right => Some(Nav::Right),
            _ => None,
        }
    }

    /// Whether a gamepad that has a button for it must keep one, to be of any use.
    pub(super) fn is_essential(self) -> bool {
        self.is_direction() || matches!(self, Control::Confirm | Control::Cancel | Control::Menu)
    }

    /// Whether it works on every screen, and also in a text field if its key types nothing.
    pub(super) fn is_global(self) -> bool {
        self.scope() == ControlScope::Global
    }

    pub(super) fn works_in_play(self) -> bool {
        self.scope() != ControlScope::Menus
    }

    pub(super) fn works_in_menus(self) -> bool {
        self.scope() != ControlScope::Play
    }

    /// Whether both work on some screen, so that they cannot share a key or a button.
    pub(super) fn shares_scope_with(self, other: Control) -> bool {
        let both_in_play = self.works_in_play() && other.works_in_play();
        let both_in_menus = self.works_in_menus() && other.works_in_menus();
        both_in_play || both_in_menus
    }
}
