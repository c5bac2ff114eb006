//! Where each position of a line of text is on the screen, for a caret and a selection.

use super::Text;
use super::fonts::Fonts;
use super::glyphs::{measure_glyphs, visual_order};
use std::ops::Range;
use unicode_bidi::{Direction, Level, get_base_direction};

/// The room that one glyph takes.
struct GlyphCell {
    bytes: Range<usize>,
    left: f32,
    width: f32,
    level: Level,
}

impl GlyphCell {
    /// The place of a position in it. The letters of a ligature share its width.
    fn x_at(&self, position: usize) -> f32 {
        let share = (position - self.bytes.start) as f32 / self.bytes.len() as f32;
        let from_left = if self.level.is_rtl() {
            1.0 - share
        } else {
            share
        };
        self.left + from_left * self.width
    }
}

/// One line's positions, which are byte offsets, as points from its left end.
pub struct CaretMap {
    /// In the order of writing.
    cells: Vec<GlyphCell>,
    pub width: f32,
    /// Whether the line as a whole runs from right to left.
    pub is_rtl: bool,
}

impl CaretMap {
    pub(super) fn new(text: &Text, scale: f32, fonts: &mut Fonts) -> CaretMap {
        let plain = text.plain();
        let glyphs = measure_glyphs(text, scale, fonts);

        let mut cells = Vec::with_capacity(glyphs.len());
        let mut left = 0.0;
        for index in visual_order(&glyphs) {
            let glyph = &glyphs[index];
            let end = glyphs
                .get(index + 1)
                .map_or(plain.len(), |next| next.offset);
            let width = glyph.advance / scale;
            cells.push(GlyphCell {
                bytes: glyph.offset..end,
                left,
                width,
                level: glyph.level,
            });
            left += width;
        }
        cells.sort_by_key(|cell| cell.bytes.start);

        CaretMap {
            cells,
            width: left,
            is_rtl: get_base_direction(plain.as_str()) == Direction::Rtl,
        }
    }

    /// Where the caret shows. Where the direction changes it keeps to the outer text, so that each
    /// position has a place of its own.
    pub fn x_at(&self, position: usize) -> f32 {
        let (line_level, start, end) = if self.is_rtl {
            (Level::rtl(), self.width, 0.0)
        } else {
            (Level::ltr(), 0.0, self.width)
        };
        let cell_of = |byte| self.cells.iter().find(|cell| cell.bytes.contains(&byte));
        let before = position.checked_sub(1).and_then(cell_of);
        let after = cell_of(position);

        let level_of = |cell: Option<&GlyphCell>| cell.map_or(line_level, |cell| cell.level);
        if level_of(before) <= level_of(after) {
            before.map_or(start, |cell| cell.x_at(position))
        } else {
            after.map_or(end, |cell| cell.x_at(position))
        }
    }

    /// What some of the text covers, from left to right. Text of both directions may lie in pieces.
    pub fn covered(&self, bytes: Range<usize>) -> Vec<Range<f32>> {
        let mut cells: Vec<&GlyphCell> = self.cells.iter().collect();
        cells.sort_by(|one, other| one.left.total_cmp(&other.left));

        let mut pieces: Vec<Range<f32>> = Vec::new();
        for cell in cells {
            let start = bytes.start.max(cell.bytes.start);
            let end = bytes.end.min(cell.bytes.end);
            if start >= end || cell.width == 0.0 {
                continue;
            }
            let (from, to) = (cell.x_at(start), cell.x_at(end));
            match pieces.last_mut() {
                Some(last) if last.end >= from.min(to) => last.end = from.max(to),
                Some(_) | None => pieces.push(from.min(to)..from.max(to)),
            }
        }
        pieces
    }
}
