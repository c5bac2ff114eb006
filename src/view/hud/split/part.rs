//! One seat's own HUD. It keeps to the side of the part that is at the window's edge.
//!
//! ```text
//! +---------------------------------+
//! | name, score  menu  signal       |
//! |             notices             |
//! |                                 |
//! | effects                         |
//! | item slots  attack              |
//! +---------------------------------+
//! ```

use super::{BADGE_POINTS, draw_seat_badge};
use crate::arena::Owner;
use crate::assets::{Art, Msg};
use crate::draw::{Color, Rect};
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::gui::{Newest, Ui};
use crate::text::{Align, Text};
use crate::view::draw_team_mark;
use crate::view::hud::layout::{EFFECT_POINTS, HudLayout, ITEM_SLOTS, SIDE_WIDTH_POINTS};
use crate::view::hud::snake_stats::MAX_SHOWN_SHIELDS;
use crate::view::hud::{
    Hud, HudContext, buttons, connection, draw_board, draw_effects, edge_arrows,
};
use glam::{Vec2, vec2};

const MARGIN_POINTS: f32 = 10.0;
const PLATE_SIZE_POINTS: Vec2 = vec2(204.0, 60.0);
const SLOT_POINTS: f32 = 40.0;
const ICON_POINTS: f32 = 18.0;
/// How far up from the bottom of a part its item slots reach.
pub const BOTTOM_ROW_HEIGHT_POINTS: f32 = MARGIN_POINTS + SLOT_POINTS + GAP;

fn is_at_left_edge(ui: &Ui) -> bool {
    ui.screen.min.x == ui.window.min.x
}

/// Cuts a piece off the side of `row` that is toward the window's edge.
fn cut_outer(row: &mut Rect, width: f32, ui: &Ui) -> Rect {
    let is_left = is_at_left_edge(ui);
    let mut cut = |width| {
        if is_left {
            row.cut_left(width)
        } else {
            row.cut_right(width)
        }
    };
    let piece = cut(width);
    cut(GAP);
    piece
}

/// The areas that a part uses. The others are empty.
pub(in crate::view::hud) fn part_layout(ui: &Ui) -> HudLayout {
    let mut inside = ui.screen.inset(MARGIN_POINTS);

    let mut top = inside.cut_top(PLATE_SIZE_POINTS.y);
    let snake_stats = cut_outer(&mut top, PLATE_SIZE_POINTS.x, ui);
    let mut icons = top.cut_top(SLOT_POINTS);
    let menu_button = cut_outer(&mut icons, SLOT_POINTS, ui);
    let weak_signal = cut_outer(&mut icons, SLOT_POINTS, ui);
    inside.cut_top(GAP);
    let leaderboard = cut_outer(&mut { inside }, SIDE_WIDTH_POINTS, ui);

    let row_width = (ITEM_SLOTS + 1) as f32 * (SLOT_POINTS + GAP) - GAP;
    let row = cut_outer(&mut inside.cut_bottom(SLOT_POINTS), row_width, ui);
    let mut cells = row.columns(ITEM_SLOTS + 1, GAP);
    let item_slots = std::array::from_fn(|_| cells.next().unwrap_or_default());
    inside.cut_bottom(GAP);

    HudLayout {
        snake_stats,
        menu_button,
        weak_signal,
        leaderboard,
        scoreboard_button: snake_stats,
        notices: inside,
        active_effects: inside.bottom_part(EFFECT_POINTS),
        item_slots,
        attack_button: cells.next().unwrap_or_default(),
        ..HudLayout::default()
    }
}

impl Hud {
    /// Draws the HUD of the seat with this number, from one. `prompt_height` is as for [`Hud::draw`].
    pub fn draw_part(&self, context: &HudContext, number: usize, prompt_height: f32, ui: &mut Ui) {
        let layout = part_layout(ui);
        let outward = if is_at_left_edge(ui) {
            Align::Left
        } else {
            Align::Right
        };

        ui.faded(self.opacity.0, Vec2::ZERO, |ui| {
            edge_arrows::draw(context, prompt_height, ui);
            draw_plate(context, number, layout.snake_stats, ui);
            buttons::draw(context, &layout, ui);
            draw_effects(context.state, layout.active_effects, outward, ui);
            self.notices
                .draw(layout.notices, Align::Centre, Newest::AtTop, ui);
        });
        if self.is_shown {
            connection::draw_weak_signal(context, layout.weak_signal, ui);
        }
    }
}

/// What a seat's scoreboard key shows.
pub fn draw_part_board(context: &HudContext, ui: &mut Ui) {
    draw_board(context, part_layout(ui).leaderboard, ui);
}

/// Whose part this is, and how they are doing.
fn draw_plate(context: &HudContext, number: usize, area: Rect, ui: &mut Ui) {
    ui.backing(area);
    let mut inside = area.inset_by(MARGIN_POINTS, GAP / 2.0);
    draw_name(context, number, inside.cut_top(LINE_HEIGHT), ui);

    if let Some(place) = place(context) {
        let style = theme::BODY.bold();
        inside.max.x = ui.number(place, style, inside, Align::Right).min.x - GAP;
    }
    match context.state.own() {
        Some(snake) => {
            let style = theme::BODY.bold().colored(theme::ACCENT);
            ui.number(snake.score, style, inside, Align::Left);
        }
        None => {
            let watching = context.looks.translations.get(Msg::Watching);
            ui.text(&Text::new(watching, theme::NOTE).elided(), inside);
        }
    }
}

fn draw_name(context: &HudContext, number: usize, mut line: Rect, ui: &mut Ui) {
    let looks = context.looks;
    let owner = Owner::Player(context.session.me);
    let badge = line.cut_left(BADGE_POINTS + GAP).left_part(BADGE_POINTS);
    draw_seat_badge(number, looks.skin(owner).glow(), badge.centre(), ui);

    if let Some(team) = looks.team(owner) {
        draw_team_mark(team, line.cut_right(ICON_POINTS).centre(), ICON_POINTS, ui);
    }
    for _ in 0..context.state.inventory.shields.min(MAX_SHOWN_SHIELDS) {
        let centre = line.cut_right(ICON_POINTS).centre();
        ui.icon(Art::Shield, centre, ICON_POINTS, Color::WHITE);
    }
    ui.text(
        &Text::new(looks.name(owner), theme::SMALL.bold()).elided(),
        line,
    );
}

/// Among the people of a contest, and otherwise among all snakes.
fn place(context: &HudContext) -> Option<String> {
    if !context.stage.options.is_contest() {
        context.state.own()?;
        return context.rank_text();
    }
    let roster = &context.session.roster;
    let place = roster
        .player(context.session.me)?
        .in_round?
        .performance
        .place;
    let contestants = roster.people().filter(|player| player.in_round.is_some());
    let out_of = contestants.count().max(place.into());
    Some(format!("{place} / {out_of}"))
}
