//! The cards that are open over the scene tree. Each has its own device, input and focus stack.

use super::{CardPurpose, SeatCard, card, seat_screen};
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::GAP;
use crate::gui::{FocusStack, Reply};
use crate::input::{DeviceEvent, DeviceRouter, InputEvent, InputMode, SeatDevice, SeatScreen};
use crate::protocol::MAX_SEATS;
use crate::scenes::environment::MenuEnvironment;
use crate::scenes::resources::{PlayerInput, Resources, SeatPlace};
use crate::sound::Cue;
use glam::{Vec2, vec2};

/// A card that nobody has touched since it opened was opened by mistake.
const UNTOUCHED_SECONDS: f32 = 8.0;
const LEFT_ALONE_SECONDS: f32 = 45.0;
/// Room for a card or its keyboard.
const MIN_PLACE_SIZE: Vec2 = vec2(360.0, 360.0);
const KEYBOARD_WIDTH: f32 = 640.0;
/// How much darker a menu is under a card. It can still be used.
const MENU_DIMMING: f32 = 0.3;
const MAX_CARDS: usize = 3;

/// The end of a card's stack.
struct CardClosed;

/// The open cards.
#[derive(Default)]
pub struct SeatCards {
    open: Vec<OpenCard>,
}

struct OpenCard {
    device: SeatDevice,
    purpose: CardPurpose,
    /// Its index among the [`card_places`]. It keeps it while others come and go.
    position: usize,
    input: PlayerInput,
    stack: FocusStack<MenuEnvironment<CardClosed>>,
    seconds_left: f32,
    is_closed: bool,
}

impl SeatCards {
    /// Opens a card for a device: to change its seat if it has one, and otherwise to take one.
    pub fn open(&mut self, device: SeatDevice, resources: &mut Resources) {
        let purpose = match resources.seats.router.owner_of(device) {
            Some(seat) => CardPurpose::Change(seat),
            None => CardPurpose::Join(device),
        };
        let newcomers = self
            .open
            .iter()
            .filter(|card| matches!(card.purpose, CardPurpose::Join(_)));
        if purpose == CardPurpose::Join(device)
            && resources.seats.count() + newcomers.count() >= MAX_SEATS.into()
        {
            let presenter = &mut resources.presenter;
            return presenter.toast(presenter.translate(Msg::SeatsAllTaken));
        }

        let mut positions = 0..card_places(resources).len();
        let position = positions.find(|&free| self.open.iter().all(|card| card.position != free));
        let Some(position) = position else {
            return;
        };
        let Some(card) = SeatCard::new(purpose, resources, || Reply::End(CardClosed)) else {
            return;
        };

        let mut card = OpenCard {
            device,
            purpose,
            position,
            input: PlayerInput::new(),
            stack: FocusStack::new(card),
            seconds_left: UNTOUCHED_SECONDS,
            is_closed: false,
        };
        card.run(resources, |_, _| None);
        self.open.push(card);
        resources.presenter.ui.play(Cue::Confirm);
        self.drop_closed(resources);
    }

    pub fn is_any_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// The device of the card on which a name is being typed. It has the whole keyboard meanwhile.
    pub fn typing_device(&self) -> Option<SeatDevice> {
        let card = self.open.iter().find(|card| card.is_typing())?;
        Some(card.device)
    }

    /// Gives an event to the card of `recipient`, and lets the others see what they must.
    pub fn handle(
        &mut self,
        event: &DeviceEvent,
        recipient: Option<SeatDevice>,
        resources: &mut Resources,
    ) {
        let window_size = resources.presenter.ui.window.size();
        for card in &mut self.open {
            if Some(card.device) == recipient {
                card.is_closed |= matches!(event, DeviceEvent::PadRemoved(_));
                for event in card.input.map(event.clone(), window_size) {
                    card.handle(&event, resources);
                }
            } else if DeviceRouter::must_follow(card.device, event) {
                card.input.map(event.clone(), window_size);
            }
        }
        self.drop_closed(resources);
    }

    pub fn update(&mut self, resources: &mut Resources) {
        let seconds = resources.presenter.ui.elapsed_seconds;
        let is_playing = is_anyone_playing(resources);
        for card in &mut self.open {
            if let Some(repeated) = card.input.update(seconds) {
                card.handle(&repeated, resources);
            }
            card.seconds_left -= seconds;
            // Those who play need their keys back.
            let is_in_the_way = card.is_typing() || matches!(card.purpose, CardPurpose::Change(_));
            card.is_closed |= card.seconds_left <= 0.0 || (is_playing && is_in_the_way);
        }
        self.drop_closed(resources);
    }

    pub fn draw(&mut self, resources: &mut Resources) {
        if self.is_any_open() && !is_anyone_playing(resources) {
            resources.presenter.ui.dim(MENU_DIMMING);
        }
        for card in &mut self.open {
            card.run(resources, |stack, resources| {
                stack.draw(resources);
                None
            });
        }
    }

    fn drop_closed(&mut self, resources: &mut Resources) {
        self.open.retain(|card| !card.is_closed);
        resources.seats.router.cards = self.open.iter().map(|card| card.device).collect();
    }
}

impl OpenCard {
    fn is_typing(&self) -> bool {
        self.stack.focus().mode == InputMode::Text
    }

    fn handle(&mut self, event: &InputEvent, resources: &mut Resources) {
        if !self.is_closed {
            self.seconds_left = LEFT_ALONE_SECONDS;
            self.run(resources, |stack, resources| stack.handle(event, resources));
        }
    }

    /// Calls the stack with this card's own input and area.
    fn run(
        &mut self,
        resources: &mut Resources,
        call: impl FnOnce(
            &mut FocusStack<MenuEnvironment<CardClosed>>,
            &mut Resources,
        ) -> Option<CardClosed>,
    ) {
        let index = match self.purpose {
            CardPurpose::Join(_) => None,
            CardPurpose::Change(seat) => resources.seats.index_of(seat),
        };
        let place = SeatPlace {
            number: index.unwrap_or(resources.seats.count()) + 1,
            device: Some(self.device),
            area: self.area(resources),
        };
        resources
            .for_seat(&mut self.input, place)
            .draw_clipped(|resources| {
                self.is_closed |= call(&mut self.stack, resources).is_some();
                resources.set_focus(self.stack.focus(), self.stack.depth());
            });
    }

    /// If the window has shrunk, the last place is shared. A keyboard gets more width, unless that
    /// would cover another card.
    fn area(&self, resources: &Resources) -> Rect {
        let window = resources.presenter.ui.window;
        let places = card_places(resources);
        let place = places.get(self.position).or(places.last());
        let mut area = place.copied().unwrap_or(window);
        if self.stack.depth() > 1 && resources.seats.router.cards.len() == 1 {
            area.min.x = area.min.x.min(area.max.x - KEYBOARD_WIDTH);
        }
        area.intersection(window)
    }
}

fn is_anyone_playing(resources: &Resources) -> bool {
    matches!(
        seat_screen(resources),
        SeatScreen::LonePlay | SeatScreen::Split
    )
}

/// The areas that cards can have, as many as the window holds: from its bottom right corner on, or
/// on a split screen where they cover the least of anyone's view.
fn card_places(resources: &Resources) -> Vec<Rect> {
    let mut room = resources.presenter.ui.window;
    let widest = card::WIDTH + 2.0 * GAP;
    if seat_screen(resources) == SeatScreen::Split {
        let spare = resources.split_screen().spare_part();
        room = spare.unwrap_or(room.centred(widest, room.height()));
    }

    let grid = (room.size() / MIN_PLACE_SIZE).floor().max(Vec2::ONE);
    let mut size = (room.size() / grid).min(vec2(widest, MIN_PLACE_SIZE.y + 2.0 * GAP));
    if grid == Vec2::ONE {
        size = room.size();
    }
    let columns = grid.x as usize;
    let count = MAX_CARDS.min(columns * grid.y as usize);
    let places = (0..count).map(|index| {
        let steps = vec2((index % columns) as f32, (index / columns) as f32) + 1.0;
        Rect::at(room.max - steps * size, size)
    });
    places.collect()
}
