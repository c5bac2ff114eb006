//! A TV while a round is played.
//!
//! ```text
//! +---------------------------------------------+------------------+
//! | round, stage                          clock | what decides it  |
//! | feed                                        | teams            |
//! |                  viewport                   | people           |
//! | chat                                minimap |                  |
//! | the address to join                         |                  |
//! +---------------------------------------------+------------------+
//! ```
//!
//! On an upright screen the board is under the viewport.

use super::firewall_note::firewall_note;
use super::{TvContext, sidebar};
use crate::client::Shot;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, PAD};
use crate::gui::{Newest, Ui};
use crate::text::{Align, Style, Text};
use crate::view::hud::{Hud, HudContext, connection, countdown, goal, minimap};
use crate::view::{RuleCard, ViewingDistance, line_height, round_label};

/// The board's width beside the viewport, in multiples of the size of small text.
const BOARD_WIDTH_EMS: f32 = 17.1;
/// In multiples of the size of small text.
const INVITATION_HEIGHT_EMS: f32 = 12.0;
/// The board's share of an upright screen's height.
const BOARD_HEIGHT_SHARE: f32 = 0.44;
/// In multiples of the clock's size.
const CLOCK_WIDTH_EMS: f32 = 3.8;
const MAX_MINIMAP_POINTS: f32 = 150.0;
/// The most of the viewport's shorter side that the minimap takes.
const MAX_MINIMAP_SHARE: f32 = 0.3;
const MAX_MESSAGES_HEIGHT_POINTS: f32 = 140.0;
/// The feed and the chat leave this much between them, for the countdown.
const MIDDLE_HEIGHT_POINTS: f32 = 128.0;
const BAR_OPACITY: f32 = 0.96;

/// The parts of the screen.
pub struct TvLayout {
    top_bar: Rect,
    board: Rect,
    bottom_bar: Rect,
    pub viewport: Rect,
}

impl TvLayout {
    pub fn new(mut area: Rect, distance: ViewingDistance) -> TvLayout {
        let address_height = line_height(distance.body()) + GAP;
        let (board, bottom_bar);
        if area.is_upright() {
            let board_height = BOARD_HEIGHT_SHARE * area.height();
            bottom_bar = area.cut_bottom(address_height);
            board = area.cut_bottom(board_height);
        } else {
            board = area.cut_right(BOARD_WIDTH_EMS * f32::from(distance.small().size));
            bottom_bar = area.cut_bottom(address_height);
        }
        TvLayout {
            top_bar: area.cut_top(line_height(clock_style(distance)) + GAP / 2.0),
            board,
            bottom_bar,
            viewport: area,
        }
    }
}

pub fn draw(context: &HudContext, tv: &TvContext, hud: &Hud, ui: &mut Ui) {
    let layout = TvLayout::new(tv.area, tv.distance);
    for bar in [layout.top_bar, layout.bottom_bar, layout.board] {
        ui.list.fill(bar, theme::BACKGROUND.faded(BAR_OPACITY));
    }
    draw_title(
        context,
        tv.distance,
        layout.top_bar.inset_by(tv.margin(), 0.0),
        ui,
    );
    draw_board(context, tv, layout.board, ui);
    let line = layout.bottom_bar.inset_by(tv.margin(), 0.0);
    let address = tv.join_line(context, line.width(), ui);
    ui.text(&address, line);
    draw_viewport(context, tv, hud, layout.viewport.inset(GAP), ui);
}

fn clock_style(distance: ViewingDistance) -> Style {
    match distance {
        ViewingDistance::Near => distance.lead(),
        ViewingDistance::Far => distance.heading(),
    }
}

/// The round and its stage, and the clock.
fn draw_title(context: &HudContext, distance: ViewingDistance, mut bar: Rect, ui: &mut Ui) {
    if !context.stage.terms().is_endless {
        let style = clock_style(distance);
        let clock = bar.cut_right(CLOCK_WIDTH_EMS * f32::from(style.size));
        goal::draw_clock(context, style, clock, Align::Right, ui);
    }

    let (style, stage_style) = match distance {
        ViewingDistance::Near => (distance.body().bold(), distance.note()),
        ViewingDistance::Far => (distance.lead(), distance.body().colored(theme::MUTED)),
    };
    let translations = context.looks.translations;
    let stage_name = context.stage.stage.name.get(translations.language);
    let round = context.state.round_state.round;
    let title = match round_label(round, &context.stage.options, translations) {
        Some(label) => Text::new(label, style).then(format!("   {stage_name}"), stage_style),
        None => Text::new(stage_name, style),
    };
    ui.text(&title.elided(), bar);
}

/// Latecomers get the QR code where the board leaves room for it. An endless arena has no lobby, so
/// there the board makes room.
fn draw_board(context: &HudContext, tv: &TvContext, board: Rect, ui: &mut Ui) {
    let mut area = match tv.distance {
        ViewingDistance::Near => board.inset_by(tv.margin(), GAP / 2.0),
        ViewingDistance::Far => board.inset(PAD),
    };
    let invitation_height = INVITATION_HEIGHT_EMS * f32::from(tv.distance.small().size);
    let board_height = if context.stage.terms().is_endless {
        invitation_height
    } else {
        sidebar::full_height(context, tv.distance)
    };
    if let Some(invitation) = tv.invitation
        && area.height() >= board_height + invitation_height
    {
        let part = area.cut_bottom(invitation_height);
        invitation.draw_column(tv.distance, part, context.looks.translations, ui);
    }
    sidebar::draw(context, tv.distance, area, ui);
}

/// Draws what lies over the arena. A banner takes the place of the messages.
fn draw_viewport(context: &HudContext, tv: &TvContext, hud: &Hud, area: Rect, ui: &mut Ui) {
    let map_size = MAX_MINIMAP_POINTS.min(MAX_MINIMAP_SHARE * area.size().min_element());
    if tv.shot != Shot::WholeArena {
        minimap::draw(context, area.right_part(map_size).bottom_part(map_size), ui);
    }
    countdown::draw(context, area.centre(), ui);

    if let Some(message) = connection::banner_message(context, true) {
        let style = match tv.distance {
            ViewingDistance::Near => theme::SMALL.bold(),
            ViewingDistance::Far => tv.distance.lead(),
        };
        return connection::draw_banner(context, message, style, area, ui);
    }

    let mut chat_area = area;
    let height = ((area.height() - MIDDLE_HEIGHT_POINTS) / 2.0).min(MAX_MESSAGES_HEIGHT_POINTS);
    let feed_area = chat_area.cut_top(height);
    if tv.shot != Shot::WholeArena {
        chat_area.cut_right(map_size + GAP);
    }
    if let Some(advice) = tv.firewall_advice
        && context.stage.terms().is_endless
    {
        let room = area.inset_by(2.0 * GAP, height);
        let note = firewall_note(advice, tv.distance, room, context.looks.translations, ui);
        let backing_height = ui.measure(&note, room.width()).y + GAP;
        ui.backing(area.centred(area.width(), backing_height));
        ui.text(&note, room);
    }
    if let Some(card) = RuleCard::of(context.state, context.stage, context.looks, tv.distance, ui) {
        let size = card.size(chat_area.width(), ui);
        card.draw(chat_area.cut_bottom(size.y).centred(size.x, size.y), ui);
    }
    hud.feed.draw(feed_area, Align::Left, Newest::AtTop, ui);
    hud.chat.draw(
        chat_area.bottom_part(height.min(chat_area.height())),
        Align::Left,
        Newest::AtBottom,
        ui,
    );
}
