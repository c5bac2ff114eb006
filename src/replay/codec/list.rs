//! Encodes a list that changes a little from frame to frame: the snakes, the food, and so on.
//!
//! For each frame it writes which entries have gone, which are new, and then how far each entry's
//! fields are from what was expected. A field that moves is expected to go on as it did, and any
//! other to stay. So nearly every number is zero or close to it.

use super::column::NumberColumn;
use std::{array, mem};

/// One entry of a list, as numbers. The key never changes, and tells it from the others.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ListEntry<const KEYS: usize, const FIELDS: usize> {
    pub key: [i32; KEYS],
    pub fields: [i32; FIELDS],
}

/// Writes or reads one list, frame after frame.
pub struct ListCoder<const KEYS: usize, const FIELDS: usize> {
    max_entries: usize,
    /// How many of the fields, from the first on, are expected to move.
    moving_fields: usize,
    /// The last frame's entries, sorted.
    tracked: Vec<TrackedEntry<KEYS, FIELDS>>,
    counts: NumberColumn,
    removals: NumberColumn,
    keys: [NumberColumn; KEYS],
    fields: [NumberColumn; FIELDS],
}

/// An entry, with what its next fields are expected from.
struct TrackedEntry<const KEYS: usize, const FIELDS: usize> {
    entry: ListEntry<KEYS, FIELDS>,
    /// False until its fields have been set.
    is_known: bool,
    /// How its fields last changed, and in how many ticks.
    change: Option<([i32; FIELDS], u32)>,
}

impl<const KEYS: usize, const FIELDS: usize> TrackedEntry<KEYS, FIELDS> {
    fn new(key: [i32; KEYS]) -> Self {
        TrackedEntry {
            entry: ListEntry {
                key,
                fields: [0; FIELDS],
            },
            is_known: false,
            change: None,
        }
    }

    fn expected_after(&self, ticks: u32, moving_fields: usize) -> [i32; FIELDS] {
        let mut expected = self.entry.fields;
        if let Some((change, change_ticks)) = self.change {
            for (field, change) in expected.iter_mut().zip(change).take(moving_fields) {
                let scaled = i64::from(change) * i64::from(ticks) / i64::from(change_ticks.max(1));
                *field = field.wrapping_add(scaled as i32);
            }
        }
        expected
    }

    fn set_fields(&mut self, fields: [i32; FIELDS], ticks: u32) {
        let change = array::from_fn(|index| fields[index].wrapping_sub(self.entry.fields[index]));
        self.change = self.is_known.then_some((change, ticks));
        self.is_known = true;
        self.entry.fields = fields;
    }
}

impl<const KEYS: usize, const FIELDS: usize> ListCoder<KEYS, FIELDS> {
    pub fn new(max_entries: usize, moving_fields: usize) -> Self {
        ListCoder {
            max_entries,
            moving_fields,
            tracked: Vec::new(),
            counts: NumberColumn::default(),
            removals: NumberColumn::default(),
            keys: array::from_fn(|_| NumberColumn::default()),
            fields: array::from_fn(|_| NumberColumn::default()),
        }
    }

    /// Its columns, in the order that a file has them.
    pub fn columns(&mut self) -> impl Iterator<Item = &mut NumberColumn> {
        let changes = [&mut self.counts, &mut self.removals].into_iter();
        changes.chain(&mut self.keys).chain(&mut self.fields)
    }

    /// Writes the list as it is `ticks` after the last frame.
    pub fn write(&mut self, entries: impl Iterator<Item = ListEntry<KEYS, FIELDS>>, ticks: u32) {
        let mut entries: Vec<_> = entries.take(self.max_entries).collect();
        entries.sort_unstable();
        self.write_membership(&entries);

        for (tracked, entry) in self.tracked.iter_mut().zip(entries) {
            let expected = tracked.expected_after(ticks, self.moving_fields);
            for (index, column) in self.fields.iter_mut().enumerate() {
                column.write(entry.fields[index].wrapping_sub(expected[index]));
            }
            tracked.set_fields(entry.fields, ticks);
        }
    }

    /// Reads the list as it is `ticks` after the last frame, sorted by key, and converts each entry.
    pub fn read<T>(
        &mut self,
        ticks: u32,
        convert: impl Fn(ListEntry<KEYS, FIELDS>) -> Option<T>,
    ) -> Option<Vec<T>> {
        self.read_removals()?;
        self.read_additions()?;

        for tracked in &mut self.tracked {
            let mut fields = tracked.expected_after(ticks, self.moving_fields);
            for (field, column) in fields.iter_mut().zip(&mut self.fields) {
                *field = field.wrapping_add(column.read()?);
            }
            tracked.set_fields(fields, ticks);
        }
        self.tracked
            .iter()
            .map(|tracked| convert(tracked.entry))
            .collect()
    }

    /// Both lists are sorted, so one pass down the two finds what has gone and what is new.
    fn write_membership(&mut self, entries: &[ListEntry<KEYS, FIELDS>]) {
        let mut old = mem::take(&mut self.tracked)
            .into_iter()
            .enumerate()
            .peekable();
        let mut removed = Vec::new();
        let mut added = Vec::new();
        for &ListEntry { key, .. } in entries {
            while let Some((index, _)) = old.next_if(|(_, old)| old.entry.key < key) {
                removed.push(index);
            }
            match old.next_if(|(_, old)| old.entry.key == key) {
                Some((_, tracked)) => self.tracked.push(tracked),
                None => {
                    added.push(key);
                    self.tracked.push(TrackedEntry::new(key));
                }
            }
        }
        removed.extend(old.map(|(index, _)| index));

        self.write_removals(&removed);
        self.write_additions(&added);
    }

    /// Each is written as the number of entries that stay before it, since the last.
    fn write_removals(&mut self, indices: &[usize]) {
        self.counts.write_count(indices.len());
        let mut next_index = 0;
        for &index in indices {
            self.removals.write_count(index - next_index);
            next_index = index + 1;
        }
    }

    fn read_removals(&mut self) -> Option<()> {
        let count = self.counts.read_count(self.tracked.len())?;
        let mut old = mem::take(&mut self.tracked).into_iter();
        for _ in 0..count {
            let staying = self.removals.read_count(old.len())?;
            self.tracked.extend(old.by_ref().take(staying));
            old.next()?;
        }
        self.tracked.extend(old);
        Some(())
    }

    /// Each key is written as its difference from the one before.
    fn write_additions(&mut self, keys: &[[i32; KEYS]]) {
        self.counts.write_count(keys.len());
        let mut previous = [0; KEYS];
        for &key in keys {
            for (index, column) in self.keys.iter_mut().enumerate() {
                column.write(key[index].wrapping_sub(previous[index]));
            }
            previous = key;
        }
    }

    fn read_additions(&mut self) -> Option<()> {
        let count = self
            .counts
            .read_count(self.max_entries - self.tracked.len())?;
        let mut key = [0_i32; KEYS];
        for _ in 0..count {
            for (part, column) in key.iter_mut().zip(&mut self.keys) {
                *part = part.wrapping_add(column.read()?);
            }
            self.tracked.push(TrackedEntry::new(key));
        }
        self.tracked.sort_by_key(|tracked| tracked.entry.key);
        Some(())
    }
}
