//! The items whose effects are in force, each in a ring that runs out with its time.

use super::HudContext;
use super::layout::EFFECT_POINTS;
use crate::arena::{Effect, Inventory, Item, Tick};
use crate::assets::Art;
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::Align;
use glam::vec2;
use strum::VariantArray;

const ICON_POINTS: f32 = EFFECT_POINTS - 6.0;
const RING_RADIUS_POINTS: f32 = EFFECT_POINTS / 2.0;
const RING_WIDTH_POINTS: f32 = 3.5;

/// An item whose effect is in force.
struct ItemInForce {
    item: Item,
    time_left_share: f32,
}

/// Draws the subject's effects in the middle of `area`.
pub fn draw(context: &HudContext, area: Rect, ui: &mut Ui) {
    let state = context.state;
    draw_effects(&state.inventory, state.tick, area, Align::Centre, ui);
}

/// Draws the effects in force in a row, and returns whether there are any.
pub fn draw_effects(
    inventory: &Inventory,
    now: Tick,
    area: Rect,
    align: Align,
    ui: &mut Ui,
) -> bool {
    let items = items_in_force(inventory, now);
    let width = items.len() as f32 * (EFFECT_POINTS + GAP) - GAP;
    let indent = (area.width() - width) * align.left_fraction();
    let row = Rect::at(area.min + vec2(indent, 0.0), vec2(width, area.height()));

    for (in_force, cell) in items.iter().zip(row.columns(items.len(), GAP)) {
        let centre = cell.centre();
        ui.icon(Art::Item(in_force.item), centre, ICON_POINTS, Color::WHITE);
        ui.list.arc(
            centre,
            RING_RADIUS_POINTS,
            RING_WIDTH_POINTS,
            in_force.time_left_share,
            theme::ACCENT,
        );
    }
    !items.is_empty()
}

fn items_in_force(inventory: &Inventory, now: Tick) -> Vec<ItemInForce> {
    let mut items = Vec::new();
    for &item in Item::VARIANTS {
        if let Some(effect) = item.effect()
            && let Some(time_left_share) = time_left_share(inventory, effect, now)
        {
            items.push(ItemInForce {
                item,
                time_left_share,
            });
        }
    }
    items
}

/// The share of an effect's time that is left, from 1 down to 0. `None` if it is not in force.
pub fn time_left_share(inventory: &Inventory, effect: Effect, now: Tick) -> Option<f32> {
    let ticks_left = inventory.ticks_left(effect, now)?;
    Some((ticks_left as f32 / effect.ticks() as f32).min(1.0))
}
