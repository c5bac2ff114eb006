//! A slider for a whole number.

use super::labelled_row::LabelledRow;
use super::{Component, Drag, Height, Highlight, Response, RowMemory, Ui, theme};
use crate::draw::Rect;
use crate::input::{Device, InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::{Vec2, vec2};
use std::ops::RangeInclusive;

const MIN_CONTROL_WIDTH_POINTS: f32 = 180.0;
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
            label: Text::new(label, theme::BODY).wrapped(),
            range,
            step,
            value,
            message: Box::new(message),
        }
    }

    fn range_length(&self) -> f32 {
        (self.range.end() - self.range.start()) as f32
    }

    fn row(&self) -> LabelledRow<'_> {
        LabelledRow {
            label: &self.label,
            control_width: MIN_CONTROL_WIDTH_POINTS,
        }
    }

    /// The thin bar that the knob moves along, in the slider's row.
    fn track_area(&self, row: Rect, ui: &mut Ui) -> Rect {
        let mut control = self.row().control_area(row, ui);
        control.cut_right(NUMBER_WIDTH_POINTS);
        let vertical_margin = control.height() / 2.0 - TRACK_RADIUS_POINTS;
        control.inset_by(TRACK_MARGIN_POINTS, vertical_margin)
    }

    /// The value whose place on the `track` is nearest to `x`.
    fn value_at(&self, x: f32, track: Rect) -> i32 {
        let fraction = ((x - track.min.x) / track.width()).clamp(0.0, 1.0);
        let steps = fraction * self.range_length() / self.step as f32;
        self.range.start() + steps.round() as i32 * self.step
    }

    /// How far along the track the value is, from 0 to 1.
    fn fraction(&self) -> f32 {
        (self.value - self.range.start()) as f32 / self.range_length()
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
        area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        let track = self.track_area(area, ui);
        match *event {
            InputEvent::Nav(Nav::Left) => self.change_to(self.value - self.step, ui),
            InputEvent::Nav(Nav::Right) => self.change_to(self.value + self.step, ui),
            InputEvent::Pointer(PointerPhase::Release, at)
                if ui.device == Device::Touch && is_along(track, at, ui) =>
            {
                self.change_to(self.value_at(at.x, track), ui)
            }
            _ => Response::Ignored,
        }
    }

    fn drag(&self, drag: Drag, area: Rect, ui: &mut Ui) -> Response<M> {
        let track = self.track_area(area, ui);
        // A finger that lands away from the knob may have come to scroll.
        let knob = track.min.x + track.width() * self.fraction();
        let misses_knob =
            ui.device == Device::Touch && (drag.from.x - knob).abs() > ui.target_size() / 2.0;
        let is_landing = drag.from == drag.to;
        if is_landing && (misses_knob || !is_along(track, drag.from, ui)) {
            return Response::Ignored;
        }
        self.change_to(self.value_at(drag.to.x, track), ui)
    }

    fn min_width(&self, ui: &mut Ui) -> f32 {
        self.row().min_width(ui)
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        self.row().height(width, ui)
    }

    fn draw(&self, area: Rect, highlight: Highlight, memory: &mut RowMemory, ui: &mut Ui) {
        let control = self.row().draw(area, highlight, ui);

        let fraction = memory.ease_toward(self.fraction(), ui);
        let track = self.track_area(area, ui);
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

/// Whether a press is on the track's part of the row. One on the label only takes the focus.
fn is_along(track: Rect, press: Vec2, ui: &Ui) -> bool {
    press.x > track.min.x - theme::PAD && press.y >= track.centre().y - ui.target_size() / 2.0
}
