//! A choice among colours, all of which are shown.

use super::theme::{self, PAD};
use super::{Component, Height, Highlight, Response, RowMemory, Ui};
use crate::draw::{Color, Rect};
use crate::input::{InputEvent, Nav, PointerPhase};
use crate::sound::Cue;
use crate::text::Text;
use glam::vec2;

const LABEL_WIDTH_POINTS: f32 = 170.0;
const LABEL_HEIGHT_POINTS: f32 = 32.0;
const SWATCH_RADIUS_POINTS: f32 = 14.0;
const RING_RADIUS_POINTS: f32 = 18.5;
const RING_WIDTH_POINTS: f32 = 2.5;

/// A row of coloured discs, of which one is selected. Left and Right step through them.
pub struct Swatches<T, M> {
    label: Option<Text>,
    options: Vec<(Color, T)>,
    selected: usize,
    message: fn(T) -> M,
}

impl<T: PartialEq, M> Swatches<T, M> {
    /// Swatches for these colours and values, which answer with the `message` for each new value.
    pub fn new(options: Vec<(Color, T)>, current: &T, message: fn(T) -> M) -> Swatches<T, M> {
        let selected = options.iter().position(|(_, value)| value == current);
        Swatches {
            label: None,
            options,
            selected: selected.unwrap_or(0),
            message,
        }
    }
}

impl<T, M> Swatches<T, M> {
    pub fn labelled(mut self, label: String) -> Swatches<T, M> {
        self.label = Some(Text::new(label, theme::BODY));
        self
    }

    /// Whether the swatches fit on one line after a label. Otherwise they go under it.
    fn fits_one_line(&self, width: f32, ui: &Ui) -> bool {
        let swatches_width = self.options.len() as f32 * ui.target_size();
        self.label.is_some() && width >= LABEL_WIDTH_POINTS + PAD + swatches_width
    }

    /// That of a label above the swatches.
    fn label_height(&self) -> f32 {
        self.label.as_ref().map_or(0.0, |_| LABEL_HEIGHT_POINTS)
    }

    /// How many lines of swatches go under the label.
    fn line_count(&self, width: f32, ui: &Ui) -> usize {
        let per_line = (width / ui.target_size()).max(1.0) as usize;
        self.options.len().div_ceil(per_line).max(1)
    }

    fn swatch_areas(&self, mut row: Rect, ui: &Ui) -> Vec<Rect> {
        if self.fits_one_line(row.width(), ui) {
            row.cut_left(LABEL_WIDTH_POINTS + PAD);
            return row.columns(self.options.len(), 0.0).collect();
        }
        row.cut_top(self.label_height());
        let lines = self.line_count(row.width(), ui);
        let columns = self.options.len().div_ceil(lines);
        let size = row.size() / vec2(columns as f32, lines as f32);
        let cell = |index| vec2((index % columns) as f32, (index / columns) as f32);
        (0..self.options.len())
            .map(|index| Rect::at(row.min + size * cell(index), size))
            .collect()
    }

    /// The index of the swatch that `event` selects, if it selects one.
    fn swatch_for(&self, event: &InputEvent, row: Rect, ui: &Ui) -> Option<usize> {
        let count = self.options.len();
        match *event {
            InputEvent::Nav(Nav::Left) => {
                (self.selected + count).checked_sub(1)?.checked_rem(count)
            }
            InputEvent::Nav(Nav::Right | Nav::Confirm) => (self.selected + 1).checked_rem(count),
            InputEvent::Pointer(PointerPhase::Release, position) => self
                .swatch_areas(row, ui)
                .iter()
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
        let Some(index) = self.swatch_for(event, area, ui) else {
            return Response::Ignored;
        };
        ui.play(Cue::Move);
        let (_, value) = &self.options[index];
        Response::Message((self.message)(value.clone()))
    }

    fn draw(&self, area: Rect, highlight: Highlight, _memory: &mut RowMemory, ui: &mut Ui) {
        let mut inside = highlight.draw_row_background(area, ui);
        if let Some(label) = &self.label {
            let place = if self.fits_one_line(area.width(), ui) {
                inside.left_part(LABEL_WIDTH_POINTS)
            } else {
                inside.cut_top(LABEL_HEIGHT_POINTS + theme::GAP)
            };
            ui.text(label, place);
        }

        let swatches = self.options.iter().zip(self.swatch_areas(area, ui));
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

    fn height(&self, width: f32, ui: &mut Ui) -> Height {
        if self.fits_one_line(width, ui) {
            return Height::Fixed(ui.target_size());
        }
        Height::Fixed(self.label_height() + self.line_count(width, ui) as f32 * ui.target_size())
    }
}
