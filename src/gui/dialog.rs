//! The OK dialog, the Yes/No dialog, and a notice that offers something.

use super::{Button, ButtonLook, DialogPanel, Focus, Form, Layer, LayerEnvironment, Reply, Rows};

use crate::input::InputEvent;

const OK_BUTTON_WIDTH_POINTS: f32 = 200.0;
const TWO_BUTTONS_WIDTH_POINTS: f32 = 380.0;

/// What a dialog replies when one of its buttons is chosen.
type ButtonHandler<E> = Box<dyn FnMut(&mut <E as LayerEnvironment>::Context<'_>) -> Reply<E>>;

/// A layer with a title, some text and one or two buttons, over a dimmed screen.
pub struct Dialog<E: LayerEnvironment> {
    focus: Focus,
    panel: DialogPanel,
    /// From right to left: the one that closes the dialog is where a page has its Back.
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
            panel: DialogPanel::new(title, &body),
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

    /// The labels of its buttons, by index. The last closes the dialog.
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

    /// The words, and a row of buttons with the `look` for each index. That is its key and its message.
    pub(super) fn rows_with(&self, look: impl Fn(usize) -> ButtonLook) -> Rows<usize> {
        let mut rows = self.panel.rows();
        for (index, label) in self.labels.iter().enumerate().rev() {
            let button = Button::new(label, index).with_look(look(index));
            if index == self.closing_index() {
                rows.footer(index, button);
            } else {
                rows.beside(index, button);
            }
        }
        rows.focused()
            .going_round()
            .no_wider_than(self.buttons_width());
        rows
    }

    fn rows(&self) -> Rows<usize> {
        let mut rows = self.rows_with(|_| ButtonLook::Plain);
        rows.on_cancel(self.closing_index());
        rows
    }

    pub(super) fn buttons_width(&self) -> f32 {
        match self.labels.len() {
            1 => OK_BUTTON_WIDTH_POINTS,
            _ => TWO_BUTTONS_WIDTH_POINTS,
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
        let rows = self.rows();
        DialogPanel::draw(&mut self.form, &rows, E::ui(cx));
    }

    fn covers(&self) -> bool {
        false
    }
}
