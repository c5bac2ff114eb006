//! A slider for a whole number.

use super::highlight::control_area;
use super::{Component, Drag, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav};
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::vec2;
use std::ops::RangeInclusive;

const NUMBER_WIDTH_POINTS: f32 = 56.0;
/// The room for the knob beyond each end of the track.
const TRACK_MARGIN_POINTS: f32 = 10.0;
/// Half the track's height.
const TRACK_RADIUS_POINTS: f32 = 3.0;
const KNOB_RADIUS_POINTS: f32 = 9.0;

/// A labelled number in a range, which Left and Right step through and the pointer drags.
pub struct Slider<M> {
    label: Text,
    range: RangeInclusive<i32>,
    step: i32,
    value: i32,
    message: Box<dyn Fn(i32) -> M>,
}

impl<M> Slider<M> {
    /// A slider that answers each change with the `message` for its new value.
    pub fn new(
        label: String,
        range: RangeInclusive<i32>,
        step: i32,
        value: i32,
        message: impl Fn(i32) -> M + 'static,
    ) -> Slider<M> {
        Slider {
            label: Text::new(label, theme::BODY),
            range,
            step,
            value,
            message: Box::new(message),
        }
    }

    fn range_length(&self) -> f32 {
        (self.range.end() - self.range.start()) as f32
    }

    /// The response to the player asking for `value`, which may be out of range.
    fn change_to(&self, value: i32, ui: &mut Ui) -> Response<M> {
        let value = value.clamp(*self.range.start(), *self.range.end());
        if value == self.value {
            return Response::Used;
        }
        ui.play(Cue::Move);
        Response::Message((self.message)(value))
    }
}

impl<M> Component<M> for Slider<M> {
    fn handle(
        &self,
        event: &InputEvent,
        _area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        match *event {
            InputEvent::Nav(Nav::Left) => self.change_to(self.value - self.step, ui),
            InputEvent::Nav(Nav::Right) => self.change_to(self.value + self.step, ui),
            _ => Response::Ignored,
        }
    }

    fn drag(&self, drag: Drag, area: Rect, ui: &mut Ui) -> Response<M> {
        let track = track_area(area);
        // A press on the label only takes the focus.
        if drag.from.x <= track.min.x - theme::PAD {
            return Response::Ignored;
        }
        let fraction = ((drag.to.x - track.min.x) / track.width()).clamp(0.0, 1.0);
        let steps = fraction * self.range_length() / self.step as f32;
        self.change_to(self.range.start() + steps.round() as i32 * self.step, ui)
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let control = highlight.draw_labelled_row(&self.label, area, ui);

        let target = (self.value - self.range.start()) as f32 / self.range_length();
        let fraction = memory.ease_toward(target, ui);
        let track = track_area(area);
        let filled_width = track.width() * fraction;
        let filled = track.left_part(filled_width);
        ui.list
            .rounded(track, TRACK_RADIUS_POINTS, theme::BACKGROUND);
        ui.list.rounded(filled, TRACK_RADIUS_POINTS, theme::ACCENT);

        let knob_centre = vec2(track.min.x + filled_width, track.centre().y);
        let knob_radius = KNOB_RADIUS_POINTS + 2.0 * highlight.glow;
        ui.list.disc(knob_centre, knob_radius, theme::TEXT);

        let number_area = control.right_part(NUMBER_WIDTH_POINTS);
        ui.number(self.value, theme::BODY, number_area, Align::Right);
    }
}

/// The thin bar that the knob moves along, in a slider's row.
fn track_area(row: Rect) -> Rect {
    let mut control = control_area(row);
    control.cut_right(NUMBER_WIDTH_POINTS);
    let vertical_margin = row.height() / 2.0 - TRACK_RADIUS_POINTS;
    control.inset_by(TRACK_MARGIN_POINTS, vertical_margin)
}
