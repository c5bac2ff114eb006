//! The numbered disc that stands for a seat.

use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::text::Align;
use glam::Vec2;

pub const BADGE_POINTS: f32 = 22.0;

/// A seat's snake on the shared map.
pub struct SeatMarker {
    /// From one.
    pub number: usize,
    pub color: Color,
    /// In units.
    pub at: Vec2,
}

/// A seat's number, on a disc of its skin's colour.
pub fn draw_seat_badge(number: usize, color: Color, centre: Vec2, ui: &mut Ui) {
    let radius = BADGE_POINTS / 2.0;
    ui.list.disc(centre, radius, theme::BACKGROUND);
    ui.list
        .disc(centre, radius - 1.5, color.mix(Color::WHITE, 0.25));

    let style = theme::SMALL.bold().colored(theme::BACKGROUND);
    let area = Rect::around(centre, Vec2::splat(theme::LINE_HEIGHT));
    ui.number(number, style, area, Align::Centre);
}
