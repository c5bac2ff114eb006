//! The items whose effects are in force, each in a ring that runs out with its time.

use super::layout::EFFECT_POINTS;
use crate::arena::{Effect, Item};
use crate::assets::Art;
use crate::client::PredictedState;
use crate::draw::{Color, Rect};
use crate::gui::Ui;
use crate::gui::theme::{self, GAP};
use crate::text::Align;
use glam::vec2;
use strum::VariantArray;

const ICON_POINTS: f32 = EFFECT_POINTS - 6.0;
const RING_RADIUS_POINTS: f32 = EFFECT_POINTS / 2.0;
const RING_WIDTH_POINTS: f32 = 3.5;

/// Draws the effects in force in a row, and returns whether there are any.
pub fn draw_effects(state: &PredictedState, area: Rect, align: Align, ui: &mut Ui) -> bool {
    let in_force = Item::VARIANTS
        .iter()
        .filter_map(|&item| Some((item, time_left_share(state, item.effect()?)?)));
    let items: Vec<(Item, f32)> = in_force.collect();
    let width = items.len() as f32 * (EFFECT_POINTS + GAP) - GAP;
    let indent = (area.width() - width) * align.left_fraction();
    let row = Rect::at(area.min + vec2(indent, 0.0), vec2(width, area.height()));

    for (&(item, share), cell) in items.iter().zip(row.columns(items.len(), GAP)) {
        let centre = cell.centre();
        ui.icon(Art::Item(item), centre, ICON_POINTS, Color::WHITE);
        ui.list.arc(
            centre,
            RING_RADIUS_POINTS,
            RING_WIDTH_POINTS,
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
