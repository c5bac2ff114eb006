//! Where each letter of a text goes, in pixels, and the pixels themselves.

use super::fonts::Fonts;
use super::{Flow, Style, Text};
use crate::draw::Image;
use glam::{IVec2, UVec2, ivec2, uvec2};
use unicode_linebreak::linebreaks;

/// In ems.
const LINE_HEIGHT: f32 = 1.36;
const BASELINE: f32 = 1.05;
const MISSING_ADVANCE: f32 = 0.8;
/// No texture is asked to be larger than this.
const LARGEST: u32 = 4096;

#[derive(Clone, Copy)]
struct Glyph {
    letter: char,
    style: Style,
    pixels: f32,
    advance: f32,
    /// A line may start here.
    breaks: bool,
}

pub struct Layout {
    /// Each with the start of its baseline.
    glyphs: Vec<(Glyph, IVec2)>,
    pub size: UVec2,
    pub is_cut: bool,
}

/// Emoji joiners and variation selectors show nothing, in any font.
fn is_invisible(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

pub fn advance(fonts: &mut Fonts, letter: char, style: Style, scale: f32) -> f32 {
    let pixels = f32::from(style.size) * scale;
    if is_invisible(letter) {
        return 0.0;
    }
    fonts
        .face(letter, style.bold)
        .map_or(MISSING_ADVANCE * pixels, |face| {
            face.metrics(letter, pixels).advance_width
        })
}

fn width(line: &[Glyph]) -> f32 {
    let end = line
        .iter()
        .rposition(|glyph| !glyph.letter.is_whitespace())
        .map_or(0, |last| last + 1);
    line[..end].iter().map(|glyph| glyph.advance).sum()
}

impl Layout {
    pub fn of(text: &Text, room: Option<u32>, scale: f32, fonts: &mut Fonts) -> Layout {
        let mut glyph = |letter, style: Style, breaks| Glyph {
            letter,
            style,
            pixels: f32::from(style.size) * scale,
            advance: advance(fonts, letter, style, scale),
            breaks,
        };
        let plain = text.plain();
        let mut breaks = linebreaks(&plain).map(|(at, _)| at).peekable();
        let styles = text
            .spans
            .iter()
            .flat_map(|(span, style)| span.chars().map(|_| *style));
        let mut glyphs: Vec<Glyph> = plain
            .char_indices()
            .zip(styles)
            .map(|((at, letter), style)| glyph(letter, style, breaks.next_if_eq(&at).is_some()))
            .collect();

        let room = room.unwrap_or(LARGEST).min(LARGEST) as f32 - 1.0;
        let is_cut = text.flow != Flow::Wrap && width(&glyphs) > room;
        if is_cut && let Some(last) = glyphs.last() {
            let ellipsis = glyph('…', last.style, false);
            glyphs.truncate(fitting(&glyphs, room - ellipsis.advance));
            glyphs.push(ellipsis);
        }
        let lines = if text.flow == Flow::Wrap {
            wrap(&glyphs, room)
        } else {
            vec![glyphs.as_slice()]
        };
        let widest = lines.iter().map(|line| width(line)).fold(0.0, f32::max);
        let (mut placed, mut top) = (Vec::with_capacity(glyphs.len()), 0.0);
        for line in lines {
            let em = line.iter().map(|glyph| glyph.pixels).fold(0.0, f32::max);
            let mut pen = (widest - width(line)) * text.align.share();
            for glyph in line {
                placed.push((
                    *glyph,
                    ivec2(pen.round() as i32, (top + BASELINE * em).round() as i32),
                ));
                pen += glyph.advance;
            }
            // An empty line only parts two paragraphs.
            top += em
                * if width(line) == 0.0 && line.len() == 1 && line[0].letter == '\n' {
                    0.45
                } else {
                    LINE_HEIGHT
                };
        }
        Layout {
            glyphs: placed,
            size: uvec2(widest.ceil() as u32 + 1, top.ceil() as u32)
                .clamp(UVec2::ONE, UVec2::splat(LARGEST)),
            is_cut,
        }
    }

    pub fn rasterise(&self, fonts: &mut Fonts) -> Image {
        let mut image = Image::blank(self.size);
        for &(glyph, pen) in self
            .glyphs
            .iter()
            .filter(|(glyph, _)| !is_invisible(glyph.letter) && !glyph.letter.is_whitespace())
        {
            let (corner, width, coverage) = match fonts.face(glyph.letter, glyph.style.bold) {
                Some(face) => {
                    let (metrics, coverage) = face.rasterize(glyph.letter, glyph.pixels);
                    (
                        ivec2(metrics.xmin, -metrics.ymin - metrics.height as i32),
                        metrics.width,
                        coverage,
                    )
                }
                None => missing_box(glyph.pixels),
            };
            for (index, &cover) in coverage.iter().enumerate().filter(|(_, cover)| **cover > 0) {
                let at = pen + corner + ivec2((index % width) as i32, (index / width) as i32);
                if at.cmpge(IVec2::ZERO).all() && at.as_uvec2().cmplt(self.size).all() {
                    let pixel = &mut image.pixels
                        [4 * (at.y as usize * self.size.x as usize + at.x as usize)..][..4];
                    let [red, green, blue, alpha] = glyph.style.color.0;
                    pixel.copy_from_slice(&[
                        red,
                        green,
                        blue,
                        pixel[3].max((u16::from(cover) * u16::from(alpha) / 255) as u8),
                    ]);
                }
            }
        }
        image
    }
}

/// How many glyphs fit in `room`. A space may hang over the edge.
fn fitting(glyphs: &[Glyph], room: f32) -> usize {
    let mut pen = 0.0;
    glyphs
        .iter()
        .take_while(|glyph| {
            pen += glyph.advance;
            pen <= room || glyph.letter.is_whitespace()
        })
        .count()
}

/// Breaks where Unicode allows, which keeps Japanese punctuation off the start of a line.
fn wrap(mut glyphs: &[Glyph], room: f32) -> Vec<&[Glyph]> {
    let mut lines = Vec::new();
    while !glyphs.is_empty() {
        let fit = fitting(glyphs, room).max(1);
        let length = match glyphs[..fit].iter().position(|glyph| glyph.letter == '\n') {
            Some(newline) => newline + 1,
            None if fit == glyphs.len() => fit,
            None => (1..=fit)
                .rev()
                .find(|&start| glyphs[start].breaks)
                .unwrap_or(fit),
        };
        let (line, rest) = glyphs.split_at(length);
        lines.push(line);
        glyphs = rest;
    }
    lines
}

fn missing_box(pixels: f32) -> (IVec2, usize, Vec<u8>) {
    let [width, height, edge] =
        [0.6, 0.75, 0.07].map(|ems| (ems * pixels).ceil().max(1.0) as usize);
    let inside = |at: usize, size: usize| (edge..size.saturating_sub(edge)).contains(&at);
    let coverage = (0..width * height).map(|index| {
        if inside(index % width, width) && inside(index / width, height) {
            0
        } else {
            255
        }
    });
    (
        ivec2((0.1 * pixels) as i32, -(height as i32)),
        width,
        coverage.collect(),
    )
}

#[cfg(test)]
impl Layout {
    pub fn lines(&self) -> Vec<String> {
        let lines = self
            .glyphs
            .chunk_by(|(_, one), (_, other)| one.y == other.y);
        lines
            .map(|line| line.iter().map(|(glyph, _)| glyph.letter).collect())
            .collect()
    }
}
