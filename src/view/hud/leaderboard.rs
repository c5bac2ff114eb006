//! The leaderboard: the ten snakes with the highest scores, NPCs included.

use super::HudContext;
use crate::assets::{Art, Msg};
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::protocol::{Leader, MAX_LEADERS};
use crate::text::{Align, Text};
use glam::vec2;
use std::cmp::Reverse;

const SIDE_PADDING_POINTS: f32 = 12.0;
const ROW_HEIGHT_POINTS: f32 = 23.0;

/// The columns of a row. The name takes what is left.
const RANK_WIDTH_POINTS: f32 = 22.0;
const RANK_GAP_POINTS: f32 = 6.0;
const SCORE_WIDTH_POINTS: f32 = 62.0;

const CROWN_POINTS: f32 = 20.0;

pub fn draw(context: &HudContext, mut area: Rect, draw_backing: fn(Rect, &mut Ui), ui: &mut Ui) {
    let fitting = (area.height() - LINE_HEIGHT - 2.0 * GAP) / ROW_HEIGHT_POINTS;
    let mut leaders = latest_leaders(context);
    leaders.truncate(fitting as usize);
    let backing = area.cut_top(LINE_HEIGHT + leaders.len() as f32 * ROW_HEIGHT_POINTS + 2.0 * GAP);
    draw_backing(backing, ui);

    let mut inside = backing.inset_by(SIDE_PADDING_POINTS, GAP);
    let title = if (fitting as usize) < MAX_LEADERS {
        Msg::Leaders
    } else {
        Msg::TopTen
    };
    draw_title(context, title, inside.cut_top(LINE_HEIGHT), ui);
    for (rank, leader) in (1..).zip(&leaders) {
        draw_row(context, rank, leader, inside.cut_top(ROW_HEIGHT_POINTS), ui);
    }
}

/// The subject's score is newer than the standings, and may have changed their order.
fn latest_leaders(context: &HudContext) -> Vec<Leader> {
    let mut leaders = context.standings().leaders.clone();
    for leader in &mut leaders {
        leader.score = context.latest_score(leader.owner, leader.score);
    }
    leaders.sort_by_key(|leader| Reverse(leader.score));
    leaders
}

/// A crown over the ranks, and the title over the names.
fn draw_title(context: &HudContext, title: Msg, mut line: Rect, ui: &mut Ui) {
    let rank_and_gap = line.cut_left(RANK_WIDTH_POINTS + RANK_GAP_POINTS);
    let centre = rank_and_gap.centre() - vec2(RANK_GAP_POINTS / 2.0, 0.0);
    ui.icon(Art::Crown, centre, CROWN_POINTS, Color::WHITE);

    let title = context.looks.translations.get(title);
    ui.text(&Text::new(title, theme::SMALL.bold()), line);
}

fn draw_row(context: &HudContext, rank: u32, leader: &Leader, mut line: Rect, ui: &mut Ui) {
    let mut style = theme::SMALL.colored(context.looks.color(leader.owner));
    if let Some(player) = leader.owner.player() {
        style = style.bold();
        if context.looks.is_at_this_machine(player) {
            style = style.colored(theme::ACCENT);
        }
    }

    let rank_area = line.cut_left(RANK_WIDTH_POINTS);
    ui.number(rank, theme::NOTE, rank_area, Align::Right);
    line.cut_left(RANK_GAP_POINTS);

    let score_area = line.cut_right(SCORE_WIDTH_POINTS);
    ui.number(leader.score, style, score_area, Align::Right);

    let name = Text::new(context.looks.name(leader.owner), style).elided();
    ui.text(&name, line);
}
