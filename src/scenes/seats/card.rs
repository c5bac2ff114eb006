//! The card on which someone picks a name and a skin, with their own device.

use super::{card_key, device_name, seat_screen};
use crate::assets::Msg;
use crate::bounded_text::Name;
use crate::draw::Rect;
use crate::game::Profile;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{
    Button, Chooser, Focus, Form, Layer, Reply, Shared, TextField, TextFieldMessages, share,
};
use crate::input::{InputEvent, SeatDevice, SeatId, SeatScreen};
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::panels::skin_chooser;
use crate::scenes::resources::Audience;
use crate::scenes::resources::{Presenter, Resources};
use crate::sound::Cue;
use crate::text::{Align, Text};
use crate::view::{KeyHint, WornSkin, draw_skin_preview};

pub(super) const WIDTH: f32 = 408.0;
const PREVIEW_HEIGHT: f32 = 40.0;
const HINTS_HEIGHT: f32 = LINE_HEIGHT + GAP;

/// Whose card it is.
#[derive(Clone, Copy, PartialEq)]
pub enum CardPurpose {
    /// Someone who wants a seat for this device.
    Join(SeatDevice),
    /// A seat, which may also be left here.
    Change(SeatId),
}

/// What the card's form answers with.
#[derive(Clone, Copy)]
enum CardAction {
    /// With its index among the suggestions.
    ChooseName(usize),
    ChooseSkin(WornSkin),
    TypeName,
    Accept,
    Cancel,
    Leave,
}

/// A name, a skin, and the buttons that make them count.
pub struct SeatCard<E: LendsResources> {
    purpose: CardPurpose,
    heading: String,
    device_name: String,
    profile: Profile,
    suggestions: Vec<Profile>,
    /// Shown only by the on-screen keyboard.
    name_field: Shared<TextField<()>>,
    /// Whether the letters of the real keyboard may be taken from everyone else for the name.
    may_type: bool,
    form: Form<CardAction>,
    on_close: fn() -> Reply<E>,
}

impl<E: LendsResources> SeatCard<E> {
    /// `None` if the seat is gone.
    pub fn new(
        purpose: CardPurpose,
        resources: &Resources,
        on_close: fn() -> Reply<E>,
    ) -> Option<SeatCard<E>> {
        let seats = &resources.seats;
        let mut suggestions = seats.suggestions(&resources.preferences);
        let (heading, device) = match purpose {
            CardPurpose::Join(device) => {
                // Those who have a card open are likely to take the first names.
                let offset = seats.router.cards.len().min(suggestions.len());
                suggestions.rotate_left(offset);
                (Msg::TakeASeat, device)
            }
            CardPurpose::Change(id) => {
                suggestions.insert(0, seats.profile(id, &resources.preferences)?);
                (Msg::NameAndSkin, seats.router.device_of(id)?)
            }
        };

        let is_in_part = resources.presenter.audience == Audience::Seat;
        let is_in_menu = !is_in_part && seat_screen(resources) == SeatScreen::OpenMenu;
        let mut card = SeatCard {
            purpose,
            heading: resources.presenter.translate(heading),
            device_name: device_name(device, resources),
            profile: suggestions.first()?.clone(),
            suggestions,
            name_field: name_field(&resources.presenter),
            may_type: is_in_menu && matches!(device, SeatDevice::Keys(_)),
            form: Form::new(),
            on_close,
        };
        card.form = card.build_form(resources);
        Some(card)
    }

    fn build_form(&self, resources: &Resources) -> Form<CardAction> {
        let presenter = &resources.presenter;
        let mut suggested = self.suggestions.iter();
        let index = suggested.position(|one| one.name == self.profile.name);
        let names = self.suggestions.iter().map(|one| one.name.to_string());
        let name = Chooser::new(
            presenter.translate(Msg::Name),
            names.zip(0..),
            &index.unwrap_or(0),
            CardAction::ChooseName,
        );
        let worn = WornSkin::of(&self.profile);
        let skin = skin_chooser(
            worn,
            CardAction::ChooseSkin,
            &resources.preferences,
            presenter,
        );

        let button = |label, action| Button::sized(presenter.translate(label), action, true);
        let (accept, last) = match self.purpose {
            CardPurpose::Join(_) => (Msg::JoinIn, button(Msg::Cancel, CardAction::Cancel)),
            CardPurpose::Change(_) => (Msg::Done, button(Msg::LeaveSeat, CardAction::Leave)),
        };
        Form::new()
            .row(name.elided())
            .row(skin)
            .row(button(accept, CardAction::Accept))
            .focused()
            .beside(button(Msg::TypeName, CardAction::TypeName))
            .beside(last)
    }

    fn perform(&mut self, action: CardAction, resources: &mut Resources) -> Reply<E> {
        let seats = &mut resources.seats;
        match (action, self.purpose) {
            (CardAction::ChooseName(index), _) => {
                self.profile = self.suggestions[index].clone();
                self.form.replace(self.build_form(resources));
                return Reply::Stay;
            }
            (CardAction::ChooseSkin(skin), _) => {
                skin.put_on(&mut self.profile);
                return Reply::Stay;
            }
            (CardAction::TypeName, _) => return self.open_keyboard(&resources.presenter),
            (CardAction::Accept, CardPurpose::Join(device)) => {
                seats.take(device, self.profile.clone());
                resources.presenter.ui.play(Cue::Notice);
                if let Some(key) = card_key(device, resources) {
                    let arguments = [
                        ("name", self.profile.name.to_string().into()),
                        ("key", key.into()),
                    ];
                    let presenter = &mut resources.presenter;
                    presenter.toast(presenter.translations.with(Msg::SeatTaken, arguments));
                }
            }
            (CardAction::Accept, CardPurpose::Change(id)) => {
                seats.set_profile(id, self.profile.clone(), &mut resources.preferences);
            }
            (CardAction::Leave, CardPurpose::Change(id)) => seats.leave(id),
            (CardAction::Cancel, CardPurpose::Join(SeatDevice::Pad(pad))) => {
                seats.router.give_to_lone_seat(pad);
            }
            (CardAction::Cancel | CardAction::Leave, _) => {}
        }
        (self.on_close)()
    }

    fn open_keyboard(&mut self, presenter: &Presenter) -> Reply<E> {
        self.name_field = name_field(presenter);
        let keyboard = dialogs::keyboard(&self.name_field, presenter);
        if self.may_type {
            Reply::open(keyboard)
        } else {
            Reply::open(keyboard.without_typing())
        }
    }

    fn draw_heading(&self, mut line: Rect, presenter: &mut Presenter) {
        let ui = &mut presenter.ui;
        let device = Text::new(self.device_name.as_str(), theme::NOTE).aligned(Align::Right);
        line.max.x = ui.text(&device, line).min.x - GAP;
        ui.text(&Text::new(self.heading.as_str(), theme::BODY.bold()), line);
    }
}

impl<E: LendsResources> Layer<E> for SeatCard<E> {
    fn focus(&self) -> Focus {
        Focus::menu("seat")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        match resources
            .presenter
            .handle_form(&mut self.form, event, CardAction::Cancel)
        {
            Some(action) => self.perform(action, resources),
            None => Reply::Stay,
        }
    }

    /// Takes the name that has been typed, if any has.
    fn resume(&mut self, cx: &mut E::Context<'_>) -> Reply<E> {
        let name = Name::new(self.name_field.borrow().text());
        if !name.is_empty() {
            self.profile.name = name;
            self.suggestions.insert(0, self.profile.clone());
            self.form = self.build_form(E::resources(cx));
        }
        Reply::Stay
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let ui = &mut presenter.ui;
        let above_form = LINE_HEIGHT + GAP + PREVIEW_HEIGHT + GAP;
        let height = above_form + self.form.height() + GAP + HINTS_HEIGHT + 2.0 * ui.panel_margin();
        let panel = ui.screen.centred(WIDTH, height);
        let mut area = ui.panel(panel);
        // It may lie over another panel.
        ui.list.border(
            panel,
            1.5 * theme::CORNER_RADIUS,
            2.0,
            theme::ACCENT.faded(0.7),
        );

        self.draw_heading(area.cut_top(LINE_HEIGHT + GAP), presenter);
        let preview = area.cut_top(PREVIEW_HEIGHT).inset_by(WIDTH / 5.0, 0.0);
        draw_skin_preview(WornSkin::of(&self.profile), preview, &mut presenter.ui);
        area.cut_top(GAP);

        let hints = [
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::CANCEL.labelled(Msg::Cancel),
        ];
        presenter.draw_hints_in(&hints, area.cut_bottom(HINTS_HEIGHT));
        self.form.draw(area, &mut presenter.ui);
    }
}

fn name_field(presenter: &Presenter) -> Shared<TextField<()>> {
    let messages = TextFieldMessages {
        changed: (),
        submitted: (),
        needs_keyboard: (),
    };
    share(TextField::new(
        presenter.translate(Msg::Name),
        "",
        Name::LETTERS,
        messages,
    ))
}
