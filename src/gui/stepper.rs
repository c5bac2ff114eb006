//! A whole number whose range is too wide for a slider.

use super::theme::{self, GAP, PAD};
use super::{Component, Height, Highlight, Response, RowMemory, Ui};
use crate::draw::Rect;
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::{Align, Text};
use glam::Vec2;
use std::ops::RangeInclusive;

const ARROW_SIZE_POINTS: f32 = 13.0;
const NUMBER_WIDTH_POINTS: f32 = 96.0;
/// In a narrower row, the number has only the room that its digits need.
const WIDE_ROW_POINTS: f32 = 380.0;
const DIGIT_WIDTH_POINTS: f32 = 13.0;
/// Shorter numbers get the room of this many digits, so that most rows line up.
const MIN_DIGITS: usize = 4;
const LIMITS_HEIGHT_POINTS: f32 = 20.0;
/// The space above the label, and below the limits.
const WORDS_MARGIN_POINTS: f32 = 2.0;

/// What a [`Stepper`] answers with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StepperAnswer {
    Changed(i32),
    /// The player has chosen the number itself, to type another.
    WantsTyping,
}

/// A labelled number above its limits. Left and Right step it, by more the larger it is.
pub struct Stepper<M> {
    label: Text,
    limits: RangeInclusive<i32>,
    value: i32,
    message: Box<dyn Fn(StepperAnswer) -> M>,
}

impl<M> Stepper<M> {
    pub fn new(
        label: String,
        limits: RangeInclusive<i32>,
        value: i32,
        message: impl Fn(StepperAnswer) -> M + 'static,
    ) -> Stepper<M> {
        Stepper {
            label: Text::new(label, theme::SMALL).wrapped(),
            limits,
            value,
            message: Box::new(message),
        }
    }

    /// The next round number above the value.
    fn next(&self) -> i32 {
        let step = step_at(self.value);
        (self.value / step + 1) * step
    }

    fn previous(&self) -> i32 {
        let step = step_at(self.value - 1);
        (self.value - 1) / step * step
    }

    fn number_width(&self, row_width: f32) -> f32 {
        if row_width >= WIDE_ROW_POINTS {
            return NUMBER_WIDTH_POINTS;
        }
        let digits = self.limits.end().to_string().len().max(MIN_DIGITS);
        digits as f32 * DIGIT_WIDTH_POINTS + GAP
    }

    /// The left arrow, the number and the right arrow.
    fn control_areas(&self, mut row: Rect, ui: &Ui) -> [Rect; 3] {
        let number_width = self.number_width(row.width());
        let more = row.cut_right(ui.target_size());
        let number = row.cut_right(number_width);
        [row.cut_right(ui.target_size()), number, more]
    }
}

impl<M> Component<M> for Stepper<M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        let [less, _, more] = self.control_areas(area, ui);
        let wanted = match *event {
            InputEvent::Nav(Nav::Left) => self.previous(),
            InputEvent::Nav(Nav::Right) => self.next(),
            InputEvent::Pointer(PointerPhase::Release, at) if less.contains(at) => self.previous(),
            InputEvent::Pointer(PointerPhase::Release, at) if more.contains(at) => self.next(),
            InputEvent::Nav(Nav::Confirm) | InputEvent::Pointer(PointerPhase::Release, _) => {
                ui.play(Cue::Confirm);
                return Response::Message((self.message)(StepperAnswer::WantsTyping));
            }
            _ => return Response::Ignored,
        };

        let value = wanted.clamp(*self.limits.start(), *self.limits.end());
        if value == self.value {
            return Response::Used;
        }
        ui.play(Cue::Move);
        Response::Message((self.message)(StepperAnswer::Changed(value)))
    }

    fn draw(&self, area: Rect, highlight: Highlight, _memory: &mut RowMemory, ui: &mut Ui) {
        let [less, number, more] = self.control_areas(area, ui);
        let mut words = highlight
            .draw_row_background(area, ui)
            .inset_by(0.0, WORDS_MARGIN_POINTS);
        words.max.x = less.min.x;
        let limits = format!("{}–{}", self.limits.start(), self.limits.end());
        ui.number(
            limits,
            theme::NOTE,
            words.cut_bottom(LIMITS_HEIGHT_POINTS),
            Align::Left,
        );
        ui.text(&self.label, words);

        let color = theme::MUTED.mix(theme::TEXT, highlight.glow);
        ui.list
            .chevron(less.centre(), ARROW_SIZE_POINTS, Vec2::NEG_X, color);
        ui.list
            .chevron(more.centre(), ARROW_SIZE_POINTS, Vec2::X, color);
        ui.inset_background(number.centred(number.width(), 32.0));
        ui.number(
            self.value,
            theme::BODY.bold().colored(theme::ACCENT),
            number,
            Align::Centre,
        );
    }

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        let label_width = width - PAD - self.number_width(width) - 2.0 * ui.target_size();
        let label_height = ui.measure(&self.label, label_width).y;
        let height = label_height + LIMITS_HEIGHT_POINTS + 2.0 * WORDS_MARGIN_POINTS;
        Height::Fixed(height.max(ui.target_size()))
    }
}

/// Between a twentieth and a quarter of the value.
fn step_at(value: i32) -> i32 {
    match value {
        ..20 => 1,
        20..100 => 5,
        _ => {
            10_i32.pow(value.ilog10() - 1)
                * if value / 10_i32.pow(value.ilog10()) < 3 {
                    1
                } else {
                    5
                }
        }
    }
}
