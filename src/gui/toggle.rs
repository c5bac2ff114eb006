//! An on/off switch. It is the smallest component with an animation, and the pattern for a new one.

use super::component::is_activation;
use super::{Component, Height, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;

const TRACK_WIDTH_POINTS: f32 = 52.0;
const TRACK_HEIGHT_POINTS: f32 = 26.0;
const KNOB_RADIUS_POINTS: f32 = 10.0;
/// How much of the row's width is not the label's.
const BESIDE_LABEL_POINTS: f32 = TRACK_WIDTH_POINTS + theme::GAP + 2.0 * theme::PAD;

/// A labelled switch. Left turns it off, Right turns it on, and Confirm or a click flips it.
pub struct Toggle<M> {
    label: Text,
    explanation: Option<Text>,
    is_on: bool,
    message: Box<dyn Fn(bool) -> M>,
}

impl<M> Toggle<M> {
    /// A switch that answers each change with the `message` for its new state.
    pub fn new(label: String, is_on: bool, message: impl Fn(bool) -> M + 'static) -> Toggle<M> {
        Toggle {
            label: Text::new(label, theme::BODY).wrapped(),
            explanation: None,
            is_on,
            message: Box::new(message),
        }
    }

    /// Adds words under the label that say what the switch does.
    pub fn explained(mut self, explanation: Text) -> Toggle<M> {
        self.explanation = Some(explanation.wrapped());
        self
    }

    /// The height of the label and its explanation, in a box of this width.
    fn words_height(&self, width: f32, ui: &mut Ui) -> f32 {
        let words = [&self.label].into_iter().chain(&self.explanation);
        words.map(|text| ui.measure(text, width).y).sum()
    }
}

impl<M> Component<M> for Toggle<M> {
    fn handle(
        &self,
        event: &InputEvent,
        _area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        let flipping_arrow = if self.is_on { Nav::Left } else { Nav::Right };
        let flips = is_activation(event) || *event == InputEvent::Nav(flipping_arrow);
        if !flips {
            return Response::Ignored;
        }

        let is_on = !self.is_on;
        let cue = if is_on { Cue::Confirm } else { Cue::Cancel };
        ui.play(cue);
        Response::Message((self.message)(is_on))
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let mut inside = highlight.draw_row_background(area, ui);
        let track = inside
            .cut_right(TRACK_WIDTH_POINTS)
            .centred(TRACK_WIDTH_POINTS, TRACK_HEIGHT_POINTS);
        inside.cut_right(theme::GAP);
        let mut words = inside.centred(inside.width(), self.words_height(inside.width(), ui));
        ui.paragraph(&self.label, &mut words);
        if let Some(explanation) = &self.explanation {
            ui.paragraph(explanation, &mut words);
        }

        // The knob's position goes from 0 for off to 1 for on.
        let knob = memory.ease_toward(f32::from(self.is_on), ui);
        let track_color = theme::BACKGROUND.mix(theme::SUCCESS, knob);
        ui.list
            .rounded(track, TRACK_HEIGHT_POINTS / 2.0, track_color);

        let travel = TRACK_WIDTH_POINTS - TRACK_HEIGHT_POINTS;
        let knob_centre = track.centre() + vec2(travel * knob - travel / 2.0, 0.0);
        let knob_color = theme::MUTED.mix(theme::BACKGROUND, knob);
        ui.list.disc(knob_centre, KNOB_RADIUS_POINTS, knob_color);
    }

    fn min_width(&self, ui: &mut Ui) -> f32 {
        ui.width_of(&self.label) + BESIDE_LABEL_POINTS
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        let words = self.words_height(width - BESIDE_LABEL_POINTS, ui);
        Height::Fixed((words + 1.5 * theme::GAP).max(ui.target_size()))
    }
}
