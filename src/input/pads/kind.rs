//! What a gamepad has, and the default bindings that follow from that.

use crate::input::{Control, PadButton};
use serde::{Deserialize, Serialize};
use std::collections::{BTreeMap, BTreeSet};
use strum::IntoEnumIterator;

/// The button of each control that has one.
pub type PadBindings = BTreeMap<Control, PadButton>;

/// Each control with the buttons that suit it, the best first. An earlier control chooses first.
///
/// South and east are the last resort of play, so that they are free to answer a dialog which
/// opens in the middle of it.
const SUITABLE_BUTTONS: &[(Control, &[PadButton])] = {
    use PadButton::*;
    &[
        (Control::Confirm, &[South, East, West, North]),
        (Control::Cancel, &[East, West, North]),
        (Control::Up, &[Up]),
        (Control::Down, &[Down]),
        (Control::Left, &[Left]),
        (Control::Right, &[Right]),
        (Control::Boost, &[RightTrigger, RightShoulder, South]),
        (Control::Attack, &[West, East]),
        (Control::Menu, &[Start, Back, North]),
        (Control::Item1, &[Up, North, LeftShoulder, Back]),
        (Control::Item2, &[Right, LeftShoulder, LeftTrigger]),
        (Control::Item3, &[Down, LeftTrigger]),
        (Control::Item4, &[Left, RightShoulder]),
        (Control::Scoreboard, &[Back]),
        (Control::Chat, &[North]),
        (Control::ZoomIn, &[RightShoulder]),
        (Control::ZoomOut, &[LeftShoulder]),
    ]
};

/// The parts of a gamepad. Those with the same parts share their bindings.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PadKind {
    pub has_stick: bool,
    pub buttons: BTreeSet<PadButton>,
    /// The GUID of a model that a player has taught the game, which is a kind of its own.
    pub taught_model: Option<String>,
}

impl Default for PadKind {
    /// A gamepad with everything.
    fn default() -> PadKind {
        PadKind {
            has_stick: true,
            buttons: PadButton::iter().collect(),
            taught_model: None,
        }
    }
}

impl PadKind {
    pub fn has(&self, button: PadButton) -> bool {
        self.buttons.contains(&button)
    }

    /// Whether it has a stick and every button that the defaults use. The bindings of all such
    /// gamepads are those of the settings.
    pub fn is_full(&self) -> bool {
        let is_optional = |button| matches!(button, PadButton::LeftStick | PadButton::RightStick);
        self.has_stick && PadButton::iter().all(|button| is_optional(button) || self.has(button))
    }

    /// Without a stick, the d-pad steers. A control for which no button is left has none.
    pub fn default_bindings(&self) -> PadBindings {
        let mut bindings = PadBindings::new();
        for &(control, suitable) in SUITABLE_BUTTONS {
            if self.has_stick && control.is_direction() {
                continue;
            }
            let mut buttons = suitable.iter().copied();
            let free =
                buttons.find(|&button| self.has(button) && is_free(button, control, &bindings));
            bindings.extend(free.map(|button| (control, button)));
        }
        bindings
    }
}

/// Whether `button` does nothing yet on the screens where `control` works.
pub(super) fn is_free(button: PadButton, control: Control, bindings: &PadBindings) -> bool {
    let mut bound = bindings.iter();
    !bound.any(|(&other, &its_button)| its_button == button && other.shares_scope_with(control))
}
