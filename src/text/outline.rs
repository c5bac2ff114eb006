//! An outline from a system font: reading it, and having fontdue fill it at some size.

use super::bitmap::GlyphBitmap;
use super::emoji_picture::EmojiPicture;
use super::glyph_font::one_glyph_font;
use fontdue::{Font, FontSettings};
use glam::Vec2;
use resvg::tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

/// How far a glyph may reach from its origin. A damaged font can ask for a bitmap of any size.
const MAX_REACH_EMS: f32 = 4.0;
/// The most points that an outline may have. An intricate kanji has about 300.
const MAX_POINTS: usize = 4096;
/// Where the middle of the letter before a combining mark is, roughly, from the mark's origin.
const BASE_LETTER_CENTRE_EMS: f32 = -0.3;

/// The shape of a glyph, or of a cluster of them, at any size.
#[derive(Debug, PartialEq)]
pub struct Outline {
    ink: OutlineInk,
    /// How far the pen moves after it. Zero for a combining mark.
    pub advance_ems: f32,
}

/// What a font has for a glyph.
#[derive(Debug, PartialEq)]
enum OutlineInk {
    /// In ems from the left end of the baseline, with y pointing up.
    Curves(Path),
    Picture(EmojiPicture),
}

impl Outline {
    /// Reads a glyph that stands alone. `None` if it is damaged, or shows nothing.
    pub fn read(face: &Face, glyph: GlyphId) -> Option<Outline> {
        let advance = f32::from(face.glyph_hor_advance(glyph)?);
        let mut outline = Outline::of_cluster(face, &[(glyph, Vec2::ZERO)], advance)?;
        if let OutlineInk::Curves(path) = &mut outline.ink
            && advance == 0.0
        {
            *path = over_previous_letter(path.clone())?;
        }
        Some(outline)
    }

    /// Reads glyphs into one outline. Their places and the `advance` are in the font's units.
    pub fn of_cluster(face: &Face, glyphs: &[(GlyphId, Vec2)], advance: f32) -> Option<Outline> {
        // Glyph 0 is the font's own box for a missing letter.
        if glyphs.iter().any(|&(glyph, _)| glyph == GlyphId(0)) {
            return None;
        }
        let mut pictures = glyphs
            .iter()
            .filter_map(|&(glyph, _)| EmojiPicture::read(face, glyph));
        let ink = match (pictures.next(), pictures.next()) {
            (Some(picture), None) => OutlineInk::Picture(picture),
            _ => OutlineInk::Curves(read_curves(face, glyphs)?),
        };
        let advance_ems = advance.max(0.0) / f32::from(face.units_per_em());
        (advance_ems <= MAX_REACH_EMS).then_some(Outline { ink, advance_ems })
    }

    /// Fills the outline at a font size of `em_pixels`, moved right by a fraction of a pixel.
    pub fn fill(&self, em_pixels: f32, shift_pixels: f32) -> Option<GlyphBitmap> {
        let path = match &self.ink {
            OutlineInk::Curves(path) => path,
            OutlineInk::Picture(picture) => return picture.scaled(em_pixels),
        };
        let shift = Transform::from_translate(shift_pixels / em_pixels, 0.0);
        let file = one_glyph_font(&path.clone().transform(shift)?);
        let font = Font::from_bytes(file, FontSettings::default()).ok()?;
        Some(font.rasterize_indexed(0, em_pixels).into())
    }
}

/// The curves of these glyphs, each in its place, in ems.
fn read_curves(face: &Face, glyphs: &[(GlyphId, Vec2)]) -> Option<Path> {
    let mut cluster = PathBuilder::new();
    for &(glyph, place) in glyphs {
        let mut recorder = PathRecorder(PathBuilder::new());
        if face.outline_glyph(glyph, &mut recorder).is_some() {
            let to_place = Transform::from_translate(place.x, place.y);
            cluster.push_path(&recorder.0.finish()?.transform(to_place)?);
        }
    }

    let ems_per_unit = 1.0 / f32::from(face.units_per_em());
    let to_ems = Transform::from_scale(ems_per_unit, ems_per_unit);
    cluster.finish()?.transform(to_ems).filter(is_plausible)
}

fn is_plausible(path: &Path) -> bool {
    let bounds = path.bounds();
    let reaches = [bounds.left(), bounds.top(), bounds.right(), bounds.bottom()];
    let is_near = reaches.iter().all(|reach| reach.abs() <= MAX_REACH_EMS);
    is_near && path.points().len() <= MAX_POINTS
}

/// Moves a combining mark back over its letter, if its font leaves that to a shaping engine.
fn over_previous_letter(mark: Path) -> Option<Path> {
    let centre = mark.bounds().left().midpoint(mark.bounds().right());
    if centre < 0.0 {
        return Some(mark);
    }
    let shift = BASE_LETTER_CENTRE_EMS - centre;
    mark.transform(Transform::from_translate(shift, 0.0))
}

/// Collects the curves that ttf-parser reads into a path.
struct PathRecorder(PathBuilder);

impl OutlineBuilder for PathRecorder {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
