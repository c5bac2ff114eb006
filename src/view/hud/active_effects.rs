//! The items whose effects are in force, each in a ring that runs out with its time.

use crate::arena::{Effect, Item};
use crate::assets::Art;
use crate::client::PredictedState;
use crate::draw::{Color, Rect};
use crate::gui::{Ui, theme};
use crate::text::Align;
use glam::vec2;
use strum::VariantArray;

/// The side of an effect's square. It is smaller where they do not all fit.
const MAX_SIDE_POINTS: f32 = 44.0;
/// These are shares of that side.
const ICON_SHARE: f32 = 0.86;
const RING_WIDTH_SHARE: f32 = 0.08;
const GAP_SHARE: f32 = 0.18;

/// Draws the effects in force in a row, and returns whether there are any.
pub fn draw_effects(state: &PredictedState, area: Rect, align: Align, ui: &mut Ui) -> bool {
    let in_force = Item::VARIANTS
        .iter()
        .filter_map(|&item| Some((item, time_left_share(state, item.effect()?)?)));
    let items: Vec<(Item, f32)> = in_force.collect();
    let width_in_sides = items.len() as f32 * (1.0 + GAP_SHARE) - GAP_SHARE;
    let side = (area.width() / width_in_sides).min(area.height().min(MAX_SIDE_POINTS));
    let width = width_in_sides * side;
    let indent = (area.width() - width) * align.left_fraction();
    let row = Rect::at(area.min + vec2(indent, 0.0), vec2(width, area.height()));

    for (&(item, share), cell) in items.iter().zip(row.columns(items.len(), GAP_SHARE * side)) {
        let centre = cell.centre();
        ui.icon(Art::Item(item), centre, ICON_SHARE * side, Color::WHITE);
        ui.list.arc(
            centre,
            side / 2.0,
            RING_WIDTH_SHARE * side,
            share,
            theme::ACCENT,
        );
    }
    !items.is_empty()
}

/// The share of an effect's time that is left, from 1 down to 0. `None` if it is not in force.
pub fn time_left_share(state: &PredictedState, effect: Effect) -> Option<f32> {
    let ticks_left = state.inventory.ticks_left(effect, state.tick)?;
    Some((ticks_left as f32 / effect.ticks() as f32).min(1.0))
}
