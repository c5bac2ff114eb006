//! A line to say to everyone. The autopilot steers meanwhile.

use crate::assets::Msg;
use crate::gui::theme::{GAP, PAD};
use crate::gui::{Focus, Form, Layer, Reply, Shared, TextField, TextFieldMessages, share};
use crate::input::InputEvent;
use crate::protocol::{ChatLine, ClientCommand};
use crate::scenes::dialogs;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;

const WIDTH: f32 = 540.0;
const BOTTOM_MARGIN: f32 = 72.0;

/// What the chat's form answers with.
#[derive(Clone, Copy)]
enum ChatAction {
    Edit,
    Send,
    OpenKeyboard,
    Cancel,
}

/// A text field with Send and Cancel.
pub struct ChatPanel {
    field: Shared<TextField<ChatAction>>,
    form: Form<ChatAction>,
}

impl ChatPanel {
    pub fn new(presenter: &Presenter) -> ChatPanel {
        let label = presenter.translate(Msg::Chat);
        let actions = TextFieldMessages {
            changed: ChatAction::Edit,
            submitted: ChatAction::Send,
            needs_keyboard: ChatAction::OpenKeyboard,
        };
        let field = share(TextField::new(label, "", ChatLine::LETTERS, actions));
        let form = Form::new()
            .row(field.clone())
            .row(presenter.button(Msg::Send, ChatAction::Send))
            .beside(presenter.button(Msg::Cancel, ChatAction::Cancel));
        ChatPanel { field, form }
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for ChatPanel {
    fn focus(&self) -> Focus {
        Focus::TEXT
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let presenter = &mut cx.resources.presenter;
        match presenter.handle_form(&mut self.form, event, ChatAction::Cancel) {
            Some(ChatAction::Send) => {
                let line = ChatLine::new(self.field.borrow().text());
                cx.game.seat.client.send(ClientCommand::Chat(line));
                Reply::Close
            }
            Some(ChatAction::OpenKeyboard) => dialogs::open_keyboard(&self.field, presenter),
            Some(ChatAction::Cancel) => Reply::Close,
            Some(ChatAction::Edit) | None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let presenter = &mut cx.resources.presenter;
        let content = presenter.content_area();
        let mut column = content.centred(WIDTH, content.height());
        column.cut_bottom(BOTTOM_MARGIN);

        let panel = column.cut_bottom(self.form.height() + 2.0 * PAD);
        let inside = presenter.ui.panel(panel).inset(-GAP);
        self.form.draw(inside, &mut presenter.ui);
    }
}
