//! The parts of the HUD that can be clicked or tapped: the menu button, the item slots and the
//! attack button. With a keyboard or a gamepad, each shows the key that does the same.

use super::HudContext;
use super::active_effects::time_left_share;
use super::layout::HudLayout;
use crate::arena::{Effect, Item};
use crate::assets::Art;
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::input::{Control, Device};
use crate::view::KeyHint;
use crate::view::key_cap::{KEY_CAP_HEIGHT_POINTS, KeyCap};
use glam::{Vec2, vec2};

/// The menu's icon is three lines, one above another.
const MENU_LINE_POINTS: Vec2 = vec2(20.0, 2.5);
const MENU_LINE_SPACING_POINTS: f32 = 7.0;

/// How much smaller than its slot an item is.
const ITEM_MARGIN_POINTS: f32 = 8.0;

/// The size of the attack button's drawing, in radii of the button.
const VENOM_ICON_RADII: Vec2 = vec2(1.7, 0.85);
const VENOM_ICON_ANGLE_RADIANS: f32 = -0.8;

/// How far beyond its picture a button answers, and its key cap reaches. It is half of a gap.
const REACH_POINTS: f32 = theme::GAP / 2.0;

/// A part of the HUD that answers to a click or a tap.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum HudButton {
    Menu,
    Attack,
    /// An item slot, counted from the left.
    Slot(usize),
    /// The board's title or the stats, which open the scoreboard.
    Scoreboard,
}

/// Every button that is shown, with the area in which it answers.
fn buttons_of(layout: &HudLayout) -> impl Iterator<Item = (HudButton, Rect)> {
    let slots = (0..).map(HudButton::Slot).zip(layout.item_slots);
    let others = [
        (HudButton::Attack, layout.attack_button),
        (HudButton::Menu, layout.menu_button),
    ];
    let drawn = slots.chain(others);
    let drawn = drawn.filter_map(|(button, area)| Some((button, area?.inset(-REACH_POINTS))));
    drawn.chain(
        layout
            .scoreboard_button
            .map(|area| (HudButton::Scoreboard, area)),
    )
}

pub fn button_at(at: Vec2, layout: &HudLayout) -> Option<HudButton> {
    let (button, _) = buttons_of(layout).find(|(_, area)| area.contains(at))?;
    Some(button)
}

pub fn draw(context: &HudContext, layout: &HudLayout, ui: &mut Ui) {
    for (button, area) in buttons_of(layout) {
        ui.mark_target(button, area);
    }

    let mut items = context.state.inventory.items();
    for (area, control) in layout.item_slots.into_iter().flatten().zip(Control::ITEMS) {
        let item = items.next();
        // On a touch screen an empty slot has no key to teach, and would only hide the arena.
        if item.is_some() || ui.device != Device::Touch {
            draw_item_slot(item, area, ui);
            draw_key_cap(context, control, area, ui);
        }
    }

    if let Some(area) = layout.attack_button {
        draw_attack_button(context, area, ui);
        draw_key_cap(context, Control::Attack, area, ui);
    }

    if let Some(area) = layout.menu_button {
        draw_menu_button(area, ui);
        draw_key_cap(context, Control::Menu, area, ui);
    }
}

fn draw_item_slot(item: Option<Item>, area: Rect, ui: &mut Ui) {
    // A plate tells an item in the bag from one that lies in the arena.
    let (plate, edge) = match item {
        Some(_) => (theme::RAISED, theme::MUTED),
        None => (theme::BACKGROUND.faded(0.6), theme::LINE),
    };
    ui.list.rounded(area, theme::CORNER_RADIUS, plate);
    ui.list.border(area, theme::CORNER_RADIUS, 1.0, edge);
    if let Some(item) = item {
        ui.icon(
            Art::Item(item),
            area.centre(),
            area.width() - ITEM_MARGIN_POINTS,
            Color::WHITE,
        );
    }
}

/// The button is dim while the venom reloads, and a ring around it fills up.
fn draw_attack_button(context: &HudContext, area: Rect, ui: &mut Ui) {
    let reload_left = time_left_share(context.state, Effect::Reloading);
    let loaded_share = 1.0 - reload_left.unwrap_or(0.0);
    let is_ready = loaded_share >= 1.0;

    let centre = area.centre();
    let radius = area.width() / 2.0;
    ui.list.disc(centre, radius, theme::BACKGROUND.faded(0.62));

    let ring_color = theme::VENOM.faded(if is_ready { 1.0 } else { 0.4 });
    ui.list
        .arc(centre, radius - 2.0, 2.5, loaded_share, ring_color);

    if let Some(sprite) = ui.sprite(Art::Venom) {
        let size = VENOM_ICON_RADII * radius;
        let direction = Vec2::from_angle(VENOM_ICON_ANGLE_RADIANS);
        let tint = Color::WHITE.faded(if is_ready { 1.0 } else { 0.3 });
        ui.list
            .rotated_sprite(sprite, centre, size, direction, tint);
    }
}

fn draw_menu_button(area: Rect, ui: &mut Ui) {
    ui.backing(area);
    for offset in [-MENU_LINE_SPACING_POINTS, 0.0, MENU_LINE_SPACING_POINTS] {
        let line = Rect::around(area.centre() + vec2(0.0, offset), MENU_LINE_POINTS);
        ui.list.rounded(line, MENU_LINE_POINTS.y / 2.0, theme::TEXT);
    }
}

/// Draws the key for `control` on the corner of its button. A pointer needs none.
fn draw_key_cap(context: &HudContext, control: Control, button: Rect, ui: &mut Ui) {
    if !matches!(ui.device, Device::Keyboard | Device::Pad) {
        return;
    }
    let Some(label) = context.hints.label(KeyHint::Control(control)) else {
        return;
    };

    let cap = KeyCap::brief(&label);
    let max_width = button.width() + 2.0 * REACH_POINTS;
    let size = vec2(cap.width(ui).min(max_width), KEY_CAP_HEIGHT_POINTS);
    cap.draw(Rect::at(button.max + REACH_POINTS - size, size), ui);
}
