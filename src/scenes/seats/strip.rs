//! Beside a menu's hints: who has a seat, and how to take one.

use super::joining_key;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::input::SeatId;
use crate::scenes::resources::Resources;
use crate::text::{Align, Text};
use crate::view::WornSkin;
use crate::view::hud::split::{BADGE_POINTS, draw_seat_badge};

/// What the hints in the middle of the row may take.
const HINTS_WIDTH: f32 = 440.0;
const MAX_CHIP_WIDTH: f32 = 190.0;
const COLUMN_WIDTH: f32 = 224.0;
const CHIP_HEIGHT: f32 = LINE_HEIGHT + GAP;

/// Draws at both ends of `row`. A lone seat is not listed.
pub fn draw_seat_strip(row: Rect, is_open: bool, resources: &mut Resources) {
    let row = row.centred(row.width() - 2.0 * GAP, CHIP_HEIGHT);
    let end_width = (row.width() - HINTS_WIDTH) / 2.0;
    let ids = resources.seats.ids();
    let has_room = !resources.seats.is_full() || !resources.seats.empty_seats().is_empty();
    let invites = is_open && has_room;

    if ids.len() > 1 {
        // Without an invitation, the last seats have the right end.
        let left_count = if invites { ids.len() } else { 2 };
        let width = MAX_CHIP_WIDTH.min(end_width / left_count as f32);
        let mut left = row.left_part(end_width);
        let mut right = row.right_part(width * ids.len().saturating_sub(left_count) as f32);
        for (index, &id) in ids.iter().enumerate() {
            let end = if index < left_count {
                &mut left
            } else {
                &mut right
            };
            let chip = end.cut_left(width).inset_by(GAP / 4.0, 0.0);
            draw_chip(id, index + 1, chip, resources);
        }
    }
    if invites {
        draw_invitation(row.right_part(end_width), resources);
    }
}

/// Lists the seats up from the bottom left corner of `area`, for a screen with no row of hints.
pub fn draw_seat_column(area: Rect, resources: &mut Resources) {
    let mut column = area.inset(theme::PAD).left_part(COLUMN_WIDTH);
    if !resources.seats.empty_seats().is_empty() {
        let line = resources
            .presenter
            .text(Msg::EmptySeatsAsk, theme::SMALL.colored(theme::ACCENT))
            .wrapped();
        let ui = &mut resources.presenter.ui;
        let height = ui.measure(&line, COLUMN_WIDTH - 2.0 * GAP).y + GAP;
        let note = column.cut_bottom(height);
        ui.backing(note);
        ui.text(&line, note.inset_by(GAP, 0.0));
        column.cut_bottom(GAP / 2.0);
    }
    for (index, id) in resources.seats.ids().into_iter().enumerate().rev() {
        draw_chip(id, index + 1, column.cut_bottom(CHIP_HEIGHT), resources);
        column.cut_bottom(GAP / 2.0);
    }
}

fn draw_chip(id: SeatId, number: usize, area: Rect, resources: &mut Resources) {
    let Some(profile) = resources.seats.profile(id, resources.preferences) else {
        return;
    };
    let presenter = &mut resources.presenter;
    let (text, color) = if resources.seats.router.device_of(id).is_some() {
        let name = Text::new(profile.name.as_str(), theme::SMALL.bold());
        (name, WornSkin::of(&profile).glow())
    } else {
        (presenter.text(Msg::EmptySeat, theme::NOTE), theme::MUTED)
    };

    let ui = &mut presenter.ui;
    ui.backing(area);
    let mut inside = area.inset_by(GAP / 2.0, 0.0);
    draw_seat_badge(number, color, inside.cut_left(BADGE_POINTS).centre(), ui);
    inside.cut_left(GAP / 2.0);
    ui.text(&text.elided(), inside);
}

fn draw_invitation(area: Rect, resources: &mut Resources) {
    let translations = &resources.presenter.translations;
    let has_empty_seat = !resources.seats.empty_seats().is_empty();
    let line = match joining_key(resources) {
        _ if has_empty_seat => translations.get(Msg::EmptySeatNeedsPad),
        Some(key) => translations.with(Msg::JoinInWithKey, [("key", key.into())]),
        None => translations.get(Msg::JoinInWithPad),
    };
    let color = if has_empty_seat {
        theme::ACCENT
    } else {
        theme::MUTED
    };
    let text = Text::new(line, theme::SMALL.colored(color))
        .aligned(Align::Right)
        .elided();

    let ui = &mut resources.presenter.ui;
    let inside = area.inset_by(GAP, 0.0);
    let width = ui.measure(&text, inside.width()).x;
    ui.backing(area.right_part(width + 2.0 * GAP));
    ui.text(&text, inside);
}
