//! What has been said, over a line to say to everyone. The autopilot steers meanwhile.

use crate::assets::Msg;
use crate::bounded_text::ChatLine;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{Focus, Form, Layer, Reply, Shared, TextField, TextFieldMessages, TextLog, share};
use crate::input::{InputEvent, Nav};
use crate::protocol::{ClientCommand, TooSoon};
use crate::scenes::dialogs;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::scenes::resources::Presenter;
use crate::sound::Cue;

const WIDTH: f32 = 540.0;
const BOTTOM_MARGIN: f32 = 72.0;
const MAX_HISTORY_HEIGHT: f32 = 260.0;

/// What the chat's form answers with.
#[derive(Clone, Copy)]
enum ChatAction {
    Edit,
    Send,
    OpenKeyboard,
    Cancel,
}

/// The history, and a text field with Send and Cancel.
pub struct ChatPanel {
    history: Shared<TextLog>,
    field: Shared<TextField<ChatAction>>,
    form: Form<ChatAction>,
    /// Whether the line was held back for coming too soon after the last few.
    was_too_soon: bool,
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
        let history = share(TextLog::default());
        let form = Form::new()
            .row(history.clone())
            .row(field.clone())
            .focused()
            .row(presenter.button(Msg::Send, ChatAction::Send))
            .beside(presenter.button(Msg::Cancel, ChatAction::Cancel));
        ChatPanel {
            history,
            field,
            form,
            was_too_soon: false,
        }
    }

    /// Closes the panel, unless the line has to stay in it for another try.
    fn send<Exit: 'static>(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let line = ChatLine::new(self.field.borrow().text());
        if line.as_str().is_empty() {
            return Reply::Close;
        }
        match cx
            .game
            .seats
            .first
            .client
            .send_broadcast(ClientCommand::Chat(line))
        {
            Ok(()) => Reply::Close,
            Err(TooSoon) => {
                self.was_too_soon = true;
                cx.resources.presenter.ui.play(Cue::Refuse);
                Reply::Stay
            }
        }
    }
}

impl<Exit: 'static> Layer<ArenaEnvironment<Exit>> for ChatPanel {
    fn focus(&self) -> Focus {
        Focus::TEXT
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let presenter = &mut cx.resources.presenter;
        // The page keys scroll while the field keeps the focus.
        if let InputEvent::Nav(Nav::PageBack | Nav::PageForward) = event {
            self.history.borrow_mut().scroll(event);
            return Reply::Stay;
        }
        match presenter.handle_form(&mut self.form, event, ChatAction::Cancel) {
            Some(ChatAction::Send) => self.send(cx),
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

        let warning_height = if self.was_too_soon {
            LINE_HEIGHT + GAP
        } else {
            0.0
        };
        let mut history = self.history.borrow_mut();
        history.set_lines(cx.game.seats.first.hud.chat_history.iter());
        let history_height = history
            .wanted_height(WIDTH - 2.0 * PAD, &mut presenter.ui)
            .min(MAX_HISTORY_HEIGHT);
        drop(history);
        let panel =
            column.cut_bottom(warning_height + history_height + self.form.height() + 2.0 * PAD);
        let mut inside = presenter.ui.panel(panel).inset(-GAP);
        if self.was_too_soon {
            let warning = presenter.text(Msg::ChatTooFast, theme::SMALL.colored(theme::DANGER));
            presenter.ui.text(&warning, inside.cut_top(LINE_HEIGHT));
            inside.cut_top(GAP);
        }
        self.form.draw(inside, &mut presenter.ui);
    }
}
