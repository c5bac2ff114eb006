//! Text layout: breaking a text into lines, and giving each glyph a position in pixels.

use super::fonts::{Fonts, GlyphShape};
use super::hex_box::HexBox;
use super::{Align, Overflow, Style, Text};
use glam::{IVec2, UVec2, ivec2, uvec2};
use unicode_linebreak::linebreaks;

const LINE_HEIGHT_EMS: f32 = 1.36;
/// The height of an empty line, which only separates two paragraphs.
const PARAGRAPH_GAP_EMS: f32 = 0.45;
/// The distance from the top of a line to its baseline.
const BASELINE_EMS: f32 = 1.05;
/// The room that is kept for a glyph while the system's fonts are searched for it.
const PENDING_ADVANCE_EMS: f32 = 0.9;
/// The advance of white space that the embedded font lacks.
const SPACE_ADVANCE_EMS: f32 = 0.3;
/// The greatest width and height of a layout, so that no texture has to be larger.
const MAX_SIDE_PIXELS: u32 = 4096;

/// One character of a text, measured in its style.
#[derive(Clone, Copy)]
pub struct Glyph {
    pub character: char,
    pub style: Style,
    /// The font size, in pixels.
    pub em_pixels: f32,
    /// How far the pen moves after it, in pixels.
    advance: f32,
    /// Whether Unicode allows a line break before it.
    can_start_line: bool,
}

impl Glyph {
    fn new(character: char, style: Style, scale: f32, fonts: &mut Fonts) -> Glyph {
        Glyph {
            character,
            style,
            em_pixels: style.em_pixels(scale),
            advance: advance(character, style, scale, fonts),
            can_start_line: false,
        }
    }

    /// Whether there is nothing to draw for it.
    pub fn is_blank(&self) -> bool {
        is_invisible(self.character) || self.character.is_whitespace()
    }
}

/// A glyph and its position in a layout.
pub struct PlacedGlyph {
    pub glyph: Glyph,
    /// The left end of its baseline, in pixels from the layout's top left corner.
    pub origin: IVec2,
}

/// A text, laid out for one scale and one width.
pub struct Layout {
    pub glyphs: Vec<PlacedGlyph>,
    /// The size, in pixels.
    pub size: UVec2,
}

impl Layout {
    /// Lays `text` out at `scale` pixels per point, within `max_width` pixels if that is given.
    pub fn new(text: &Text, max_width: Option<u32>, scale: f32, fonts: &mut Fonts) -> Layout {
        let max_width = max_width.unwrap_or(MAX_SIDE_PIXELS).min(MAX_SIDE_PIXELS);
        // A layout is one pixel wider than its widest line.
        let max_line_width = max_width as f32 - 1.0;

        let mut glyphs = measure_glyphs(text, scale, fonts);
        if text.overflow == Overflow::Wrap {
            return Layout::from_lines(&wrap(&glyphs, max_line_width), text.align);
        }

        if line_width(&glyphs) > max_line_width
            && let Some(last) = glyphs.last()
        {
            let ellipsis = Glyph::new('…', last.style, scale, fonts);
            glyphs.truncate(count_fitting(&glyphs, max_line_width - ellipsis.advance));
            glyphs.push(ellipsis);
        }
        Layout::from_lines(&[&glyphs], text.align)
    }

    /// Stacks lines from the top down, and aligns each within the width of the widest.
    fn from_lines(lines: &[&[Glyph]], align: Align) -> Layout {
        let widths = lines.iter().map(|line| line_width(line));
        let widest = widths.fold(0.0, f32::max);
        let mut glyphs = Vec::with_capacity(lines.iter().map(|line| line.len()).sum());

        let mut top = 0.0;
        for &line in lines {
            let em_pixels = line.iter().map(|glyph| glyph.em_pixels).fold(0.0, f32::max);
            let baseline = top + BASELINE_EMS * em_pixels;
            let mut pen = (widest - line_width(line)) * align.left_fraction();
            for &glyph in line {
                let origin = ivec2(pen.round() as i32, baseline.round() as i32);
                glyphs.push(PlacedGlyph { glyph, origin });
                pen += glyph.advance;
            }
            top += em_pixels * line_height_ems(line);
        }

        let size = uvec2(widest.ceil() as u32 + 1, top.ceil() as u32);
        Layout {
            glyphs,
            size: size.clamp(UVec2::ONE, UVec2::splat(MAX_SIDE_PIXELS)),
        }
    }

    /// The characters of each line.
    #[cfg(test)]
    pub fn lines(&self) -> Vec<String> {
        self.glyphs
            .chunk_by(|left, right| left.origin.y == right.origin.y)
            .map(|line| line.iter().map(|placed| placed.glyph.character).collect())
            .collect()
    }
}

/// How far the pen moves after `character`, in pixels.
pub fn advance(character: char, style: Style, scale: f32, fonts: &mut Fonts) -> f32 {
    if is_invisible(character) {
        return 0.0;
    }
    let em_pixels = style.em_pixels(scale);
    match fonts.shape(character, style.bold) {
        GlyphShape::Embedded(face) => face.metrics(character, em_pixels).advance_width,
        GlyphShape::System(outline) => outline.advance_ems * em_pixels,
        GlyphShape::HexBox => HexBox::new(character, em_pixels).advance(),
        GlyphShape::Pending => PENDING_ADVANCE_EMS * em_pixels,
        GlyphShape::Space => SPACE_ADVANCE_EMS * em_pixels,
    }
}

/// Whether the system's fonts are still being searched for some character of `text`.
pub fn has_pending_glyph(text: &Text, fonts: &mut Fonts) -> bool {
    for span in &text.spans {
        for character in span.text.chars() {
            if !is_invisible(character)
                && let GlyphShape::Pending = fonts.shape(character, span.style.bold)
            {
                return true;
            }
        }
    }
    false
}

/// Control characters, emoji joiners and variation selectors show nothing, in any font.
fn is_invisible(character: char) -> bool {
    let is_joiner = matches!(character, '\u{200c}' | '\u{200d}');
    let is_selector = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    character.is_control() || is_joiner || is_selector
}

/// One glyph for each character of `text`, marked with where lines may break.
fn measure_glyphs(text: &Text, scale: f32, fonts: &mut Fonts) -> Vec<Glyph> {
    // Line breaking looks across spans, so it works on the whole string.
    let plain = text.plain();
    let mut break_offsets = linebreaks(&plain).map(|(offset, _)| offset).peekable();

    let mut glyphs = Vec::with_capacity(plain.chars().count());
    let mut offset = 0;
    for span in &text.spans {
        for character in span.text.chars() {
            let mut glyph = Glyph::new(character, span.style, scale, fonts);
            glyph.can_start_line = break_offsets.next_if_eq(&offset).is_some();
            glyphs.push(glyph);
            offset += character.len_utf8();
        }
    }
    glyphs
}

/// The width of a line in pixels, without its trailing white space.
fn line_width(line: &[Glyph]) -> f32 {
    let end = line
        .iter()
        .rposition(|glyph| !glyph.character.is_whitespace())
        .map_or(0, |last| last + 1);
    line[..end].iter().map(|glyph| glyph.advance).sum()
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

/// Splits glyphs into lines no wider than `max_width`.
fn wrap(mut glyphs: &[Glyph], max_width: f32) -> Vec<&[Glyph]> {
    let mut lines = Vec::new();
    while !glyphs.is_empty() {
        let (line, rest) = glyphs.split_at(first_line_length(glyphs, max_width));
        lines.push(line);
        glyphs = rest;
    }
    lines
}

/// How many glyphs go on the first line: always at least one.
fn first_line_length(glyphs: &[Glyph], max_width: f32) -> usize {
    let fitting = count_fitting(glyphs, max_width).max(1);
    if let Some(newline) = (0..fitting).find(|&index| glyphs[index].character == '\n') {
        return newline + 1;
    }
    if fitting == glyphs.len() {
        return fitting;
    }
    // Unicode's rules keep Japanese punctuation off the start of a line. A word that is longer than
    // the line breaks wherever it must.
    let last_break = (1..=fitting).rfind(|&index| glyphs[index].can_start_line);
    last_break.unwrap_or(fitting)
}
