//! A field for one line of text. The text is its screen's, and the caret is kept by the form.

use super::editor::LineEditor;
use super::typed_line::TypedLine;
use super::{Component, Focus, Height, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::Rect;
use crate::input::{Device, InputEvent, Nav};
use crate::text::Text;

/// The most of a field's width that its label takes. A longer one stands above the field.
const MAX_LABEL_WIDTH_SHARE: f32 = 0.3;
const MIN_WIDTH_POINTS: f32 = 240.0;

/// The messages that a text field answers with.
pub struct TextFieldMessages<M> {
    /// The text was edited, and this is what it has become.
    pub changed: fn(String) -> M,
    /// Enter was pressed.
    pub submitted: M,
    /// The player has no keyboard at hand, and asks for the one on the screen.
    pub needs_keyboard: fn(KeyboardRequest<M>) -> M,
}

/// A line for the on-screen keyboard to type in, and the message for the text that comes of it.
#[derive(Clone)]
pub struct KeyboardRequest<M> {
    pub(super) line: Box<TypedLine>,
    pub(super) changed: fn(String) -> M,
}

impl<M> KeyboardRequest<M> {
    /// A request for a text that no field shows. It starts empty.
    pub fn without_field(
        label: String,
        max_graphemes: usize,
        changed: fn(String) -> M,
    ) -> KeyboardRequest<M> {
        KeyboardRequest {
            line: Box::new(TypedLine::new(label, "", max_graphemes)),
            changed,
        }
    }
}

/// A labelled line to type in, with a selection, copying, and support for input methods.
pub struct TextField<M> {
    label: String,
    /// What shows while the field is empty.
    placeholder: Text,
    text: String,
    max_graphemes: usize,
    starts_selected: bool,
    messages: TextFieldMessages<M>,
}

impl<M> TextField<M> {
    /// A field that shows as much of `text` as it holds. Its screen has to keep each change exactly as it was typed.
    pub fn new(
        label: String,
        text: &str,
        max_graphemes: usize,
        messages: TextFieldMessages<M>,
    ) -> TextField<M> {
        TextField {
            label,
            placeholder: Text::default(),
            text: LineEditor::new(text, max_graphemes).text().to_owned(),
            max_graphemes,
            starts_selected: false,
            messages,
        }
    }

    /// Sets a faint hint that shows while the field is empty.
    pub fn with_placeholder(mut self, placeholder: String) -> TextField<M> {
        let style = theme::BODY.colored(theme::FAINT);
        self.placeholder = Text::new(placeholder, style).elided();
        self
    }

    /// Has the whole text selected when the field first shows, so that typing replaces it.
    pub fn starting_selected(mut self) -> TextField<M> {
        self.starts_selected = true;
        self
    }

    /// The line that the form keeps for this field, with the field's present words and text.
    fn line<'a>(&self, memory: &'a mut RowMemory) -> &'a mut TypedLine {
        let line = memory.get::<Option<TypedLine>>().get_or_insert_with(|| {
            let mut line = TypedLine::new(String::new(), &self.text, self.max_graphemes);
            if self.starts_selected {
                line.select_all();
            }
            line
        });
        line.label.clone_from(&self.label);
        line.placeholder.clone_from(&self.placeholder);
        if line.text() != self.text {
            line.set_text(&self.text);
        }
        line
    }

    /// The label, if it has to stand above a field of this width.
    fn label_above(&self, width: f32, ui: &mut Ui) -> Option<Text> {
        let label = Text::new(&self.label, theme::NOTE);
        (ui.width_of(&label) > MAX_LABEL_WIDTH_SHARE * width).then_some(label)
    }

    fn ask_for_keyboard(&self, line: &TypedLine) -> M {
        (self.messages.needs_keyboard)(KeyboardRequest {
            line: Box::new(line.clone()),
            changed: self.messages.changed,
        })
    }
}

impl<M: Clone> Component<M> for TextField<M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        let line = self.line(memory);
        let message = match *event {
            InputEvent::Edit(ref edit) => {
                let has_changed = line.edit(edit, ui);
                has_changed.then(|| (self.messages.changed)(line.text().to_owned()))
            }
            InputEvent::Pointer(phase, position) => {
                let needs_keyboard = line.handle_pointer(phase, position.x, area, ui);
                needs_keyboard.then(|| self.ask_for_keyboard(line))
            }
            InputEvent::Nav(Nav::Confirm) if ui.device == Device::Pad => {
                Some(self.ask_for_keyboard(line))
            }
            InputEvent::Nav(Nav::Confirm) => Some(self.messages.submitted.clone()),
            _ => return Response::Ignored,
        };
        message.map_or(Response::Used, Response::Message)
    }

    fn draw(&self, mut area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let line = self.line(memory);
        let label_above = self.label_above(area.width(), ui);
        line.shows_label = label_above.is_none();
        if let Some(label) = label_above {
            ui.text(
                &label,
                area.cut_top(theme::LINE_HEIGHT).inset_by(theme::GAP, 0.0),
            );
        }
        line.draw_with_button(area, highlight, ui);
    }

    fn min_width(&self, _: &mut Ui) -> f32 {
        MIN_WIDTH_POINTS
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        let label = self.label_above(width, ui);
        Height::Fixed(label.map_or(0.0, |_| theme::LINE_HEIGHT) + ui.target_size())
    }

    fn focus(&self) -> Focus {
        Focus::TEXT
    }
}
