use super::form::control_part;
use super::{Component, Eased, Highlight, Response, Ui, theme};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::{Vec2, vec2};

const ARROW_WIDTH: f32 = 22.0;

/// One of a few values, stepped through with left and right.
pub struct Chooser<T, M> {
    label: Text,
    options: Vec<(Text, T)>,
    chosen: usize,
    slide: Eased,
    message: fn(T) -> M,
}

impl<T: PartialEq, M> Chooser<T, M> {
    pub fn new(
        label: String,
        options: impl IntoIterator<Item = (String, T)>,
        current: &T,
        message: fn(T) -> M,
    ) -> Self {
        let named = |(name, value)| {
            (
                Text::new(name, theme::BODY.bold().colored(theme::LANTERN)).centred(),
                value,
            )
        };
        let options: Vec<_> = options.into_iter().map(named).collect();
        let chosen = options
            .iter()
            .position(|(_, value)| value == current)
            .unwrap_or(0);
        Chooser {
            label: Text::new(label, theme::BODY),
            options,
            chosen,
            slide: Eased(0.0),
            message,
        }
    }
}

impl<T: Clone, M> Component<M> for Chooser<T, M> {
    fn handle(&mut self, event: &InputEvent, area: Rect, ui: &mut Ui) -> Response<M> {
        let part = control_part(area);
        let forward = match *event {
            _ if self.options.is_empty() => return Response::Ignored,
            InputEvent::Nav(Nav::Left | Nav::PageBack) => false,
            InputEvent::Nav(Nav::Right | Nav::Confirm | Nav::PageForward) => true,
            InputEvent::Pointer(PointerPhase::Release, at) => {
                (at.x - part.min.x).abs() > 2.0 * ARROW_WIDTH
            }
            _ => return Response::Ignored,
        };
        self.chosen =
            (self.chosen + if forward { 1 } else { self.options.len() - 1 }) % self.options.len();
        self.slide = Eased(if forward { 1.0 } else { -1.0 });
        ui.play(Cue::Move);
        Response::Message((self.message)(self.options[self.chosen].1.clone()))
    }

    fn draw(&mut self, area: Rect, look: Highlight, ui: &mut Ui) {
        let mut part = look.labelled(&self.label, area, ui);
        let color = theme::MIST.mix(theme::PAPER, look.glow);
        ui.list.chevron(
            part.cut_left(ARROW_WIDTH).centre(),
            13.0,
            Vec2::NEG_X,
            color,
        );
        ui.list
            .chevron(part.cut_right(ARROW_WIDTH).centre(), 13.0, Vec2::X, color);
        let slide = self.slide.toward(0.0, ui);
        if let Some((name, _)) = self.options.get(self.chosen) {
            ui.faded(1.0 - 0.9 * slide.abs(), vec2(16.0 * slide, 0.0), |ui| {
                _ = ui.text(name, part)
            });
        }
    }
}
