//! A TV's live board: who leads the round, by what, and with how many points in the series.

use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::{Align, Style, Text};
use crate::view::hud::HudContext;
use crate::view::standings::{LiveLine, PagedList, draw_bumper_legend};
use crate::view::{ViewingDistance, deciding_measure, line_height};

/// Up to this many of the best stay in view while the pages of the rest turn.
const MAX_FIXED_ROWS: usize = 5;
/// Two of headings, and the legend.
const OTHER_ROWS: usize = 3;

/// In multiples of the size of small text.
const POINTS_WIDTH_EMS: f32 = 3.15;
const ROW_HEIGHT_EMS: f32 = 1.36;

/// A height at which the board shows everyone at once.
pub fn full_height(context: &HudContext, distance: ViewingDistance) -> f32 {
    let rows = OTHER_ROWS
        + 2 * context.stage.options.teams().len()
        + context.session.roster.people().count();
    rows as f32 * ROW_HEIGHT_EMS * f32::from(distance.small().size)
}

pub fn draw(context: &HudContext, distance: ViewingDistance, mut area: Rect, ui: &mut Ui) {
    let style = distance.small();
    let row_height = ROW_HEIGHT_EMS * f32::from(style.size);
    draw_headings(context, distance, row_height, &mut area, ui);

    let (team_style, team_height) = match distance {
        ViewingDistance::Near => (style, line_height(style) + GAP / 4.0),
        ViewingDistance::Far => (distance.body(), line_height(distance.body()) + 1.5 * GAP),
    };
    for team in LiveLine::of_teams(context.looks, context.stage) {
        let row = area.cut_top(team_height);
        team.line.draw_team_plate(row, ui);
        draw_row(context, &team, distance, row, team_style, ui);
    }

    let people = LiveLine::of_contestants(context.looks, context.stage);
    if people.iter().any(|person| person.line.has_bumpers) {
        let line = area.cut_bottom(row_height);
        draw_bumper_legend(context.looks.translations, distance.note(), line, ui);
    }
    let fitting = (area.height() / row_height) as usize;
    let fixed_count = (fitting.saturating_sub(1) / 2).min(MAX_FIXED_ROWS);
    let (best, rest) = people.split_at(people.len().min(fixed_count));
    for person in best {
        let row = area.cut_top(row_height);
        draw_row(context, person, distance, row, style, ui);
    }
    let list = PagedList::with_columns(rest.len(), area, row_height, 1);
    list.draw(ui.clock_seconds, ui, |index, row, ui| {
        draw_row(context, &rest[index], distance, row, style, ui)
    });
}

/// Cuts lines off the top of `area` for what decides the places, and for the columns of a series.
fn draw_headings(
    context: &HudContext,
    distance: ViewingDistance,
    row_height: f32,
    area: &mut Rect,
    ui: &mut Ui,
) {
    let translations = context.looks.translations;
    let stage = context.stage;
    let title = if stage.has_places() {
        translations.get(deciding_measure(stage))
    } else {
        stage.terms().objective.text(translations)
    };
    let title = Text::new(title, distance.small().bold());
    ui.text(&title.elided(), area.cut_top(row_height));
    if !stage.options.is_series() {
        area.cut_top(GAP / 2.0);
        return;
    }

    let heading = |name| Text::new(translations.get(name), distance.note()).aligned(Align::Right);
    let mut header = area.cut_top(row_height);
    ui.text(
        &heading(Msg::Total),
        cut_points_column(&mut header, distance),
    );
    ui.text(&heading(Msg::ThisRound), header);
}

fn draw_row(
    context: &HudContext,
    live: &LiveLine,
    distance: ViewingDistance,
    mut row: Rect,
    style: Style,
    ui: &mut Ui,
) {
    if context.stage.options.is_series() {
        let area = cut_points_column(&mut row, distance);
        if let Some(points) = live.points {
            ui.number(points, style.colored(theme::MUTED), area, Align::Right);
        }
    }
    live.draw(row, style, ui);
}

fn cut_points_column(row: &mut Rect, distance: ViewingDistance) -> Rect {
    row.cut_right(POINTS_WIDTH_EMS * f32::from(distance.small().size))
}
