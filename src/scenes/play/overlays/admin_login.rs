//! Asks a guest for the admin password.

use crate::assets::Msg;
use crate::gui::{Focus, Form, KeyboardRequest, Layer, Reply, Rows, TextField, TextFieldMessages};
use crate::input::InputEvent;
use crate::protocol::Password;
use crate::scenes::dialogs;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::{MAX_FIELD_LETTERS, Presenter};

const WIDTH: f32 = 620.0;

/// What the panel's form answers with.
#[derive(Clone)]
enum LoginAction {
    Edit(String),
    Send,
    OpenKeyboard(KeyboardRequest<LoginAction>),
    Cancel,
}

/// A text field with OK and Cancel. A wrong password is told by a toast.
pub struct AdminLoginPanel {
    password: String,
    form: Form,
}

impl AdminLoginPanel {
    pub fn new() -> AdminLoginPanel {
        AdminLoginPanel {
            password: String::new(),
            form: Form::typing_in("password"),
        }
    }

    fn rows(&self, presenter: &Presenter) -> Rows<LoginAction> {
        let actions = TextFieldMessages {
            changed: LoginAction::Edit,
            submitted: LoginAction::Send,
            needs_keyboard: LoginAction::OpenKeyboard,
        };
        let label = presenter.translate(Msg::AdminPassword);
        let mut rows = Rows::new();
        rows.row(
            "password",
            TextField::new(label, &self.password, MAX_FIELD_LETTERS, actions),
        )
        .footer("cancel", presenter.button(Msg::Cancel, LoginAction::Cancel))
        .beside("send", presenter.button(Msg::Ok, LoginAction::Send))
        .on_cancel(LoginAction::Cancel);
        rows
    }

    fn perform<Exit: 'static>(
        &mut self,
        action: LoginAction,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<Exit>> {
        match action {
            LoginAction::Edit(password) => {
                self.password = password;
                Reply::Stay
            }
            LoginAction::Send => {
                cx.game.seats[cx.seat]
                    .client
                    .log_in(&Password::new(&self.password));
                Reply::Close
            }
            LoginAction::OpenKeyboard(request) => {
                self.form.focus_on("send");
                Reply::open(dialogs::keyboard(
                    request,
                    Self::perform,
                    &cx.resources.presenter,
                ))
            }
            LoginAction::Cancel => Reply::Close,
        }
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for AdminLoginPanel {
    fn focus(&self) -> Focus {
        self.form.focus()
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let presenter = &mut cx.resources.presenter;
        let rows = self.rows(presenter);
        match self.form.handle(&rows, event, &mut presenter.ui) {
            Some(action) => self.perform(action, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let rows = self.rows(presenter);

        presenter.draw_fitted_page(
            presenter.translate(Msg::LogIn),
            &mut self.form,
            &rows,
            WIDTH,
        );
    }
}
