//! A dialog in which one value is typed. It stays open until that is right, or is given up.

use crate::assets::{Msg, Translations};
use crate::gui::{
    Focus, Form, KeyboardRequest, Layer, Note, Reply, Rows, TextField, TextFieldMessages, theme,
};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsResources;
use crate::scenes::resources::{ARENA_DIMMING, Presenter};
use crate::sound::Cue;
use crate::text::Text;

const WIDTH: f32 = 640.0;
/// More than any value may have, so that a long paste is refused and not cut short.
const MAX_TYPED_LETTERS: usize = 1000;

/// What a typed text comes to, or else what is wrong with it.
pub type TextReader<T> = Box<dyn Fn(&str, &Translations) -> Result<T, String>>;

/// What a prompt asks for.
pub struct PromptQuestion<T> {
    pub heading: String,
    /// What the value may be.
    pub limits: String,
    pub present: String,
    pub read: TextReader<T>,
}

/// What the prompt's form answers with.
#[derive(Clone)]
enum PromptAction {
    Edit(String),
    OpenKeyboard(KeyboardRequest<PromptAction>),
    Submit,
    Cancel,
}

/// A heading, a text field, a note on its limits, and two buttons.
pub struct ValuePrompt<E: LendsResources, T> {
    question: PromptQuestion<T>,
    typed: String,
    form: Form,
    /// Shown in the place of the limits, until the text is edited.
    complaint: Option<String>,
    on_answer: fn(T) -> Reply<E>,
}

impl<E: LendsResources, T: 'static> ValuePrompt<E, T> {
    pub fn new(question: PromptQuestion<T>, on_answer: fn(T) -> Reply<E>) -> ValuePrompt<E, T> {
        ValuePrompt {
            typed: question.present.clone(),
            question,
            form: Form::typing_in("value"),
            complaint: None,
            on_answer,
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<PromptAction> {
        let messages = TextFieldMessages {
            changed: PromptAction::Edit,
            submitted: PromptAction::Submit,
            needs_keyboard: PromptAction::OpenKeyboard,
        };
        let field = TextField::new(String::new(), &self.typed, MAX_TYPED_LETTERS, messages);

        let note = match &self.complaint {
            Some(complaint) => Text::new(complaint.as_str(), theme::SMALL.colored(theme::DANGER)),
            None => Text::new(self.question.limits.as_str(), theme::NOTE),
        };

        let mut rows = Rows::new();
        rows.row("value", field.starting_selected())
            .row("note", Note::of_text(note.wrapped()))
            .footer(
                "cancel",
                presenter.button(Msg::Cancel, PromptAction::Cancel),
            )
            .beside("ok", presenter.button(Msg::Ok, PromptAction::Submit))
            .on_cancel(PromptAction::Cancel);
        rows
    }

    fn perform(&mut self, action: PromptAction, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        match action {
            PromptAction::Edit(typed) => {
                self.typed = typed;
                self.complaint = None;
                Reply::Stay
            }
            PromptAction::OpenKeyboard(request) => {
                Reply::open(dialogs::keyboard(request, Self::perform, presenter))
            }
            PromptAction::Submit => self.submit(presenter),
            PromptAction::Cancel => Reply::Close,
        }
    }

    fn submit(&mut self, presenter: &mut Presenter) -> Reply<E> {
        match (self.question.read)(&self.typed, presenter.translations) {
            Ok(value) => (self.on_answer)(value),
            Err(complaint) => {
                self.complaint = Some(complaint);
                presenter.ui.play(Cue::Refuse);
                Reply::Stay
            }
        }
    }
}

impl<E: LendsResources, T: 'static> Layer<E> for ValuePrompt<E, T> {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(action) => self.perform(action, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = &mut E::resources(cx).presenter;
        let rows = self.rows(presenter);
        presenter.ui.dim(ARENA_DIMMING);
        presenter.draw_fitted_page(self.question.heading.clone(), &mut self.form, &rows, WIDTH);
    }

    fn covers(&self) -> bool {
        false
    }
}
