//! The OK dialog, the Yes/No dialog, a notice that offers something, and a choice of two ways.

use super::theme::{self, PAD, ROW_HEIGHT};
use super::{Button, Focus, Form, Layer, LayerEnvironment, Reply, Rows, Ui};
use crate::draw::Rect;
use crate::input::InputEvent;
use crate::text::Text;

const WIDTH_POINTS: f32 = 600.0;
const OK_BUTTON_WIDTH_POINTS: f32 = 200.0;
const TWO_BUTTONS_WIDTH_POINTS: f32 = 380.0;
const THREE_BUTTONS_WIDTH_POINTS: f32 = 540.0;

/// What a dialog replies when one of its buttons is chosen.
type ButtonHandler<E> = Box<dyn FnMut(&mut <E as LayerEnvironment>::Context<'_>) -> Reply<E>>;

/// A layer with a title, some text and up to three buttons, over a dimmed screen.
pub struct Dialog<E: LayerEnvironment> {
    focus: Focus,
    text: Text,
    /// From left to right.
    labels: Vec<String>,
    /// One for each button but the last, which closes the dialog.
    handlers: Vec<ButtonHandler<E>>,
    form: Form,
}

impl<E: LayerEnvironment> Dialog<E> {
    /// A dialog with one button, labelled `ok`, which closes it.
    pub fn notice(title: String, body: String, ok: String) -> Dialog<E> {
        Dialog {
            focus: Focus::NOTICE,
            text: dialog_text(title, &body),
            labels: vec![ok],
            handlers: Vec::new(),
            form: Form::new(),
        }
    }

    /// A notice with two buttons. `accept`, which has the focus at first, calls `on_accept`, and
    /// `decline` closes it.
    pub fn offer(
        title: String,
        body: String,
        [accept, decline]: [String; 2],
        on_accept: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
    ) -> Dialog<E> {
        let mut dialog = Dialog::notice(title, body, decline);
        dialog.add_button(accept, Box::new(on_accept));
        dialog
    }

    /// A question with two ways to go on, of which the first has the focus, and one to close it.
    pub fn choice(
        title: String,
        body: String,
        [first, second, cancel]: [String; 3],
        on_first: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
        on_second: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
    ) -> Dialog<E> {
        let mut dialog = Dialog::offer(title, body, [first, cancel], on_first);
        dialog.add_button(second, Box::new(on_second));
        dialog.focus = Focus::CONFIRM;
        dialog
    }

    /// A question. Yes calls `on_accept`, and No, which has the focus at first, closes it.
    pub fn confirm(
        title: String,
        body: String,
        [yes, no]: [String; 2],
        on_accept: impl FnMut(&mut E::Context<'_>) -> Reply<E> + 'static,
    ) -> Dialog<E> {
        let mut dialog = Dialog::offer(title, body, [yes, no], on_accept);
        dialog.focus = Focus::CONFIRM;
        dialog.form.focus_on(dialog.closing_index());
        dialog
    }

    /// Adds a button before the one that closes the dialog.
    fn add_button(&mut self, label: String, handler: ButtonHandler<E>) {
        self.labels.insert(self.closing_index(), label);
        self.handlers.push(handler);
    }

    /// The labels of its buttons, from left to right.
    pub fn labels(&self) -> &[String] {
        &self.labels
    }

    pub(super) fn closing_index(&self) -> usize {
        self.handlers.len()
    }

    /// Does what the button with this index is for.
    pub(super) fn answer(&mut self, index: usize, cx: &mut E::Context<'_>) -> Reply<E> {
        match self.handlers.get_mut(index) {
            Some(handler) => handler(cx),
            None => Reply::Close,
        }
    }

    /// Draws all but the buttons, and returns the area of this height that it has left for them.
    pub(super) fn draw_panel(&self, buttons_height: f32, ui: &mut Ui) -> Rect {
        ui.dim(0.6);
        let width = WIDTH_POINTS.min(ui.screen.width() - 2.0 * PAD);
        let margin = ui.panel_margin();
        let text_height = ui.measure(&self.text, width - 2.0 * margin).y;
        let height = text_height + PAD + buttons_height + 2.5 * margin;
        let mut area = ui.panel(ui.screen.centred(width, height));

        let buttons_area = area.cut_bottom(buttons_height);
        area.cut_bottom(PAD);
        ui.text(&self.text, area);
        buttons_area.centred(self.buttons_width(), buttons_height)
    }

    /// One row of buttons. Each has its index as its key and as its message.
    fn rows(&self) -> Rows<usize> {
        let mut rows = Rows::new();
        for (index, label) in self.labels.iter().enumerate() {
            rows.beside(index, Button::new(label, index));
        }
        rows.on_cancel(self.closing_index());
        rows
    }

    fn buttons_width(&self) -> f32 {
        match self.labels.len() {
            1 => OK_BUTTON_WIDTH_POINTS,
            2 => TWO_BUTTONS_WIDTH_POINTS,
            _ => THREE_BUTTONS_WIDTH_POINTS,
        }
    }
}

impl<E: LayerEnvironment> Layer<E> for Dialog<E> {
    fn focus(&self) -> Focus {
        self.focus
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        match self.form.handle(&self.rows(), event, E::ui(cx)) {
            Some(index) => self.answer(index, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let ui = E::ui(cx);
        let buttons_area = self.draw_panel(ROW_HEIGHT, ui);
        self.form.draw(&self.rows(), buttons_area, ui);
    }

    fn covers(&self) -> bool {
        false
    }
}

fn dialog_text(title: String, body: &str) -> Text {
    Text::new(title, theme::LEAD)
        .then(format!("\n\n{body}"), theme::BODY.colored(theme::MUTED))
        .centred()
        .wrapped()
}
