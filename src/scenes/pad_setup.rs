//! Makes the gamepads that SDL does not know into ordinary ones.
//!
//! The first press on one opens a card, which asks for a few more. It listens to that gamepad alone
//! and lies over the scene tree, so everyone else plays on.

use super::panels::control_name;
use super::resources::{HINTS_HEIGHT, Presenter, Resources};
use crate::assets::Msg;
use crate::gui::ProgressBar;
use crate::gui::theme::{self, GAP, PAD};
use crate::input::{
    DeviceEvent, PadId, PadTeaching, RawControl, RawPadEvent, RawPadOutcome, UnmappedPad, Wire,
};
use crate::sound::Cue;
use crate::text::Text;
use glam::{Vec2, vec2};

/// A card that gets no answer for this long was opened by mistake.
const ANSWER_SECONDS: f32 = 12.0;
const CARD_SIZE_POINTS: Vec2 = vec2(520.0, 200.0);
const BAR_HEIGHT_POINTS: f32 = 6.0;

/// The gamepads without a mapping, and the card on which one of them is being taught.
#[derive(Default)]
pub struct PadSetup {
    pads: Vec<UnmappedPad>,
    card: Option<SetupCard>,
    /// Only a button opens the card again for these, since an axis may move by itself.
    unanswered: Vec<PadId>,
}

struct SetupCard {
    pad: PadId,
    guid: String,
    teaching: PadTeaching,
    seconds_left: f32,
    time_left_bar: ProgressBar,
}

impl PadSetup {
    /// The events of ordinary gamepads that this event comes to. Any other passes as it is.
    pub fn translate(
        &mut self,
        event: DeviceEvent,
        has_focus: bool,
        resources: &mut Resources,
    ) -> Vec<DeviceEvent> {
        match event {
            DeviceEvent::RawPad(id, RawPadEvent::Added(guid)) => {
                self.pads.push(UnmappedPad::new(id, guid))
            }
            DeviceEvent::RawPad(id, RawPadEvent::Moved(control, value)) => {
                let Some(pad) = self.pads.iter_mut().find(|pad| pad.id == id) else {
                    return Vec::new();
                };
                match pad.report(control, value, &resources.seats.router.known_pads) {
                    RawPadOutcome::Translated(events) => return events,
                    RawPadOutcome::UnknownPress(wire) if has_focus => {
                        let guid = pad.guid.clone();
                        self.press(id, guid, wire, resources);
                    }
                    RawPadOutcome::UnknownPress(_) | RawPadOutcome::Nothing => {}
                }
            }
            DeviceEvent::PadRemoved(id) => {
                self.pads.retain(|pad| pad.id != id);
                self.unanswered.retain(|&pad| pad != id);
                self.card.take_if(|card| card.pad == id);
                return vec![event];
            }
            other => return vec![other],
        }
        self.announce_changes(resources)
    }

    /// An event for each gamepad that has become known, or has been forgotten.
    pub fn announce_changes(&mut self, resources: &Resources) -> Vec<DeviceEvent> {
        let known = &resources.seats.router.known_pads;
        self.pads
            .iter_mut()
            .filter_map(|pad| pad.follow(known))
            .collect()
    }

    pub fn is_open(&self) -> bool {
        self.card.is_some()
    }

    pub fn update(&mut self, seconds: f32) {
        if let Some(card) = &mut self.card {
            card.seconds_left -= seconds;
        }
        let expired = self.card.take_if(|card| card.seconds_left <= 0.0);
        self.unanswered.extend(expired.map(|card| card.pad));
    }

    pub fn draw(&mut self, presenter: &mut Presenter) {
        if let Some(card) = &mut self.card {
            card.draw(presenter);
        }
    }

    fn press(&mut self, pad: PadId, guid: String, wire: Wire, resources: &mut Resources) {
        let Some(card) = &mut self.card else {
            if !matches!(wire.control, RawControl::Axis(_)) || !self.unanswered.contains(&pad) {
                self.card = Some(SetupCard::new(pad, guid));
                resources.presenter.ui.play(Cue::Notice);
            }
            return;
        };
        if card.pad != pad {
            return;
        }

        let asked = card.teaching.asked();
        card.teaching.press(wire);
        if card.teaching.asked() != asked {
            card.seconds_left = ANSWER_SECONDS;
            resources.presenter.ui.play(Cue::Confirm);
        }
        if let Some(card) = self.card.take_if(|card| card.teaching.asked().is_none()) {
            for change in card.teaching.into_changes(&card.guid) {
                resources.seats.change_pads(change);
            }
            let presenter = &mut resources.presenter;
            presenter.toast(presenter.translate(Msg::NewPadReady));
        }
    }
}

impl SetupCard {
    fn new(pad: PadId, guid: String) -> SetupCard {
        SetupCard {
            pad,
            guid,
            teaching: PadTeaching::default(),
            seconds_left: ANSWER_SECONDS,
            time_left_bar: ProgressBar::default(),
        }
    }

    /// In the bottom left corner, since the cards of seats begin in the right one.
    fn draw(&mut self, presenter: &mut Presenter) {
        let Some(control) = self.teaching.asked() else {
            return;
        };
        let instruction = if control.is_direction() {
            Msg::NewPadPush
        } else {
            Msg::NewPadPress
        };
        let title = presenter.text(Msg::NewPad, theme::BODY.colored(theme::MUTED));
        let asked = control_name(control, presenter.translations);
        let asked = Text::new(asked, theme::LEAD.bold().colored(theme::ACCENT));
        let instruction = presenter.text(instruction, theme::BODY);

        let ui = &mut presenter.ui;
        let mut screen = ui.screen.inset_by(PAD, 0.0);
        screen.cut_bottom(HINTS_HEIGHT + GAP);
        let corner = screen.bottom_part(CARD_SIZE_POINTS.y);
        let mut area = ui.panel(corner.left_part(CARD_SIZE_POINTS.x));
        let bar = area.cut_bottom(BAR_HEIGHT_POINTS);
        let time_left = self.seconds_left / ANSWER_SECONDS;
        self.time_left_bar.draw(time_left, theme::ACCENT, bar, ui);
        for text in [title, asked, instruction] {
            ui.paragraph(&text.centred().wrapped(), &mut area);
            area.cut_top(GAP / 2.0);
        }
    }
}
