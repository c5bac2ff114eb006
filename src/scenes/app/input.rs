//! One frame's input: each device event goes to the window, to a seat or to a card.

use super::window_focus::WindowFocus;
use super::{App, resources_of};
use crate::assets::Msg;
use crate::input::{
    Control, DeviceEvent, DeviceRouter, InputEvent, Key, Recipient, SeatDevice, SeatId, SeatScreen,
};
use crate::scenes::alerts::CloseConfirmed;
use crate::scenes::idle::IdleTime;
use crate::scenes::resources::{Resources, SeatInputs};
use crate::scenes::seats::seat_screen;

impl App {
    pub(super) fn handle_inputs(&mut self, inputs: Vec<DeviceEvent>, seconds: f32) -> Option<()> {
        let inputs = self.admit(inputs)?;

        // Before this frame's own presses, which have not been held for any time yet.
        let root = self.tree.root()?;
        let resources = &mut root.machine.resources();
        let assists = resources
            .seats
            .assists(resources.seat_in_hand(), resources.preferences);
        resources.input.mapper.set_assists(assists);
        let repeated = resources.input.update(seconds);
        let seats_repeated = repeat_seats_arrows(seconds, &mut root.seat_inputs, resources);
        let is_untouched = inputs.iter().all(DeviceEvent::is_tremble);
        let has_card = self.cards.is_any_open() || self.pad_setup.is_open();
        if is_untouched && repeated.is_none() && !has_card {
            self.since_last_input.add(seconds);
        } else {
            self.since_last_input = IdleTime::ZERO;
        }

        if is_untouched && let Some(event) = repeated {
            self.handle_event(event, None)?;
        }
        for (seat, event) in seats_repeated {
            self.handle_event(event, Some(seat))?;
        }
        // One at a time, since each may change the input state in which the next is read.
        for input in inputs {
            self.handle_input(input)?;
        }
        Some(())
    }

    /// The events that are meant for this window, with every gamepad's as those of a mapped one.
    fn admit(&mut self, inputs: Vec<DeviceEvent>) -> Option<Vec<DeviceEvent>> {
        let is_on_lan = self.game_status().is_on_lan;
        let resources = &mut resources_of(&mut self.tree)?;
        let mut admitted = self.pad_setup.announce_changes(resources);
        for input in inputs {
            let has_focus = self.window_focus == WindowFocus::Here;
            let mut events = self.pad_setup.translate(input, has_focus, resources);

            let router = &resources.seats.router;
            let is_in_lan_game = |pad| is_on_lan && router.owner_of(SeatDevice::Pad(pad)).is_some();
            events.retain(|event| self.window_focus.admit(event, is_in_lan_game));
            admitted.extend(events);
        }
        Some(admitted)
    }

    fn handle_input(&mut self, input: DeviceEvent) -> Option<()> {
        let recipient = self.route(&input)?;
        let root = self.tree.root()?;
        let resources = &mut root.machine.resources();
        if input == DeviceEvent::FocusGained {
            // The player may have changed files meanwhile.
            resources.own_stages.read_again();
        }
        let card = match recipient {
            Recipient::Card(device) => Some(device),
            _ => None,
        };
        self.cards.handle(&input, card, resources);
        let seat_events = map_for_seats(&input, recipient, &mut root.seat_inputs, resources);

        match recipient {
            Recipient::Window => self.give_to_window(input)?,
            Recipient::WindowAsKey(key) => {
                // The key may have gone down as itself.
                if let DeviceEvent::KeyUp(_) = input {
                    self.give_to_window(input.clone())?;
                }
                self.give_to_window(with_key(input, key))?;
            }
            Recipient::Seat(seat) => {
                for event in seat_events {
                    self.handle_event(event, Some(seat))?;
                }
            }
            Recipient::NewCard(device) => self.cards.open(device, resources),
            Recipient::Card(_) | Recipient::Nobody => {}
        }
        Some(())
    }

    fn route(&mut self, input: &DeviceEvent) -> Option<Recipient> {
        let resources = &mut resources_of(&mut self.tree)?;
        if let Some(device) = self.cards.typing_device()
            && is_typing(input)
        {
            return Some(Recipient::Card(device));
        }

        let screen = seat_screen(resources);
        if screen == SeatScreen::LonePlay && resources.input.mapper.is_steered_by_pointer() {
            resources.seats.router.note_lone_pointer();
        }
        let empty_before = resources.seats.empty_seats();
        let recipient = resources.seats.router.route(input, screen);
        tell_of_devices(&empty_before, resources);
        if let DeviceEvent::KeyDown { .. } | DeviceEvent::PadDown(..) = input {
            resources.apply_bindings();
        }
        Some(recipient)
    }

    fn give_to_window(&mut self, input: DeviceEvent) -> Option<()> {
        let resources = &mut resources_of(&mut self.tree)?;
        let events = resources
            .input
            .map(input, resources.presenter.ui.window.size());
        for event in events {
            self.handle_event(event, None)?;
        }
        Some(())
    }

    /// Takes the controls that work on every screen, and passes the rest to an alert or the tree.
    pub(super) fn handle_event(&mut self, event: InputEvent, seat: Option<SeatId>) -> Option<()> {
        if self.tree.root()?.home.intercept(&event) {
            return Some(());
        }
        let resources = &mut resources_of(&mut self.tree)?;
        match event {
            InputEvent::Control(Control::Screenshot) => self.wants_screenshot = true,
            InputEvent::Control(Control::Diagnostics) => resources.diagnostics.toggle(),
            InputEvent::Control(Control::FullScreen) => {
                resources.change_settings(|settings| settings.full_screen = !settings.full_screen);
            }
            event if self.alerts.is_open() => {
                if let Some(CloseConfirmed) = self.alerts.handle(&event, resources) {
                    self.is_closing = true;
                }
            }
            event => match seat {
                Some(seat) => self.tree.handle(&InputEvent::OfSeat(seat, Box::new(event))),
                None => self.tree.handle(&event),
            },
        }
        Some(())
    }
}

fn repeat_seats_arrows(
    seconds: f32,
    seat_inputs: &mut SeatInputs,
    resources: &mut Resources,
) -> Vec<(SeatId, InputEvent)> {
    let mut repeated = Vec::new();
    if seat_screen(resources) == SeatScreen::Split {
        for seat in resources.seats.ids() {
            let event = seat_inputs.lend(seat, resources).input.update(seconds);
            repeated.extend(event.map(|event| (seat, event)));
        }
    }
    repeated
}

/// Shows an event to each seat that must see it, and returns what it means to its recipient.
fn map_for_seats(
    input: &DeviceEvent,
    recipient: Recipient,
    seat_inputs: &mut SeatInputs,
    resources: &mut Resources,
) -> Vec<InputEvent> {
    let window_size = resources.presenter.ui.window.size();
    let mut meant = Vec::new();
    for seat in resources.seats.ids() {
        let device = resources.seats.router.device_of(seat);
        let is_recipient = recipient == Recipient::Seat(seat);
        if is_recipient && device.is_none() {
            meant.push(InputEvent::PadLost);
        } else if is_recipient
            || device.is_some_and(|device| DeviceRouter::must_follow(device, input))
        {
            let seat_input = seat_inputs.lend(seat, resources).input;
            let events = seat_input.map(input.clone(), window_size);
            if is_recipient {
                meant.extend(events);
            }
        }
    }
    meant
}

/// Says who has just lost a gamepad, and who has just been given a device.
fn tell_of_devices(empty_before: &[SeatId], resources: &mut Resources) {
    let empty = resources.seats.empty_seats();
    for seat in resources.seats.ids() {
        let message = match (empty_before.contains(&seat), empty.contains(&seat)) {
            (false, true) => Msg::PadUnplugged,
            (true, false) => Msg::SeatHasDevice,
            (false, false) | (true, true) => continue,
        };
        if let Some(profile) = resources.seats.profile(seat, resources.preferences) {
            let presenter = &mut resources.presenter;
            let name = [("name", profile.name.to_string().into())];
            presenter.toast(presenter.translations.with(message, name));
        }
    }
}

fn is_typing(input: &DeviceEvent) -> bool {
    matches!(
        input,
        DeviceEvent::KeyDown { .. }
            | DeviceEvent::Typed(_)
            | DeviceEvent::Pasted(_)
            | DeviceEvent::Composing(_)
    )
}

/// A press or a release, of another key than it was.
fn with_key(input: DeviceEvent, key: Key) -> DeviceEvent {
    match input {
        DeviceEvent::KeyDown {
            modifiers, repeat, ..
        } => DeviceEvent::KeyDown {
            key,
            letter: None,
            modifiers,
            repeat,
        },
        _ => DeviceEvent::KeyUp(key),
    }
}
