//! The count before a round, and before a paused one goes on.

use super::HudContext;
use super::connection::banner_message;
use crate::draw::Rect;
use crate::gui::{Ui, theme};
use crate::text::Align;
use glam::{Vec2, vec2};

const RADIUS_POINTS: f32 = 64.0;
const TEXT_POINTS: Vec2 = vec2(160.0, 128.0);

/// Draws nothing unless the game is counting down, nor while a banner says why it stands still.
pub fn draw(context: &HudContext, centre: Vec2, ui: &mut Ui) {
    let Some(count) = context.state.round_state.countdown() else {
        return;
    };
    if banner_message(context, true).is_some() {
        return;
    }
    ui.list
        .disc(centre, RADIUS_POINTS, theme::BACKGROUND.faded(0.75));
    ui.list.arc(centre, RADIUS_POINTS, 4.0, 1.0, theme::ACCENT);

    let style = theme::DISPLAY.colored(theme::ACCENT);
    ui.number(
        count,
        style,
        Rect::around(centre, TEXT_POINTS),
        Align::Centre,
    );
}
