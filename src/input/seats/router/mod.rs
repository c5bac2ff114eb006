//! Says whose each device event is: the window's, a seat's, or that of someone who wants a seat.
//!
//! - A lone seat has every device. Only a press that would do nothing for it, or a button of a
//!   gamepad that it is not using, offers a second seat.
//! - On a split screen each seat has one device.
//! - Menus that cover the window listen to all of them.

mod keys;
mod ownership;

use super::{KeyLayout, KeyboardHalf, SeatDevice, SeatId};
use crate::input::{
    Bindings, Control, DeviceEvent, FingerPhase, Key, KnownPads, PadButton, PadId, Trigger, stick,
};
use glam::Vec2;
use ownership::{DeviceOwners, Ownership};

/// A mouse that has gone this share of the window is steering, and has not just been bumped.
const MOUSE_STEERING_DISTANCE: f32 = 0.1;

/// What the window shows, as far as that decides who gets an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeatScreen {
    /// A text field, the wait for a new binding, or a dialog that has opened by itself. Every key is itself.
    Typing,
    /// A menu in which no seat can be taken.
    ClosedMenu,
    /// The stages, or a lobby.
    OpenMenu,
    /// One seat plays in the whole window.
    LonePlay,
    Split,
}

impl SeatScreen {
    fn offers_seats(self) -> bool {
        !matches!(self, SeatScreen::Typing | SeatScreen::ClosedMenu)
    }
}

/// Who gets an event.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipient {
    Window,
    /// The window, as if this key had been pressed. So each half works its menus.
    WindowAsKey(Key),
    Seat(SeatId),
    /// The card that is open for this device.
    Card(SeatDevice),
    /// A card is to be opened for this device, on which to take its seat or to change it.
    NewCard(SeatDevice),
    Nobody,
}

/// The devices of the seats, and the rules for passing events to them.
#[derive(Default)]
pub struct DeviceRouter {
    pub layout: KeyLayout,
    pub known_pads: KnownPads,
    /// The gamepad that was used last, whose bindings the window has.
    last_pad: Option<PadId>,
    owners: DeviceOwners,
    /// Whether the halves have their own keys. That outlasts the seat that made it so, or else the
    /// keys of whoever stays would change in the middle of play.
    is_keyboard_divided: bool,
    /// The devices that have a card open.
    pub cards: Vec<SeatDevice>,
    /// Where the mouse first was on a split screen, in fractions of the window.
    mouse_start: Option<Vec2>,
}

impl DeviceRouter {
    /// Starts with these seats. Of several, the first two have the arrows and W, A, S and D, and the
    /// others wait for gamepads.
    pub fn new(seats: &[SeatId]) -> DeviceRouter {
        let mut router = DeviceRouter::default();
        let mut halves = [KeyboardHalf::Right, KeyboardHalf::Left].into_iter();
        for &seat in seats {
            let ownership = match halves.next() {
                Some(half) if seats.len() > 1 => Ownership::Owns(SeatDevice::Keys(half)),
                Some(_) | None => Ownership::Nothing,
            };
            router.owners.add(seat, ownership);
        }
        router.divide_keyboard_if_shared();
        router
    }

    pub fn add_seat(&mut self, seat: SeatId, device: SeatDevice) {
        // Until now a lone seat had every device, so it may not have chosen one.
        if let Some((first, _)) = self.owners.lone_seat()
            && self.device_of(first).is_none_or(|own| own == device)
        {
            let keys = SeatDevice::Keys(self.layout.usual_half());
            let guess = if device == keys {
                SeatDevice::Pointer
            } else {
                keys
            };
            self.owners.set(first, Ownership::Guessed(guess));
        }
        self.owners.add(seat, Ownership::Owns(device));
        self.divide_keyboard_if_shared();
    }

    pub fn remove_seat(&mut self, seat: SeatId) {
        self.owners.remove(seat);
    }

    /// `None` while the seat waits for one.
    pub fn device_of(&self, seat: SeatId) -> Option<SeatDevice> {
        self.owners.device_of(seat)
    }

    pub fn owner_of(&self, device: SeatDevice) -> Option<SeatId> {
        self.owners.owner_of(device)
    }

    /// Someone has turned down a second seat for this gamepad, so it is the lone seat's.
    pub fn give_to_lone_seat(&mut self, pad: PadId) {
        self.note_lone_use(Ownership::Owns(SeatDevice::Pad(pad)));
    }

    /// The lone seat is steering with the mouse or a finger.
    pub fn note_lone_pointer(&mut self) {
        self.note_lone_use(Ownership::Owns(SeatDevice::Pointer));
    }

    /// What a mapper for `device` goes by. Whoever has the keyboard to themselves keeps all of it.
    pub fn bindings_of(&self, device: SeatDevice) -> Bindings {
        match device {
            SeatDevice::Keys(half) if self.whole_keyboard_device() != Some(device) => {
                self.layout.bindings_of(half)
            }
            SeatDevice::Pointer if self.whole_keyboard_device() != Some(device) => Bindings {
                mouse: self.layout.whole.mouse.clone(),
                ..Bindings::none()
            },
            SeatDevice::Keys(_) | SeatDevice::Pointer => self.layout.whole.clone(),
            SeatDevice::Pad(pad) => self.bindings_with(Some(pad)),
        }
    }

    /// The keys of the whole keyboard, and the buttons of this gamepad's kind.
    fn bindings_with(&self, pad: Option<PadId>) -> Bindings {
        let whole = &self.layout.whole;
        let Some(kind) = self.owners.kind_of(pad).filter(|kind| !kind.is_full()) else {
            return whole.clone();
        };
        match self.known_pads.bindings_of(kind) {
            Some(rebound) => Bindings {
                pad: rebound.clone(),
                pad_kind: kind.clone(),
                ..whole.clone()
            },
            None => whole.carried_to(kind),
        }
    }

    /// What the window's own mapper goes by. A seat that has been left alone keeps its half.
    pub fn window_bindings(&self) -> Bindings {
        let mut bindings = self.bindings_with(self.last_pad);
        bindings.keys.retain(|&control, &mut key| {
            control != Control::Menu || self.seated_half_with(key).is_none()
        });
        if let Some((seat, _)) = self.owners.lone_seat()
            && let Some(SeatDevice::Keys(half)) = self.device_of(seat)
            && self.is_keyboard_divided
        {
            bindings.keys.extend(self.layout.halves[half].clone());
        }
        bindings
    }

    /// Whether the mapper of `device` must see an event even when another gets it. It would
    /// otherwise miss a release, or not know where its stick or pointer is.
    pub fn must_follow(device: SeatDevice, event: &DeviceEvent) -> bool {
        match *event {
            DeviceEvent::KeyUp(_) | DeviceEvent::FocusLost => true,
            DeviceEvent::PadUp(pad, _) | DeviceEvent::Stick(pad, _) => {
                device == SeatDevice::Pad(pad)
            }
            DeviceEvent::MouseMoved(_) | DeviceEvent::MouseUp(..) => device == SeatDevice::Pointer,
            _ => false,
        }
    }

    pub fn route(&mut self, event: &DeviceEvent, screen: SeatScreen) -> Recipient {
        match *event {
            DeviceEvent::KeyDown {
                key,
                modifiers,
                repeat,
                ..
            } => {
                let is_plain_press = !repeat && modifiers.chord.is_none();
                self.route_key(key, is_plain_press, screen)
            }
            DeviceEvent::KeyUp(key) => self.route_to_window(key, screen),
            DeviceEvent::MouseDown(..) | DeviceEvent::Finger(FingerPhase::Down, ..) => {
                self.route_pointer_press(screen)
            }
            DeviceEvent::MouseMoved(at) => {
                self.note_mouse_motion(at, screen);
                self.route_use(SeatDevice::Pointer, screen)
            }
            DeviceEvent::MouseUp(..) | DeviceEvent::Wheel(_) | DeviceEvent::Finger(..) => {
                self.route_use(SeatDevice::Pointer, screen)
            }
            DeviceEvent::PadDown(pad, button) => {
                let recipient = self.route_button(pad, button, screen);
                if recipient == Recipient::Window {
                    self.last_pad = Some(pad);
                }
                recipient
            }
            DeviceEvent::PadUp(pad, _) => self.route_use(SeatDevice::Pad(pad), screen),
            DeviceEvent::Stick(pad, position) => self.route_stick(pad, position, screen),
            DeviceEvent::PadAdded(pad, model, ref kind) => {
                self.owners.plug_in(pad, model, kind.clone());
                Recipient::Nobody
            }
            DeviceEvent::PadRemoved(pad) => {
                let recipient = self.route_use(SeatDevice::Pad(pad), screen);
                self.owners.unplug(pad);
                recipient
            }
            DeviceEvent::RawPad(..) => Recipient::Nobody,
            DeviceEvent::Typed(_)
            | DeviceEvent::Pasted(_)
            | DeviceEvent::FieldEdited(_)
            | DeviceEvent::Composing(_)
            | DeviceEvent::FocusLost
            | DeviceEvent::FocusGained => Recipient::Window,
        }
    }

    /// For an event that cannot take a seat.
    fn route_use(&self, device: SeatDevice, screen: SeatScreen) -> Recipient {
        if self.cards.contains(&device) {
            Recipient::Card(device)
        } else if screen == SeatScreen::Split {
            let owner = self.owner_of(device);
            owner.map_or(Recipient::Nobody, Recipient::Seat)
        } else {
            Recipient::Window
        }
    }

    fn route_pointer_press(&mut self, screen: SeatScreen) -> Recipient {
        let device = SeatDevice::Pointer;
        if screen != SeatScreen::Split {
            self.note_lone_use(Ownership::Guessed(device));
        } else if !self.cards.contains(&device) {
            self.settle_guess(device);
            if self.owner_of(device).is_none() {
                return self.offer(device, screen);
            }
        }
        self.route_use(device, screen)
    }

    fn route_button(&mut self, pad: PadId, button: PadButton, screen: SeatScreen) -> Recipient {
        let device = SeatDevice::Pad(pad);
        if self.cards.contains(&device) {
            return Recipient::Card(device);
        }
        let controls: Vec<Control> = self
            .bindings_of(device)
            .controls(Trigger::Pad(button))
            .collect();
        if controls.iter().any(|control| control.is_direction()) {
            self.note_pad_steering(pad);
        }
        if let Some((_, ownership)) = self.owners.lone_seat() {
            let has_no_device = matches!(ownership, Ownership::Nothing | Ownership::LostPad(_));
            if has_no_device || !screen.offers_seats() {
                self.give_to_lone_seat(pad);
            }
        }
        if self.owner_of(device).is_none() {
            return self.offer(device, screen);
        }

        if self.menu_key_opens_card(screen) && controls.contains(&Control::Menu) {
            return Recipient::NewCard(device);
        }
        self.route_use(device, screen)
    }

    fn route_stick(&mut self, pad: PadId, position: Vec2, screen: SeatScreen) -> Recipient {
        let recipient = self.route_use(SeatDevice::Pad(pad), screen);
        if recipient == Recipient::Window && stick::is_tilted(position) {
            self.note_pad_steering(pad);
            if self.owner_of(SeatDevice::Pad(pad)).is_some() {
                self.last_pad = Some(pad);
            }
        }
        recipient
    }

    /// Someone who picks up a gamepad to go on alone steers with it before anything else.
    fn note_pad_steering(&mut self, pad: PadId) {
        if let Some((seat, _)) = self.owners.lone_seat()
            && !matches!(self.device_of(seat), Some(SeatDevice::Pad(_)))
        {
            self.give_to_lone_seat(pad);
        }
    }

    /// A press on a device that nobody has. It fills an empty seat, or offers a new one.
    fn offer(&mut self, device: SeatDevice, screen: SeatScreen) -> Recipient {
        if self.owners.seat_count() > 1
            && screen != SeatScreen::Typing
            && let Some(seat) = self.owners.empty_seat()
        {
            self.owners.set(seat, Ownership::Owns(device));
            self.divide_keyboard_if_shared();
            Recipient::Nobody
        } else if screen.offers_seats() {
            Recipient::NewCard(device)
        } else {
            Recipient::Window
        }
    }

    fn note_mouse_motion(&mut self, at: Vec2, screen: SeatScreen) {
        if screen != SeatScreen::Split {
            self.mouse_start = None;
            return;
        }
        let start = *self.mouse_start.get_or_insert(at);
        let has_seat = self.owner_of(SeatDevice::Pointer).is_some();
        if has_seat && start.distance(at) > MOUSE_STEERING_DISTANCE {
            self.settle_guess(SeatDevice::Pointer);
        }
    }

    /// The first steering key or click in play shows which of the two a seat means to use.
    fn settle_guess(&mut self, device: SeatDevice) {
        if let Some(seat) = self.owners.guessing_seat()
            && self.owner_of(device).is_none_or(|owner| owner == seat)
        {
            self.owners.set(seat, Ownership::Owns(device));
        }
    }

    /// Someone who has been left alone with a half keeps it, unless they take up a gamepad.
    fn note_lone_use(&mut self, ownership: Ownership) {
        let takes_up_pad = matches!(ownership.device(), Some(SeatDevice::Pad(_)));
        if let Some((seat, before)) = self.owners.lone_seat() {
            let has_half =
                self.is_keyboard_divided && matches!(before.device(), Some(SeatDevice::Keys(_)));
            if has_half && !takes_up_pad {
                return;
            }
            self.is_keyboard_divided &= ownership.device() == before.device();
            self.owners.set(seat, ownership);
        }
    }

    /// Before a game, and in its lobby, each of several seats has its card in the place of a menu.
    fn menu_key_opens_card(&self, screen: SeatScreen) -> bool {
        screen == SeatScreen::OpenMenu && self.owners.seat_count() > 1
    }
}
