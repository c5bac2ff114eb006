//! Where the arrows and Tab move a form's focus, and where it goes when its component does.
//!
//! Tab goes through every component, and Up and Down through the lines; both wrap around. Left and
//! Right stay in their line, and from its ends go to the pane on that side. All skip what cannot take the focus.

use super::slot::{FormSlot, index_of};
use crate::gui::RowKey;
use crate::input::Nav;
use std::ops::Range;

/// The slot that `nav` moves the focus to from the slot `from`, if it moves it.
pub(super) fn next_focus(slots: &[FormSlot], from: usize, nav: Nav) -> Option<usize> {
    let line = line_around(slots, from);
    let can_focus = |index: &usize| slots[*index].can_focus;
    let is_in_row = |index: &usize| slots[*index].row == slots[from].row;
    let is_in_another_line = |index: &usize| !line.contains(index);

    // Every other slot, from the one after `from` round to the one before it.
    let mut others = (from + 1..slots.len()).chain(0..from).filter(can_focus);

    match nav {
        Nav::Next => others.next(),
        Nav::Previous => others.next_back(),
        Nav::Right if slots[from].goes_round => others.find(is_in_row),
        Nav::Left if slots[from].goes_round => others.rfind(is_in_row),
        Nav::Right => (from + 1..line.end)
            .find(can_focus)
            .or_else(|| in_next_pane(slots, from, 1.0)),
        Nav::Left => (line.start..from)
            .rfind(can_focus)
            .or_else(|| in_next_pane(slots, from, -1.0)),
        Nav::Down => Some(keep_column(slots, from, others.find(is_in_another_line)?)),
        Nav::Up => Some(keep_column(slots, from, others.rfind(is_in_another_line)?)),
        Nav::Confirm | Nav::Cancel | Nav::PageForward | Nav::PageBack => None,
    }
}

/// Notes that the focus leaves this slot, so that it can come back there.
pub(super) fn note_leaving(slots: &mut [FormSlot], from: usize) {
    for index in line_around(slots, from) {
        slots[index].is_where_line_was_left = index == from;
    }
}

/// The slot that gets the focus from a component that is `gone`: a new one that stands in its
/// place, or else the one before it. `old_keys` are those of the rows that still had it.
pub(super) fn heir(gone: &RowKey, old_keys: &[RowKey], slots: &[FormSlot]) -> Option<usize> {
    let old_index = old_keys.iter().position(|key| key == gone)?;
    let mut keys_before = old_keys[..old_index].iter().rev();
    let before = keys_before.find_map(|key| index_of(key, slots));
    let place = before.map_or(0, |index| index + 1);

    let is_replaced = slots
        .get(place)
        .is_some_and(|slot| !old_keys.contains(&slot.key));
    let candidates = &slots[..place + usize::from(is_replaced)];
    let can_focus = |slot: &FormSlot| slot.can_focus;
    let nearest = candidates.iter().rposition(can_focus);
    nearest.or_else(|| slots.iter().position(can_focus))
}

/// The slot in the line of `to` that lines up with `from`, or `to` if that cannot take the focus.
///
/// A slot that fills its line lines up with all, so the focus goes back to where it has left the new one.
fn keep_column(slots: &[FormSlot], from: usize, to: usize) -> usize {
    let old_line = line_around(slots, from);
    let new_line = line_around(slots, to);
    let was_left = |index: &usize| slots[*index].is_where_line_was_left && slots[*index].can_focus;
    if old_line.len() == 1
        && let Some(index) = new_line.clone().find(was_left)
    {
        return index;
    }

    let old_column = from - old_line.start;
    let new_column = old_column * new_line.len() / old_line.len();

    let lined_up = new_line.start + new_column;
    if slots[lined_up].can_focus {
        lined_up
    } else {
        to
    }
}

/// The nearest slot in a pane to the right of `from`, or to its left if `direction` is negative.
fn in_next_pane(slots: &[FormSlot], from: usize, direction: f32) -> Option<usize> {
    let from = &slots[from];
    let is_beside = |slot: &FormSlot| {
        let way = slot.region.min - from.region.min;
        way.y == 0.0 && way.x * direction > 0.0
    };
    let distance = |index: usize| slots[index].area.centre().distance(from.area.centre());
    (0..slots.len())
        .filter(|&index| slots[index].can_focus && is_beside(&slots[index]))
        .min_by(|&left, &right| distance(left).total_cmp(&distance(right)))
}

/// The indices of the slots that are in one line with this one.
fn line_around(slots: &[FormSlot], index: usize) -> Range<usize> {
    let is_in_line = |slot: &&FormSlot| slot.line() == slots[index].line();
    let before = slots[..index].iter().rev().take_while(is_in_line).count();
    let from_here = slots[index..].iter().take_while(is_in_line).count();
    index - before..index + from_here
}
