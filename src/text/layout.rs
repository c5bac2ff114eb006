//! Text layout: breaking a text into lines, and giving each glyph a position in pixels.

use super::fonts::Fonts;
use super::glyphs::{Glyph, GlyphInk, measure_glyphs, visual_order};
use super::line_breaks::{BreakQuality, break_qualities};
use super::{Align, Overflow, Text};
use glam::{UVec2, uvec2};
use unicode_bidi::Level;

const LINE_HEIGHT_EMS: f32 = 1.36;
/// The height of an empty line, which only separates two paragraphs.
const PARAGRAPH_GAP_EMS: f32 = 0.45;
/// The distance from the top of a line to its baseline.
const BASELINE_EMS: f32 = 1.05;
/// How far a shaped word may reach out of its line, with an Arabic tail or a stack of Thai marks.
const SHAPED_OVERHANG_EMS: f32 = 0.5;
/// The greatest width and height of a layout, so that no texture has to be larger.
const MAX_SIDE_PIXELS: u32 = 4096;

/// A glyph and its position, in pixels from the top left corner of a layout.
pub struct PlacedGlyph {
    pub glyph: Glyph,
    pub left: f32,
    pub baseline: i32,
}

/// A text, laid out for one scale and one width.
pub struct Layout {
    /// Line by line, from left to right.
    pub glyphs: Vec<PlacedGlyph>,
    /// The size, in pixels.
    pub size: UVec2,
    /// How many pixels its picture reaches beyond that size, on every side.
    pub overhang: u32,
    /// Whether it has to be made again when the system's fonts have been searched.
    pub is_provisional: bool,
}

impl Layout {
    /// Lays `text` out at `scale` pixels per point, within `max_width` pixels if that is given.
    pub fn new(text: &Text, max_width: Option<u32>, scale: f32, fonts: &mut Fonts) -> Layout {
        let max_width = max_width.unwrap_or(MAX_SIDE_PIXELS).min(MAX_SIDE_PIXELS);
        // A layout is one pixel wider than its widest line.
        let max_line_width = max_width as f32 - 1.0;

        let mut glyphs = measure_glyphs(text, scale, fonts);
        let is_pending = |glyph: &Glyph| matches!(glyph.ink, GlyphInk::Pending);
        let is_provisional = glyphs.iter().any(is_pending);

        let lines = if text.overflow == Overflow::Wrap {
            // Line breaking looks across spans, so it works on the whole string.
            wrap(&mut glyphs, &break_qualities(&text.plain()), max_line_width)
        } else {
            elide(&mut glyphs, max_line_width, fonts);
            vec![glyphs.as_slice()]
        };
        Layout::from_lines(&lines, text.align, is_provisional)
    }

    /// Stacks lines from the top down, and aligns each within the width of the widest.
    fn from_lines(lines: &[&[Glyph]], align: Align, is_provisional: bool) -> Layout {
        let widths = lines.iter().map(|line| line_width(line));
        let widest = widths.fold(0.0, f32::max);
        let mut glyphs = Vec::with_capacity(lines.iter().map(|line| line.len()).sum());

        let mut top = 0.0;
        for &line in lines {
            let em_pixels = line.iter().map(|glyph| glyph.em_pixels).fold(0.0, f32::max);
            let baseline = (top + BASELINE_EMS * em_pixels).round() as i32;
            let mut left = (widest - line_width(line)) * line_align(line, align).left_fraction();
            for index in visual_order(line) {
                glyphs.push(PlacedGlyph {
                    glyph: line[index].clone(),
                    left,
                    baseline,
                });
                left += line[index].advance;
            }
            top += em_pixels * line_height_ems(line);
        }

        let size = uvec2(widest.ceil() as u32 + 1, top.ceil() as u32);
        let size = size.clamp(UVec2::ONE, UVec2::splat(MAX_SIDE_PIXELS));
        let max_overhang = (MAX_SIDE_PIXELS - size.max_element()) / 2;
        Layout {
            overhang: overhang(&glyphs).min(max_overhang),
            glyphs,
            size,
            is_provisional,
        }
    }

    /// The size of its picture, in pixels.
    pub fn image_size(&self) -> UVec2 {
        self.size + 2 * self.overhang
    }

    /// The characters of each line, from left to right.
    #[cfg(test)]
    pub fn lines(&self) -> Vec<String> {
        self.glyphs
            .chunk_by(|left, right| left.baseline == right.baseline)
            .map(|line| line.iter().map(|placed| placed.glyph.character).collect())
            .collect()
    }
}

fn overhang(glyphs: &[PlacedGlyph]) -> u32 {
    let shaped = glyphs
        .iter()
        .filter(|placed| matches!(placed.glyph.ink, GlyphInk::Shaped(_)));
    let overhangs = shaped.map(|placed| (SHAPED_OVERHANG_EMS * placed.glyph.em_pixels) as u32);
    overhangs.max().unwrap_or(0)
}

/// A line that runs from right to left starts at the right.
fn line_align(line: &[Glyph], align: Align) -> Align {
    let is_rtl = |glyph: &Glyph| glyph.level != Level::ltr();
    if align == Align::Left && without_hanging_space(line).iter().all(is_rtl) {
        Align::Right
    } else {
        align
    }
}

/// White space at the right end of a line takes no room.
fn without_hanging_space(line: &[Glyph]) -> &[Glyph] {
    let hangs = |glyph: &Glyph| glyph.character.is_whitespace() && glyph.level == Level::ltr();
    let last = line.iter().rposition(|glyph| !hangs(glyph));
    &line[..last.map_or(0, |last| last + 1)]
}

/// The width of a line in pixels.
fn line_width(line: &[Glyph]) -> f32 {
    let glyphs = without_hanging_space(line).iter();
    glyphs.map(|glyph| glyph.advance).sum()
}

fn line_height_ems(line: &[Glyph]) -> f32 {
    match line {
        [only] if only.character == '\n' => PARAGRAPH_GAP_EMS,
        _ => LINE_HEIGHT_EMS,
    }
}

/// How many of the first glyphs fit in `max_width`. A space may hang over the edge.
fn count_fitting(glyphs: &[Glyph], max_width: f32) -> usize {
    let mut pen = 0.0;
    for (index, glyph) in glyphs.iter().enumerate() {
        pen += glyph.advance;
        if pen > max_width && !glyph.character.is_whitespace() {
            return index;
        }
    }
    glyphs.len()
}

/// Puts an ellipsis in place of the last glyphs, if they are wider than `max_width`.
fn elide(glyphs: &mut Vec<Glyph>, max_width: f32, fonts: &mut Fonts) {
    let Some(last) = glyphs.last() else {
        return;
    };
    if line_width(glyphs) <= max_width {
        return;
    }

    let mut ellipsis = last.with_character('…', fonts);
    let mut width: f32 = glyphs.iter().map(|glyph| glyph.advance).sum();
    while width + ellipsis.advance > max_width
        && let Some(dropped) = glyphs.pop()
    {
        width -= dropped.advance;
        // It stands where the text would have gone on, which may be to the left.
        ellipsis.take_place_of(&dropped);
    }
    if let Some(previous) = glyphs.last() {
        ellipsis.level = ellipsis.level.min(previous.level);
    }
    glyphs.push(ellipsis);
}

/// Splits glyphs into lines no wider than `max_width`. `breaks` goes by their offsets.
fn wrap<'a>(
    mut glyphs: &'a mut [Glyph],
    breaks: &[BreakQuality],
    max_width: f32,
) -> Vec<&'a [Glyph]> {
    let mut lines = Vec::new();
    while !glyphs.is_empty() {
        let length = first_line_length(glyphs, breaks, max_width);
        let (line, rest) = glyphs.split_at_mut(length);
        // The space at a break hangs over the right edge, whichever way the line runs.
        let from_end = line.iter_mut().rev();
        for space in from_end.take_while(|glyph| glyph.character.is_whitespace()) {
            space.level = Level::ltr();
        }
        lines.push(&*line);
        glyphs = rest;
    }
    lines
}

/// How many glyphs go on the first line: always at least one.
fn first_line_length(glyphs: &[Glyph], breaks: &[BreakQuality], max_width: f32) -> usize {
    let fitting = count_fitting(glyphs, max_width).max(1);
    if let Some(newline) = (0..fitting).find(|&index| glyphs[index].character == '\n') {
        return newline + 1;
    }
    if fitting == glyphs.len() {
        return fitting;
    }
    // The last of the best breaks.
    let best = (1..=fitting).max_by_key(|&index| breaks[glyphs[index].offset]);
    best.unwrap_or(fitting)
}
