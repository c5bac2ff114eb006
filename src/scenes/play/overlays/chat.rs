//! What has been said, over a line to say to everyone. The autopilot steers meanwhile.

use crate::assets::Msg;
use crate::bounded_text::ChatLine;
use crate::gui::theme;
use crate::gui::{
    Focus, Form, KeyboardRequest, Layer, Note, Reply, Rows, TextField, TextFieldMessages, TextLog,
};
use crate::input::{InputEvent, Nav};
use crate::protocol::{ClientCommand, TooSoon};
use crate::scenes::dialogs;
use crate::scenes::play::in_arena::{ArenaEnvironment, InArena};
use crate::sound::Cue;

const WIDTH: f32 = 540.0;
/// In a large window, the panel stands this far above the bottom.
const BOTTOM_MARGIN: f32 = 72.0;
/// It sets the panel apart from the HUD, and leaves the arena in sight.
const DIMMING: f32 = 0.3;
const MAX_HISTORY_HEIGHT: f32 = 260.0;

/// What the chat's form answers with.
#[derive(Clone)]
enum ChatAction {
    Edit(String),
    Send,
    OpenKeyboard(KeyboardRequest<ChatAction>),
    Cancel,
}

/// The history, and a text field with Send and Cancel.
pub struct ChatPanel {
    line: String,
    form: Form,
    /// Whether the line was held back for coming too soon after the last few.
    was_too_soon: bool,
}

impl ChatPanel {
    pub fn new() -> ChatPanel {
        ChatPanel {
            line: String::new(),
            form: Form::typing_in("line"),
            was_too_soon: false,
        }
    }

    fn rows(&self, cx: &InArena) -> Rows<ChatAction> {
        let presenter = &cx.resources.presenter;
        let history = cx.game.seats[cx.seat].hud.chat_history.iter();
        let label = presenter.translate(Msg::Chat);
        let actions = TextFieldMessages {
            changed: ChatAction::Edit,
            submitted: ChatAction::Send,
            needs_keyboard: ChatAction::OpenKeyboard,
        };

        let mut rows = Rows::new();
        rows.row("history", TextLog::new(history.cloned().collect()))
            .footer(
                "line",
                TextField::new(label, &self.line, ChatLine::LETTERS, actions),
            );
        if self.was_too_soon {
            let warning = presenter.text(Msg::ChatTooFast, theme::SMALL.colored(theme::DANGER));
            rows.row("warning", Note::of_text(warning.wrapped()));
        }
        rows.row("cancel", presenter.button(Msg::Cancel, ChatAction::Cancel))
            .beside("send", presenter.button(Msg::Send, ChatAction::Send))
            .on_cancel(ChatAction::Cancel);
        rows
    }

    fn perform<Exit: 'static>(
        &mut self,
        action: ChatAction,
        cx: &mut InArena,
    ) -> Reply<ArenaEnvironment<Exit>> {
        match action {
            ChatAction::Edit(line) => {
                self.line = line;
                Reply::Stay
            }
            ChatAction::Send => self.send(cx),
            ChatAction::OpenKeyboard(request) => {
                // A gamepad's next press after the keyboard sends the line.
                self.form.focus_on("send");
                Reply::open(dialogs::keyboard(
                    request,
                    Self::perform,
                    &cx.resources.presenter,
                ))
            }
            ChatAction::Cancel => Reply::Close,
        }
    }

    /// Closes the panel, unless the line has to stay in it for another try.
    fn send<Exit: 'static>(&mut self, cx: &mut InArena) -> Reply<ArenaEnvironment<Exit>> {
        let line = ChatLine::new(&self.line);
        if line.as_str().is_empty() {
            return Reply::Close;
        }
        match cx.game.seats[cx.seat]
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
        let rows = self.rows(cx);
        let ui = &mut cx.resources.presenter.ui;
        // The page keys scroll while the field keeps the focus.
        if let InputEvent::Nav(Nav::PageBack | Nav::PageForward) = event {
            self.form.send_to("history", &rows, event, ui);
            return Reply::Stay;
        }
        match self.form.handle(&rows, event, ui) {
            Some(action) => self.perform(action, cx),
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut InArena) {
        let rows = self.rows(cx);
        let presenter = &mut cx.resources.presenter;
        let content = presenter.content_area();
        let ui = &mut presenter.ui;
        let mut column = content.centred(WIDTH, content.height());
        if !ui.is_compact() {
            column.cut_bottom(BOTTOM_MARGIN);
        }

        let frame = 2.0 * ui.panel_margin();
        let width = column.width() - frame;
        let history = cx.game.seats[cx.seat].hud.chat_history.iter();
        let history_height = TextLog::height_of(history, width, ui).min(MAX_HISTORY_HEIGHT);
        let height = history_height + rows.height(width, ui) + frame;

        ui.dim(DIMMING);
        let inside = ui.panel(column.bottom_part(height.min(column.height())));
        self.form.draw(&rows, inside, ui);
    }
}
