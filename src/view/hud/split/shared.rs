//! What the seats of a split screen share. It lies on the lines between the parts, so that it covers
//! the same of each, or else in the quarter that three seats leave.

use super::SeatMarker;
use crate::client::ActiveStage;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT, PAD};
use crate::gui::{Newest, Ui};
use crate::text::Align;
use crate::view::SplitScreen;
use crate::view::hud::layout::{SIDE_WIDTH_POINTS, top_centre_of};
use crate::view::hud::{Hud, HudContext, connection, countdown, draw_board, goal, minimap};
use crate::view::standings::LiveLine;
use glam::{Vec2, vec2};

const DIVIDER_POINTS: f32 = 4.0;
const MARGIN_POINTS: f32 = 10.0;
const GOAL_SIZE_POINTS: Vec2 = vec2(420.0, 64.0);
const CENTRE_MAP_POINTS: f32 = 124.0;
const CLOCK_SIZE_POINTS: Vec2 = vec2(100.0, 38.0);
const BOTTOM_MAP_POINTS: f32 = 150.0;
/// Six rows.
const SHORT_BOARD_HEIGHT_POINTS: f32 = 182.0;
const TEAM_WIDTH_POINTS: f32 = 150.0;
const MESSAGES_SIZE_POINTS: Vec2 = vec2(520.0, 100.0);

/// Where the shared parts go. One that is left out is `None`.
struct SharedLayout {
    goal: Option<Rect>,
    /// Under the map, where no seat's menu covers it.
    clock: Option<Rect>,
    map: Rect,
    board: Option<Rect>,
    /// The teams' scores in one row, where there is no board.
    teams: Option<Rect>,
    chat: Rect,
}

impl SharedLayout {
    fn new(split: SplitScreen, stage: &ActiveStage) -> SharedLayout {
        let spare = split.spare_part();
        let mut area = spare.unwrap_or(split.window).inset(MARGIN_POINTS);
        let mut goal = top_centre_of(area, GOAL_SIZE_POINTS);
        if !stage.terms().is_endless {
            area.cut_top(GOAL_SIZE_POINTS.y + GAP);
        }

        if spare.is_some() {
            goal = Rect::at(
                vec2(area.min.x, goal.min.y),
                vec2(area.width(), goal.height()),
            );
            return SharedLayout::in_spare_part(goal, area);
        }
        let (_, rows) = split.grid();
        if rows == 1 {
            SharedLayout::down_the_middle(goal, area)
        } else {
            SharedLayout::around_the_centre(goal, area, split.window, stage)
        }
    }

    fn in_spare_part(goal: Rect, mut area: Rect) -> SharedLayout {
        let chat = area;
        let side = area.height().min(area.width() / 2.0);
        let map = area.cut_left(side + PAD).centred(side, side);
        area.cut_left(GAP);
        SharedLayout {
            goal: Some(goal),
            clock: None,
            map,
            board: Some(area),
            teams: None,
            chat,
        }
    }

    fn down_the_middle(goal: Rect, mut area: Rect) -> SharedLayout {
        let board_size = vec2(SIDE_WIDTH_POINTS, SHORT_BOARD_HEIGHT_POINTS);
        let board = top_centre_of(area, board_size);
        let map = area.cut_bottom(BOTTOM_MAP_POINTS);
        area.cut_bottom(GAP);
        SharedLayout {
            goal: Some(goal),
            clock: None,
            map: map.centred(BOTTOM_MAP_POINTS, BOTTOM_MAP_POINTS),
            board: Some(board),
            teams: None,
            chat: messages_at_bottom(area),
        }
    }

    fn around_the_centre(
        goal: Rect,
        mut area: Rect,
        window: Rect,
        stage: &ActiveStage,
    ) -> SharedLayout {
        let map = window.centred(CENTRE_MAP_POINTS, CENTRE_MAP_POINTS);
        let under_map = map.moved(vec2(0.0, CENTRE_MAP_POINTS + DIVIDER_POINTS));
        // A contest has no progress to show, so its clock is enough.
        let is_contest = stage.options.is_contest();
        SharedLayout {
            goal: (!is_contest).then_some(goal),
            clock: is_contest.then(|| top_centre_of(under_map, CLOCK_SIZE_POINTS)),
            map,
            board: None,
            teams: Some(area.cut_bottom(LINE_HEIGHT + GAP)),
            chat: messages_at_bottom(area),
        }
    }
}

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
        let layout = SharedLayout::new(split, context.stage);
        if is_shown || split.spare_part().is_some() {
            draw_map(context, seats, layout.map, ui);
            if let Some(area) = layout.goal {
                goal::draw(context, &mut self.goal_bar, area, ui);
            }
            if let Some(area) = layout.clock {
                ui.list
                    .rounded(area, theme::CORNER_RADIUS, theme::BACKGROUND);
                goal::draw_clock(context, theme::LEAD, area, Align::Centre, ui);
            }
            if let Some(area) = layout.board {
                draw_board(context, area, ui);
            }
        }
        if is_shown {
            if let Some(area) = layout.teams {
                draw_teams(context, area, ui);
            }
            self.chat
                .draw(layout.chat, Align::Centre, Newest::AtBottom, ui);
            countdown::draw(context, split.window.centre(), ui);
        }

        if let Some(message) = connection::banner_message(context, is_shown) {
            let middle = split.window.centred(split.window.width(), 4.0 * PAD);
            connection::draw_banner(context, message, theme::LEAD, middle, ui);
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
