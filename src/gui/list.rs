//! The scrolling list under every table and grid: which entry is selected, and where each one is.

use super::scroll::Scroll;
use super::{Eased, Response, RowKey, Ui};
use crate::draw::Rect;
use crate::input::InputEvent;
use crate::sound::Cue;
use glam::{Vec2, vec2};
use std::ops::Range;

/// The room that a section's heading takes over its first row.
pub(super) const HEADING_HEIGHT_POINTS: f32 = 28.0;

/// The entries of a list as they are now, and how they are laid out.
pub(super) struct ListEntries<'a> {
    pub count: usize,
    /// The key of the entry with an index.
    pub key_at: Box<dyn Fn(usize) -> RowKey + 'a>,
    /// The entry to select when the list is first filled, and whenever this changes.
    pub wanted: Option<&'a RowKey>,
    /// Where the entries are seen.
    pub area: Rect,
    pub columns: usize,
    /// From one entry's corner to the next one's.
    pub step: Vec2,
    /// The part of `step` that is left empty.
    pub gap: f32,
    /// The index of each entry that has a heading over it, and so begins a row. In rising order.
    pub section_starts: Vec<usize>,
}

impl ListEntries<'_> {
    fn index_of(&self, key: &RowKey) -> Option<usize> {
        (0..self.count).find(|&index| (self.key_at)(index) == *key)
    }

    /// The entry over the one with this index. If that row is too short, it is its last.
    pub fn above(&self, index: usize) -> Option<usize> {
        let from = self.cell_of(index);
        (0..index).rev().find(|&other| {
            let cell = self.cell_of(other);
            cell.y < from.y && cell.x <= from.x
        })
    }

    /// The entry under the one with this index. If that row is too short, it is its last.
    pub fn below(&self, index: usize) -> Option<usize> {
        let from = self.cell_of(index);
        let first = (index..self.count).find(|&other| self.cell_of(other).y > from.y)?;
        let row = self.cell_of(first).y;
        let in_row = (first..self.count).take_while(|&other| self.cell_of(other).y == row);
        in_row.take(from.x as usize + 1).last()
    }

    /// The height of all the entries, in rows.
    pub fn row_count(&self) -> f32 {
        let last = self.count.checked_sub(1);
        last.map_or(0.0, |last| self.cell_of(last).y + 1.0)
    }

    /// The column and the row of the entry with this index. A heading counts as a part of a row.
    fn cell_of(&self, index: usize) -> Vec2 {
        let (mut first, mut first_row) = (0, 0.0);
        for &start in self.section_starts.iter().filter(|&&start| start <= index) {
            first_row += (start - first).div_ceil(self.columns) as f32;
            first_row += HEADING_HEIGHT_POINTS / self.step.y;
            first = start;
        }
        let (column, row) = (
            (index - first) % self.columns,
            (index - first) / self.columns,
        );
        vec2(column as f32, first_row + row as f32)
    }
}

/// A list's selection and scroll. An entry that has been chosen stays selected while others come and go.
#[derive(Default)]
pub(super) struct ListCursor {
    index: usize,
    /// That of the selected entry. `None` until one is chosen, and so long the first is selected.
    key: Option<RowKey>,
    /// The wanted entry that the selection has last gone to.
    last_wanted: Option<RowKey>,
    /// The column and the row of the mark that slides to the selected entry.
    mark: Option<[Eased; 2]>,
    scroll: Scroll,
    /// Whether the next draw scrolls the selected entry into view.
    should_reveal: bool,
    /// How many columns the list was last drawn in. Zero before that.
    columns: usize,
    /// That of the area in which it was last drawn.
    height: f32,
    /// Where in the content the selected entry then was.
    selected_span: Range<f32>,
}

impl ListCursor {
    pub fn selected(&self) -> usize {
        self.index
    }

    /// Finds the selected entry among the present ones. If it is gone, the next one takes its place.
    pub fn follow(&mut self, entries: &ListEntries) {
        let Some(last_index) = entries.count.checked_sub(1) else {
            self.index = 0;
            return;
        };
        if self.last_wanted.as_ref() != entries.wanted {
            self.last_wanted = entries.wanted.cloned();
            self.key.clone_from(&self.last_wanted);
            self.should_reveal = true;
        }

        self.index = self.index.min(last_index);
        let Some(key) = &self.key else {
            return;
        };
        if *key != (entries.key_at)(self.index)
            && let Some(index) = entries.index_of(key)
        {
            self.index = index;
        }
        self.key = Some((entries.key_at)(self.index));
    }

    /// Selects the entry with this index, or the last one. If `event` is a key, it scrolls there.
    pub fn select(&mut self, index: usize, event: &InputEvent, entries: &ListEntries, ui: &mut Ui) {
        let index = index.min(entries.count.saturating_sub(1));
        self.should_reveal = matches!(event, InputEvent::Nav(_));
        if index != self.index {
            self.index = index;
            self.key = Some((entries.key_at)(index));
            ui.play(Cue::Move);
        }
    }

    /// At either end it ignores the event, so that the form around the list scrolls.
    pub fn scroll_by<M>(&mut self, points: f32) -> Response<M> {
        if self.scroll.scroll_by(points) {
            Response::Used
        } else {
            Response::Ignored
        }
    }

    /// The index of the entry at a position on the screen.
    pub fn entry_at(&self, position: Vec2, entries: &ListEntries) -> Option<usize> {
        let (index, _) = self
            .visible(entries)
            .find(|(_, area)| area.contains(position))?;
        Some(index)
    }

    /// Where the entry with this index is, whether or not that is in view.
    pub fn entry_area(&self, index: usize, entries: &ListEntries) -> Rect {
        self.cell_area(entries.cell_of(index), entries)
    }

    /// The index and the area of each entry that is in view.
    pub fn visible(&self, entries: &ListEntries) -> impl Iterator<Item = (usize, Rect)> {
        (0..entries.count)
            .map(|index| (index, self.entry_area(index, entries)))
            .filter(|(_, area)| area.overlaps(entries.area))
    }

    /// Advances the scroll and the mark by one frame, draws the scroll bar, and returns the mark's area.
    pub fn update_and_draw_bar(&mut self, entries: &ListEntries, ui: &mut Ui) -> Rect {
        let cell = entries.cell_of(self.index);
        let row_step = entries.step.y;
        // In other columns, as when a phone is turned, the selected entry is in another row.
        self.should_reveal |=
            std::mem::replace(&mut self.columns, entries.columns) != entries.columns;
        let top = row_step * cell.y;
        let mut span = top..top + row_step - entries.gap;
        // A page makes room for toasts, and a grid's rows follow its height.
        let old_span = std::mem::replace(&mut self.selected_span, span.clone());
        let old_height = std::mem::replace(&mut self.height, entries.area.height());
        self.should_reveal |=
            self.height != old_height && self.scroll.is_showing(&old_span, old_height);
        if std::mem::take(&mut self.should_reveal) {
            let first_in_row = self.index - cell.x as usize;
            if entries.section_starts.contains(&first_in_row) {
                span.start -= HEADING_HEIGHT_POINTS;
            }
            self.scroll.reveal(span, entries.area.height());
        }
        let content_height = row_step * entries.row_count() - entries.gap;
        self.scroll
            .update_and_draw(entries.area, content_height, ui);

        let [column, row] = self.mark.get_or_insert([Eased(cell.x), Eased(cell.y)]);
        let mark = vec2(column.toward(cell.x, ui), row.toward(cell.y, ui));
        self.cell_area(mark, entries)
    }

    /// The area at a column and a row, which are fractions while the mark slides.
    fn cell_area(&self, cell: Vec2, entries: &ListEntries) -> Rect {
        let corner = entries.area.min + entries.step * cell - vec2(0.0, self.scroll.offset());
        Rect::at(corner, entries.step - entries.gap)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gui::{Canvas, Viewport};
    use glam::uvec2;

    #[test]
    fn a_list_that_is_resized_keeps_its_selection_in_view_unless_it_was_scrolled_away() {
        let last = RowKey::new(8_usize);
        let cases = [
            (0.0, 330.0, 660.0),
            (-400.0, 330.0, 200.0),
            (0.0, 270.0, 540.0),
        ];
        for (scrolled_points, new_height, expected_offset) in cases {
            let mut canvas = Canvas::new();
            let mut cursor = ListCursor::default();
            let mut draw_in = |height: f32, cursor: &mut ListCursor| {
                let entries = ListEntries {
                    count: 9,
                    key_at: Box::new(RowKey::new),
                    wanted: Some(&last),
                    area: Rect::at(Vec2::ZERO, vec2(100.0, height)),
                    columns: 1,
                    step: vec2(100.0, height / 3.0),
                    gap: 0.0,
                    section_starts: Vec::new(),
                };
                canvas.begin_frame(Viewport::of_window(uvec2(1280, 720).into(), 1.0), 10.0);
                cursor.follow(&entries);
                cursor.update_and_draw_bar(&entries, &mut canvas.ui());
            };

            draw_in(300.0, &mut cursor);
            cursor.scroll_by::<()>(scrolled_points);
            draw_in(new_height, &mut cursor);

            assert_eq!(cursor.scroll.offset().round(), expected_offset);
        }
    }

    #[test]
    fn the_arrows_cross_a_heading_and_keep_their_column_where_the_row_has_it() {
        // 0 1 2
        // 3
        // Heading
        // 4 5 6
        // 7 8
        let entries = ListEntries {
            count: 9,
            key_at: Box::new(RowKey::new),
            wanted: None,
            area: Rect::default(),
            columns: 3,
            step: Vec2::splat(100.0),
            gap: 0.0,
            section_starts: vec![0, 4],
        };

        let below = [2, 3, 5, 6, 8].map(|index| entries.below(index));
        let above = [1, 3, 6, 8].map(|index| entries.above(index));

        assert_eq!(below, [Some(3), Some(4), Some(8), Some(8), None]);
        assert_eq!(above, [None, Some(0), Some(3), Some(5)]);
    }
}
