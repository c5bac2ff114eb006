//! Asks the processor for memory a little before it is needed. This changes no result.
//!
//! Reads that are asked for ahead overlap, where the program would wait for one after another.

use prefetch_index::prefetch_index;
use std::collections::VecDeque;
use std::{ptr, slice};

const CACHE_LINE_BYTES: usize = 64;

/// Fetches the cache line in which `value` starts.
#[inline]
pub fn prefetch<T>(value: &T) {
    prefetch_index(slice::from_ref(value), 0);
}

/// Fetches every cache line of `value`, which may be a slice.
pub fn prefetch_whole<T: ?Sized>(value: &T) {
    // An index need not be within its slice, so any address can be named by its distance from one.
    let origin: &[u8] = &[];
    let start = ptr::from_ref(value).addr();
    let first_line = start - start % CACHE_LINE_BYTES;
    for line in (first_line..start + size_of_val(value)).step_by(CACHE_LINE_BYTES) {
        prefetch_index(origin, line.wrapping_sub(origin.as_ptr().addr()));
    }
}

pub fn prefetch_queue<T>(values: &VecDeque<T>) {
    let (front, back) = values.as_slices();
    prefetch_whole(front);
    prefetch_whole(back);
}
