//! A real input element over each of the game's text fields.
//!
//! A phone opens its keyboard only for one of those. It is unseen until it has the focus, and then
//! covers the field's text with its own, so the caret, the input method and pasting are the browser's.

use super::dom::{create, document, listen, window};
use super::queue::EventQueue;
use crate::draw::Rect;
use crate::gui::NativeField;
use crate::input::DeviceEvent;
use std::cell::Cell;
use std::rc::Rc;
use web_sys::{Event, HtmlInputElement};

/// A phone would otherwise make a capital of a password's first letter, and correct a name.
const ATTRIBUTES: [(&str, &str); 6] = [
    ("autocapitalize", "off"),
    ("autocomplete", "off"),
    ("autocorrect", "off"),
    ("spellcheck", "false"),
    ("enterkeyhint", "go"),
    // The arrows above an iPhone's keyboard would move the browser's focus, and not the game's.
    ("tabindex", "-1"),
];

/// The elements, in the order of the fields.
pub struct InputElements {
    queue: EventQueue,
    elements: Vec<InputElement>,
}

/// One element. Dropping it takes it off the page.
struct InputElement {
    input: HtmlInputElement,
    /// While an input method composes, a change of the text would spoil its work.
    is_composing: Rc<Cell<bool>>,
    /// Tells this field from another that comes to have its place in the order.
    label: String,
    style: String,
    /// Whether the game's field had the game's focus in the last frame.
    had_focus: bool,
}

impl InputElements {
    pub fn new(queue: EventQueue) -> InputElements {
        InputElements {
            queue,
            elements: Vec::new(),
        }
    }

    /// `density` is the canvas's pixels in a logical one.
    pub fn show(&mut self, fields: &[NativeField], density: f32, may_take_focus: bool) {
        let pairs = self.elements.iter().zip(fields);
        let kept = pairs.take_while(|(element, field)| element.label == field.label);
        self.elements.truncate(kept.count());
        for field in &fields[self.elements.len()..] {
            self.elements.extend(InputElement::new(field, &self.queue));
        }

        for (element, field) in self.elements.iter_mut().zip(fields) {
            element.follow_text(field);
            element.follow_focus(field, may_take_focus);
            element.follow_place(field, density);
        }
    }
}

impl InputElement {
    fn new(field: &NativeField, queue: &EventQueue) -> Option<InputElement> {
        let input: HtmlInputElement = create("input")?;
        for (name, value) in ATTRIBUTES
            .into_iter()
            .chain([("aria-label", &*field.label), ("dir", "auto")])
        {
            input.set_attribute(name, value).ok()?;
        }
        input.set_placeholder(&field.placeholder);

        let (queue, typed_in) = (queue.clone(), input.clone());
        listen(&input, "input", move |_: Event| {
            queue.push(DeviceEvent::FieldEdited(typed_in.value()))
        });
        let is_composing = Rc::new(Cell::new(false));
        for (name, state) in [
            ("compositionstart", true),
            ("compositionend", false),
            ("blur", false),
        ] {
            let is_composing = Rc::clone(&is_composing);
            listen(&input, name, move |_: Event| is_composing.set(state));
        }
        // An iPhone pushes the page up for its keyboard, and may leave it there.
        listen(&input, "blur", |_: Event| {
            window().scroll_to_with_x_and_y(0.0, 0.0)
        });

        document().body()?.append_child(&input).ok()?;
        Some(InputElement {
            input,
            is_composing,
            label: field.label.clone(),
            style: String::new(),
            had_focus: false,
        })
    }

    fn has_focus(&self) -> bool {
        document().active_element().as_ref() == Some(&self.input)
    }

    /// The game has the last word, and may have cut the text to its limit.
    fn follow_text(&self, field: &NativeField) {
        if !self.is_composing.get() && self.input.value() != field.text {
            self.input.set_value(&field.text);
        }
    }

    /// Only a field that has just got the game's focus takes the browser's, so a keyboard that the
    /// player has put away stays away.
    fn follow_focus(&mut self, field: &NativeField, may_take_focus: bool) {
        let is_new_focus = field.has_focus && !self.had_focus;
        self.had_focus = field.has_focus;
        if is_new_focus && may_take_focus && !self.has_focus() {
            let _ = self.input.focus();
            if field.is_selected {
                self.input.select();
            }
        } else if !field.has_focus && self.has_focus() {
            let _ = self.input.blur();
        }
    }

    /// Unseen, it takes a tap anywhere on the field.
    fn follow_place(&mut self, field: &NativeField, density: f32) {
        let pixels = if self.has_focus() {
            field.text_area
        } else {
            field.area
        };
        let area = Rect::at(pixels.min / density, pixels.size() / density);
        let style = format!(
            "left: {:.0}px; top: {:.0}px; width: {:.0}px; height: {:.0}px; font-size: {:.0}px",
            area.min.x,
            area.min.y,
            area.width(),
            area.height(),
            field.font_pixels / density,
        );
        if style != self.style {
            self.input.style().set_css_text(&style);
            self.style = style;
        }
    }
}

impl Drop for InputElement {
    fn drop(&mut self) {
        let _ = self.input.blur();
        self.input.remove();
    }
}
