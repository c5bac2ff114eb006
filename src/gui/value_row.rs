//! A row that shows a text or a colour, which is changed somewhere else.

use super::component::is_activation;
use super::theme::{self, GAP, PAD};
use super::{Component, Height, Highlight, Response, RowMemory, Ui};
use crate::draw::{Color, Rect};
use crate::input::InputEvent;
use crate::sound::Cue;
use crate::text::{Align, Text};

const MAX_LABEL_WIDTH_SHARE: f32 = 0.55;
const SWATCH_SIZE_POINTS: f32 = 28.0;

/// A label and a value. It answers with its message when it is clicked or confirmed.
pub struct ValueRow<M> {
    label: Text,
    value: Text,
    swatch: Option<Color>,
    message: M,
}

impl<M> ValueRow<M> {
    pub fn new(label: String, value: Text, message: M) -> ValueRow<M> {
        ValueRow {
            label: Text::new(label, theme::SMALL).wrapped(),
            value: value.aligned(Align::Right).elided(),
            swatch: None,
            message,
        }
    }

    pub fn with_swatch(mut self, color: Color) -> ValueRow<M> {
        self.swatch = Some(color);
        self
    }
}

impl<M: Clone> Component<M> for ValueRow<M> {
    fn handle(
        &self,
        event: &InputEvent,
        _area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        if !is_activation(event) {
            return Response::Ignored;
        }
        ui.play(Cue::Confirm);
        Response::Message(self.message.clone())
    }

    fn draw(&self, area: Rect, highlight: Highlight, _memory: &mut RowMemory, ui: &mut Ui) {
        let mut inside = highlight.draw_row_background(area, ui);
        let label = ui.text(
            &self.label,
            inside.left_part(MAX_LABEL_WIDTH_SHARE * inside.width()),
        );
        inside.min.x = label.max.x + GAP;
        if let Some(color) = self.swatch {
            let centre = inside.cut_right(SWATCH_SIZE_POINTS).centre();
            ui.list.disc(centre, SWATCH_SIZE_POINTS / 2.0, theme::MUTED);
            ui.list.disc(centre, SWATCH_SIZE_POINTS / 2.0 - 1.0, color);
            inside.cut_right(GAP);
        }
        ui.text(&self.value, inside);
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        Height::around(&self.label, MAX_LABEL_WIDTH_SHARE * (width - 2.0 * PAD), ui)
    }
}
