//! The row of hints that says which key or button does what, on the device in use.

use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::input::{Bindings, Control, Device, Key, Shortcut};
use crate::text::Text;
use glam::vec2;
use std::collections::HashMap;

/// How much wider than its text a key cap is, and the description beside it.
const CAP_PADDING_POINTS: f32 = 14.0;
const DESCRIPTION_PADDING_POINTS: f32 = 2.0;
/// At the usual size these would be a speck on their cap.
const SMALL_MARKS: [&str; 4] = [".", ",", ";", "'"];
const MARK_SHIFT_POINTS: f32 = 5.0;
const CAP_CORNER_POINTS: f32 = 6.0;
const GAP_BETWEEN_HINTS_POINTS: f32 = 2.0 * GAP;

/// Something that a player can do, to be shown as the way to do it.
#[derive(Clone, Copy)]
pub enum KeyHint {
    /// Whatever is bound to this control.
    Control(Control),
    /// Steer the snake.
    Steer,
    /// Move through a menu, in any direction.
    Navigate,
    /// Go left or right.
    Sideways,
    /// Confirm while typing, where letters are text.
    Enter,
    /// Cancel while typing.
    Escape,
    /// One of the editor's commands.
    Shortcut(Shortcut),
    /// Move the editor's view.
    Pan,
}

impl KeyHint {
    pub const CONFIRM: KeyHint = KeyHint::Control(Control::Confirm);
    pub const CANCEL: KeyHint = KeyHint::Control(Control::Cancel);

    /// This key, with what it does.
    pub const fn labelled(self, description: Msg) -> Hint {
        Hint {
            key: self,
            description,
        }
    }
}

/// One entry of a hint bar: a key, and what it does.
#[derive(Clone, Copy)]
pub struct Hint {
    pub key: KeyHint,
    pub description: Msg,
}

/// Names the keys and buttons for [`KeyHint`]s, and draws rows of them.
pub struct HintBar<'a> {
    pub bindings: &'a Bindings,
    /// What each key says in the active keyboard layout.
    pub key_labels: &'a HashMap<Key, String>,
    /// The device that the player used last.
    pub device: Device,
    pub translations: &'a Translations,
}

impl HintBar<'_> {
    /// What is printed on a key.
    pub fn key_label(&self, key: Key) -> String {
        match key {
            Key::LEFT => "←".to_owned(),
            Key::RIGHT => "→".to_owned(),
            Key::UP => "↑".to_owned(),
            Key::DOWN => "↓".to_owned(),
            _ => match self.key_labels.get(&key) {
                Some(label) => label.clone(),
                None => String::from(key).to_uppercase(),
            },
        }
    }

    /// The key, button or gesture for `hint` on the device in use. `None` where the device does it
    /// through a button on the screen, which speaks for itself.
    pub fn label(&self, hint: KeyHint) -> Option<String> {
        match self.device {
            Device::Keyboard => self.keyboard_label(hint),
            Device::Mouse => self.mouse_label(hint),
            Device::Pad => self.pad_label(hint),
            Device::Touch => self.touch_label(hint),
        }
    }

    fn keyboard_label(&self, hint: KeyHint) -> Option<String> {
        match hint {
            KeyHint::Control(control) => self.bound_key(control),
            KeyHint::Steer | KeyHint::Navigate => Some(self.steering_keys()),
            KeyHint::Sideways => Some(self.bound_keys(&[Control::Left, Control::Right])),
            KeyHint::Enter => Some("Enter".to_owned()),
            KeyHint::Escape => Some("Esc".to_owned()),
            KeyHint::Shortcut(shortcut) => Some(shortcut.key_label()),
            KeyHint::Pan => None,
        }
    }

    fn mouse_label(&self, hint: KeyHint) -> Option<String> {
        let message = match hint {
            KeyHint::Steer => Msg::CapMouse,
            KeyHint::Control(Control::Boost | Control::Confirm) => Msg::CapClick,
            KeyHint::Control(Control::Attack) => Msg::CapRightClick,
            KeyHint::Pan => Msg::CapRightDrag,
            KeyHint::Control(_) | KeyHint::Enter | KeyHint::Escape | KeyHint::Shortcut(_) => {
                return self.keyboard_label(hint);
            }
            KeyHint::Navigate | KeyHint::Sideways => return None,
        };
        Some(self.translations.get(message))
    }

    fn pad_label(&self, hint: KeyHint) -> Option<String> {
        match hint {
            KeyHint::Control(control) => self.bound_button(control),
            KeyHint::Steer | KeyHint::Navigate if self.bindings.pad_kind.has_stick => {
                Some(self.translations.get(Msg::CapStick))
            }
            KeyHint::Steer | KeyHint::Navigate => Some(self.translations.get(Msg::CapDPad)),
            KeyHint::Sideways => Some("←→".to_owned()),
            KeyHint::Enter => self.bound_button(Control::Confirm),
            KeyHint::Escape => self.bound_button(Control::Cancel),
            KeyHint::Shortcut(shortcut) => {
                let button = shortcut.pad_button()?;
                self.bindings
                    .pad_kind
                    .has(button)
                    .then(|| button.label().to_owned())
            }
            KeyHint::Pan => None,
        }
    }

    fn touch_label(&self, hint: KeyHint) -> Option<String> {
        let message = match hint {
            KeyHint::Steer => Msg::CapDrag,
            KeyHint::Control(Control::Boost) => Msg::CapSecondFinger,
            KeyHint::Control(Control::Confirm) => Msg::CapTap,
            KeyHint::Sideways => Msg::CapSwipe,
            KeyHint::Pan => Msg::CapTwoFingers,
            KeyHint::Control(_)
            | KeyHint::Navigate
            | KeyHint::Enter
            | KeyHint::Escape
            | KeyHint::Shortcut(_) => {
                return None;
            }
        };
        Some(self.translations.get(message))
    }

    /// Arrows stand in their own order, and letters as in "WASD".
    fn steering_keys(&self) -> String {
        use Control::{Down, Left, Right, Up};

        if self.bindings.keys.get(&Up) == Some(&Key::UP) {
            self.bound_keys(&[Left, Up, Down, Right])
        } else {
            self.bound_keys(&[Up, Left, Down, Right])
        }
    }

    fn bound_keys(&self, controls: &[Control]) -> String {
        let controls = controls.iter();
        controls
            .filter_map(|&control| self.bound_key(control))
            .collect()
    }

    fn bound_key(&self, control: Control) -> Option<String> {
        let key = self.bindings.keys.get(&control)?;
        Some(self.key_label(*key))
    }

    fn bound_button(&self, control: Control) -> Option<String> {
        let button = self.bindings.pad.get(&control)?;
        Some(button.label().to_owned())
    }

    /// Draws a row of key caps, each with its description, in the middle of `area`. A hint that
    /// has no label on the device in use is left out.
    pub fn draw(&self, hints: &[Hint], area: Rect, ui: &mut Ui) {
        let measured: Vec<MeasuredHint> = hints
            .iter()
            .filter_map(|hint| self.measure(hint.key, hint.description, ui))
            .collect();
        if measured.is_empty() {
            return;
        }

        let width_with_gaps: f32 = measured.iter().map(MeasuredHint::width_with_gap).sum();
        let width = width_with_gaps - GAP_BETWEEN_HINTS_POINTS;
        let mut row = Rect::around(area.centre(), vec2(width, theme::LINE_HEIGHT));

        ui.backing(row.inset_by(-GAP, -GAP / 2.0));
        for hint in &measured {
            hint.draw(&mut row, ui);
        }
    }

    fn measure(&self, hint: KeyHint, description: Msg, ui: &mut Ui) -> Option<MeasuredHint> {
        let cap = key_cap_text(self.label(hint)?);
        let description = Text::new(self.translations.get(description), theme::NOTE);
        Some(MeasuredHint {
            cap_width: ui.measure(&cap, f32::MAX).x + CAP_PADDING_POINTS,
            description_width: ui.measure(&description, f32::MAX).x + DESCRIPTION_PADDING_POINTS,
            cap,
            description,
        })
    }
}

/// A key's label as its cap has it.
pub(super) fn key_cap_text(label: String) -> Text {
    let style = if SMALL_MARKS.contains(&label.as_str()) {
        theme::LEAD
    } else {
        theme::SMALL.bold()
    };
    Text::new(label, style).centred()
}

pub(super) fn draw_on_key_cap(text: &Text, cap: Rect, ui: &mut Ui) {
    let height = ui.measure(text, cap.width()).y;
    let mut line = Rect::around(cap.centre(), vec2(cap.width(), height));
    if height <= 1.5 * cap.height() {
        ui.text(text, line);
        return;
    }

    // An enlarged mark is far from the middle of its line, which is much taller than the cap.
    let is_high = text.plain() == "'";
    let shift = if is_high {
        MARK_SHIFT_POINTS
    } else {
        -MARK_SHIFT_POINTS
    };
    line = line.moved(vec2(0.0, shift));
    ui.clipped(cap, |ui| {
        ui.text(text, line);
    });
}

/// One hint's key cap and description, with their widths in points.
struct MeasuredHint {
    cap: Text,
    cap_width: f32,
    description: Text,
    description_width: f32,
}

impl MeasuredHint {
    /// The hint's width, and the gap to the next.
    fn width_with_gap(&self) -> f32 {
        self.cap_width + self.description_width + (GAP + GAP_BETWEEN_HINTS_POINTS)
    }

    /// Cuts the hint's width off the left of `row`, and draws it there.
    fn draw(&self, row: &mut Rect, ui: &mut Ui) {
        let cap = row.cut_left(self.cap_width);
        ui.list.rounded(cap, CAP_CORNER_POINTS, theme::RAISED);
        ui.list.border(cap, CAP_CORNER_POINTS, 1.0, theme::LINE);
        draw_on_key_cap(&self.cap, cap, ui);

        row.cut_left(GAP);
        let description = row.cut_left(self.description_width + GAP_BETWEEN_HINTS_POINTS);
        ui.text(&self.description, description);
    }
}
