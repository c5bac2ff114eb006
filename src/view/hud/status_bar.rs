//! The bar along the bottom of the screen: each player's name, score and position at the left, and
//! the arena's totals at the right.

use super::HudContext;
use crate::arena::Owner;
use crate::assets::Msg;
use crate::client::RosterEntry;
use crate::draw::Rect;
use crate::gui::Ui;
use crate::gui::theme::{self, GAP, PAD};
use crate::text::{Align, Text};

/// The least width that a player gets, and the part of it that a name may not take.
const MIN_PLAYER_WIDTH_POINTS: f32 = 270.0;
const SCORE_AND_POSITION_WIDTH_POINTS: f32 = 190.0;
/// When not all the players fit, the bar shows a few for this long, and then the next few.
const PAGE_SECONDS: f64 = 4.0;

/// A total's width goes by its number of digits alone, so that the bar holds still as it counts.
const DIGIT_WIDTH_POINTS: f32 = 10.5;
const TOTAL_GAP_POINTS: f32 = 5.0;

pub fn draw(context: &HudContext, area: Rect, ui: &mut Ui) {
    ui.list.fill(area, theme::BACKGROUND.faded(0.76));
    let mut line = area.inset_by(PAD, 0.0);
    draw_totals(context, &mut line, ui);
    draw_players(context, line, ui);
}

/// Draws the totals from right to left, and cuts what they take off `line`.
fn draw_totals(context: &HudContext, line: &mut Rect, ui: &mut Ui) {
    let totals = context.standings().totals;
    for (label, total) in [
        (Msg::TotalSegments, totals.segments),
        (Msg::TotalFood, totals.food),
        (Msg::TotalNpcs, totals.npcs),
        (Msg::Players, totals.players),
    ] {
        let digits = total.checked_ilog10().unwrap_or(0) + 1;
        let total_area = line.cut_right(DIGIT_WIDTH_POINTS * digits as f32 + TOTAL_GAP_POINTS);
        ui.number(total, theme::SMALL, total_area, Align::Right);

        let label = Text::new(context.looks.translations.get(label), theme::NOTE);
        let covered = ui.text(&label.aligned(Align::Right), *line);
        line.cut_right(covered.width() + PAD);
    }
}

fn draw_players(context: &HudContext, line: Rect, ui: &mut Ui) {
    let players = context.session.roster.players();
    let players_per_page = ((line.width() / MIN_PLAYER_WIDTH_POINTS) as usize).max(1);
    let page_count = players.len().div_ceil(players_per_page).max(1);
    let page = (ui.clock_seconds / PAGE_SECONDS) as usize % page_count;

    let columns = line.columns(players_per_page, 0.0);
    for (player, column) in players.skip(page * players_per_page).zip(columns) {
        draw_player(context, player, column, ui);
    }
}

fn draw_player(context: &HudContext, player: &RosterEntry, mut area: Rect, ui: &mut Ui) {
    let owner = Owner::Player(player.id);

    let style = theme::SMALL.bold().colored(context.looks.color(owner));
    let name = Text::new(player.profile.name.as_str(), style).elided();
    let mut name_area = area;
    name_area.cut_right(SCORE_AND_POSITION_WIDTH_POINTS);
    let covered = ui.text(&name, name_area);
    area.min.x = covered.max.x + GAP;

    if let Some(standing) = player.standing
        && let Some(coarse_position) = standing.at
    {
        let score = context.latest_score(owner, standing.score);
        let covered = ui.number(score, theme::SMALL, area, Align::Left);
        area.min.x = covered.max.x + GAP;

        let (x, y) = coarse_position.to_point().to_units();
        ui.number(format!("({x}, {y})"), theme::NOTE, area, Align::Left);
    } else {
        let watching = context.looks.translations.get(Msg::Watching);
        ui.text(&Text::new(watching, theme::NOTE), area);
    }
}
