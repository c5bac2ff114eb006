//! Beside a menu's hints: who has a seat, and how to take one.

use super::joining_key;
use crate::assets::Msg;
use crate::draw::Rect;
use crate::gui::theme::{self, GAP, LINE_HEIGHT};
use crate::input::SeatId;
use crate::scenes::resources::Resources;
use crate::text::Text;
use crate::view::WornSkin;
use crate::view::hud::{BADGE_POINTS, HudRoom, draw_seat_badge};
use glam::vec2;

/// What the hints in the middle of the row may take.
const HINTS_WIDTH: f32 = 440.0;
/// A narrower chip has only its number.
const MIN_NAMED_CHIP_WIDTH: f32 = 70.0;
const MAX_CHIP_WIDTH: f32 = 190.0;
const CHIP_HEIGHT: f32 = LINE_HEIGHT + GAP;

/// Draws at both ends of `row`. A lone seat is not listed, nor is any in a window that has no
/// room for hints.
pub fn draw_seat_strip(row: Rect, is_open: bool, resources: &mut Resources) {
    if resources.presenter.hints_height() == 0.0 {
        return;
    }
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

/// Lists several seats in the foot of `room`, for a screen that has a HUD and no row of hints.
pub fn draw_seats_in_foot(max_width: f32, room: &mut HudRoom, resources: &mut Resources) {
    let count = resources.seats.count();
    if count < 2 {
        return;
    }
    let max_width = max_width.min(room.foot_width());
    let row = room.take_foot(vec2(max_width, CHIP_HEIGHT));
    draw_chips(row, resources);

    if !resources.seats.empty_seats().is_empty() && !resources.presenter.ui.is_low() {
        let style = theme::SMALL.colored(theme::ACCENT);
        let line = resources.presenter.text(Msg::EmptySeatsAsk, style);
        let line = line.centred().wrapped();
        let ui = &mut resources.presenter.ui;
        let height = ui.measure(&line, max_width - 2.0 * GAP).y + GAP;
        let note = room.take_foot(vec2(max_width, height));
        ui.backing(note);
        ui.text(&line, note.inset_by(GAP, 0.0));
    }
}

/// Draws every seat, side by side in the middle of `row`.
fn draw_chips(row: Rect, resources: &mut Resources) {
    let ids = resources.seats.ids();
    let row = row.centred(ids.len() as f32 * MAX_CHIP_WIDTH, CHIP_HEIGHT);
    for (index, chip) in row.columns(ids.len(), GAP / 2.0).enumerate() {
        draw_chip(ids[index], index + 1, chip, resources);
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
    if area.width() < MIN_NAMED_CHIP_WIDTH {
        draw_seat_badge(number, color, area.centre(), ui);
        return;
    }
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
    let text = Text::new(line, theme::SMALL.colored(color));

    let ui = &mut resources.presenter.ui;
    let width = ui.width_of(&text) + 2.0 * GAP;
    if width <= area.width() {
        let backing = area.right_part(width);
        ui.backing(backing);
        ui.text(&text.centred(), backing);
    }
}
