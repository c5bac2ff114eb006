//! The length, score, place and shields of the snake that the camera follows.
//!
//! The small HUD has them on two short lines. In a seat's part, and with no snake to follow, it has
//! the player's own name.

use super::{BADGE_POINTS, HudContext, HudNeeds, draw_seat_badge};
use crate::arena::Owner;
use crate::assets::{Art, Msg};
use crate::client::PredictedSnake;
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::text::{Align, Text};
use crate::view::draw_team_mark;
use glam::{Vec2, vec2};

const VERTICAL_PADDING_POINTS: f32 = 4.0;
const LABEL_HEIGHT_POINTS: f32 = 22.0;
const LENGTH_WIDTH_POINTS: f32 = 76.0;
const SCORE_WIDTH_POINTS: f32 = 116.0;

const SMALL_PADDING_POINTS: Vec2 = vec2(10.0, 1.0);
const ICON_POINTS: f32 = 18.0;
const MAX_SHOWN_SHIELDS: u8 = 3;

pub fn draw(context: &HudContext, needs: &HudNeeds, area: Rect, ui: &mut Ui) {
    match (context.state.subject(), needs.seat_number) {
        (Some(snake), None) if needs.is_large() => draw_large(context, snake, area, ui),
        (Some(snake), None) => draw_small(context, snake, area, ui),
        (None, None) if needs.is_large() => {}
        (_, seat_number) => draw_own(context, seat_number, area, ui),
    }
}

fn draw_large(context: &HudContext, snake: &PredictedSnake, area: Rect, ui: &mut Ui) {
    let translations = context.looks.translations;

    ui.backing(area);
    let mut inside = area.inset_by(PAD, VERTICAL_PADDING_POINTS);
    let mut rank_line = inside.cut_bottom(LABEL_HEIGHT_POINTS);

    let label = translations.get(Msg::Length);
    let column = inside.cut_left(LENGTH_WIDTH_POINTS);
    draw_stat(label, snake.head.segments.into(), theme::TEXT, column, ui);

    let label = translations.get(Msg::Score);
    let column = inside.cut_left(SCORE_WIDTH_POINTS);
    draw_stat(
        label,
        counted_score(snake, context),
        theme::ACCENT,
        column,
        ui,
    );

    draw_shields(context, &mut rank_line, ui);
    // In a contest the live board has the place that counts.
    if context.stage.has_places() {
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

fn draw_small(context: &HudContext, snake: &PredictedSnake, area: Rect, ui: &mut Ui) {
    ui.backing(area);
    let mut inside = area.inset_by(SMALL_PADDING_POINTS.x, SMALL_PADDING_POINTS.y);

    let mut line = inside.cut_top(LINE_HEIGHT);
    draw_shields(context, &mut line, ui);
    let label = Text::new(context.looks.translations.get(Msg::Length), theme::NOTE);
    line.min.x = ui.text(&label, line).max.x + GAP;
    ui.number(snake.head.segments, theme::SMALL.bold(), line, Align::Left);

    let score = draw_score(counted_score(snake, context), inside, ui);
    draw_place(context, snake.owner, score, inside, ui);
}

/// The player's own name, and how they are doing.
fn draw_own(context: &HudContext, seat_number: Option<usize>, area: Rect, ui: &mut Ui) {
    let looks = context.looks;
    let owner = Owner::Player(context.session.me);
    ui.backing(area);
    let mut inside = area.inset_by(SMALL_PADDING_POINTS.x, SMALL_PADDING_POINTS.y);

    let mut line = inside.cut_top(LINE_HEIGHT).moved(Vec2::Y);
    if let Some(number) = seat_number {
        let badge = line.cut_left(BADGE_POINTS + GAP).left_part(BADGE_POINTS);
        draw_seat_badge(number, looks.skin(owner).glow(), badge.centre(), ui);
    }
    if let Some(team) = looks.team(owner) {
        draw_team_mark(team, line.cut_right(ICON_POINTS).centre(), ICON_POINTS, ui);
    }
    draw_shields(context, &mut line, ui);
    let name = Text::new(looks.name(owner), theme::SMALL.bold());
    ui.text(&name.elided(), line);

    let covered = match context.state.own() {
        Some(snake) => draw_score(counted_score(snake, context), inside, ui),
        None => {
            let is_flying = context.state.own_firefly().is_some();
            let watching = looks.translations.get(if is_flying {
                Msg::Firefly
            } else {
                Msg::Watching
            });
            ui.text(&Text::new(watching, theme::NOTE).elided(), inside)
        }
    };
    draw_place(context, owner, covered, inside, ui);
}

/// Cuts room for them off the right of `line`.
fn draw_shields(context: &HudContext, line: &mut Rect, ui: &mut Ui) {
    for _ in 0..context.state.inventory.shields.min(MAX_SHOWN_SHIELDS) {
        let centre = line.cut_right(ICON_POINTS - 2.0).centre();
        ui.icon(Art::Shield, centre, ICON_POINTS, Color::WHITE);
    }
}

/// What counts of a snake: what it has eaten or, in a round with a prize, what its player has earned.
fn counted_score(snake: &PredictedSnake, context: &HudContext) -> u32 {
    if context.state.prize.is_none() {
        return snake.score;
    }
    let player = snake
        .owner
        .player()
        .and_then(|id| context.session.roster.player(id));
    player
        .and_then(|player| player.in_round)
        .map_or(0, |line| line.performance.score)
}

/// Returns the part of `line` that it covers.
fn draw_score(score: u32, line: Rect, ui: &mut Ui) -> Rect {
    let style = theme::BODY.bold().colored(theme::ACCENT);
    ui.number(score, style, line, Align::Left)
}

/// Draws the place at the right of `line`, behind the board's crown, as far as `score` leaves room.
fn draw_place(context: &HudContext, owner: Owner, score: Rect, mut line: Rect, ui: &mut Ui) {
    let Some(place) = place_of(owner, context) else {
        return;
    };
    let style = theme::SMALL.bold();
    line.min.x = score.max.x + GAP;
    if ui.text_cache.advance(&place, style) > line.width() {
        return;
    }
    line.max.x = ui.number(place, style, line, Align::Right).min.x - GAP / 2.0;
    if line.width() >= ICON_POINTS {
        let centre = line.right_part(ICON_POINTS).centre();
        ui.icon(Art::Crown, centre, ICON_POINTS, Color::WHITE);
    }
}

/// Among the people of a contest, and otherwise among all snakes.
fn place_of(owner: Owner, context: &HudContext) -> Option<String> {
    if !context.stage.has_places() {
        let is_subject = context.state.subject()?.owner == owner;
        return if is_subject {
            context.rank_text()
        } else {
            None
        };
    }
    let roster = &context.session.roster;
    let place = roster.player(owner.player()?)?.in_round?.performance.place;
    let out_of = roster.contestant_count().max(place.into());
    Some(format!("{place} / {out_of}"))
}
