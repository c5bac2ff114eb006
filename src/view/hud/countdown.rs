//! The count before a round, and before a paused one goes on.

use super::HudContext;
use super::connection::banner_message;
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::text::Align;
use glam::Vec2;

const RADIUS_POINTS: f32 = 64.0;

/// Draws it at its full size around `centre`.
pub fn draw(context: &HudContext, centre: Vec2, ui: &mut Ui) {
    let area = Rect::around(centre, Vec2::splat(2.0 * RADIUS_POINTS));
    draw_in(context, area, ui);
}

/// Draws nothing unless the game is counting down, nor while a banner says why it stands still.
pub fn draw_in(context: &HudContext, area: Rect, ui: &mut Ui) {
    let Some(count) = context.state.round_state.countdown() else {
        return;
    };
    if banner_message(context, true).is_some() {
        return;
    }
    let radius = RADIUS_POINTS.min(area.height() / 2.0);
    let centre = area.centre();
    ui.list.disc(centre, radius, theme::BACKGROUND.faded(0.75));
    ui.list
        .arc(centre, radius, radius / 16.0, 1.0, theme::ACCENT);

    let style = if radius < RADIUS_POINTS {
        theme::HEADING
    } else {
        theme::DISPLAY
    };
    ui.number(count, style.colored(theme::ACCENT), area, Align::Centre);
}
