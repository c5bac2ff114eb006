//! Taking and leaving a seat, on whichever screen is open.
//!
//! A press on a device that nobody has opens a [`SeatCard`] for it. The cards lie over the scene
//! tree, which goes on for everyone else, so a stray press costs nobody anything.

mod card;
mod cards;
mod strip;

pub use card::{CardPurpose, SeatCard};
pub use cards::SeatCards;
pub use strip::{draw_seat_strip, draw_seats_in_foot};

use crate::assets::Msg;
use crate::gui::Focus;
use crate::input::{Control, Device, InputMode, KeyboardHalf, SeatDevice, SeatScreen};
use crate::scenes::resources::Resources;
use crate::view::{HintBar, KeyHint, key_in_sentence};

/// The window's own input state while the seats have theirs. Only Escape does anything in it.
pub const SPLIT_FOCUS: Focus = Focus {
    name: "seats",
    mode: InputMode::Steering,
};

pub fn seat_screen(resources: &Resources) -> SeatScreen {
    let focus = resources.input.focus();
    let is_open = resources.seats.takes_newcomers && resources.input.is_leaf_on_top();
    match focus.mode {
        _ if focus == SPLIT_FOCUS => SeatScreen::Split,
        InputMode::Text | InputMode::Canvas | InputMode::Rebinding | InputMode::Guarded => {
            SeatScreen::Typing
        }
        InputMode::Steering if is_open => SeatScreen::LonePlay,
        InputMode::Menu if is_open => SeatScreen::OpenMenu,
        InputMode::Steering | InputMode::Menu | InputMode::Discard => SeatScreen::ClosedMenu,
    }
}

/// A short name for a device. That of half a keyboard is its steering keys.
pub fn device_name(device: SeatDevice, resources: &Resources) -> String {
    let presenter = &resources.presenter;
    match device {
        SeatDevice::Pointer => presenter.translate(Msg::CapMouse),
        SeatDevice::Pad(_) => presenter.translate(Msg::Gamepad),
        SeatDevice::Keys(_) => {
            let hint_bar = HintBar {
                bindings: &resources.seats.router.bindings_of(device),
                device: Device::Keyboard,
                ..presenter.hint_bar()
            };
            hint_bar.label(KeyHint::Steer).unwrap_or_default()
        }
    }
}

/// The key that asks a seat for a free half of the keyboard, if there is such a half.
pub fn joining_key(resources: &Resources) -> Option<String> {
    let router = &resources.seats.router;
    let usual = router.layout.usual_half();
    let is_free = |&half: &KeyboardHalf| router.owner_of(SeatDevice::Keys(half)).is_none();
    let half = [usual.other(), usual].into_iter().find(is_free)?;
    let key = router.layout.halves[half].get(&Control::Attack)?;
    let hint_bar = resources.presenter.hint_bar();
    Some(key_in_sentence(
        hint_bar.key_label(*key),
        hint_bar.translations,
    ))
}

/// The key or button that opens the card or the menu of the seat with this device.
fn card_key(device: SeatDevice, resources: &Resources) -> Option<String> {
    let hint_bar = HintBar {
        bindings: &resources.seats.router.bindings_of(device),
        device: match device {
            SeatDevice::Keys(_) => Device::Keyboard,
            SeatDevice::Pad(_) => Device::Pad,
            SeatDevice::Pointer => return None,
        },
        ..resources.presenter.hint_bar()
    };
    let label = hint_bar.label(KeyHint::Control(Control::Menu))?;
    Some(key_in_sentence(label, hint_bar.translations))
}
