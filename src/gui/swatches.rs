//! A choice among colours, all of which are shown.

use super::theme::{self, PAD};
use super::{Component, Highlight, Response, RowMemory, Ui};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;

const LABEL_WIDTH_POINTS: f32 = 170.0;
const SWATCH_RADIUS_POINTS: f32 = 12.0;
const RING_RADIUS_POINTS: f32 = 16.5;
const RING_WIDTH_POINTS: f32 = 2.5;

/// A labelled row of coloured discs, of which one is selected. Left and Right step through them.
pub struct Swatches<T, M> {
    label: Text,
    options: Vec<(Color, T)>,
    selected: usize,
    message: fn(T) -> M,
}

impl<T: PartialEq, M> Swatches<T, M> {
    /// Swatches for these colours and values, which answer with the `message` for each new value.
    pub fn new(
        label: String,
        options: Vec<(Color, T)>,
        current: &T,
        message: fn(T) -> M,
    ) -> Swatches<T, M> {
        let selected = options.iter().position(|(_, value)| value == current);
        Swatches {
            label: Text::new(label, theme::BODY),
            options,
            selected: selected.unwrap_or(0),
            message,
        }
    }
}

impl<T, M> Swatches<T, M> {
    fn swatch_areas(&self, row: Rect) -> impl Iterator<Item = Rect> {
        let mut inside = row.inset_by(PAD, 0.0);
        inside.cut_left(LABEL_WIDTH_POINTS);
        inside.columns(self.options.len(), 0.0)
    }

    /// The index of the swatch that `event` selects, if it selects one.
    fn swatch_for(&self, event: &InputEvent, row: Rect) -> Option<usize> {
        let count = self.options.len();
        match *event {
            InputEvent::Nav(Nav::Left) => {
                (self.selected + count).checked_sub(1)?.checked_rem(count)
            }
            InputEvent::Nav(Nav::Right | Nav::Confirm) => (self.selected + 1).checked_rem(count),
            InputEvent::Pointer(PointerPhase::Release, position) => self
                .swatch_areas(row)
                .position(|area| area.contains(position)),
            _ => None,
        }
    }
}

impl<T: Clone, M> Component<M> for Swatches<T, M> {
    fn handle(
        &self,
        event: &InputEvent,
        area: Rect,
        _memory: &mut RowMemory,
        ui: &mut Ui,
    ) -> Response<M> {
        let Some(index) = self.swatch_for(event, area) else {
            return Response::Ignored;
        };
        ui.play(Cue::Move);
        let (_, value) = &self.options[index];
        Response::Message((self.message)(value.clone()))
    }

    fn draw(&self, area: Rect, highlight: Highlight, _memory: &mut RowMemory, ui: &mut Ui) {
        let inside = highlight.draw_row_background(area, ui);
        ui.text(&self.label, inside.left_part(LABEL_WIDTH_POINTS));

        let swatches = self.options.iter().zip(self.swatch_areas(area));
        for (index, (&(color, _), swatch)) in swatches.enumerate() {
            let centre = swatch.centre();
            ui.list.disc(centre, SWATCH_RADIUS_POINTS, color);
            if index == self.selected {
                ui.list.arc(
                    centre,
                    RING_RADIUS_POINTS,
                    RING_WIDTH_POINTS,
                    1.0,
                    theme::TEXT,
                );
            }
        }
    }
}
