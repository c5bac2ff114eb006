use super::form::is_activation;
use super::theme::{self, CORNER, GAP};
use super::{Component, Highlight, Response, Ui};
use crate::draw::{Color, Rect};
use crate::input::InputEvent;
use crate::sound::Cue;
use crate::text::Text;

pub struct Button<M> {
    label: Text,
    message: M,
}

impl<M> Button<M> {
    pub fn new(label: impl Into<String>, message: M) -> Button<M> {
        Button {
            label: Text::new(label, theme::BODY.bold().colored(Color::WHITE)).centred(),
            message,
        }
    }
}

impl<M: Clone> Component<M> for Button<M> {
    fn handle(&mut self, event: &InputEvent, _: Rect, ui: &mut Ui) -> Response<M> {
        if !is_activation(event) {
            return Response::Ignored;
        }
        ui.play(Cue::Confirm);
        Response::Message(self.message.clone())
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        let face = area.inset(2.0 * look.press);
        if look.glow > 0.0 {
            ui.list.soft_rounded(
                face.inset(-2.0),
                CORNER + 2.0,
                18.0,
                theme::LANTERN.faded(0.3 * look.glow),
            );
        }
        ui.list.rounded(
            face,
            CORNER,
            theme::RAISED
                .mix(theme::LANTERN, look.glow)
                .mix(theme::PAPER, 0.4 * look.press),
        );
        ui.tinted_text(
            &self.label,
            area.inset_by(GAP, 0.0),
            theme::PAPER.mix(theme::NIGHT, look.glow),
        );
    }
}
