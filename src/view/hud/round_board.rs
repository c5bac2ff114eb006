//! The live board of a contest, in the leaderboard's place: the teams, and the best of the people.

use super::HudContext;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::text::Text;
use crate::view::deciding_measure;
use crate::view::standings::LiveLine;

const MAX_ROWS: usize = 10;
const SIDE_PADDING_POINTS: f32 = 12.0;
const ROW_HEIGHT_POINTS: f32 = 23.0;

pub fn draw(context: &HudContext, mut area: Rect, draw_backing: fn(Rect, &mut Ui), ui: &mut Ui) {
    let teams = LiveLine::of_teams(context.looks, context.stage);
    let fitting = (area.height() - LINE_HEIGHT - 3.0 * GAP) / ROW_HEIGHT_POINTS;
    let row_count = MAX_ROWS.min(fitting as usize);
    let people = best_and_own(context, row_count.saturating_sub(teams.len()));
    let divider_height = if teams.is_empty() { 0.0 } else { GAP };
    let rows_height = (teams.len() + people.len()) as f32 * ROW_HEIGHT_POINTS + divider_height;
    let backing = area.cut_top(LINE_HEIGHT + rows_height + 2.0 * GAP);
    draw_backing(backing, ui);

    let mut inside = backing.inset_by(SIDE_PADDING_POINTS, GAP);
    let title = context
        .looks
        .translations
        .get(deciding_measure(context.stage));
    ui.text(&Text::new(title, theme::NOTE), inside.cut_top(LINE_HEIGHT));
    draw_rows(&teams, &mut inside, ui);
    if !teams.is_empty() {
        let divider = inside.cut_top(divider_height);
        ui.list
            .fill(divider.centred(divider.width(), 1.0), theme::LINE);
    }
    draw_rows(&people, &mut inside, ui);
}

/// The best people, in order. Those at this machine take the last rows if they are not among them.
fn best_and_own(context: &HudContext, count: usize) -> Vec<LiveLine> {
    let mut people = LiveLine::of_contestants(context.looks, context.stage);
    let own_count = people.iter().filter(|one| one.line.is_own).count();
    let mut rows_for_others = count.saturating_sub(own_count);
    people.retain(|one| {
        let has_row = one.line.is_own || rows_for_others > 0;
        if !one.line.is_own {
            rows_for_others = rows_for_others.saturating_sub(1);
        }
        has_row
    });
    people.truncate(count);
    people
}

fn draw_rows(lines: &[LiveLine], area: &mut Rect, ui: &mut Ui) {
    for live in lines {
        let row = area.cut_top(ROW_HEIGHT_POINTS);
        live.line.draw_background(row, ui);
        live.draw(row, theme::SMALL, ui);
    }
}
