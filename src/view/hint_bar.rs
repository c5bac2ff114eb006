//! Hints that name the keys or buttons of the device in use.

use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::input::{Bindings, Control, Device, Key};
use crate::text::Text;
use std::collections::HashMap;

/// Something that a player can do, to be shown as the way to do it.
#[derive(Clone, Copy)]
pub enum KeyHint {
    Control(Control),
    Steer,
    Navigate,
    Sideways,
    /// Confirm and cancel while typing, where letters are text.
    Enter,
    Escape,
}

impl KeyHint {
    pub const CONFIRM: KeyHint = KeyHint::Control(Control::Confirm);
    pub const CANCEL: KeyHint = KeyHint::Control(Control::Cancel);
}

pub struct HintBar<'a> {
    pub bindings: &'a Bindings,
    /// What each key says in the active layout.
    pub labels: &'a HashMap<Key, String>,
    pub device: Device,
    pub translations: &'a Translations,
}

impl HintBar<'_> {
    pub fn key(&self, key: Key) -> String {
        let arrow = [
            (Key::LEFT, "←"),
            (Key::RIGHT, "→"),
            (Key::UP, "↑"),
            (Key::DOWN, "↓"),
        ]
        .into_iter()
        .find(|(arrow, _)| *arrow == key);
        arrow
            .map(|(_, sign)| sign.to_owned())
            .or_else(|| self.labels.get(&key).cloned())
            .unwrap_or_else(|| String::from(key).to_uppercase())
    }

    /// `None` where the device does it through a button on the screen, which speaks for itself.
    pub fn label(&self, cap: KeyHint) -> Option<String> {
        let key = |control| self.bindings.keys.get(&control).map(|&key| self.key(key));
        let button = |control| {
            self.bindings
                .pad
                .get(&control)
                .map(|button| button.label().to_owned())
        };
        let say = |message| Some(self.translations.get(message));
        match (self.device, cap) {
            (Device::Mouse, KeyHint::Steer) => say(Msg::CapMouse),
            (Device::Mouse, KeyHint::Control(Control::Boost | Control::Confirm)) => {
                say(Msg::CapClick)
            }
            (Device::Mouse, KeyHint::Control(Control::Attack)) => say(Msg::CapRightClick),
            (Device::Keyboard | Device::Mouse, KeyHint::Control(control)) => key(control),
            (Device::Keyboard, KeyHint::Steer) => Some(
                [Control::Left, Control::Up, Control::Down, Control::Right]
                    .into_iter()
                    .filter_map(key)
                    .collect(),
            ),
            (Device::Keyboard, KeyHint::Navigate) => Some("←↑↓→".into()),
            (Device::Keyboard | Device::Pad, KeyHint::Sideways) => Some("←→".into()),
            (Device::Keyboard | Device::Mouse, KeyHint::Enter) => Some("Enter".into()),
            (Device::Keyboard | Device::Mouse, KeyHint::Escape) => Some("Esc".into()),
            (Device::Pad, KeyHint::Control(control)) => button(control),
            (Device::Pad, KeyHint::Steer | KeyHint::Navigate) => say(Msg::CapStick),
            (Device::Pad, KeyHint::Enter) => button(Control::Confirm),
            (Device::Pad, KeyHint::Escape) => button(Control::Cancel),
            (Device::Touch, KeyHint::Steer) => say(Msg::CapDrag),
            (Device::Touch, KeyHint::Control(Control::Boost)) => say(Msg::CapSecondFinger),
            (Device::Touch, KeyHint::Control(Control::Confirm)) => say(Msg::CapTap),
            (Device::Touch, KeyHint::Sideways) => say(Msg::CapSwipe),
            (Device::Mouse | Device::Touch, _) => None,
        }
    }

    /// Key caps with what they do, in the middle of `area`.
    pub fn draw(&self, hints: &[(KeyHint, Msg)], area: Rect, ui: &mut Ui) {
        let piece = |&(cap, message): &(KeyHint, Msg)| {
            let texts = [
                Text::new(self.label(cap)?, theme::SMALL.bold()).centred(),
                Text::new(self.translations.get(message), theme::NOTE),
            ];
            let widths = [
                ui.measure(&texts[0], f32::MAX).x + 14.0,
                ui.measure(&texts[1], f32::MAX).x + 2.0,
            ];
            Some((texts, widths))
        };
        let pieces: Vec<_> = hints.iter().filter_map(piece).collect();
        let width = pieces
            .iter()
            .map(|(_, [cap, label])| cap + label + 3.0 * GAP)
            .sum::<f32>()
            - 2.0 * GAP;
        let mut line = Rect::around(area.centre(), glam::vec2(width, theme::LINE_HEIGHT));
        if !pieces.is_empty() {
            ui.plate(line.inset_by(-GAP, -4.0));
        }
        for ([cap, label], [cap_width, label_width]) in pieces {
            let face = line.cut_left(cap_width);
            ui.list.rounded(face, 6.0, theme::RAISED);
            ui.list.border(face, 6.0, 1.0, theme::LINE);
            ui.text(&cap, face);
            line.cut_left(GAP);
            ui.text(&label, line.cut_left(label_width + 2.0 * GAP));
        }
    }
}
