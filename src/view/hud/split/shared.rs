//! What the seats of a split screen share. It lies on the lines between the parts, so that it covers
//! the same of each, or else in the quarter that three seats leave.

use super::SeatMarker;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{Newest, Ui};
use crate::text::Align;
use crate::view::SplitScreen;
use crate::view::hud::layout::{GOAL_SIZE_POINTS, SIDE_WIDTH_POINTS, top_centre_of};
use crate::view::hud::{Hud, HudContext, connection, countdown, draw_board, goal, minimap};
use crate::view::standings::LiveLine;
use glam::{Vec2, vec2};

const DIVIDER_POINTS: f32 = 4.0;
const MARGIN_POINTS: f32 = 10.0;

const CENTRE_MAP_POINTS: f32 = 124.0;
const CLOCK_SIZE_POINTS: Vec2 = vec2(100.0, 38.0);
const BOTTOM_MAP_POINTS: f32 = 150.0;
/// Six rows.
const SHORT_BOARD_SIZE_POINTS: Vec2 = vec2(SIDE_WIDTH_POINTS, 182.0);
const TEAM_WIDTH_POINTS: f32 = 150.0;
const MESSAGES_SIZE_POINTS: Vec2 = vec2(520.0, 100.0);

fn messages_at_bottom(area: Rect) -> Rect {
    let size = MESSAGES_SIZE_POINTS;
    area.bottom_part(size.y).centred(size.x, size.y)
}

impl Hud {
    /// Draws it from this seat's knowledge, over all the parts. With menus open only the lines stay.
    pub fn draw_shared(
        &mut self,
        context: &HudContext,
        split: SplitScreen,
        seats: &[SeatMarker],
        is_shown: bool,
        ui: &mut Ui,
    ) {
        draw_dividers(split, ui);

        let spare = split.spare_part();
        if is_shown || spare.is_some() {
            let area = spare.unwrap_or(split.window).inset(MARGIN_POINTS);
            let (_, rows) = split.grid();
            let chat = if spare.is_some() {
                self.draw_in_spare_part(context, seats, area, ui)
            } else if rows == 1 {
                self.draw_down_the_middle(context, seats, area, ui)
            } else {
                self.draw_around_the_centre(context, seats, area, ui)
            };
            if is_shown {
                self.chat.draw(chat, Align::Centre, Newest::AtBottom, ui);
                countdown::draw(context, split.window.centre(), ui);
            }
        }
        if is_shown && let Some(message) = connection::banner_message(context, true) {
            let middle = split.window.centred(split.window.width(), 4.0 * PAD);
            connection::draw_banner(context, message, theme::LEAD, middle, ui);
        }
    }

    /// Returns the area for the chat, as the other two arrangements do.
    fn draw_in_spare_part(
        &mut self,
        context: &HudContext,
        seats: &[SeatMarker],
        mut area: Rect,
        ui: &mut Ui,
    ) -> Rect {
        self.draw_goal(context, area.width(), &mut area, ui);
        let side = area.height().min(area.width() / 2.0);
        let mut board = area;
        let map = board.cut_left(side + PAD).centred(side, side);
        board.cut_left(GAP);
        draw_map(context, seats, map, ui);
        draw_board(context, board, ui);
        area
    }

    fn draw_down_the_middle(
        &mut self,
        context: &HudContext,
        seats: &[SeatMarker],
        mut area: Rect,
        ui: &mut Ui,
    ) -> Rect {
        self.draw_goal(context, GOAL_SIZE_POINTS.x, &mut area, ui);
        let map = area.cut_bottom(BOTTOM_MAP_POINTS);
        draw_map(context, seats, map.centred(map.height(), map.height()), ui);
        draw_board(context, top_centre_of(area, SHORT_BOARD_SIZE_POINTS), ui);
        area.cut_bottom(GAP);
        messages_at_bottom(area)
    }

    fn draw_around_the_centre(
        &mut self,
        context: &HudContext,
        seats: &[SeatMarker],
        mut area: Rect,
        ui: &mut Ui,
    ) -> Rect {
        let map = area.centred(CENTRE_MAP_POINTS, CENTRE_MAP_POINTS);
        draw_map(context, seats, map, ui);

        // A contest has no progress to show, so its clock is enough. That is under the map, where no
        // seat's menu covers it.
        if context.stage.options.is_contest() {
            let under_map = map.moved(vec2(0.0, CENTRE_MAP_POINTS + DIVIDER_POINTS));
            let clock = top_centre_of(under_map, CLOCK_SIZE_POINTS);
            ui.list
                .rounded(clock, theme::CORNER_RADIUS, theme::BACKGROUND);
            goal::draw_clock(context, theme::LEAD, clock, Align::Centre, ui);
        } else {
            self.draw_goal(context, GOAL_SIZE_POINTS.x, &mut area, ui);
        }
        draw_teams(context, area.cut_bottom(LINE_HEIGHT + GAP), ui);
        messages_at_bottom(area)
    }

    /// Cuts room for the goal off the top of `area`, unless the arena is endless.
    fn draw_goal(&mut self, context: &HudContext, width: f32, area: &mut Rect, ui: &mut Ui) {
        if !context.stage.terms().is_endless {
            let size = GOAL_SIZE_POINTS.with_x(width);
            let goal = top_centre_of(area.cut_top(size.y + GAP), size);
            goal::draw(context, &mut self.goal_bar, goal, ui);
        }
    }
}

fn draw_dividers(split: SplitScreen, ui: &mut Ui) {
    if let Some(spare) = split.spare_part() {
        ui.list.fill(spare, theme::PANEL);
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

/// On an opaque disc, through which neither the lines nor two different views show.
fn draw_map(context: &HudContext, seats: &[SeatMarker], area: Rect, ui: &mut Ui) {
    let radius = area.width() / 2.0 + DIVIDER_POINTS;
    ui.list.disc(area.centre(), radius, theme::BACKGROUND);
    minimap::draw_for_seats(context, seats, area, ui);
}

/// The teams' scores in one row, where there is no board.
fn draw_teams(context: &HudContext, area: Rect, ui: &mut Ui) {
    let teams = LiveLine::of_teams(context.looks, context.stage);
    if teams.is_empty() {
        return;
    }
    let row = area.centred(teams.len() as f32 * TEAM_WIDTH_POINTS + PAD, area.height());
    ui.backing(row);
    let cells = row.inset_by(GAP, GAP / 2.0).columns(teams.len(), GAP);
    for (team, cell) in teams.iter().zip(cells) {
        team.draw(cell, theme::SMALL, ui);
    }
}
