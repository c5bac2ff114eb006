//! Components that only show a value: a progress bar and a plot.

use super::{Eased, Ui, theme};
use crate::draw::{Color, Rect};
use crate::text::Align;
use glam::{Vec2, vec2};

#[derive(Default)]
pub struct ProgressBar(Eased);

impl ProgressBar {
    pub fn draw(&mut self, share: f32, color: Color, area: Rect, ui: &mut Ui) {
        let (share, corner) = (
            self.0.toward(share.clamp(0.0, 1.0), ui),
            area.height() / 2.0,
        );
        ui.list.rounded(area, corner, theme::LINE.faded(0.6));
        if share > 0.0 {
            ui.list.rounded(
                { area }.cut_left((area.width() * share).max(area.height())),
                corner,
                color,
            );
        }
    }
}

/// Values from left to right, over an axis from zero to the largest.
pub fn plot(values: &[u16], color: Color, mut area: Rect, ui: &mut Ui) {
    ui.list
        .rounded(area, theme::CORNER, theme::NIGHT.faded(0.55));
    area = area.inset(theme::PAD);
    let top = values
        .iter()
        .max()
        .map_or(10, |&most| u32::from(most).next_multiple_of(10).max(10));
    let axis = area.cut_left(48.0);
    for share in [0.0, 0.5, 1.0] {
        let y = area.max.y - share * area.height();
        ui.list.line(
            &[vec2(area.min.x, y), vec2(area.max.x, y)],
            1.0,
            theme::LINE,
        );
        ui.number(
            (top as f32 * share) as u32,
            theme::NOTE,
            Rect::at(vec2(axis.min.x, y - 12.0), vec2(40.0, 24.0)),
            Align::Right,
        );
    }
    let across = |index: usize| index as f32 / (values.len().max(2) - 1) as f32;
    let points: Vec<Vec2> = values
        .iter()
        .enumerate()
        .map(|(index, &value)| {
            area.min + area.size() * vec2(across(index), 1.0 - f32::from(value) / top as f32)
        })
        .collect();
    ui.list.flat(points.iter().map(|&point| {
        [
            (point, color.faded(0.3)),
            (vec2(point.x, area.max.y), color.faded(0.02)),
        ]
    }));
    ui.list.line(&points, 2.5, color);
    if let Some(&last) = points.last() {
        ui.list.disc(last, 5.0, theme::PAPER);
    }
}
