//! What each part of a daily stage's file is written with.

use crate::arena::{GameRng, Point};
use rand::RngExt;

/// Draws a `u32`, since an index is not as wide on every machine.
pub(super) fn pick<T: Copy>(choices: &[T], rng: &mut GameRng) -> T {
    choices[rng.random_range(0..choices.len() as u32) as usize]
}

/// One line of a field's `walls`. The bend is in units.
pub(super) fn wall_line(from: Point, to: Point, bend: i32) -> String {
    let [(from_x, from_y), (to_x, to_y)] = [from, to].map(Point::to_units);
    format!("    {{ from = [{from_x}, {from_y}], to = [{to_x}, {to_y}], bend = {bend} }},\n")
}
