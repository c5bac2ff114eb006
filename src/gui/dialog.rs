//! The OK dialog and the Yes/No dialog.

use super::theme::{self, MARGIN, PAD, ROW};
use super::{Button, Focus, Form, Layer, LayerHost, Reply};
use crate::input::{InputEvent, Nav};
use crate::sound::Cue;
use crate::text::Text;

const WIDTH: f32 = 600.0;

type Consequence<H> = Box<dyn FnMut(&mut <H as LayerHost>::Context<'_>) -> Reply<H>>;

pub struct Dialog<H: LayerHost> {
    focus: Focus,
    text: Text,
    /// Each button says whether it agrees.
    buttons: Form<bool>,
    agreed: Consequence<H>,
}

impl<H: LayerHost> Dialog<H> {
    pub fn notice(title: String, body: String, ok: String) -> Dialog<H> {
        Dialog::new(
            Focus::NOTICE,
            title,
            body,
            Form::new().row(Button::new(ok, true)),
            Box::new(|_| Reply::Close),
        )
    }

    /// Starts on No.
    pub fn confirm(
        title: String,
        body: String,
        [yes, no]: [String; 2],
        agreed: impl FnMut(&mut H::Context<'_>) -> Reply<H> + 'static,
    ) -> Dialog<H> {
        let buttons = Form::new()
            .row(Button::new(yes, true))
            .beside(Button::new(no, false))
            .focused();
        Dialog::new(Focus::CONFIRM, title, body, buttons, Box::new(agreed))
    }

    fn new(
        focus: Focus,
        title: String,
        body: String,
        buttons: Form<bool>,
        agreed: Consequence<H>,
    ) -> Dialog<H> {
        let text = Text::new(title, theme::LEAD)
            .then(format!("\n\n{body}"), theme::BODY.colored(theme::MIST))
            .centred()
            .wrapped();
        Dialog {
            focus,
            text,
            buttons,
            agreed,
        }
    }
}

impl<H: LayerHost> Layer<H> for Dialog<H> {
    fn focus(&self) -> Focus {
        self.focus
    }

    fn handle(&mut self, event: &InputEvent, cx: &mut H::Context<'_>) -> Reply<H> {
        if *event == InputEvent::Nav(Nav::Cancel) {
            H::ui(cx).play(Cue::Cancel);
            return Reply::Close;
        }
        match self.buttons.handle(event, H::ui(cx)) {
            Some(true) => (self.agreed)(cx),
            Some(false) => Reply::Close,
            None => Reply::Stay,
        }
    }

    fn draw(&mut self, cx: &mut H::Context<'_>) {
        let ui = H::ui(cx);
        ui.dim(0.6);
        let height = ui.measure(&self.text, WIDTH - 2.0 * MARGIN).y + PAD + ROW + 2.5 * MARGIN;
        let mut area = ui.panel(ui.screen.centred(WIDTH, height));
        self.buttons.draw(
            area.cut_bottom(ROW).centred(
                if self.focus == Focus::NOTICE {
                    200.0
                } else {
                    380.0
                },
                ROW,
            ),
            ui,
        );
        area.cut_bottom(PAD);
        ui.text(&self.text, area);
    }

    fn covers(&self) -> bool {
        false
    }
}
