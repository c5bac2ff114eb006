//! A line to say to everyone. The autopilot steers meanwhile.

use super::{InPlay, PlayNode};
use crate::assets::Msg;
use crate::gui::theme::{GAP, PAD};
use crate::gui::{Focus, Form, Layer, Reply, Shared, TextField, share};
use crate::input::InputEvent;
use crate::protocol::{ChatLine, ClientCommand};
use crate::scenes::root::RootNode;

#[derive(Clone, Copy)]
enum Choice {
    Edited,
    Send,
    Keyboard,
    Cancel,
}

pub struct Chat {
    field: Shared<TextField<Choice>>,
    form: Form<Choice>,
}

impl Chat {
    pub fn new(root: &RootNode) -> Chat {
        let field = share(TextField::new(
            root.say(Msg::Chat),
            "",
            ChatLine::LETTERS,
            [Choice::Edited, Choice::Send, Choice::Keyboard],
        ));
        let form = Form::new()
            .row(field.clone())
            .row(root.button(Msg::Send, Choice::Send))
            .beside(root.button(Msg::Cancel, Choice::Cancel));
        Chat { field, form }
    }
}

impl Layer<PlayNode> for Chat {
    fn focus(&self) -> Focus {
        Focus::TEXT
    }

    fn handle(
        &mut self,
        event: &InputEvent,
        InPlay { root, play }: &mut InPlay,
    ) -> Reply<PlayNode> {
        match root.choice(&mut self.form, event, Choice::Cancel) {
            Some(Choice::Send) => {
                play.command(ClientCommand::Chat(ChatLine::new(
                    self.field.borrow().text(),
                )));
                Reply::Close
            }
            Some(Choice::Cancel) => Reply::Close,
            Some(Choice::Keyboard) => root.open_keyboard(&self.field),
            Some(Choice::Edited) | None => Reply::Stay,
        }
    }

    fn draw(&mut self, InPlay { root, .. }: &mut InPlay) {
        let mut area = root.room().centred(540.0, root.room().height());
        area.cut_bottom(72.0);
        let inside = root
            .ui
            .panel(area.cut_bottom(self.form.height() + 2.0 * PAD))
            .inset(-GAP);
        self.form.draw(inside, &mut root.ui);
    }
}
