//! The scoreboard: everyone in the game, with their place, score, kills, points and ping.
//!
//! In a crowd it goes into columns, and keeps only the names and the scores.

use super::HudContext;
use crate::assets::Msg;
use crate::client::RosterEntry;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD, ROW_HEIGHT};
use crate::text::{Align, Text};
use crate::view::standings::{GUTTER_POINTS, LiveLine, PagedList, draw_bumper_legend};
use glam::Vec2;

const ROW_HEIGHT_POINTS: f32 = 25.0;
const WIDE_COLUMN_POINTS: f32 = 520.0;
const NARROW_COLUMN_POINTS: f32 = 205.0;

/// A narrower column has no room for kills, points and ping.
const MIN_DETAILED_COLUMN_POINTS: f32 = 440.0;
const DETAIL_WIDTH_POINTS: f32 = 66.0;

const COMPACT_TITLE_HEIGHT_POINTS: f32 = 30.0;

/// Draws the scoreboard in the middle of the screen.
pub fn draw(context: &HudContext, ui: &mut Ui) {
    let (title_style, title_height, outer_margin) = if ui.is_compact() {
        (theme::BODY.bold(), COMPACT_TITLE_HEIGHT_POINTS, GAP)
    } else {
        (theme::LEAD, ROW_HEIGHT, PAD)
    };
    let margin = ui.panel_margin();
    let headings_height = title_height + LINE_HEIGHT;

    let people = context.looks.roster.best_first();
    let mut room = ui.screen.inset(outer_margin + margin);
    room.cut_top(headings_height);
    let fitted = PagedList::new(people.len(), room, ROW_HEIGHT_POINTS, NARROW_COLUMN_POINTS);
    let columns = fitted.column_count();
    let width = room
        .width()
        .min(columns as f32 * (WIDE_COLUMN_POINTS + GUTTER_POINTS) - GUTTER_POINTS);
    let size = Vec2::new(width, headings_height + fitted.height() + 1.0) + 2.0 * margin;

    let mut inside = ui.panel(ui.screen.centred(size.x, size.y));
    let title = context.looks.translations.get(Msg::Scoreboard);
    let mut title_line = inside.cut_top(title_height);
    let title_end = ui.text(&Text::new(title, title_style), title_line).max.x;
    let header = inside.cut_top(LINE_HEIGHT);
    let list = PagedList::with_columns(people.len(), inside, ROW_HEIGHT_POINTS, columns);
    for cell in list.columns_of(header) {
        draw_header(context, cell, ui);
    }
    if people.iter().any(|player| player.state.has_bumpers()) {
        title_line.min.x = title_end + PAD;
        draw_bumper_legend(context.looks.translations, theme::NOTE, title_line, ui);
    }
    list.draw(ui.clock_seconds, ui, |index, row, ui| {
        draw_row(context, people[index], row, ui)
    });
}

/// A column to the right of the score.
#[derive(Clone, Copy)]
enum ScoreboardDetail {
    Ping,
    Points,
    Kills,
}

/// The details that a row has room for, from right to left.
fn details(context: &HudContext, row: Rect) -> &'static [ScoreboardDetail] {
    use ScoreboardDetail::{Kills, Ping, Points};
    if row.width() < MIN_DETAILED_COLUMN_POINTS {
        &[]
    } else if context.stage.options.is_series() {
        &[Ping, Points, Kills]
    } else {
        &[Ping, Kills]
    }
}

fn draw_header(context: &HudContext, mut row: Rect, ui: &mut Ui) {
    let mut heading = |message, area| {
        let text = Text::new(context.looks.translations.get(message), theme::NOTE);
        ui.text(&text.aligned(Align::Right), area);
    };
    for detail in details(context, row) {
        let message = match detail {
            ScoreboardDetail::Ping => Msg::Ping,
            ScoreboardDetail::Points => Msg::Points,
            ScoreboardDetail::Kills => Msg::Kills,
        };
        heading(message, row.cut_right(DETAIL_WIDTH_POINTS));
        row.cut_right(GAP / 2.0);
    }
    heading(context.stage.terms().board.score_name, row);
}

fn draw_row(context: &HudContext, player: &RosterEntry, mut row: Rect, ui: &mut Ui) {
    let live = LiveLine::of_player(player, context.looks);
    live.line.draw_background(row, ui);

    let life_kills = player.standing.map_or(0, |standing| standing.kills);
    let kills = player
        .in_round
        .map_or(life_kills, |line| line.performance.kills);
    let ping_ms = player.standing.map_or(0, |standing| standing.ping_ms);
    for detail in details(context, row) {
        let value = match detail {
            ScoreboardDetail::Ping => format!("{} ms", ping_ms.min(999)),
            ScoreboardDetail::Points => live
                .points
                .map(|points| points.to_string())
                .unwrap_or_default(),
            ScoreboardDetail::Kills => kills.to_string(),
        };
        ui.number(
            value,
            theme::NOTE,
            row.cut_right(DETAIL_WIDTH_POINTS),
            Align::Right,
        );
        row.cut_right(GAP / 2.0);
    }
    live.draw(row, theme::SMALL, ui);
}
