//! A text as a row of measured glyphs, in the order of writing.

use super::direction::{direction_runs, facing};
use super::fonts::Fonts;
use super::glyph_shape::GlyphShape;
use super::hex_box::HexBox;
use super::outline::Outline;
use super::script_word::{ClusterShape, ScriptWord};
use super::{Style, Text};
use std::rc::Rc;
use std::task::Poll;
use unicode_bidi::{BidiInfo, Level};

/// The room that is kept for a glyph while the system's fonts are searched for it.
const PENDING_ADVANCE_EMS: f32 = 0.9;
/// The advance of white space that the embedded font lacks.
const SPACE_ADVANCE_EMS: f32 = 0.3;

/// What is drawn for a [`Glyph`].
#[derive(Clone)]
pub enum GlyphInk {
    /// Its character, from whichever font has that.
    Character,
    /// A cluster of a shaped word.
    Shaped(Rc<Outline>),
    Blank,
    /// Nothing yet, since the system's fonts are still being searched.
    Pending,
}

/// One character of a text, or one cluster of a shaped word, measured in its style.
#[derive(Clone)]
pub struct Glyph {
    /// Of a cluster, the first.
    pub character: char,
    /// Where it starts in the whole text, in bytes.
    pub offset: usize,
    pub ink: GlyphInk,
    pub style: Style,
    /// The font size, in pixels.
    pub em_pixels: f32,
    /// How far the pen moves over it, in pixels.
    pub advance: f32,
    /// An odd level runs from right to left.
    pub level: Level,
    /// The number of its span.
    span: usize,
}

impl Glyph {
    /// A character in the style and the place of this glyph.
    pub fn with_character(&self, character: char, fonts: &mut Fonts) -> Glyph {
        let (ink, advance) = measure_character(character, self.style.bold, self.em_pixels, fonts);
        Glyph {
            character,
            ink,
            advance,
            ..*self
        }
    }

    /// Moves it into the span and the direction of `other`.
    pub fn take_place_of(&mut self, other: &Glyph) {
        self.span = other.span;
        self.level = other.level;
    }
}

/// The glyphs of `text`, at `scale` pixels per point.
pub fn measure_glyphs(text: &Text, scale: f32, fonts: &mut Fonts) -> Vec<Glyph> {
    let length = text.spans.iter().map(|span| span.text.len()).sum();
    let mut glyphs = Vec::with_capacity(length);
    let mut span_offset = 0;
    for (index, span) in text.spans.iter().enumerate() {
        let is_last = index + 1 == text.spans.len();
        for run in direction_runs(&span.text, index == 0, is_last) {
            let mut measurer = RunMeasurer {
                next: Glyph {
                    character: ' ',
                    offset: span_offset + run.bytes.start,
                    ink: GlyphInk::Blank,
                    style: span.style,
                    em_pixels: span.style.em_pixels(scale),
                    advance: 0.0,
                    level: run.level,
                    span: index,
                },
                glyphs: &mut glyphs,
                fonts,
            };
            measurer.push_run(&span.text[run.bytes]);
        }
        span_offset += span.text.len();
    }
    glyphs
}

/// The indices of a line's glyphs, from left to right.
pub fn visual_order(line: &[Glyph]) -> Vec<usize> {
    if line.iter().all(|glyph| glyph.level == Level::ltr()) {
        return (0..line.len()).collect();
    }
    let mut order = Vec::with_capacity(line.len());
    for span in line.chunk_by(|one, next| one.span == next.span) {
        let levels: Vec<Level> = span.iter().map(|glyph| glyph.level).collect();
        let start = order.len();
        let in_span = BidiInfo::reorder_visual(&levels);
        order.extend(in_span.into_iter().map(|index| start + index));
    }
    order
}

/// Appends the glyphs of text that has one style and one direction.
struct RunMeasurer<'a> {
    /// What all those glyphs have in common, with the offset of the next.
    next: Glyph,
    glyphs: &'a mut Vec<Glyph>,
    fonts: &'a mut Fonts,
}

impl RunMeasurer<'_> {
    fn push_run(&mut self, mut run: &str) {
        while let Some(character) = run.chars().next() {
            if let Some(word) = Fonts::word_at_start_of(run) {
                self.push_word(word);
                run = &run[word.text.len()..];
            } else {
                self.push_character(character);
                run = &run[character.len_utf8()..];
            }
        }
    }

    fn push_word(&mut self, word: ScriptWord) {
        let Glyph { style, level, .. } = self.next;
        match self.fonts.shape_word(word, style.bold, level.is_rtl()) {
            Poll::Ready(Some(clusters)) => {
                for cluster in clusters.iter() {
                    self.push_cluster(&word.text[cluster.bytes.clone()], &cluster.shape);
                }
            }
            Poll::Ready(None) => self.push_characters(word.text),
            Poll::Pending => {
                // A letter of such a script is about half as wide as a kanji.
                let length = word.text.chars().count() as f32;
                let advance_ems = length * PENDING_ADVANCE_EMS / 2.0;
                self.push_whole(word.text, GlyphInk::Pending, advance_ems);
            }
        }
    }

    fn push_cluster(&mut self, text: &str, shape: &ClusterShape) {
        match shape {
            ClusterShape::Drawn(outline) => {
                self.push_whole(text, GlyphInk::Shaped(outline.clone()), outline.advance_ems);
            }
            ClusterShape::Blank => self.push_whole(text, GlyphInk::Blank, 0.0),
            ClusterShape::Missing => self.push_characters(text),
        }
    }

    /// Appends one glyph for all of `text`.
    fn push_whole(&mut self, text: &str, ink: GlyphInk, advance_ems: f32) {
        self.glyphs.push(Glyph {
            character: text.chars().next().unwrap_or_default(),
            ink,
            advance: advance_ems * self.next.em_pixels,
            ..self.next
        });
        self.next.offset += text.len();
    }

    fn push_characters(&mut self, text: &str) {
        for character in text.chars() {
            self.push_character(character);
        }
    }

    fn push_character(&mut self, character: char) {
        let shown = facing(character, self.next.level);
        let glyph = self.next.with_character(shown, self.fonts);
        self.glyphs.push(glyph);
        self.next.offset += character.len_utf8();
    }
}

/// What is drawn for a character that stands alone, and its advance in pixels.
fn measure_character(
    character: char,
    bold: bool,
    em_pixels: f32,
    fonts: &mut Fonts,
) -> (GlyphInk, f32) {
    if is_invisible(character) {
        return (GlyphInk::Blank, 0.0);
    }
    let advance = match fonts.shape(character, bold) {
        GlyphShape::Embedded(face) => face.metrics(character, em_pixels).advance_width,
        GlyphShape::System(outline) => outline.advance_ems * em_pixels,
        GlyphShape::HexBox => HexBox::new(character, em_pixels).advance(),
        GlyphShape::Space => SPACE_ADVANCE_EMS * em_pixels,
        GlyphShape::Pending => return (GlyphInk::Pending, PENDING_ADVANCE_EMS * em_pixels),
    };
    if character.is_whitespace() {
        (GlyphInk::Blank, advance)
    } else {
        (GlyphInk::Character, advance)
    }
}

/// Control characters, joiners, marks of direction and variation selectors show nothing, in any
/// font.
fn is_invisible(character: char) -> bool {
    let is_joiner = matches!(character, '\u{200c}' | '\u{200d}');
    let sets_direction = matches!(
        character,
        '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'
    );
    let is_selector = matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}');
    character.is_control() || is_joiner || sets_direction || is_selector
}
