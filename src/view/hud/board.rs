//! The board: the places of a contest or a race, or else the longest snakes.

use super::{HudContext, leaderboard, round_board};
use crate::draw::Rect;
use crate::gui::Ui;

/// Draws as many rows as fit, from the top of `area` down, on what `draw_backing` draws.
pub fn draw(context: &HudContext, area: Rect, draw_backing: fn(Rect, &mut Ui), ui: &mut Ui) {
    if context.stage.has_places() {
        round_board::draw(context, area, draw_backing, ui);
    } else {
        leaderboard::draw(context, area, draw_backing, ui);
    }
}
