use super::form::is_activation;
use super::{Component, Eased, Highlight, Response, Ui, theme};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;

pub struct Toggle<M> {
    label: Text,
    on: bool,
    knob: Eased,
    message: fn(bool) -> M,
}

impl<M> Toggle<M> {
    pub fn new(label: String, on: bool, message: fn(bool) -> M) -> Toggle<M> {
        Toggle {
            label: Text::new(label, theme::BODY),
            on,
            knob: Eased(on.into()),
            message,
        }
    }
}

impl<M> Component<M> for Toggle<M> {
    fn handle(&mut self, event: &InputEvent, _: Rect, ui: &mut Ui) -> Response<M> {
        self.on = match event {
            InputEvent::Nav(Nav::Left) if self.on => false,
            InputEvent::Nav(Nav::Right) if !self.on => true,
            event if is_activation(event) => !self.on,
            _ => return Response::Ignored,
        };
        ui.play(if self.on { Cue::Confirm } else { Cue::Cancel });
        Response::Message((self.message)(self.on))
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        let mut inside = look.back(area, ui);
        let (track, share) = (
            inside.cut_right(52.0).centred(52.0, 26.0),
            self.knob.toward(self.on.into(), ui),
        );
        ui.text(&self.label, inside);
        ui.list
            .rounded(track, 13.0, theme::NIGHT.mix(theme::JADE, share));
        ui.list.disc(
            track.centre() + vec2(26.0 * share - 13.0, 0.0),
            10.0,
            theme::MIST.mix(theme::NIGHT, share),
        );
    }
}
