//! The row of hints that says which key or button does what, on the device in use.

use super::key_cap::{KEY_CAP_HEIGHT_POINTS, KeyCap};
use crate::assets::{Msg, Translations};
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::input::{Bindings, Control, Device, Key, MouseButton, Shortcut};
use crate::text::Text;
use glam::{Vec2, vec2};
use std::collections::HashMap;

/// How much wider than its text the box of a description is.
const DESCRIPTION_PADDING_POINTS: f32 = 2.0;
/// From the hints to the edge of the patch that they lie on.
const BACKING_MARGIN_POINTS: Vec2 = vec2(GAP, GAP / 2.0);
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

    pub fn mouse_button_label(&self, button: MouseButton) -> String {
        self.translations.get(match button {
            MouseButton::Left => Msg::CapClick,
            MouseButton::Middle => Msg::CapMiddleClick,
            MouseButton::Right => Msg::CapRightClick,
            MouseButton::Back => Msg::CapBackButton,
            MouseButton::Forward => Msg::CapForwardButton,
        })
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
        if let KeyHint::Control(control) = hint
            && let Some(&button) = self.bindings.mouse.get(&control)
        {
            return Some(self.mouse_button_label(button));
        }
        let message = match hint {
            KeyHint::Steer => Msg::CapMouse,
            KeyHint::Control(Control::Confirm) => Msg::CapClick,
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
            KeyHint::Control(Control::Boost) => Msg::CapSlideToBoost,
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

    /// Draws a row of key caps, each with its description, in the middle of `area`.
    ///
    /// A hint that has no label on the device in use is left out. So are those that `area` is too
    /// narrow for: first how to move through a menu, which needs no telling, and then the last ones.
    pub fn draw(&self, hints: &[Hint], area: Rect, ui: &mut Ui) {
        let fitting = self.fitting(hints, area.width(), ui);
        if fitting.is_empty() {
            return;
        }

        let backing = Rect::around(area.centre(), size_of_row(&fitting));
        ui.backing(backing);
        let mut row = backing.inset_by(BACKING_MARGIN_POINTS.x, BACKING_MARGIN_POINTS.y);
        for hint in &fitting {
            hint.draw(&mut row, ui);
        }
    }

    /// The size that [`HintBar::draw`] covers in an area of this width. Zero if it draws nothing.
    pub fn size(&self, hints: &[Hint], max_width: f32, ui: &mut Ui) -> Vec2 {
        size_of_row(&self.fitting(hints, max_width, ui))
    }

    fn fitting(&self, hints: &[Hint], max_width: f32, ui: &mut Ui) -> Vec<MeasuredHint> {
        // An area that was cut to the row's own size may have lost a little in rounding.
        let max_width = max_width.min(ui.screen.width()) + 0.5;
        let measured = hints.iter().filter_map(|hint| self.measure(*hint, ui));
        let mut row: Vec<MeasuredHint> = measured.collect();
        if size_of_row(&row).x > max_width {
            row.retain(|hint| !matches!(hint.key, KeyHint::Navigate));
        }
        while !row.is_empty() && size_of_row(&row).x > max_width {
            row.pop();
        }
        row
    }

    fn measure(&self, hint: Hint, ui: &mut Ui) -> Option<MeasuredHint> {
        let cap = KeyCap::named(&self.label(hint.key)?, self.translations);
        let description = Text::new(self.translations.get(hint.description), theme::NOTE);
        Some(MeasuredHint {
            key: hint.key,
            cap_width: cap.width(ui),
            description_width: ui.measure(&description, f32::MAX).x + DESCRIPTION_PADDING_POINTS,
            cap,
            description,
        })
    }
}

/// The size of a row of hints with its backing.
fn size_of_row(hints: &[MeasuredHint]) -> Vec2 {
    if hints.is_empty() {
        return Vec2::ZERO;
    }
    let width_with_gaps: f32 = hints.iter().map(MeasuredHint::width_with_gap).sum();
    let width = width_with_gaps - GAP_BETWEEN_HINTS_POINTS;
    vec2(width, KEY_CAP_HEIGHT_POINTS) + 2.0 * BACKING_MARGIN_POINTS
}

/// One hint's key cap and description, with their widths in points.
struct MeasuredHint {
    key: KeyHint,
    cap: KeyCap,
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
        self.cap.draw(row.cut_left(self.cap_width), ui);
        row.cut_left(GAP);
        let description = row.cut_left(self.description_width + GAP_BETWEEN_HINTS_POINTS);
        ui.text(&self.description, description);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Language;
    use crate::gui::{Canvas, Viewport};
    use glam::uvec2;

    const HINTS: [Hint; 3] = [
        KeyHint::Navigate.labelled(Msg::HintMove),
        KeyHint::Enter.labelled(Msg::HintChoose),
        KeyHint::Escape.labelled(Msg::Back),
    ];

    /// The texts of a row that is drawn in this width, once they are known to stay inside it.
    fn texts_in(width: f32) -> Vec<String> {
        let hint_bar = HintBar {
            bindings: &Bindings::default(),
            key_labels: &HashMap::new(),
            device: Device::Keyboard,
            translations: &Translations::new(Language::En),
        };
        let mut canvas = Canvas::new();
        canvas.keeps_labels = true;
        canvas.begin_frame(Viewport::of_picture(uvec2(1280, 720)), 0.0);
        let mut ui = canvas.ui();
        let area = ui.screen.centred(width, 40.0);

        hint_bar.draw(&HINTS, area, &mut ui);

        for label in ui.labels.iter() {
            assert_eq!(area.intersection(label.area), label.area);
        }
        ui.labels.iter().map(|label| label.text.clone()).collect()
    }

    #[test]
    fn a_row_that_is_too_wide_loses_how_to_move_and_then_its_last_hints() {
        let mut rows: Vec<Vec<String>> = (0..60).map(|step| texts_in(step as f32 * 10.0)).collect();
        rows.dedup();

        assert_eq!(
            rows,
            [
                &[][..],
                &["Enter", "Choose"],
                &["Enter", "Choose", "Esc", "Back"],
                &["←↑↓→", "Move", "Enter", "Choose", "Esc", "Back"],
            ]
        );
    }
}
