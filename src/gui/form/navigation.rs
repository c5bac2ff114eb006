//! Where the arrows and Tab move a form's focus, and where it goes when its component does.
//!
//! Tab goes through every component, and Up and Down through the rows; both wrap around. Left and
//! Right stay in their row and stop at its ends. All skip what cannot take the focus.

use super::slot::{FormSlot, index_of};
use crate::gui::RowKey;
use crate::input::Nav;
use std::ops::Range;

/// The slot that `nav` moves the focus to from the slot `from`, if it moves it.
pub(super) fn next_focus(slots: &[FormSlot], from: usize, nav: Nav) -> Option<usize> {
    let row = row_indices(slots, slots.get(from)?.row);
    let can_focus = |index: &usize| slots[*index].can_focus;
    let is_in_another_row = |index: &usize| !row.contains(index);

    // Every other slot, from the one after `from` round to the one before it.
    let mut others = (from + 1..slots.len()).chain(0..from).filter(can_focus);

    match nav {
        Nav::Next => others.next(),
        Nav::Previous => others.next_back(),
        Nav::Right => (from + 1..row.end).find(can_focus),
        Nav::Left => (row.start..from).rfind(can_focus),
        Nav::Down => Some(keep_column(slots, from, others.find(is_in_another_row)?)),
        Nav::Up => Some(keep_column(slots, from, others.rfind(is_in_another_row)?)),
        Nav::Confirm | Nav::Cancel | Nav::PageForward | Nav::PageBack => None,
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

/// The slot in the row of `to` that lines up with `from`, or `to` if that cannot take the focus.
fn keep_column(slots: &[FormSlot], from: usize, to: usize) -> usize {
    let old_row = row_indices(slots, slots[from].row);
    let new_row = row_indices(slots, slots[to].row);
    let old_column = from - old_row.start;
    let new_column = old_column * new_row.len() / old_row.len();

    let lined_up = new_row.start + new_column;
    if slots[lined_up].can_focus {
        lined_up
    } else {
        to
    }
}

/// The indices of the slots in a row.
fn row_indices(slots: &[FormSlot], row: usize) -> Range<usize> {
    let start = slots.partition_point(|slot| slot.row < row);
    let end = slots.partition_point(|slot| slot.row <= row);
    start..end
}
