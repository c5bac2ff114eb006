//! How the teams stand, in one short row, for a screen that has no room for the board.

use super::HudContext;
use crate::client::ActiveStage;
use crate::draw::Rect;
use crate::game::{Gauge, Measure, RaceProgress};
use crate::gui::Ui;
use crate::gui::theme::{self, CORNER_RADIUS};
use crate::text::Align;
use crate::view::{draw_team_mark, team_color};

const MARK_POINTS: f32 = 14.0;
const MARK_GAP_POINTS: f32 = 3.0;
const MAX_CELL_WIDTH_POINTS: f32 = 76.0;

/// Whether a small goal shows the teams in the place of its words, which then only name the mode.
pub fn has_teams_in_goal(stage: &ActiveStage) -> bool {
    let terms = stage.terms();
    let is_told_by_scores =
        !terms.is_endless && !matches!(terms.gauge, Gauge::Progress | Gauge::Course);
    stage.options.team_count.is_some() && is_told_by_scores
}

/// Draws them on a backing of their own.
pub fn draw_row(context: &HudContext, area: Rect, ui: &mut Ui) {
    let count = context.session.roster.team_places.len();
    if count > 0 {
        let row = area.centred(count as f32 * MAX_CELL_WIDTH_POINTS, area.height());
        ui.backing(row);
        draw(context, row, ui);
    }
}

/// Draws each team's mark, best first, with its score or the number of its survivors.
pub fn draw(context: &HudContext, row: Rect, ui: &mut Ui) {
    let places = &context.session.roster.team_places;
    for (place, cell) in places.iter().zip(row.columns(places.len(), 0.0)) {
        if context.looks.is_own_team(place.team) {
            ui.list.rounded(cell, CORNER_RADIUS, theme::RAISED);
            ui.list.border(cell, CORNER_RADIUS, 1.0, theme::ACCENT);
        }
        let figure = match context.stage.terms().board.measure {
            Measure::Score | Measure::Held | Measure::Goals => {
                in_four_characters(place.performance.score)
            }
            Measure::Survival => place.alive.to_string(),
            Measure::Race => format!(
                "{}%",
                place.performance.race.map_or(0, RaceProgress::percent)
            ),
        };
        let style = theme::SMALL.bold().colored(team_color(place.team));
        let width = MARK_POINTS + MARK_GAP_POINTS + ui.text_cache.advance(&figure, style);
        let mut inside = Rect::around(cell.centre(), cell.size().with_x(width));
        draw_team_mark(
            place.team,
            inside.cut_left(MARK_POINTS).centre(),
            MARK_POINTS,
            ui,
        );
        ui.number(figure, style, inside, Align::Right);
    }
}

fn in_four_characters(score: u32) -> String {
    match score {
        ..10_000 => score.to_string(),
        10_000..1_000_000 => format!("{}k", score / 1_000),
        1_000_000.. => format!("{}M", score / 1_000_000),
    }
}
