//! The length, score, rank and shields of the snake that the camera follows.

use super::HudContext;
use crate::assets::{Art, Msg};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, PAD};
use crate::text::{Align, Text};

const VERTICAL_PADDING_POINTS: f32 = 6.0;
const LABEL_HEIGHT_POINTS: f32 = 22.0;
const LENGTH_WIDTH_POINTS: f32 = 76.0;
const SCORE_WIDTH_POINTS: f32 = 116.0;

const SHIELD_POINTS: f32 = 20.0;
pub const MAX_SHOWN_SHIELDS: u8 = 3;

pub fn draw(context: &HudContext, area: Rect, ui: &mut Ui) {
    let Some(snake) = context.state.subject() else {
        return;
    };
    let translations = context.looks.translations;

    ui.backing(area);
    let mut inside = area.inset_by(PAD, VERTICAL_PADDING_POINTS);
    let mut rank_line = inside.cut_bottom(LABEL_HEIGHT_POINTS);

    let label = translations.get(Msg::Length);
    let column = inside.cut_left(LENGTH_WIDTH_POINTS);
    draw_stat(label, snake.head.segments.into(), theme::TEXT, column, ui);

    let label = translations.get(Msg::Score);
    let column = inside.cut_left(SCORE_WIDTH_POINTS);
    draw_stat(label, snake.score, theme::ACCENT, column, ui);

    for _ in 0..context.state.inventory.shields.min(MAX_SHOWN_SHIELDS) {
        let centre = rank_line.cut_right(SHIELD_POINTS - 4.0).centre();
        ui.icon(Art::Shield, centre, SHIELD_POINTS, Color::WHITE);
    }
    // In a contest the live board has the place that counts.
    if context.stage.options.is_contest() {
        let label = translations.get(Msg::Kills);
        draw_small_stat(label, snake.kills.to_string(), rank_line, ui);
    } else if let Some(rank) = context.rank_text() {
        draw_small_stat(translations.get(Msg::Place), rank, rank_line, ui);
    }
}

/// Draws a small number beside its label.
fn draw_small_stat(label: String, value: String, mut line: Rect, ui: &mut Ui) {
    let label = Text::new(label, theme::NOTE);
    ui.text(&label, line.cut_left(LENGTH_WIDTH_POINTS));
    ui.number(value, theme::SMALL, line, Align::Left);
}

/// Draws a large number under its label.
fn draw_stat(label: String, value: u32, color: Color, mut column: Rect, ui: &mut Ui) {
    let label = Text::new(label, theme::NOTE);
    ui.text(&label, column.cut_top(LABEL_HEIGHT_POINTS));
    ui.number(value, theme::LEAD.colored(color), column, Align::Left);
}
