//! Makes the gamepads that SDL does not know into ordinary ones.
//!
//! The first press on one opens a card, which asks for a few more. It listens to that gamepad alone
//! and lies over the scene tree, so everyone else plays on.

use super::panels::control_name;
use super::resources::{Presenter, Resources};
use crate::assets::Msg;
use crate::gui::ProgressBar;
use crate::gui::theme::{self, GAP};
use crate::input::{
    DeviceEvent, PadId, PadTeaching, RawControl, RawPadEvent, RawPadOutcome, UnmappedPad, Wire,
};
use crate::sound::Cue;
use crate::text::Text;

/// A card that gets no answer for this long was opened by mistake.
const ANSWER_SECONDS: f32 = 12.0;
const CARD_WIDTH_POINTS: f32 = 520.0;
const COMPACT_CARD_WIDTH_POINTS: f32 = 400.0;
/// It sets the card apart, and is slight enough to play on under.
const DIMMING: f32 = 0.3;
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
        let (width, style) = if presenter.ui.is_compact() {
            (COMPACT_CARD_WIDTH_POINTS, theme::SMALL)
        } else {
            (CARD_WIDTH_POINTS, theme::BODY)
        };
        let asked = control_name(control, presenter.translations);
        let texts = [
            presenter.text(Msg::NewPad, style.colored(theme::MUTED)),
            Text::new(asked, theme::LEAD.colored(theme::ACCENT)),
            presenter.text(instruction, style),
        ];
        let texts = texts.map(|text| text.centred().wrapped());

        let room = presenter.content_area();
        let column = room.left_part(width.min(room.width()));
        let ui = &mut presenter.ui;
        let frame = 2.0 * ui.panel_margin();
        let heights = texts
            .iter()
            .map(|text| ui.measure(text, column.width() - frame).y);
        let height = heights.sum::<f32>() + 2.0 * GAP + BAR_HEIGHT_POINTS + frame;

        ui.dim(DIMMING);
        let mut area = ui.panel(column.bottom_part(height));
        let bar = area.cut_bottom(BAR_HEIGHT_POINTS);
        let time_left = self.seconds_left / ANSWER_SECONDS;
        self.time_left_bar.draw(time_left, theme::ACCENT, bar, ui);
        for text in &texts {
            ui.paragraph(text, &mut area);
        }
    }
}
