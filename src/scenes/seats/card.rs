//! The card on which someone picks a name and a skin, with their own device.

use super::{card_key, device_name, seat_screen};
use crate::assets::Msg;
use crate::bounded_text::Name;
use crate::draw::Rect;
use crate::game::Profile;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Button, Chooser, Focus, Form, KeyboardRequest, Layer, Reply, Rows, Space, Ui};
use crate::input::{InputEvent, SeatDevice, SeatId, SeatScreen};
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::panels::skin_chooser;
use crate::scenes::resources::Audience;
use crate::scenes::resources::{Presenter, Resources};
use crate::sound::Cue;
use crate::text::{Align, Text};
use crate::view::{KeyHint, WornSkin, draw_skin_preview};
use glam::vec2;

pub(super) const WIDTH: f32 = 408.0;
const PREVIEW_HEIGHT: f32 = 40.0;
const PREVIEW_WIDTH: f32 = 220.0;
const HEADING_HEIGHT: f32 = 28.0;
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
#[derive(Clone)]
enum CardAction {
    /// With its index among the suggestions.
    ChooseName(usize),
    ChooseSkin(WornSkin),
    TypeName,
    /// What the on-screen keyboard answers with.
    Rename(String),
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
    /// Whether the letters of the real keyboard may be taken from everyone else for the name.
    may_type: bool,
    form: Form,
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
        let mut suggestions = seats.suggestions(resources.preferences);
        let (heading, device) = match purpose {
            CardPurpose::Join(device) => {
                // Those who have a card open are likely to take the first names.
                let offset = seats.router.cards.len().min(suggestions.len());
                suggestions.rotate_left(offset);
                (Msg::TakeASeat, device)
            }
            CardPurpose::Change(id) => {
                suggestions.insert(0, seats.profile(id, resources.preferences)?);
                (Msg::NameAndSkin, seats.router.device_of(id)?)
            }
        };

        let is_in_part = resources.presenter.audience == Audience::Seat;
        let is_in_menu = !is_in_part && seat_screen(resources) == SeatScreen::OpenMenu;
        Some(SeatCard {
            purpose,
            heading: resources.presenter.translate(heading),
            device_name: device_name(device, resources),
            profile: suggestions.first()?.clone(),
            suggestions,
            may_type: is_in_menu && matches!(device, SeatDevice::Keys(_)),
            form: Form::new(),
            on_close,
        })
    }

    fn rows(&self, resources: &Resources) -> Rows<CardAction> {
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
            resources.preferences,
            presenter,
        );

        let button = |label, action| Button::small(presenter.translate(label), action);
        let (accept, last) = match self.purpose {
            CardPurpose::Join(_) => (Msg::JoinIn, button(Msg::Cancel, CardAction::Cancel)),
            CardPurpose::Change(_) => (Msg::Done, button(Msg::LeaveSeat, CardAction::Leave)),
        };
        let mut rows = Rows::new();
        rows.header("heading", Space::fixed(HEADING_HEIGHT))
            .row("preview", Space::fixed(PREVIEW_HEIGHT))
            .row("name", name.elided())
            .row("skin", skin)
            .footer("decline", last)
            .beside("type", button(Msg::TypeName, CardAction::TypeName))
            .beside("accept", button(accept, CardAction::Accept))
            .focused()
            .on_cancel(CardAction::Cancel);
        rows
    }

    fn perform(&mut self, action: CardAction, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        let seats = &mut resources.seats;
        match (action, self.purpose) {
            (CardAction::ChooseName(index), _) => {
                self.profile = self.suggestions[index].clone();
                return Reply::Stay;
            }
            (CardAction::ChooseSkin(skin), _) => {
                skin.put_on(&mut self.profile);
                return Reply::Stay;
            }
            (CardAction::TypeName, _) => return self.open_keyboard(&resources.presenter),
            (CardAction::Rename(typed), _) => {
                self.rename(Name::new(&typed));
                return Reply::Stay;
            }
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
                seats.set_profile(id, self.profile.clone(), resources.preferences);
            }
            (CardAction::Leave, CardPurpose::Change(id)) => seats.leave(id),
            (CardAction::Cancel, CardPurpose::Join(SeatDevice::Pad(pad))) => {
                seats.router.give_to_lone_seat(pad);
            }
            (CardAction::Cancel | CardAction::Leave, _) => {}
        }
        (self.on_close)()
    }

    /// Takes a name that has been typed, unless it is empty.
    fn rename(&mut self, name: Name) {
        if !name.is_empty() {
            self.profile.name = name;
            self.suggestions.insert(0, self.profile.clone());
            self.form.focus_on("accept");
        }
    }

    fn open_keyboard(&self, presenter: &Presenter) -> Reply<E> {
        let label = presenter.translate(Msg::Name);
        let request = KeyboardRequest::without_field(label, Name::LETTERS, CardAction::Rename);
        let keyboard = dialogs::keyboard(request, Self::perform, presenter);
        if self.may_type {
            Reply::open(keyboard)
        } else {
            Reply::open(keyboard.without_typing())
        }
    }

    fn draw_heading(&self, mut line: Rect, ui: &mut Ui) {
        let heading = Text::new(self.heading.as_str(), theme::BODY.bold());
        line.min.x = ui.text(&heading, line).max.x + GAP;
        let device = Text::new(self.device_name.as_str(), theme::NOTE).aligned(Align::Right);
        ui.text(&device.elided(), line);
    }
}

impl<E: LendsResources> Layer<E> for SeatCard<E> {
    fn focus(&self) -> Focus {
        Focus::menu("seat")
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let resources = E::resources(cx);
        let rows = self.rows(resources);
        match self.form.handle(&rows, event, &mut resources.presenter.ui) {
            Some(action) => self.perform(action, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let resources = E::resources(cx);
        let rows = self.rows(resources);
        let presenter = &mut resources.presenter;
        let ui = &mut presenter.ui;
        let frame = vec2(0.0, HINTS_HEIGHT + GAP / 2.0) + 2.0 * ui.panel_margin();
        let panel = rows.fitted_in(ui.screen.inset(GAP / 2.0), WIDTH, frame, ui);
        let mut area = ui.panel(panel);
        // It may lie over another panel.
        ui.list.border(
            panel,
            1.5 * theme::CORNER_RADIUS,
            2.0,
            theme::ACCENT.faded(0.7),
        );

        let hints_row = area.cut_bottom(HINTS_HEIGHT);
        area.cut_bottom(GAP / 2.0);
        self.form.draw(&rows, area, ui);
        self.form
            .draw_in("heading", ui, |line, ui| self.draw_heading(line, ui));
        self.form.draw_in("preview", ui, |area, ui| {
            let area = area.centred(PREVIEW_WIDTH, PREVIEW_HEIGHT);
            draw_skin_preview(WornSkin::of(&self.profile), area, ui);
        });

        let hints = [
            KeyHint::CONFIRM.labelled(Msg::HintChoose),
            KeyHint::CANCEL.labelled(Msg::Cancel),
        ];
        presenter.draw_hints_in(&hints, hints_row);
    }
}
