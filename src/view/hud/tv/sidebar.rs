//! A TV's live board: who leads the round, by what, and with how many points in the series.

use super::context::FAR;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, CORNER_RADIUS, GAP};
use crate::text::{Align, Style, Text};
use crate::view::deciding_measure;
use crate::view::hud::HudContext;
use crate::view::standings::{LiveLine, PagedList};

/// The best stay in view while the pages of the rest turn.
const FIXED_ROWS: usize = 5;

const POINTS_WIDTH_POINTS: f32 = 76.0;
const ROW_POINTS: f32 = 32.5;
const TEAM_ROW_POINTS: f32 = 46.0;

pub fn draw(context: &HudContext, mut area: Rect, ui: &mut Ui) {
    let translations = context.looks.translations;
    let stage = context.stage;
    let title = if stage.options.is_contest() {
        translations.get(deciding_measure(stage))
    } else {
        stage.terms().objective.text(translations)
    };
    let title = Text::new(title, FAR.small().bold());
    ui.text(&title.elided(), area.cut_top(ROW_POINTS));
    let mut header = area.cut_top(ROW_POINTS);
    if stage.options.is_series() {
        let series = Text::new(translations.get(Msg::Total), FAR.note()).aligned(Align::Right);
        ui.text(&series, header.cut_right(POINTS_WIDTH_POINTS));
        let round = Text::new(translations.get(Msg::ThisRound), FAR.note()).aligned(Align::Right);
        ui.text(&round, header);
    }

    for team in LiveLine::of_teams(context.looks, stage) {
        let row = area.cut_top(TEAM_ROW_POINTS);
        let plate = theme::RAISED.mix(team.line.color, 0.16);
        ui.list
            .rounded(row.inset_by(-GAP, 0.0), CORNER_RADIUS, plate);
        draw_row(context, &team, row, FAR.body(), ui);
        area.cut_top(GAP / 2.0);
    }

    let people = LiveLine::of_contestants(context.looks, stage);
    let (best, rest) = people.split_at(people.len().min(FIXED_ROWS));
    let style = FAR.small();
    for person in best {
        draw_row(context, person, area.cut_top(ROW_POINTS), style, ui);
    }
    let list = PagedList::with_columns(rest.len(), area, ROW_POINTS, 1);
    list.draw(ui.clock_seconds, ui, |index, row, ui| {
        draw_row(context, &rest[index], row, style, ui)
    });
}

fn draw_row(context: &HudContext, live: &LiveLine, mut row: Rect, style: Style, ui: &mut Ui) {
    if context.stage.options.is_series() {
        let area = row.cut_right(POINTS_WIDTH_POINTS);
        ui.number(live.points, style.colored(theme::MUTED), area, Align::Right);
    }
    live.draw(row, style, ui);
}
