//! What lies between the parts of a split screen: the lines, and the quarter that three seats leave.
//!
//! Each part has a whole HUD of its own, so nothing that they share covers anyone's view.

use super::layout::BOARD_SIZE_POINTS;
use super::{HudContext, SeatMarker, board, minimap};
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, PAD};
use crate::view::SplitScreen;

const DIVIDER_POINTS: f32 = 4.0;
/// A map that would be smaller beside the board has the quarter to itself.
const MIN_MAP_POINTS: f32 = 120.0;

/// Draws it from one seat's knowledge.
pub fn draw_between_parts(
    context: &HudContext,
    split: SplitScreen,
    seats: &[SeatMarker],
    ui: &mut Ui,
) {
    if let Some(spare) = split.spare_part() {
        ui.list.fill(spare, theme::PANEL);
        draw_overview(context, seats, spare.inset(PAD), ui);
    }

    let window = split.window;
    let (columns, rows) = split.grid();
    if columns > 1 {
        let line = window.centred(DIVIDER_POINTS, window.height());
        ui.list.fill(line, theme::BACKGROUND);
    }
    if rows > 1 {
        let line = window.centred(window.width(), DIVIDER_POINTS);
        ui.list.fill(line, theme::BACKGROUND);
    }
}

/// A large map with every seat on it, and the board beside it or under it.
fn draw_overview(context: &HudContext, seats: &[SeatMarker], area: Rect, ui: &mut Ui) {
    let mut map = area;
    let board = if area.width() >= area.height() {
        let width = BOARD_SIZE_POINTS.x.max(0.45 * area.width());
        let column = map.cut_right(width + PAD).right_part(width);
        column.centred(width, BOARD_SIZE_POINTS.y)
    } else {
        let height = BOARD_SIZE_POINTS.y;
        map.cut_bottom(height + PAD).bottom_part(height)
    };

    if map.size().min_element() >= MIN_MAP_POINTS {
        board::draw(context, board, |area, ui| ui.backing(area), ui);
    } else {
        map = area;
    }
    let side = map.size().min_element();
    minimap::draw_for_seats(context, seats, map.centred(side, side), ui);
}
