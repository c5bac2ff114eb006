//! Whose a key is. The halves overlap the keys of someone who has the whole keyboard, who wins.

use super::{DeviceRouter, Ownership, Recipient, SeatScreen};
use crate::input::nav::fixed_nav;
use crate::input::{Control, Key, KeyboardHalf, SeatDevice, Trigger};

impl DeviceRouter {
    pub(super) fn route_key(
        &mut self,
        key: Key,
        is_plain_press: bool,
        screen: SeatScreen,
    ) -> Recipient {
        let is_global = self.layout.whole_controls(key).any(Control::is_global);
        if key == Key::ESCAPE
            && screen == SeatScreen::OpenMenu
            && let Some(&newest) = self.cards.last()
        {
            return Recipient::Card(newest);
        }
        if screen == SeatScreen::Typing || key == Key::ESCAPE || is_global {
            return Recipient::Window;
        }
        if let Some(device) = self.card_with_key(key) {
            return Recipient::Card(device);
        }

        if self.layout.whole_controls(key).any(Control::is_direction) {
            self.note_steering_key(screen);
        }
        if is_plain_press && let Some(half) = self.unused_half_with(key, screen) {
            return self.offer(SeatDevice::Keys(half), screen);
        }
        if let Some((_, Ownership::Nothing)) = self.owners.lone_seat() {
            self.note_lone_use(Ownership::Guessed(self.usual_keys()));
        }

        if screen == SeatScreen::Split {
            let owner = self
                .device_with_key(key)
                .and_then(|device| self.owner_of(device));
            return owner.map_or(Recipient::Window, Recipient::Seat);
        }
        if self.menu_key_opens_card(screen)
            && let Some((half, Control::Menu)) = self.seated_half_with(key)
        {
            return Recipient::NewCard(SeatDevice::Keys(half));
        }
        self.route_to_window(key, screen)
    }

    /// In the window's menus, the keys of a seat's half stand for the arrows, Enter and Escape.
    pub(super) fn route_to_window(&self, key: Key, screen: SeatScreen) -> Recipient {
        let is_menu = matches!(screen, SeatScreen::ClosedMenu | SeatScreen::OpenMenu);
        let stand_in = match self.seated_half_with(key) {
            Some((_, control)) if is_menu => fixed_key_for(control),
            Some(_) | None => None,
        };
        stand_in.map_or(Recipient::Window, Recipient::WindowAsKey)
    }

    /// The device whose seat has the bindings of the whole keyboard, if the keyboard is not shared.
    pub(super) fn whole_keyboard_device(&self) -> Option<SeatDevice> {
        let usual = self.layout.usual_half();
        if self.is_keyboard_divided {
            None
        } else if self.owners.owner_of_half(usual).is_some() {
            Some(SeatDevice::Keys(usual))
        } else if self.owner_of(SeatDevice::Pointer).is_some() {
            Some(SeatDevice::Pointer)
        } else {
            None
        }
    }

    /// Gives the usual keys back to whoever has the keyboard to themselves by now.
    pub fn reunite_keyboard(&mut self) {
        self.is_keyboard_divided = false;
        if let Some((_, Ownership::Owns(SeatDevice::Keys(_)))) = self.owners.lone_seat() {
            self.note_lone_use(Ownership::Guessed(self.usual_keys()));
        }
        self.divide_keyboard_if_shared();
    }

    pub(super) fn divide_keyboard_if_shared(&mut self) {
        let second_half = self.layout.usual_half().other();
        self.is_keyboard_divided |= self.owners.owner_of_half(second_half).is_some();
    }

    fn usual_keys(&self) -> SeatDevice {
        SeatDevice::Keys(self.layout.usual_half())
    }

    fn note_steering_key(&mut self, screen: SeatScreen) {
        let keys = self.usual_keys();
        match screen {
            SeatScreen::Split => self.settle_guess(keys),
            SeatScreen::LonePlay => self.note_lone_use(Ownership::Owns(keys)),
            SeatScreen::Typing | SeatScreen::ClosedMenu | SeatScreen::OpenMenu => {
                self.note_lone_use(Ownership::Guessed(keys));
            }
        }
    }

    /// A card takes only the keys that work it. The rest of its half stays with those who play.
    fn card_with_key(&self, key: Key) -> Option<SeatDevice> {
        let (half, control) = self.layout.find(key)?;
        let device = SeatDevice::Keys(half);
        (self.cards.contains(&device) && fixed_key_for(control).is_some()).then_some(device)
    }

    /// The half that a press of `key` asks a seat for.
    fn unused_half_with(&self, key: Key, screen: SeatScreen) -> Option<KeyboardHalf> {
        let (half, _) = self.layout.find(key)?;
        let is_taken = self.owners.owner_of_half(half).is_some();
        let has_job = if screen == SeatScreen::Split {
            self.device_with_key(key).is_some()
        } else {
            let is_bound = self.layout.whole_controls(key).next().is_some();
            is_bound || fixed_nav(Trigger::Key(key)).is_some()
        };
        (!is_taken && !has_job).then_some(half)
    }

    /// The device of the seat that `key` belongs to on a split screen.
    fn device_with_key(&self, key: Key) -> Option<SeatDevice> {
        if let Some((half, _)) = self.seated_half_with(key) {
            return Some(SeatDevice::Keys(half));
        }
        let is_enter = matches!(key, Key::ENTER | Key::KEYPAD_ENTER);
        if is_enter && self.owners.owner_of_half(KeyboardHalf::Right).is_some() {
            return Some(SeatDevice::Keys(KeyboardHalf::Right));
        }

        let device = self.whole_keyboard_device()?;
        let mut controls = self.layout.whole_controls(key);
        // Someone with the mouse leaves the arrows to a friend.
        let is_theirs = controls.any(|one| device != SeatDevice::Pointer || !one.is_direction());
        is_theirs.then_some(device)
    }

    /// The half that has `key`, if a seat plays with that half alone.
    pub(super) fn seated_half_with(&self, key: Key) -> Option<(KeyboardHalf, Control)> {
        let (half, control) = self.layout.find(key)?;
        let is_seated = self.owners.owner_of_half(half).is_some();
        (is_seated && self.is_keyboard_divided).then_some((half, control))
    }
}

/// The key that always does in menus what this control of a half does there.
fn fixed_key_for(control: Control) -> Option<Key> {
    match control {
        Control::Up => Some(Key::UP),
        Control::Down => Some(Key::DOWN),
        Control::Left => Some(Key::LEFT),
        Control::Right => Some(Key::RIGHT),
        Control::Attack => Some(Key::ENTER),
        Control::Menu => Some(Key::ESCAPE),
        _ => None,
    }
}
