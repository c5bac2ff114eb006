//! One control of the device in use, as a key cap over what it does.

use crate::assets::{Art, Msg};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::input::{Control, Device};
use crate::text::Text;
use crate::view::key_cap::{KEY_CAP_HEIGHT_POINTS, KeyCap};
use crate::view::{HintBar, KeyHint};
use glam::{Vec2, vec2};

pub const CONTROL_HEIGHT_POINTS: f32 = KEY_CAP_HEIGHT_POINTS + LINE_HEIGHT + GAP / 2.0;
const VENOM_SIZE_POINTS: Vec2 = vec2(40.0, 20.0);

/// A way to do something in play.
pub struct TaughtControl {
    cap: KeyCap,
    /// Whether the picture on the HUD's venom button follows the cap, since that is what to tap.
    shows_venom_button: bool,
    description: Text,
}

impl TaughtControl {
    pub fn steer(keys: &HintBar) -> Option<TaughtControl> {
        TaughtControl::new(keys.label(KeyHint::Steer), Msg::Steer, keys)
    }

    pub fn boost(keys: &HintBar) -> Option<TaughtControl> {
        TaughtControl::of(Control::Boost, Msg::Boost, keys)
    }

    pub fn attack(keys: &HintBar) -> Option<TaughtControl> {
        if keys.device != Device::Touch {
            return TaughtControl::of(Control::Attack, Msg::Attack, keys);
        }
        Some(TaughtControl {
            shows_venom_button: true,
            ..TaughtControl::of(Control::Confirm, Msg::Attack, keys)?
        })
    }

    /// A pointer presses an item's slot, and the other devices have a key for each slot.
    pub fn use_item(keys: &HintBar) -> Option<TaughtControl> {
        if matches!(keys.device, Device::Mouse | Device::Touch) {
            return TaughtControl::of(Control::Confirm, Msg::UseAnItem, keys);
        }
        let slots = Control::ITEMS.iter();
        let labels = slots.filter_map(|&slot| keys.label(KeyHint::Control(slot)));
        let label = labels.reduce(|first, then| format!("{first} {then}"));
        TaughtControl::new(label, Msg::UseAnItem, keys)
    }

    pub fn menu(keys: &HintBar) -> Option<TaughtControl> {
        TaughtControl::of(Control::Menu, Msg::Menu, keys)
    }

    fn of(control: Control, description: Msg, keys: &HintBar) -> Option<TaughtControl> {
        TaughtControl::new(keys.label(KeyHint::Control(control)), description, keys)
    }

    /// `None` for a control that the device lacks.
    fn new(label: Option<String>, description: Msg, keys: &HintBar) -> Option<TaughtControl> {
        Some(TaughtControl {
            cap: KeyCap::named(&label?, keys.translations),
            shows_venom_button: false,
            description: Text::new(keys.translations.get(description), theme::SMALL).centred(),
        })
    }

    pub fn width(&self, ui: &mut Ui) -> f32 {
        let top_line = self.cap.width(ui) + self.icon_width();
        top_line.max(ui.width_of(&self.description) + 1.0)
    }

    /// Draws it in the middle of `area`.
    pub fn draw(&self, area: Rect, ui: &mut Ui) {
        let mut column = area.centred(area.width(), CONTROL_HEIGHT_POINTS);
        let width = self.cap.width(ui) + self.icon_width();
        let top_line = column.cut_top(KEY_CAP_HEIGHT_POINTS);
        let mut cap = top_line.centred(width, KEY_CAP_HEIGHT_POINTS);

        let icon = cap.cut_right(self.icon_width());
        if self.shows_venom_button
            && let Some(sprite) = ui.sprite(Art::Venom)
        {
            let place = Rect::around(icon.centre(), VENOM_SIZE_POINTS);
            ui.list.sprite(sprite, place, Color::WHITE);
        }
        self.cap.draw(cap, ui);
        ui.text(&self.description, column.bottom_part(LINE_HEIGHT));
    }

    fn icon_width(&self) -> f32 {
        if self.shows_venom_button {
            VENOM_SIZE_POINTS.x
        } else {
            0.0
        }
    }
}
