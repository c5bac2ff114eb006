//! A dialog in which one value is typed. It stays open until that is right, or is given up.

use super::action::EditorAction;
use crate::assets::{Msg, Translations};
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Focus, Form, Layer, Reply, Shared, TextField, TextFieldMessages, share};
use crate::input::InputEvent;
use crate::scenes::dialogs;
use crate::scenes::environment::LendsPresenter;
use crate::scenes::resources::{PAGE_FRAME_HEIGHT, Presenter};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;

const WIDTH: f32 = 640.0;
/// More than any value may have, so that a long paste is refused and not cut short.
const MAX_TYPED_LETTERS: usize = 1000;

/// What a typed text comes to, or else what is wrong with it.
pub type TextReader = Box<dyn Fn(&str, &Translations) -> Result<EditorAction, String>>;

/// What a prompt asks for.
pub struct PromptQuestion {
    pub heading: String,
    /// What the value may be.
    pub limits: String,
    pub present: String,
    pub read: TextReader,
}

/// What the prompt's form answers with.
#[derive(Clone, Copy)]
enum PromptAction {
    Edited,
    OpenKeyboard,
    Submit,
    Cancel,
}

/// A heading, a text field, a line about its limits, and two buttons.
pub struct ValuePrompt<E: LendsPresenter> {
    question: PromptQuestion,
    field: Shared<TextField<PromptAction>>,
    form: Form<PromptAction>,
    /// Shown in the place of the limits, until the text is edited.
    complaint: Option<String>,
    on_answer: fn(EditorAction) -> Reply<E>,
}

impl<E: LendsPresenter> ValuePrompt<E> {
    pub fn new(
        question: PromptQuestion,
        on_answer: fn(EditorAction) -> Reply<E>,
        presenter: &Presenter,
    ) -> ValuePrompt<E> {
        let messages = TextFieldMessages {
            changed: PromptAction::Edited,
            submitted: PromptAction::Submit,
            needs_keyboard: PromptAction::OpenKeyboard,
        };
        let mut field = TextField::new(
            String::new(),
            &question.present,
            MAX_TYPED_LETTERS,
            messages,
        );
        field.select_all();
        let field = share(field);

        let form = Form::new()
            .row(field.clone())
            .row(presenter.button(Msg::Ok, PromptAction::Submit))
            .beside(presenter.button(Msg::Cancel, PromptAction::Cancel));
        ValuePrompt {
            question,
            field,
            form,
            complaint: None,
            on_answer,
        }
    }

    fn submit(&mut self, presenter: &mut Presenter) -> Reply<E> {
        match (self.question.read)(self.field.borrow().text(), &presenter.translations) {
            Ok(action) => (self.on_answer)(action),
            Err(complaint) => {
                self.complaint = Some(complaint);
                presenter.ui.play(Cue::Refuse);
                Reply::Stay
            }
        }
    }
}

impl<E: LendsPresenter> Layer<E> for ValuePrompt<E> {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut E::Context<'_>) -> Reply<E> {
        let presenter = E::presenter(cx);
        match presenter.handle_form(&mut self.form, event, PromptAction::Cancel) {
            Some(PromptAction::Edited) => {
                self.complaint = None;
                Reply::Stay
            }
            Some(PromptAction::OpenKeyboard) => dialogs::open_keyboard(&self.field, presenter),
            Some(PromptAction::Submit) => self.submit(presenter),
            Some(PromptAction::Cancel) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut E::Context<'_>) {
        let presenter = E::presenter(cx);
        let note = match &self.complaint {
            Some(complaint) => Text::new(complaint.as_str(), theme::SMALL.colored(theme::DANGER)),
            None => Text::new(self.question.limits.as_str(), theme::NOTE),
        };

        let height = PAGE_FRAME_HEIGHT + LINE_HEIGHT + GAP + self.form.height();
        let mut area = presenter.draw_page(self.question.heading.clone(), vec2(WIDTH, height));
        presenter.ui.text(&note.elided(), area.cut_top(LINE_HEIGHT));
        area.cut_top(GAP);
        self.form.draw(area, &mut presenter.ui);
        presenter.draw_menu_hints();
    }

    fn covers(&self) -> bool {
        false
    }
}
