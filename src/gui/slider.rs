use super::form::control_part;
use super::{Component, Eased, Highlight, Response, Ui, theme};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::vec2;
use std::ops::RangeInclusive;

const NUMBER_WIDTH: f32 = 56.0;

pub struct Slider<M> {
    label: Text,
    range: RangeInclusive<i32>,
    step: i32,
    value: i32,
    shown: Option<Eased>,
    dragging: bool,
    message: fn(i32) -> M,
}

impl<M> Slider<M> {
    pub fn new(
        label: String,
        range: RangeInclusive<i32>,
        step: i32,
        value: i32,
        message: fn(i32) -> M,
    ) -> Slider<M> {
        Slider {
            label: Text::new(label, theme::BODY),
            range,
            step,
            value,
            shown: None,
            dragging: false,
            message,
        }
    }

    fn span(&self) -> f32 {
        (self.range.end() - self.range.start()) as f32
    }
}

fn track(area: Rect) -> Rect {
    let mut part = control_part(area);
    part.cut_right(NUMBER_WIDTH);
    part.inset_by(10.0, area.height() / 2.0 - 3.0)
}

impl<M> Component<M> for Slider<M> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M> {
        let track = track(area);
        let wanted = match *event {
            InputEvent::Nav(Nav::Left) => self.value - self.step,
            InputEvent::Nav(Nav::Right) => self.value + self.step,
            InputEvent::Pointer(phase, at) => {
                self.dragging = match phase {
                    PointerPhase::Press => at.x > track.min.x - theme::PAD,
                    PointerPhase::Move => self.dragging,
                    PointerPhase::Release | PointerPhase::Abandon => false,
                };
                let steps = ((at.x - track.min.x) / track.width()).clamp(0.0, 1.0) * self.span()
                    / self.step as f32;
                if self.dragging {
                    self.range.start() + steps.round() as i32 * self.step
                } else {
                    self.value
                }
            }
            _ => return Response::Ignored,
        };
        let wanted = wanted.clamp(*self.range.start(), *self.range.end());
        if std::mem::replace(&mut self.value, wanted) == wanted {
            return Response::Used;
        }
        ui.play(Cue::Move);
        Response::Message((self.message)(wanted))
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        let number = look.labelled(&self.label, area, ui).cut_right(NUMBER_WIDTH);
        let target = (self.value - self.range.start()) as f32 / self.span();
        let (track, share) = (
            track(area),
            self.shown.get_or_insert(Eased(target)).toward(target, ui),
        );
        ui.list.rounded(track, 3.0, theme::NIGHT);
        ui.list.rounded(
            { track }.cut_left(track.width() * share),
            3.0,
            theme::LANTERN,
        );
        ui.list.disc(
            vec2(track.min.x + track.width() * share, track.centre().y),
            9.0 + 2.0 * look.glow,
            theme::PAPER,
        );
        ui.number(self.value, theme::BODY, number, Align::Right);
    }
}
