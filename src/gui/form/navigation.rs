//! Where the arrows and Tab move a form's focus.
//!
//! Tab goes through every component, and Up and Down through the rows; both wrap around. Left and
//! Right stay in their row and stop at its ends. All skip what cannot take the focus.

use super::slot::FormSlot;
use crate::input::Nav;
use std::ops::Range;

/// The slot that `nav` moves the focus to from the slot `from`, if it moves it.
pub(super) fn next_focus<M>(slots: &[FormSlot<M>], from: usize, nav: Nav) -> Option<usize> {
    let row = row_indices(slots, slots.get(from)?.row);
    let can_focus = |index: &usize| slots[*index].component.can_focus();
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

/// The slot in the row of `to` that lines up with `from`, or `to` if that cannot take the focus.
fn keep_column<M>(slots: &[FormSlot<M>], from: usize, to: usize) -> usize {
    let old_row = row_indices(slots, slots[from].row);
    let new_row = row_indices(slots, slots[to].row);
    let old_column = from - old_row.start;
    let new_column = old_column * new_row.len() / old_row.len();

    let lined_up = new_row.start + new_column;
    if slots[lined_up].component.can_focus() {
        lined_up
    } else {
        to
    }
}

/// The indices of the slots in a row.
fn row_indices<M>(slots: &[FormSlot<M>], row: usize) -> Range<usize> {
    let start = slots.partition_point(|slot| slot.row < row);
    let end = slots.partition_point(|slot| slot.row <= row);
    start..end
}
